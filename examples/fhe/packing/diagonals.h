/* Computing an affine tensor by the diagonals of its matrix. */
#pragma once

#include "packing/layout.h"

/* Costs, where a product with a constant is 1. */
enum { ROTATION_COST = 5, LEVEL_COST = 30 };

/* Roughly what build_diagonals would cost to run. */
double placing_cost(const Packer *packer, const Tensor *tensor, const Layout *layout);

/* Builds the ciphertexts that hold `tensor` in `layout`. */
CnValue **build_diagonals(Packer *packer, const Tensor *tensor, const Layout *layout);
