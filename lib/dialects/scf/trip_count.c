/* How often a loop runs. */
#include "dialects/scf/scf.h"

static bool match_int(CnMixed mixed, CnInt *value) {
  return cn_match_int(mixed.attr ? mixed.attr : cn_value_constant(mixed.value), value);
}

/* Whether the upper bound is the lower one plus a constant, with no wrapping around. */
static bool match_offset(const CnLoopRange *range, bool is_unsigned, CnInt *offset) {
  CnOp *sum = cn_value_defining_op(range->upper.value);
  unsigned needed =
      is_unsigned ? CN_ARITH_INTEGER_OVERFLOW_FLAGS_NUW : CN_ARITH_INTEGER_OVERFLOW_FLAGS_NSW;
  return cn_arith_is_addi(sum) && cn_arith_addi_lhs(sum) == range->lower.value &&
         cn_arith_addi_overflow_flags(sum) & needed &&
         cn_match_int(cn_value_constant(cn_arith_addi_rhs(sum)), offset);
}

/* How far the upper bound lies above the lower one, as an unsigned number; zero if it does not. */
static bool find_span(const CnLoopRange *range, bool is_unsigned, CnArena *scratch, CnInt *span) {
  CnInt lower, upper;
  bool is_empty;
  if (match_int(range->lower, &lower) && match_int(range->upper, &upper)) {
    *span = cn_int_sub(scratch, upper, lower);
    is_empty = (is_unsigned ? cn_int_ucompare : cn_int_scompare)(upper, lower) < 0;
  } else if (match_offset(range, is_unsigned, span)) {
    is_empty = !is_unsigned && cn_int_is_negative(*span);
  } else {
    is_empty = range->lower.value && range->lower.value == range->upper.value;
    if (!is_empty)
      return false;
  }
  if (is_empty)
    *span = cn_int_small(1, 0);
  return true;
}

bool cn_scf_trip_count(const CnLoopRange *range, bool is_unsigned, uint64_t *count) {
  CN_LOCAL_ARENA(scratch);
  CnInt span, step;
  if (!find_span(range, is_unsigned, &scratch, &span))
    return false;
  *count = 0;
  if (cn_int_is_zero(span))
    return true;
  return match_int(range->step, &step) && !cn_int_is_zero(step) &&
         (is_unsigned || !cn_int_is_negative(step)) &&
         cn_int_to_u64(cn_int_udiv_ceil(&scratch, span, step), count);
}

bool cn_scf_for_trip_count(const CnOp *op, uint64_t *count) {
  CnLoopRange range = {nullptr, cn_mixed_value(cn_scf_for_lower_bound(op)),
                       cn_mixed_value(cn_scf_for_upper_bound(op)),
                       cn_mixed_value(cn_scf_for_step(op))};
  return cn_scf_trip_count(&range, cn_scf_for_unsigned_cmp(op), count);
}
