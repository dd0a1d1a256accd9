/* Masks: the ops that make them, vector.mask, and the table of the ops that it may hold. */
#include "conversions/vector/expand.h"

static CnValue *below(CnBuilder *builder, CnValue *index, CnValue *bound) {
  return cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_SLT, index, bound);
}

/* The mask of `type` that is set below `bounds`, built from its last dimension outwards. */
static CnValue *build_mask(CnBuilder *builder, CnType *type, CnValues bounds) {
  CnI64s shape = cn_type_shape(type);
  CnValue *last = cn_value_at(bounds, bounds.size - 1);
  if (!shape.size)
    return cn_vector_broadcast(builder, type, below(builder, cn_arith_index(builder, 0), last));
  CnType *lanes = cn_with_element_type(cn_row_type(type), cn_index_type(builder->context));
  CnValue *steps = cn_vector_step(builder, lanes);
  CnValue *mask = below(builder, steps, cn_vector_broadcast(builder, lanes, last));
  for (size_t dim = shape.size - 1; dim-- > 0;) {
    CnValue *part = mask;
    CnValue *off = cn_arith_number(builder, cn_value_type(part), 0);
    mask = cn_arith_number(builder, cn_vector_drop_leading_dims(type, (unsigned)dim), 0);
    for (int64_t i = 0; i < shape.data[dim]; i++) {
      CnValue *is_on = below(builder, cn_arith_index(builder, i), cn_value_at(bounds, dim));
      mask = cn_vector_with_part(builder, mask, CN_I64S(i),
                                 cn_arith_select(builder, is_on, part, off));
    }
  }
  return mask;
}

static bool expand_create_mask(CnOp *op, CnRewriter *rewriter) {
  if (!cn_can_unroll_rows(rewriter, op))
    return false;
  cn_replace_op_with_value(rewriter, op, build_mask(rewriter, cn_op_type(op), cn_op_operands(op)));
  return true;
}

/* A size that covers its dimension does so whatever the scale is. */
static bool expand_constant_mask(CnOp *op, CnRewriter *rewriter) {
  CnI64s sizes = cn_vector_constant_mask_mask_dim_sizes(op);
  CnI64s shape = cn_type_shape(cn_op_type(op));
  CN_LOCAL_VEC(CnValueVec, bounds);
  if (!cn_can_unroll_rows(rewriter, op))
    return false;
  for (size_t dim = 0; dim < sizes.size; dim++) {
    bool covers = shape.size && sizes.data[dim] == shape.data[dim];
    cn_vec_push(&bounds, cn_arith_index(rewriter, covers ? INT32_MAX : sizes.data[dim]));
  }
  cn_replace_op_with_value(rewriter, op,
                           build_mask(rewriter, cn_op_type(op), cn_values_of(&bounds)));
  return true;
}

static bool expand_masked_gather(CnRewriter *rewriter, CnOp *op, CnValue *mask,
                                 CnValueVec *results) {
  CnValue *both = cn_vector_both(rewriter, mask, cn_vector_gather_mask(op));
  cn_vec_push(results, cn_vector_gather(rewriter, cn_op_type(op), cn_vector_gather_base(op),
                                        cn_vector_gather_offsets(op), cn_vector_gather_indices(op),
                                        both, cn_vector_gather_pass_thru(op)));
  return true;
}

static void replace_mask(CnRewriter *rewriter, CnOp *op, CnValueVec *results) {
  CnValue *passthru = cn_vector_mask_passthru(op);
  if (passthru) {
    CnOp *masked = cn_vector_masked_op(op);
    CnValue *mask = cn_vector_mask_mask(op);
    if (cn_vector_is_transfer_read(masked))
      mask = cn_mask_of_read_lanes(rewriter, masked, mask);
    results->data[0] = cn_arith_select(rewriter, mask, results->data[0], passthru);
  }
  cn_replace_op(rewriter, op, cn_values_of(results));
}

bool cn_apply_expansion(CnRewriter *rewriter, CnOp *op, CnExpansion *expansion) {
  CN_LOCAL_VEC(CnValueVec, results);
  if (cn_vector_is_mask(op)) {
    if (!expansion(rewriter, cn_vector_masked_op(op), cn_vector_mask_mask(op), &results))
      return false;
    replace_mask(rewriter, op, &results);
    return true;
  }
  if (cn_vector_is_masked(op))
    return cn_decline(rewriter, CN_LOWERED_WITH_MASK);
  if (!expansion(rewriter, op, nullptr, &results))
    return false;
  cn_replace_op(rewriter, op, cn_values_of(&results));
  return true;
}

typedef struct Row {
  const CnOpClass *op_class;
  CnExpansion *expansion;
  bool only_masked; /* LLVM has the op itself. */
} Row;

static const Row rows[] = {
    {CN_VECTOR_CONTRACT, cn_expand_contract},
    {CN_VECTOR_GATHER, expand_masked_gather, true},
    {CN_VECTOR_MULTI_REDUCTION, cn_expand_multi_reduction},
    {CN_VECTOR_OUTERPRODUCT, cn_expand_outerproduct},
    {CN_VECTOR_REDUCTION, cn_expand_masked_reduction, true},
    {CN_VECTOR_SCAN, cn_expand_scan},
    {CN_VECTOR_TRANSFER_READ, cn_expand_contiguous_transfer},
    {CN_VECTOR_TRANSFER_WRITE, cn_expand_contiguous_transfer},
};

static bool expand_op(CnOp *op, CnRewriter *rewriter) {
  return cn_apply_expansion(rewriter, op, ((const Row *)rewriter->pattern->data)->expansion);
}

static bool expand_mask(CnOp *op, CnRewriter *rewriter) {
  CnOp *masked = cn_vector_masked_op(op);
  if (!masked) {
    CnI64s lanes = cn_type_shape(cn_value_type(cn_vector_mask_mask(op)));
    if (cn_vector_mask_passthru(op) && !cn_i64s_equal(lanes, cn_lane_shape(cn_op_type(op))))
      return cn_decline(rewriter, "its pass-through value has not the shape of its mask");
    CN_LOCAL_VEC(CnValueVec, results);
    CnOp *yield = cn_block_first_op(cn_region_entry(cn_op_region(op, 0)));
    cn_append_values(&results, cn_op_operands(yield));
    replace_mask(rewriter, op, &results);
    return true;
  }
  for (const Row *row = rows; row != rows + CN_COUNT_OF(rows); row++)
    if (cn_op_def(masked) == cn_class_def(rewriter->context, row->op_class))
      return cn_apply_expansion(rewriter, op, row->expansion);
  return cn_decline(rewriter, "the op that it holds has no masked form");
}

static const CnPattern patterns[] = {
    CN_PATTERN(expand_constant_mask, .root = CN_VECTOR_CONSTANT_MASK),
    CN_PATTERN(expand_create_mask, .root = CN_VECTOR_CREATE_MASK),
    CN_PATTERN(expand_mask, .root = CN_VECTOR_MASK),
    CN_END_PATTERNS,
};

void cn_add_vector_expansions(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
  for (const Row *row = rows; row != rows + CN_COUNT_OF(rows); row++)
    if (!row->only_masked)
      cn_pattern_set_add(set, (CnPattern)CN_PATTERN(expand_op, .root = row->op_class, .data = row));
}
