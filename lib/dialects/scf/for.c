/* The canonical forms of scf.for. */
#include "dialects/scf/scf.h"

#include <cairn/destination_style.h>
#include <cairn/dialects/tensor_utils.h>

static bool only_yields_outer_values(const CnRegion *region) {
  if (!cn_scf_does_nothing(region))
    return false;
  CN_FOR_EACH_VALUE (value, cn_op_operands(cn_scf_terminator(region)))
    if (cn_value_region(value) == region)
      return false;
  return true;
}

/* A loop that never runs -> its first values. One that runs once, or the same each time -> its
 * body. */
static bool unwrap_trivial_loop(CnOp *op, CnRewriter *rewriter) {
  uint64_t count;
  if (!cn_scf_for_trip_count(op, &count) ||
      (count > 1 && !only_yields_outer_values(cn_scf_for_region(op))))
    return false;
  if (!count) {
    cn_replace_op(rewriter, op, cn_scf_for_init_args(op));
    return true;
  }
  CN_LOCAL_VEC(CnValueVec, arguments);
  cn_vec_push(&arguments, cn_scf_for_lower_bound(op));
  cn_append_values(&arguments, cn_scf_for_init_args(op));
  cn_replace_op_with_block(rewriter, op, cn_op_body(op), cn_values_of(&arguments));
  return true;
}

/* Whether `value` has the shape of `type`, given that `carried` has. */
static bool keeps_shape(const CnValue *value, const CnValue *carried, const CnType *type) {
  while (value != carried && cn_value_type(value) != type) {
    CnOp *op = cn_value_defining_op(value);
    CnUse *origin = cn_tensor_is_cast(op) ? cn_op_use(op, 0) : cn_tied_init(value);
    if (!origin || cn_op_block(op) != cn_value_block(carried))
      return false;
    value = cn_use_value(origin);
  }
  return true;
}

static void carry_as(CnRewriter *rewriter, CnOp *op, unsigned index, CnValue *init) {
  CnType *type = cn_value_type(init);
  CnOp *yield = cn_scf_terminator(cn_scf_for_region(op));
  cn_set_operand(rewriter, op, cn_scf_for_init_args_range(op).first + index, init);
  cn_scf_sharpen_argument(rewriter, cn_value_at(cn_scf_for_carried(op), index), type);
  cn_insert_before(rewriter, yield);
  cn_set_operand(rewriter, yield, index,
                 cn_tensor_cast(rewriter, type, cn_op_operand(yield, index)));
  cn_tensor_retype_result(rewriter, cn_op_result(op, index), type);
}

/* for (t = cast(x)) {...} -> cast(for (t = x) {...}), if the cast forgets sizes that last */
static bool carry_sharper_tensor(CnOp *op, CnRewriter *rewriter) {
  CN_FOR_EACH_VALUE (init, cn_scf_for_init_args(op)) {
    CnValue *source = cn_tensor_sharper_source(init);
    if (!source || cn_value_type(source) == cn_value_type(init) ||
        !cn_value_has_one_use(cn_op_result(op, init_index)))
      continue;
    CnValue *next = cn_op_operand(cn_scf_terminator(cn_scf_for_region(op)), init_index);
    if (keeps_shape(next, cn_value_at(cn_scf_for_carried(op), init_index), cn_value_type(source))) {
      carry_as(rewriter, op, init_index, source);
      return true;
    }
  }
  return false;
}

const CnPattern cn_scf_for_patterns[] = {CN_PATTERN(unwrap_trivial_loop),
                                         CN_PATTERN(carry_sharper_tensor),
                                         CN_SCF_FORWARDING_PATTERN, CN_END_PATTERNS};
