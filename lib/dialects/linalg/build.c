/* Building structured ops, and the tensors that they write to. */
#include "dialects/linalg/linalg.h"

#include <cairn/dialects/memref.h>

CnMixed cn_linalg_size(CnBuilder *builder, CnValue *shaped, unsigned dim) {
  int64_t size = cn_linalg_shape_of(shaped).data[dim];
  if (size != CN_DYNAMIC)
    return cn_mixed_index(builder->context, size);
  CnValue *index = cn_arith_index(builder, dim);
  CnOp *query = cn_is_memref(cn_value_type(shaped)) ? cn_memref_build_dim(builder, shaped, index)
                                                    : cn_tensor_build_dim(builder, shaped, index);
  return cn_mixed_value(cn_folded(builder, query));
}

void cn_linalg_sizes(CnBuilder *builder, CnValue *shaped, CnMixedVec *sizes) {
  for (unsigned dim = 0; dim < cn_linalg_shape_of(shaped).size; dim++)
    cn_vec_push(sizes, cn_linalg_size(builder, shaped, dim));
}

CnValue *cn_linalg_empty(CnBuilder *builder, CnMixedList sizes, CnType *element, CnAttr *encoding) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  CN_LOCAL_VEC(CnValueVec, dynamics);
  cn_mixed_split(sizes, &shape, &dynamics);
  CnType *type = cn_tensor_type(cn_i64s_of(&shape), element, encoding);
  return cn_tensor_empty(builder, type, cn_values_of(&dynamics));
}

CnValue *cn_linalg_empty_like(CnBuilder *builder, CnValue *model, CnType *element) {
  CN_LOCAL_VEC(CnMixedVec, sizes);
  cn_linalg_sizes(builder, model, &sizes);
  return cn_linalg_empty(builder, (CnMixedList){sizes.data, sizes.size}, element,
                         cn_tensor_encoding(cn_value_type(model)));
}

CnBuilder cn_linalg_begin_body(const CnBuilder *builder, CnRegion *region, CnValues operands) {
  CN_LOCAL_VEC(CnTypeVec, elements);
  CN_FOR_EACH_VALUE (operand, operands)
    cn_vec_push(&elements, cn_linalg_element_of(operand));
  CnBuilder body = *builder;
  cn_build_block(&body, region, nullptr, cn_types_of(&elements));
  return body;
}

CnOp *cn_linalg_build_nest(CnBuilder *builder, CnValues inputs, CnValues inits, CnAttrs maps,
                           const bool *reductions) {
  CnContext *context = builder->context;
  CN_LOCAL_VEC(CnAttrVec, iterators);
  for (unsigned loop = 0; maps.size && loop < cn_affine_map_dim_count(maps.data[0]); loop++) {
    CnIteratorType kind =
        reductions && reductions[loop] ? CN_ITERATOR_TYPE_REDUCTION : CN_ITERATOR_TYPE_PARALLEL;
    cn_vec_push(&iterators, cn_linalg_iterator_type_attr(context, kind));
  }
  CN_LOCAL_VEC(CnTypeVec, results);
  cn_linalg_tensor_types(inits, &results);
  CnOp *op = cn_linalg_build_generic(
      builder, cn_types_of(&results), inputs, inits, cn_array_attr(context, maps),
      cn_array_attr(context, (CnAttrs){iterators.data, iterators.size}));
  cn_linalg_begin_body(builder, cn_op_region(op, 0), cn_op_operands(op));
  return op;
}

CnValue *cn_linalg_filled(CnBuilder *builder, CnValue *scalar, CnValue *init) {
  return cn_op_value(cn_linalg_build_named(builder, CN_LINALG_FILL, CN_VALUES(scalar), init));
}

CnBuilder cn_linalg_builder_in(const CnBuilder *builder, CnOp *op) {
  CnBuilder body = *builder;
  cn_insert_at_end(&body, cn_op_body(op));
  return body;
}
