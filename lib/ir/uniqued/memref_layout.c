/* The layout of a memref, as an affine map and as strides. */
#include <cairn/affine_map.h>
#include <cairn/shaped.h>

static CnAffineExpr *constant_or_symbol(CnContext *context, int64_t value, unsigned *symbol_count) {
  return value == CN_DYNAMIC ? cn_affine_symbol(context, (*symbol_count)++)
                             : cn_affine_constant(context, value);
}

static CnAttr *strided_map(CnContext *context, CnI64s strides, int64_t offset) {
  unsigned symbol_count = 0;
  CnAffineExpr *sum = constant_or_symbol(context, offset, &symbol_count);
  for (unsigned i = 0; i < strides.size; i++) {
    CnAffineExpr *stride = constant_or_symbol(context, strides.data[i], &symbol_count);
    sum = cn_affine_add(sum, cn_affine_mul(cn_affine_dim(context, i), stride));
  }
  return cn_affine_map_of((unsigned)strides.size, symbol_count, sum);
}

CnAttr *cn_memref_layout_map(const CnType *type) {
  CnContext *context = cn_type_context(type);
  CnAttr *layout = cn_memref_layout(type);
  if (!layout)
    return cn_identity_map(context, cn_type_rank(type));
  if (cn_is_attr(layout, CN_ATTR_STRIDED_LAYOUT))
    return strided_map(context, cn_strided_layout_strides(layout),
                       cn_strided_layout_offset(layout));
  return cn_is_affine_map(layout) ? layout : nullptr;
}

void cn_row_major_strides(CnI64s shape, CnI64Vec *strides) {
  size_t first = strides->size;
  cn_vec_resize(strides, first + shape.size);
  int64_t stride = 1;
  for (size_t i = shape.size; i-- > 0;) {
    strides->data[first + i] = stride;
    if (stride == CN_DYNAMIC || shape.data[i] <= 0 ||
        !cn_checked_mul(stride, shape.data[i], &stride))
      stride = CN_DYNAMIC;
  }
}

/* Adds `expr * factor` to `terms`: the offset, and then the stride of each dimension. */
static bool gather_terms(CnAffineExpr *expr, CnAffineExpr *factor, CnAffineExpr **terms) {
  if (cn_affine_kind(expr) == CN_AFFINE_DIM) {
    CnAffineExpr **stride = &terms[1 + cn_affine_position(expr)];
    *stride = cn_affine_add(*stride, factor);
    return true;
  }
  if (!cn_affine_is_binary(expr)) {
    terms[0] = cn_affine_add(terms[0], cn_affine_mul(expr, factor));
    return true;
  }
  CnAffineExpr *lhs = cn_affine_lhs(expr);
  CnAffineExpr *rhs = cn_affine_rhs(expr);
  if (cn_affine_kind(expr) == CN_AFFINE_ADD)
    return gather_terms(lhs, factor, terms) && gather_terms(rhs, factor, terms);
  return cn_affine_kind(expr) == CN_AFFINE_MUL && cn_affine_is_symbolic(rhs) &&
         gather_terms(lhs, cn_affine_mul(factor, rhs), terms);
}

static int64_t static_value(CnAffineExpr *expr, const CnAttr *map) {
  expr = cn_affine_simplify(expr, cn_affine_map_dim_count(map), cn_affine_map_symbol_count(map));
  return cn_affine_kind(expr) == CN_AFFINE_CONSTANT ? cn_affine_value(expr) : CN_DYNAMIC;
}

static bool map_strides(const CnAttr *map, CnI64Vec *strides, int64_t *offset) {
  if (cn_affine_map_result_count(map) != 1)
    return false;
  CnContext *context = cn_attr_context(map);
  CN_LOCAL_VEC(CnAffineExprVec, terms);
  for (unsigned i = 0; i <= cn_affine_map_dim_count(map); i++)
    cn_vec_push(&terms, cn_affine_constant(context, 0));
  CnAffineExpr *address = cn_affine_map_result(cn_affine_map_simplify(map), 0);
  if (!gather_terms(address, cn_affine_constant(context, 1), terms.data))
    return false;
  *offset = static_value(terms.data[0], map);
  for (unsigned i = 1; i < terms.size; i++)
    cn_vec_push(strides, static_value(terms.data[i], map));
  return true;
}

bool cn_memref_strides(const CnType *type, CnI64Vec *strides, int64_t *offset) {
  CnAttr *layout = cn_memref_layout(type);
  if (!layout) {
    cn_row_major_strides(cn_type_shape(type), strides);
    *offset = 0;
    return true;
  }
  if (cn_is_attr(layout, CN_ATTR_STRIDED_LAYOUT)) {
    CnI64s stored = cn_strided_layout_strides(layout);
    cn_vec_append(strides, stored.data, stored.size);
    *offset = cn_strided_layout_offset(layout);
    return true;
  }
  return cn_is_affine_map(layout) && map_strides(layout, strides, offset);
}

bool cn_memref_has_identity_layout(const CnType *type) {
  return !cn_is_ranked(type) || !cn_memref_layout(type) ||
         cn_is_identity_map(cn_memref_layout_map(type));
}

bool cn_is_memref_layout(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_AFFINE_MAP) || cn_is_attr(attr, CN_ATTR_STRIDED_LAYOUT);
}

size_t cn_memref_layout_rank(const CnAttr *layout) {
  return cn_is_attr(layout, CN_ATTR_AFFINE_MAP) ? cn_affine_map_dim_count(layout)
                                                : cn_strided_layout_strides(layout).size;
}

bool cn_is_memory_space(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_INTEGER) || cn_is_attr(attr, CN_ATTR_STRING) ||
         cn_is_attr(attr, CN_ATTR_DICTIONARY) || cn_is_attr(attr, CN_ATTR_DIALECT);
}
