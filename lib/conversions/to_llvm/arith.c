/* Lowers the arith and ub dialects. */
#include "conversions/to_llvm/elementwise.h"

#include <cairn/dialects/arith.h>
#include <cairn/dialects/ub.h>
#include <cairn/limits.h>
#include <cairn/lowerings.h>

bool cn_llvm_lower_constant(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_llvm_convert_type(rewriter, cn_op_type(op));
  if (!type || cn_is_memref(cn_op_type(op)))
    return cn_decline(rewriter, CN_NO_LLVM_TYPE);
  CnOp *constant = cn_llvm_build_mlir_constant(rewriter, type, cn_op_slot(op, 0));
  cn_op_set_discardable(constant, cn_op_discardable(op));
  return cn_llvm_replace(rewriter, op, cn_op_value(constant));
}

/* A cast between memrefs whose elements become the same size leaves the descriptor alone, and so
 * does any cast between types that become the same. */
static bool drop_cast(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *input = cn_op_operand(adaptor, 0);
  if (cn_value_type(input) != cn_llvm_convert_type(rewriter, cn_op_type(op)))
    return cn_decline(rewriter, "it changes the type in LLVM too");
  CnType *from = cn_element_type(cn_value_type(cn_op_operand(op, 0)));
  CnType *to = cn_element_type(cn_op_type(op));
  if (cn_type_width(cn_llvm_convert_type(rewriter, from)) !=
      cn_type_width(cn_llvm_convert_type(rewriter, to)))
    return cn_decline(rewriter, "it changes the size of a memref's elements");
  return cn_llvm_replace(rewriter, op, input);
}

static const char *reject_memref(const CnOp *op) {
  return cn_is_memref(cn_op_type(op)) ? "it casts a memref" : nullptr;
}

/* The bits of neighbouring f80 numbers are not always neighbouring integers. */
static const char *reject_rounding_mode(const CnOp *op) {
  bool is_default = cn_arith_truncf_roundingmode(op) == CN_ARITH_ROUNDING_MODE_TO_NEAREST_EVEN;
  return is_default || cn_type_width(cn_element_type(cn_op_type(op))) != 80
             ? nullptr
             : "it rounds to f80 in a mode other than to_nearest_even";
}

static const char *reject_too_wide(const CnOp *op) {
  const CnType *type = cn_element_type(cn_value_type(cn_op_result(op, 0)));
  return cn_type_width(type) > CN_MAX_INTEGER_WIDTH / 2 ? "no integer holds the product" : nullptr;
}

static CnValue *add_extended(CnBuilder *builder, CnLlvmStep *step) {
  CnType *carry = cn_with_element_type(step->type, cn_int_type(builder->context, 1));
  CnValue *pair = cn_llvm_apply(builder, step->row->to,
                                cn_llvm_struct_of(builder->context, CN_TYPES(step->type, carry)),
                                step->operands);
  CnValue *sum = cn_llvm_get(builder, pair, 0);
  step->second = cn_llvm_get(builder, pair, 1);
  return sum;
}

static CnValue *multiply_extended(CnBuilder *builder, CnLlvmStep *step) {
  unsigned width = cn_type_width(cn_element_type(step->type));
  CnType *wide_scalar = cn_int_type(builder->context, 2 * width);
  CnType *wide = cn_with_element_type(step->type, wide_scalar);
  CnValue *factors[2];
  CN_FOR_EACH_VALUE (operand, step->operands)
    factors[operand_index] = cn_llvm_apply(builder, step->row->to, wide, CN_VALUES(operand));
  CnValue *product = cn_llvm_mul(builder, factors[0], factors[1]);
  CnValue *low = cn_llvm_trunc(builder, step->type, product);
  CnValue *shift = cn_llvm_splat(builder, wide, cn_int_attr(wide_scalar, width));
  step->second = cn_llvm_trunc(builder, step->type, cn_llvm_lshr(builder, product, shift));
  return low;
}

static CnValue *magnitude(CnBuilder *builder, CnValue *number) {
  return cn_llvm_apply_float(builder, nullptr, CN_LLVM_INTR_FABS, CN_VALUES(number));
}

/* The float after `number`, away from zero if `outward` is set and otherwise toward it. */
static CnValue *neighbour(CnBuilder *builder, CnValue *number, CnValue *outward) {
  CnType *type = cn_value_type(number);
  CnType *scalar = cn_int_type(builder->context, cn_type_width(cn_element_type(type)));
  CnType *bits = cn_with_element_type(type, scalar);
  CnValue *up = cn_llvm_splat(builder, bits, cn_int_attr(scalar, 1));
  CnValue *down = cn_llvm_splat(builder, bits, cn_int_attr(scalar, -1));
  CnValue *step = cn_llvm_select(builder, outward, up, down);
  return cn_llvm_bitcast(builder, type,
                         cn_llvm_add(builder, cn_llvm_bitcast(builder, bits, number), step));
}

/* Whether `exact` lies halfway from `inner` to `outer`. The differences are exact if it does. */
static CnValue *is_halfway(CnBuilder *builder, CnValue *exact, CnValue *inner, CnValue *outer) {
  CnValue *before = cn_llvm_fsub(builder, exact, inner);
  CnValue *after = cn_llvm_fsub(builder, outer, exact);
  return cn_llvm_fcmp(builder, CN_LLVM_F_CMP_PREDICATE_OEQ, before, after);
}

/* LLVM's constrained fptrunc does not set the processor's mode, but only assumes it. So this rounds
 * to the nearest float, and takes the one on the other side of the input if the mode wants that. */
static CnValue *truncate_float(CnBuilder *builder, CnLlvmStep *step) {
  CnArithRoundingMode mode = cn_arith_truncf_roundingmode(step->op);
  CnValue *nearest = cn_llvm_rename(builder, step);
  if (mode == CN_ARITH_ROUNDING_MODE_TO_NEAREST_EVEN)
    return nearest;
  CnValue *exact = cn_value_at(step->operands, 0);
  CnValue *rounded = cn_llvm_fpext(builder, cn_value_type(exact), nearest);
  CnValue *size = magnitude(builder, exact), *rounded_size = magnitude(builder, rounded);
  CnValue *shrank = cn_llvm_fcmp(builder, CN_LLVM_F_CMP_PREDICATE_OLT, rounded_size, size);
  CnValue *other = neighbour(builder, nearest, shrank), *takes_other;
  if (mode == CN_ARITH_ROUNDING_MODE_DOWNWARD) {
    takes_other = cn_llvm_fcmp(builder, CN_LLVM_F_CMP_PREDICATE_OGT, rounded, exact);
  } else if (mode == CN_ARITH_ROUNDING_MODE_UPWARD) {
    takes_other = cn_llvm_fcmp(builder, CN_LLVM_F_CMP_PREDICATE_OLT, rounded, exact);
  } else if (mode == CN_ARITH_ROUNDING_MODE_TOWARD_ZERO) {
    takes_other = cn_llvm_fcmp(builder, CN_LLVM_F_CMP_PREDICATE_OGT, rounded_size, size);
  } else {
    CnValue *outer = cn_llvm_fpext(builder, cn_value_type(exact), other);
    takes_other = cn_llvm_and(builder, shrank, is_halfway(builder, exact, rounded, outer));
  }
  return cn_llvm_select(builder, takes_other, other, nearest);
}

static const CnLlvmRow rows[] = {
    {CN_ARITH_ADDF, CN_LLVM_FADD},
    {CN_ARITH_ADDI, CN_LLVM_ADD},
    {CN_ARITH_ADDUI_EXTENDED, CN_LLVM_INTR_UADD_WITH_OVERFLOW, add_extended},
    {CN_ARITH_ANDI, CN_LLVM_AND},
    {CN_ARITH_BITCAST, CN_LLVM_BITCAST, .objection = reject_memref, .moves_bits = true},
    {CN_ARITH_CMPF, CN_LLVM_FCMP},
    {CN_ARITH_CMPI, CN_LLVM_ICMP},
    {CN_ARITH_DIVF, CN_LLVM_FDIV},
    {CN_ARITH_DIVSI, CN_LLVM_SDIV},
    {CN_ARITH_DIVUI, CN_LLVM_UDIV},
    {CN_ARITH_EXTF, CN_LLVM_FPEXT},
    {CN_ARITH_EXTSI, CN_LLVM_SEXT},
    {CN_ARITH_EXTUI, CN_LLVM_ZEXT},
    {CN_ARITH_FPTOSI, CN_LLVM_FPTOSI},
    {CN_ARITH_FPTOUI, CN_LLVM_FPTOUI},
    {CN_ARITH_INDEX_CAST, CN_LLVM_SEXT, cn_llvm_resize, .objection = reject_memref},
    {CN_ARITH_INDEX_CASTUI, CN_LLVM_ZEXT, cn_llvm_resize, .objection = reject_memref},
    {CN_ARITH_MAXIMUMF, CN_LLVM_INTR_MAXIMUM},
    {CN_ARITH_MAXNUMF, CN_LLVM_INTR_MAXNUM},
    {CN_ARITH_MAXSI, CN_LLVM_INTR_SMAX},
    {CN_ARITH_MAXUI, CN_LLVM_INTR_UMAX},
    {CN_ARITH_MINIMUMF, CN_LLVM_INTR_MINIMUM},
    {CN_ARITH_MINNUMF, CN_LLVM_INTR_MINNUM},
    {CN_ARITH_MINSI, CN_LLVM_INTR_SMIN},
    {CN_ARITH_MINUI, CN_LLVM_INTR_UMIN},
    {CN_ARITH_MULF, CN_LLVM_FMUL},
    {CN_ARITH_MULI, CN_LLVM_MUL},
    {CN_ARITH_MULSI_EXTENDED, CN_LLVM_SEXT, multiply_extended, .objection = reject_too_wide},
    {CN_ARITH_MULUI_EXTENDED, CN_LLVM_ZEXT, multiply_extended, .objection = reject_too_wide},
    {CN_ARITH_NEGF, CN_LLVM_FNEG},
    {CN_ARITH_ORI, CN_LLVM_OR},
    {CN_ARITH_REMF, CN_LLVM_FREM},
    {CN_ARITH_REMSI, CN_LLVM_SREM},
    {CN_ARITH_REMUI, CN_LLVM_UREM},
    {CN_ARITH_SELECT, CN_LLVM_SELECT, .moves_bits = true},
    {CN_ARITH_SHLI, CN_LLVM_SHL},
    {CN_ARITH_SHRSI, CN_LLVM_ASHR},
    {CN_ARITH_SHRUI, CN_LLVM_LSHR},
    {CN_ARITH_SITOFP, CN_LLVM_SITOFP},
    {CN_ARITH_SUBF, CN_LLVM_FSUB},
    {CN_ARITH_SUBI, CN_LLVM_SUB},
    {CN_ARITH_TRUNCF, CN_LLVM_FPTRUNC, truncate_float, .objection = reject_rounding_mode},
    {CN_ARITH_TRUNCI, CN_LLVM_TRUNC},
    {CN_ARITH_UITOFP, CN_LLVM_UITOFP},
    {CN_ARITH_XORI, CN_LLVM_XOR},
};

static const CnPattern arith_patterns[] = {
    CN_CONVERSION(cn_llvm_lower_constant, .root = CN_ARITH_CONSTANT),
    CN_CONVERSION(drop_cast, .root = CN_ARITH_BITCAST),
    CN_CONVERSION(drop_cast, .root = CN_ARITH_INDEX_CAST),
    CN_CONVERSION(drop_cast, .root = CN_ARITH_INDEX_CASTUI),
    CN_END_PATTERNS,
};

void cn_add_arith_to_llvm_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, arith_patterns);
  cn_llvm_add_rows(set, rows, CN_COUNT_OF(rows));
  cn_add_arith_division_patterns(set);
}

static bool lower_poison(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = cn_llvm_convert_type(rewriter, cn_op_type(op));
  if (!type)
    return cn_decline(rewriter, CN_NO_LLVM_TYPE);
  if (!cn_ub_is_poison_attr(cn_ub_poison_value(op)))
    return cn_decline(rewriter, "it is not poison throughout");
  return cn_llvm_replace(rewriter, op, cn_llvm_mlir_poison(rewriter, type));
}

static bool lower_unreachable(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  cn_replace_op_with_op(rewriter, op, cn_llvm_build_unreachable(rewriter));
  return true;
}

static const CnPattern ub_patterns[] = {
    CN_CONVERSION(lower_poison, .root = CN_UB_POISON),
    CN_CONVERSION(lower_unreachable, .root = CN_UB_UNREACHABLE),
    CN_END_PATTERNS,
};

void cn_add_ub_to_llvm_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, ub_patterns);
}
