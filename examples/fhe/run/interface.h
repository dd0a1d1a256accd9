/* A compiled model, and the way between its tensors and its slots. */
#pragma once

#include "run/parameters.h"

typedef struct Model {
  CnOp *function;
  Program program;
  Parameters parameters;
  CnAttrs inputs, outputs; /* As --convert-onnx-to-earth describes them. */
  CnArena arena;
} Model;

/* Prepares the verified ckks `function` for running. Returns false after an error. */
bool load_model(CnOp *function, Model *model);

/* Stores a period of slots for each argument. `tensors` are from the files at `paths`. Returns
 * false after an error. */
bool pack_inputs(Model *model, CnAttrs tensors, const char *const *paths, Doubles *slots);

/* The elements of one output, from a period of slots for each result. */
Doubles unpack_output(Model *model, size_t index, Doubles slots);
