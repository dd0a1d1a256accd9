/* Lowers the index dialect. */
#include "conversions/to_llvm/elementwise.h"

#include <cairn/dialects/index.h>

/* Rounds a quotient, which is toward zero, away from it if it is inexact and its sign is that of
 * the row's parameter. No step can overflow. */
static CnValue *divide_signed(CnBuilder *builder, CnLlvmStep *step) {
  CnValue *lhs = cn_value_at(step->operands, 0);
  CnValue *rhs = cn_value_at(step->operands, 1);
  int direction = step->row->parameter;
  CnValue *zero = cn_llvm_int(builder, step->type, 0);
  CnValue *quotient = cn_llvm_sdiv(builder, lhs, rhs);
  CnValue *is_inexact =
      cn_llvm_icmp(builder, CN_LLVM_I_CMP_PREDICATE_NE, cn_llvm_mul(builder, quotient, rhs), lhs);
  CnValue *fell_short = cn_llvm_icmp(
      builder, direction > 0 ? CN_LLVM_I_CMP_PREDICATE_SGE : CN_LLVM_I_CMP_PREDICATE_SLT,
      cn_llvm_xor(builder, lhs, rhs), zero);
  CnValue *next = cn_llvm_add(builder, quotient, cn_llvm_int(builder, step->type, direction));
  return cn_llvm_select(builder, cn_llvm_and(builder, is_inexact, fell_short), next, quotient);
}

/* n == 0 ? 0 : (n - 1) / m + 1 */
static CnValue *divide_up_unsigned(CnBuilder *builder, CnLlvmStep *step) {
  CnValue *lhs = cn_value_at(step->operands, 0);
  CnValue *zero = cn_llvm_int(builder, step->type, 0);
  CnValue *one = cn_llvm_int(builder, step->type, 1);
  CnValue *below =
      cn_llvm_udiv(builder, cn_llvm_sub(builder, lhs, one), cn_value_at(step->operands, 1));
  CnValue *quotient = cn_llvm_add(builder, below, one);
  return cn_llvm_select(builder, cn_llvm_icmp(builder, CN_LLVM_I_CMP_PREDICATE_EQ, lhs, zero), zero,
                        quotient);
}

static const CnLlvmRow rows[] = {
    {CN_INDEX_ADD, CN_LLVM_ADD},
    {CN_INDEX_AND, CN_LLVM_AND},
    {CN_INDEX_CASTS, CN_LLVM_SEXT, cn_llvm_resize},
    {CN_INDEX_CASTU, CN_LLVM_ZEXT, cn_llvm_resize},
    {CN_INDEX_CEILDIVS, nullptr, divide_signed, 1},
    {CN_INDEX_CEILDIVU, nullptr, divide_up_unsigned},
    {CN_INDEX_CMP, CN_LLVM_ICMP},
    {CN_INDEX_DIVS, CN_LLVM_SDIV},
    {CN_INDEX_DIVU, CN_LLVM_UDIV},
    {CN_INDEX_FLOORDIVS, nullptr, divide_signed, -1},
    {CN_INDEX_MAXS, CN_LLVM_INTR_SMAX},
    {CN_INDEX_MAXU, CN_LLVM_INTR_UMAX},
    {CN_INDEX_MINS, CN_LLVM_INTR_SMIN},
    {CN_INDEX_MINU, CN_LLVM_INTR_UMIN},
    {CN_INDEX_MUL, CN_LLVM_MUL},
    {CN_INDEX_OR, CN_LLVM_OR},
    {CN_INDEX_REMS, CN_LLVM_SREM},
    {CN_INDEX_REMU, CN_LLVM_UREM},
    {CN_INDEX_SHL, CN_LLVM_SHL},
    {CN_INDEX_SHRS, CN_LLVM_ASHR},
    {CN_INDEX_SHRU, CN_LLVM_LSHR},
    {CN_INDEX_SUB, CN_LLVM_SUB},
    {CN_INDEX_XOR, CN_LLVM_XOR},
};

static bool lower_number(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_llvm_index_type(rewriter);
  int64_t value = cn_index_is_sizeof(op) ? cn_type_width(type) : cn_index_constant_value(op);
  return cn_llvm_replace(rewriter, op, cn_llvm_int(rewriter, type, value));
}

static const CnPattern patterns[] = {
    CN_CONVERSION(cn_llvm_lower_constant, .root = CN_INDEX_BOOL_CONSTANT),
    CN_CONVERSION(lower_number, .root = CN_INDEX_CONSTANT),
    CN_CONVERSION(lower_number, .root = CN_INDEX_SIZEOF),
    CN_END_PATTERNS,
};

void cn_add_index_to_llvm_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
  cn_llvm_add_rows(set, rows, CN_COUNT_OF(rows));
}
