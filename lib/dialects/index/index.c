/* The index dialect. Ops compute at 64 bits, and fold if a 32-bit target would agree. */
#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/index.h>
#include <cairn/ir.h>

enum { NARROW_WIDTH = 32 };

static CnInt narrow(CnInt value) {
  return cn_int_small(NARROW_WIDTH, value.word);
}

static CnEvalStatus folds_if(bool portable) {
  return portable ? CN_EVAL_OK : CN_EVAL_KEEP;
}

/* Constants */

CnOp *cn_index_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  if (!cn_is_attr(value, CN_ATTR_INTEGER) || cn_attr_type(value) != type)
    return nullptr;
  if (cn_is_bool_attr(value))
    return cn_index_build_bool_constant(builder, cn_int_attr_value(value));
  return cn_is_index(type) ? cn_index_build_constant(builder, cn_int_attr_value(value)) : nullptr;
}

static void name_constant(CnOp *op, unsigned index, CnBuffer *name) {
  if (cn_index_is_bool_constant(op))
    cn_buffer_text(name, cn_index_bool_constant_value(op) ? "true" : "false");
  else
    cn_buffer_format(name, "idx%lld", (long long)cn_index_constant_value(op));
}

const CnAsmMethods cn_index_constant_asm = {.name_result = name_constant};

static CnEvalStatus evaluate_sizeof(CnOp *op, const CnEval *eval) {
  eval->results[0].integer = cn_int_small(CN_INDEX_WIDTH, CN_INDEX_WIDTH);
  return CN_EVAL_KEEP;
}

const CnEvaluateMethods cn_index_sizeof_evaluate = {evaluate_sizeof};

/* Arithmetic */

static const CnArithOp arith_ops[] = {
    [CN_INDEX_OP_ADD] = CN_ARITH_OP_ADDI,
    [CN_INDEX_OP_SUB] = CN_ARITH_OP_SUBI,
    [CN_INDEX_OP_MUL] = CN_ARITH_OP_MULI,
    [CN_INDEX_OP_DIVS] = CN_ARITH_OP_DIVSI,
    [CN_INDEX_OP_DIVU] = CN_ARITH_OP_DIVUI,
    [CN_INDEX_OP_CEILDIVS] = CN_ARITH_OP_CEILDIVSI,
    [CN_INDEX_OP_CEILDIVU] = CN_ARITH_OP_CEILDIVUI,
    [CN_INDEX_OP_FLOORDIVS] = CN_ARITH_OP_FLOORDIVSI,
    [CN_INDEX_OP_REMS] = CN_ARITH_OP_REMSI,
    [CN_INDEX_OP_REMU] = CN_ARITH_OP_REMUI,
    [CN_INDEX_OP_MAXS] = CN_ARITH_OP_MAXSI,
    [CN_INDEX_OP_MAXU] = CN_ARITH_OP_MAXUI,
    [CN_INDEX_OP_MINS] = CN_ARITH_OP_MINSI,
    [CN_INDEX_OP_MINU] = CN_ARITH_OP_MINUI,
    [CN_INDEX_OP_SHL] = CN_ARITH_OP_SHLI,
    [CN_INDEX_OP_SHRS] = CN_ARITH_OP_SHRSI,
    [CN_INDEX_OP_SHRU] = CN_ARITH_OP_SHRUI,
    [CN_INDEX_OP_AND] = CN_ARITH_OP_ANDI,
    [CN_INDEX_OP_OR] = CN_ARITH_OP_ORI,
    [CN_INDEX_OP_XOR] = CN_ARITH_OP_XORI,
};

static CnEvalStatus compute(const CnOp *op, CnInt lhs, CnInt rhs, CnInt *result) {
  CnArithOp kind = arith_ops[cn_index_op_kind(op)];
  CnEvalStatus status = cn_arith_compute(kind, lhs, rhs, nullptr, result);
  if (status != CN_EVAL_OK)
    return status;
  /* A quotient that overflows wraps to the dividend. */
  CnInt narrow_result = narrow(lhs);
  status = cn_arith_compute(kind, narrow(lhs), narrow(rhs), nullptr, &narrow_result);
  bool overflows = status == CN_EVAL_UNDEFINED && !cn_int_is_zero(narrow(rhs));
  return folds_if((status == CN_EVAL_OK || overflows) &&
                  cn_int_equal(narrow_result, narrow(*result)));
}

static CnEvalStatus evaluate_binary(CnOp *op, const CnEval *eval) {
  return compute(op, eval->operands[0].integer, eval->operands[1].integer,
                 &eval->results[0].integer);
}

const CnEvaluateMethods cn_index_binary_evaluate = {evaluate_binary};

/* x + 0 -> x and x - 0 -> x */
bool cn_index_fold_zero(CnOp *op, CnFold *fold) {
  return !fold->operands[0] && cn_attr_equals_int(fold->operands[1], 0) &&
         cn_fold_to_value(fold, cn_op_operand(op, 0));
}

/* x * 1 -> x and x * 0 -> 0 */
bool cn_index_mul_fold(CnOp *op, CnFold *fold) {
  if (fold->operands[0])
    return false;
  if (cn_attr_equals_int(fold->operands[1], 1))
    return cn_fold_to_value(fold, cn_index_mul_lhs(op));
  return cn_attr_equals_int(fold->operands[1], 0) && cn_fold_to_value(fold, cn_index_mul_rhs(op));
}

static bool has_constant_rhs(const CnOp *op, CnInt *rhs) {
  return cn_match_int(cn_value_constant(cn_op_operand(op, 1)), rhs);
}

/* (x op a) op b -> x op (a op b) */
bool cn_index_merge_constants(CnOp *op, CnRewriter *rewriter) {
  CnOp *inner = cn_value_defining_op(cn_op_operand(op, 0));
  CnInt a, b, merged;
  if (inner == op || cn_index_op_kind(inner) != cn_index_op_kind(op) ||
      !has_constant_rhs(inner, &a) || !has_constant_rhs(op, &b))
    return false;
  if (compute(op, a, b, &merged) != CN_EVAL_OK)
    return cn_decline(rewriter, "the constants combine differently at 32 bits");
  CnValue *constant = cn_index_constant(rewriter, cn_int_low_i64(merged));
  CnOpSpec spec = {.def = cn_op_def(op),
                   .operands = CN_VALUES(cn_op_operand(inner, 0), constant),
                   .result_types = cn_op_result_types(op)};
  cn_replace_op_with_op(rewriter, op, cn_build(rewriter, spec));
  return true;
}

/* Casts */

static bool crosses_index(CnTypes inputs, CnTypes outputs) {
  return cn_is_index(cn_type_at(inputs, 0)) != cn_is_index(cn_type_at(outputs, 0));
}

const CnCastMethods cn_index_cast = {crosses_index};

static CnEvalStatus evaluate_cast(CnOp *op, const CnEval *eval) {
  CnInt input = eval->operands[0].integer;
  unsigned width = cn_type_width(cn_op_type(op));
  bool is_signed = cn_index_is_casts(op);
  CnInt result = cn_int_resize(eval->scratch, input, width, is_signed);
  eval->results[0].integer = result;
  return folds_if(
      cn_is_index(cn_op_type(op)) ||
      cn_int_equal(result, cn_int_resize(eval->scratch, narrow(input), width, is_signed)));
}

const CnEvaluateMethods cn_index_cast_evaluate = {evaluate_cast};

/* Comparison */

static CnArithCmpiPredicate predicate_of(const CnOp *op) {
  return (CnArithCmpiPredicate)cn_index_cmp_pred(op);
}

static bool is_equality(CnArithCmpiPredicate predicate) {
  return predicate == CN_ARITH_CMPI_PREDICATE_EQ || predicate == CN_ARITH_CMPI_PREDICATE_NE;
}

static CnEvalStatus evaluate_comparison(CnOp *op, const CnEval *eval) {
  CnInt lhs = eval->operands[0].integer;
  CnInt rhs = eval->operands[1].integer;
  bool holds = cn_arith_compare_ints(predicate_of(op), lhs, rhs);
  eval->results[0].integer = cn_int_small(1, holds);
  return folds_if(holds == cn_arith_compare_ints(predicate_of(op), narrow(lhs), narrow(rhs)));
}

const CnEvaluateMethods cn_index_cmp_evaluate = {evaluate_comparison};

/* Whether `extreme(x, bound) predicate rhs` holds for every x. If it fails anywhere, it does at
 * `rhs` or at an end of the signed or the unsigned numbers. */
static bool always_holds(CnArithCmpiPredicate predicate, CnIndexOp extreme, CnInt bound,
                         CnInt rhs) {
  uint32_t width = bound.width;
  const CnInt samples[] = {rhs, cn_int_zero(nullptr, width), cn_int_ones(nullptr, width),
                           cn_int_signed_min(nullptr, width), cn_int_signed_max(nullptr, width)};
  for (size_t i = 0; i < CN_COUNT_OF(samples); i++) {
    CnInt lhs;
    cn_arith_compute(arith_ops[extreme], samples[i], bound, nullptr, &lhs);
    if (!cn_arith_compare_ints(predicate, lhs, rhs))
      return false;
  }
  return true;
}

static bool is_extreme(CnIndexOp kind) {
  return kind == CN_INDEX_OP_MINS || kind == CN_INDEX_OP_MAXS || kind == CN_INDEX_OP_MINU ||
         kind == CN_INDEX_OP_MAXU;
}

/* x ? x and max(x, a) ? b -> a constant, and the same for min */
bool cn_index_cmp_fold(CnOp *op, CnFold *fold) {
  CnContext *context = cn_op_context(op);
  CnArithCmpiPredicate predicate = predicate_of(op);
  CnInt bound = cn_int_small(CN_INDEX_WIDTH, 0), rhs;
  if (cn_index_cmp_lhs(op) == cn_index_cmp_rhs(op))
    return cn_fold_to_attr(fold,
                           cn_bool_attr(context, cn_arith_compare_ints(predicate, bound, bound)));
  CnOp *inner = cn_value_defining_op(cn_index_cmp_lhs(op));
  CnIndexOp kind = cn_index_op_kind(inner);
  if (!is_extreme(kind) || !has_constant_rhs(inner, &bound) ||
      !cn_match_int(fold->operands[1], &rhs))
    return false;
  bool outcome = cn_arith_compare_ints(predicate, bound, rhs);
  if (!outcome)
    predicate = cn_arith_inverse_predicate(predicate);
  return always_holds(predicate, kind, bound, rhs) &&
         always_holds(predicate, kind, narrow(bound), narrow(rhs)) &&
         cn_fold_to_attr(fold, cn_bool_attr(context, outcome));
}

/* x - y == 0 -> x == y and 0 == x - y -> y == x, and the same for != */
bool cn_index_cmp_canonicalize(CnOp *op, CnRewriter *rewriter) {
  for (unsigned side = 0; side < 2; side++) {
    CnOp *difference = cn_value_defining_op(cn_op_operand(op, side));
    if (!cn_index_is_sub(difference) ||
        !cn_attr_equals_int(cn_value_constant(cn_op_operand(op, 1 - side)), 0))
      continue;
    if (!is_equality(predicate_of(op)))
      return cn_decline(rewriter, "the difference may wrap");
    cn_replace_op_with_value(rewriter, op,
                             cn_index_cmp(rewriter, cn_index_cmp_pred(op),
                                          cn_op_operand(difference, side),
                                          cn_op_operand(difference, 1 - side)));
    return true;
  }
  return false;
}
