/* Reading messages, and turning tensors into attributes. */
#include "onnx/proto.h"

#include <errno.h>

CnLoc named_loc(CnContext *context, CnStr text) {
  return cn_name_loc(cn_string_attr(context, text), CN_UNKNOWN_LOC);
}

/* Messages */

enum { MAX_STACK_BYTES = 1 << 18 };

typedef struct Memory {
  CnArena *arena;
  const char *stack;
} Memory;

/* protobuf-c recurses for each nested message, and a failed allocation is the one way to stop it.
 */
static void *allocate(void *data, size_t size) {
  const Memory *memory = data;
  if (memory->stack - (const char *)__builtin_frame_address(0) > MAX_STACK_BYTES)
    return nullptr;
  return cn_arena_alloc(memory->arena, CN_MAX(size, 1));
}

static void keep(void *data, void *block) {}

void *read_message(CnContext *context, const char *path, const ProtobufCMessageDescriptor *type,
                   const char *what, CnArena *arena) {
  CnSource *source = cn_source_open(path);
  if (!source) {
    const char *cause = strerror(errno);
    cn_error(context, named_loc(context, cn_str(path)), "%s", cause);
    return nullptr;
  }
  CnStr bytes = cn_source_text(source);
  Memory memory = {arena, __builtin_frame_address(0)};
  ProtobufCAllocator allocator = {allocate, keep, &memory};
  void *message = protobuf_c_message_unpack(type, &allocator, bytes.size, (const void *)bytes.data);
  cn_source_free(source);
  if (!message)
    cn_error(context, named_loc(context, cn_str(path)),
             "expected %s, found a damaged file or one of another kind", what);
  return message;
}

/* Tensors */

const char *data_type_name(int32_t type) {
  const ProtobufCEnumValue *value =
      protobuf_c_enum_descriptor_get_value(&onnx__tensor_proto__data_type__descriptor, type);
  return value ? value->name : "an unknown type";
}

/* Where a tensor keeps its elements. A width of 0 stands for a type that is not supported. */
typedef struct Storage {
  const char *bytes;
  size_t size, width;
  bool is_float;
} Storage;

static Storage typed_storage(const Onnx__TensorProto *tensor) {
  switch (tensor->data_type) {
  case ONNX__TENSOR_PROTO__DATA_TYPE__FLOAT:
    return (Storage){(const char *)tensor->float_data, tensor->n_float_data * 4, 4, true};
  case ONNX__TENSOR_PROTO__DATA_TYPE__DOUBLE:
    return (Storage){(const char *)tensor->double_data, tensor->n_double_data * 8, 8, true};
  case ONNX__TENSOR_PROTO__DATA_TYPE__INT32:
    return (Storage){(const char *)tensor->int32_data, tensor->n_int32_data * 4, 4};
  case ONNX__TENSOR_PROTO__DATA_TYPE__INT64:
    return (Storage){(const char *)tensor->int64_data, tensor->n_int64_data * 8, 8};
  }
  return (Storage){};
}

static Storage storage_of(const Onnx__TensorProto *tensor) {
  Storage storage = typed_storage(tensor);
  if (tensor->raw_data.len) {
    storage.bytes = (const char *)tensor->raw_data.data;
    storage.size = tensor->raw_data.len;
  }
  return storage;
}

typedef union Wide {
  double real;
  int64_t integer;
} Wide;

static Wide widen(Storage storage, size_t index) {
  union {
    Wide wide;
    float real;
    int32_t integer;
  } stored;
  memcpy(&stored, storage.bytes + index * storage.width, storage.width);
  if (storage.width == sizeof(Wide))
    return stored.wide;
  return storage.is_float ? (Wide){.real = stored.real} : (Wide){.integer = stored.integer};
}

static bool check_tensor(CnContext *context, CnLoc loc, const Onnx__TensorProto *tensor) {
  Storage storage = storage_of(tensor);
  if (!storage.width)
    return cn_error(context, loc, "expected a tensor of FLOAT, DOUBLE, INT32 or INT64, found %s",
                    data_type_name(tensor->data_type));
  if (tensor->data_location == ONNX__TENSOR_PROTO__DATA_LOCATION__EXTERNAL)
    return cn_error(context, loc, "the tensor's data is in another file; save the model as one");
  bool fits = tensor->n_dims <= MAX_RANK;
  for (size_t i = 0; i < tensor->n_dims; i++)
    fits = fits && tensor->dims[i] >= 0;
  int64_t count = fits ? cn_shape_product(cn_i64s(tensor->dims, tensor->n_dims)) : -1;
  if (count < 0 || count > MAX_ELEMENTS)
    return cn_error(context, loc, "expected a tensor of at most %d elements in %d dimensions",
                    MAX_ELEMENTS, MAX_RANK);
  if (storage.size != count * storage.width)
    return cn_error(context, loc, "expected %zu bytes of data for the tensor's shape, found %zu",
                    count * storage.width, storage.size);
  for (int64_t i = 0; storage.is_float && i < count; i++)
    if (!isfinite(widen(storage, i).real))
      return cn_error(context, loc, "expected finite numbers, found %g at index %" PRId64,
                      widen(storage, i).real, i);
  return true;
}

CnAttr *tensor_to_attr(CnContext *context, CnLoc loc, const Onnx__TensorProto *tensor) {
  if (!check_tensor(context, loc, tensor))
    return nullptr;
  Storage storage = storage_of(tensor);
  size_t count = storage.size / storage.width;
  Wide *elements = cn_alloc_zeroed(count, sizeof *elements);
  for (size_t i = 0; i < count; i++)
    elements[i] = widen(storage, i);
  CnType *element = storage.is_float ? cn_float_type(context, CN_F64) : cn_int_type(context, 64);
  CnType *type = cn_tensor_type(cn_i64s(tensor->dims, tensor->n_dims), element, nullptr);
  return cn_dense_from_block(type, elements, count * sizeof *elements);
}

CnAttr *read_tensor(CnContext *context, const char *path) {
  CN_LOCAL_ARENA(arena);
  const Onnx__TensorProto *tensor =
      read_message(context, path, &onnx__tensor_proto__descriptor, "an ONNX tensor", &arena);
  return tensor ? tensor_to_attr(context, named_loc(context, cn_str(path)), tensor) : nullptr;
}
