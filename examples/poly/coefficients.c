/* Polynomials as tensors of coefficients. */
#include "coefficients.h"

#include "Poly.td.h"

#include <cairn/attr.h>

CnType *poly_tensor_type(CnType *type) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  if (cn_is_ranked_tensor(type))
    cn_vec_append(&shape, cn_type_shape(type).data, cn_type_rank(type));
  cn_vec_push(&shape, poly_poly_type_size(cn_element_type(type)));
  return cn_tensor_type(cn_i64s_of(&shape), cn_int_type(cn_type_context(type), 32), nullptr);
}

bool poly_read_coefficients(const CnAttr *constant, PolyCoefficients *coefficients) {
  if (!cn_is_attr(constant, CN_ATTR_DENSE_ELEMENTS))
    return false;
  for (size_t i = 0; i < cn_elements_count(constant); i++)
    cn_vec_push(coefficients, (uint32_t)cn_int_attr_value(cn_dense_element(constant, i)));
  return true;
}

CnAttr *poly_coefficients_attr(CnContext *context, const PolyCoefficients *coefficients) {
  CnType *type = cn_tensor_type(CN_I64S(coefficients->size), cn_int_type(context, 32), nullptr);
  return cn_dense_from_bytes(type, coefficients->data, coefficients->size * sizeof(uint32_t));
}

CnAttr *poly_padded_attr(const CnAttr *constant, CnType *polynomial) {
  CN_LOCAL_VEC(PolyCoefficients, coefficients);
  if (!poly_read_coefficients(constant, &coefficients))
    return nullptr;
  cn_vec_resize(&coefficients, poly_poly_type_size(polynomial));
  return poly_coefficients_attr(cn_type_context(polynomial), &coefficients);
}
