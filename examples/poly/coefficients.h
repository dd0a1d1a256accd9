/* Polynomials as tensors of coefficients: their types and their constants. */
#pragma once

#include <cairn/elements.h>

/* Lowest degree first. Unsigned, so that C's arithmetic wraps as the dialect's does. */
typedef CN_VEC(uint32_t) PolyCoefficients;

/* tensor<Nxi32> for !poly.poly<N>, and tensor<2x3xNxi32> for tensor<2x3x!poly.poly<N>>. */
CnType *poly_tensor_type(CnType *type);

/* Fills the empty `coefficients` from `constant`, which may be nullptr. False unless it is dense.
 */
bool poly_read_coefficients(const CnAttr *constant, PolyCoefficients *coefficients);

/* The dense i32 tensor of `coefficients`. */
CnAttr *poly_coefficients_attr(CnContext *context, const PolyCoefficients *coefficients);

/* `constant` with the poly_tensor_type of `polynomial`, or nullptr unless it is dense. */
CnAttr *poly_padded_attr(const CnAttr *constant, CnType *polynomial);
