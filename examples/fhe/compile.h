/* From a file to any stage of the compiler. */
#pragma once

#include "run/interface.h"

#include <cairn/flags.h>
#include <cairn/plugin.h>

typedef enum Stage { STAGE_ONNX, STAGE_EARTH, STAGE_SCALED, STAGE_CKKS } Stage;

typedef struct CompileOptions {
  const char *path; /* Of a model, or of the IR of any stage if it ends in .mlir. */
  CnArgumentVec bindings;
  bool plain, lazy;
  int64_t waterline, output_val;
  double input_bound;
} CompileOptions;

/* The function @main, in a verified module, or nullptr after an error. */
CnOp *read_function(CnContext *context, const CompileOptions *options);

/* The stage that `function` has reached. */
Stage stage_of(const CnOp *function);

/* Runs the stages that are missing up to `last`. Returns false after an error. */
bool compile(CnOp *function, const CompileOptions *options, Stage last);

/* Appends the depth, the parameters and the counts of operations. */
void summarize(const Model *model, CnBuffer *out);
