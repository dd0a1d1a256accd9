/* Giving a buffer another type, by a cast where that is sure to hold and otherwise by a copy. */
#include "dialects/memref/memref.h"

bool cn_memref_layout_implies(const CnType *from, const CnType *to) {
  if (from == to || !cn_is_ranked(to))
    return true;
  CN_LOCAL_LAYOUT(have);
  CN_LOCAL_LAYOUT(want);
  if (!cn_is_ranked(from))
    return false;
  if (!cn_memref_layout(to) && cn_memref_has_identity_layout(from))
    return true;
  if (!cn_memref_read_layout(from, &have) || !cn_memref_read_layout(to, &want) ||
      (want.offset != CN_DYNAMIC && want.offset != have.offset))
    return false;
  /* A dynamic stride of the default layout is not free: it follows from the sizes. */
  for (unsigned i = 0; i < want.strides.size; i++)
    if (want.strides.data[i] == CN_DYNAMIC ? !cn_memref_layout(to)
                                           : want.strides.data[i] != have.strides.data[i])
      return false;
  return true;
}

CnType *cn_memref_any_layout(const CnType *type) {
  if (!cn_is_ranked(type))
    return (CnType *)type;
  CN_LOCAL_LAYOUT(layout);
  layout.offset = CN_DYNAMIC;
  for (unsigned i = 0; i < cn_type_rank(type); i++)
    cn_vec_push(&layout.strides, CN_DYNAMIC);
  return cn_memref_strided_type(type, cn_type_shape(type), &layout);
}

CnValue *cn_memref_cast_if_needed(CnBuilder *builder, CnValue *buffer, CnType *type) {
  CnType *from = cn_value_type(buffer);
  if (from == type)
    return buffer;
  /* Static strides may disagree in a dimension of size 1, where they do not matter. */
  if (!cn_memref_can_cast(from, type))
    buffer = cn_memref_cast(builder, cn_memref_any_layout(from), buffer);
  return cn_memref_cast(builder, type, buffer);
}

CnValue *cn_memref_alloc_like(CnBuilder *builder, CnValue *buffer) {
  CnI64s shape = cn_type_shape(cn_value_type(buffer));
  CN_LOCAL_VEC(CnValueVec, sizes);
  for (unsigned i = 0; i < shape.size; i++)
    if (shape.data[i] == CN_DYNAMIC)
      cn_vec_push(&sizes, cn_memref_dim(builder, buffer, cn_arith_index(builder, i)));
  return cn_memref_alloc(builder, cn_memref_contiguous_type(cn_value_type(buffer), shape),
                         cn_values_of(&sizes), CN_NO_VALUES);
}

CnValue *cn_memref_duplicate(CnBuilder *builder, CnValue *buffer) {
  CnValue *copy = cn_memref_alloc_like(builder, buffer);
  cn_memref_build_copy(builder, buffer, copy);
  return copy;
}

CnValue *cn_memref_cast_or_copy(CnBuilder *builder, CnValue *buffer, CnType *type) {
  CnType *from = cn_value_type(buffer);
  if (cn_memref_layout_implies(from, type))
    return cn_memref_cast_if_needed(builder, buffer, type);
  if (!cn_is_ranked(from) ||
      !cn_memref_layout_implies(cn_memref_contiguous_type(from, cn_type_shape(from)), type))
    return nullptr;
  return cn_memref_cast_if_needed(builder, cn_memref_duplicate(builder, buffer), type);
}
