/* The types of the earth dialect, seen through the tensors that hold them. */
#pragma once

#include "Earth.td.h"
#include "fhe.h"

static inline bool is_cipher(const CnValue *value) {
  return earth_is_ci_type(cn_element_type(cn_value_type(value)));
}

/* Of a ciphertext or a plaintext. */
int64_t scale_of(const CnValue *value);
int64_t level_of(const CnValue *value);

/* The type of `value` with another scale and level. */
CnType *scaled_type(const CnValue *value, int64_t scale, int64_t level);

/* Gives the result of `op`, which is no constant, the type that its operands now call for. */
void update_type(CnOp *op);

/* Gives `function`, which has one block, the signature of its arguments and its return. */
void update_signature(CnOp *function);
