/* Seeded values of any type, for comparing two versions of a function. */
#pragma once

#include "interpret/machine.h"

/* The numbers that a function mentions, near which its behaviour is likely to change. */
typedef struct CnHints {
  CnI64Vec integers;
  CN_VEC(double) floats;
} CnHints;

void cn_hints_gather(CnHints *hints, CnOp *function);
void cn_hints_free(CnHints *hints);

/* Draws the values of one trial. The same seed, trial and types give the same values. */
typedef struct CnInputs {
  const CnHints *hints;
  unsigned trial;
  bool is_tame;          /* Numbers are small, so that indices fit and floats round little. */
  int64_t size, largest; /* The usual dynamic size, and the largest tame number. */
  uint64_t state, layout_state; /* Apart, so that a tensor and a memref get the same elements. */
  CnDatum previous;             /* The last narrow number. */
} CnInputs;

CnInputs cn_inputs_begin(const CnHints *hints, uint64_t seed, unsigned trial);

/* Sets `datum` to the next value of its type. */
void cn_inputs_draw(CnInputs *inputs, CnStep *step, CnDatum *datum);
