/* Where the elements of a tensor lie in ciphertexts, and how they get there. */
#pragma once

#include "packing/tensor.h"

/* The position p is slot p % MAX_SLOTS of ciphertext p / MAX_SLOTS. */
typedef struct Layout {
  uint32_t *positions; /* Distinct, one for each element. */
  size_t size;
  uint32_t period;
  uint32_t count; /* Of ciphertexts, none of which is empty. */
} Layout;

Layout row_major_layout(Packer *packer, size_t size);

/* The layout that `a`, and `b` unless that is nullptr, reach most cheaply. */
Layout choose_layout(Packer *packer, const Tensor *a, const Tensor *b);

/* Builds the ciphertexts that hold `tensor` in `layout`. Unless it was in slots already, the tensor
 * refers to those from now on. */
CnValue **place(Packer *packer, Tensor *tensor, const Layout *layout);

/* The tensor that `values` hold in `layout`. */
Tensor *tensor_in(Packer *packer, const Layout *layout, CnValue *const *values);

/* Leaves each element of `tensor` with at most one term. */
void pack(Packer *packer, Tensor *tensor);

/* If all elements of `tensor` sum the same pattern of slots, each with one weight, as after a
 * pooling: builds that sum from rotations alone, which uses up no level. */
void sum_windows(Packer *packer, Tensor *tensor);
