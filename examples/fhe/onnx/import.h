/* Models as IR. */
#pragma once

#include <cairn/flags.h>
#include <cairn/handles.h>

/* A module whose func.func @main computes the model at `path` in the onnx dialect, or nullptr after
 * an error. Each of `bindings` reads NAME=FILE.pb, and makes an input a constant. */
CnOp *import_model(CnContext *context, const char *path, const CnArgumentVec *bindings);
