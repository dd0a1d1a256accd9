/* ONNX's files, as protobuf-c reads them. */
#pragma once

#include "fhe.h"
#include "onnx.pb-c.h"

/* The location that messages give as `text`: a file, or a part of a model. */
CnLoc named_loc(CnContext *context, CnStr text);

/* The message in the file at `path`, allocated in `arena`, or nullptr after an error. `what` says
 * what the file should hold. */
void *read_message(CnContext *context, const char *path, const ProtobufCMessageDescriptor *type,
                   const char *what, CnArena *arena);

/* The name of a value of TensorProto.DataType. */
const char *data_type_name(int32_t type);

/* Dense f64 or i64 elements, all finite, or nullptr after an error at `loc`. */
CnAttr *tensor_to_attr(CnContext *context, CnLoc loc, const Onnx__TensorProto *tensor);

/* The same for the tensor in a .pb file. */
CnAttr *read_tensor(CnContext *context, const char *path);
