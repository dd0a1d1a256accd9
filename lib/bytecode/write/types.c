/* The encodings of the builtin types. The reader gives their grammar. */
#include "bytecode/write/writer.h"

#include <cairn/affine_map.h>

static void push_types(CnWriter *w, CnTypes types) {
  cn_push_number(w, types.size);
  CN_FOR_EACH_TYPE (type, types)
    cn_push_type(w, type);
}

static bool encode_float(CnWriter *w, CnFloatFormat format) {
  for (size_t i = 0; i < CN_COUNT_OF(cn_coded_floats); i++) {
    if (cn_coded_floats[i] == format) {
      cn_push_number(w, CN_CODE_FIRST_FLOAT + i);
      return true;
    }
  }
  return false;
}

/* The code `plain`, or `other` and then `attr` if there is one. */
static void start(CnWriter *w, CnTypeCode plain, CnTypeCode other, CnAttr *attr) {
  cn_push_number(w, attr ? other : plain);
  if (attr)
    cn_push_attr(w, attr);
}

static void start_vector(CnWriter *w, const CnType *type) {
  const bool *scalable = cn_vector_scalable_dims(type);
  cn_push_number(w, scalable ? CN_CODE_SCALABLE_VECTOR : CN_CODE_VECTOR);
  if (!scalable)
    return;
  cn_push_number(w, cn_type_rank(type));
  cn_buffer_str(&w->stack, cn_str_of((const char *)scalable, cn_type_rank(type)));
}

static void start_shaped(CnWriter *w, const CnType *type) {
  if (cn_is_vector(type))
    start_vector(w, type);
  else if (cn_is_ranked_tensor(type))
    start(w, CN_CODE_TENSOR, CN_CODE_TENSOR_WITH_ENCODING, cn_tensor_encoding(type));
  else if (cn_is_tensor(type))
    cn_push_number(w, CN_CODE_UNRANKED_TENSOR);
  else if (cn_is_ranked(type))
    start(w, CN_CODE_MEMREF, CN_CODE_MEMREF_WITH_SPACE, cn_memref_memory_space(type));
  else
    start(w, CN_CODE_UNRANKED_MEMREF, CN_CODE_UNRANKED_MEMREF_WITH_SPACE,
          cn_memref_memory_space(type));
}

static void encode_shaped(CnWriter *w, const CnType *type) {
  start_shaped(w, type);
  if (cn_is_ranked(type)) {
    CnI64s shape = cn_type_shape(type);
    cn_push_number(w, shape.size);
    CN_FOR_EACH_ITEM (size, shape)
      cn_put_signed(&w->stack, *size);
  }
  cn_push_type(w, cn_element_type(type));
  if (cn_is_ranked_memref(type))
    cn_push_attr(w, cn_memref_layout(type) ? cn_memref_layout(type)
                                           : cn_identity_map(w->context, cn_type_rank(type)));
}

bool cn_encode_type(CnWriter *w, CnType *type) {
  switch (cn_type_kind(type)) {
  case CN_TYPE_INTEGER:
    cn_push_number(w, CN_CODE_INTEGER_TYPE);
    cn_push_number(w, cn_type_width(type) << 2 | cn_type_signedness(type));
    return true;
  case CN_TYPE_INDEX:
  case CN_TYPE_NONE:
    cn_push_number(w, cn_is_index(type) ? CN_CODE_INDEX : CN_CODE_NONE);
    return true;
  case CN_TYPE_FLOAT:
    return encode_float(w, cn_type_float_format(type));
  case CN_TYPE_COMPLEX:
    cn_push_number(w, CN_CODE_COMPLEX);
    cn_push_type(w, cn_complex_type_element(type));
    return true;
  case CN_TYPE_FUNCTION:
    cn_push_number(w, CN_CODE_FUNCTION);
    push_types(w, cn_function_type_inputs(type));
    push_types(w, cn_function_type_results(type));
    return true;
  case CN_TYPE_TUPLE:
    cn_push_number(w, CN_CODE_TUPLE);
    push_types(w, cn_tuple_type_elements(type));
    return true;
  case CN_TYPE_OPAQUE:
  case CN_TYPE_DIALECT:
    return false;
  default:
    encode_shaped(w, type);
    return true;
  }
}
