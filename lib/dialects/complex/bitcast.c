/* complex.bitcast. The real part is the lower half of the bits. */
#include <cairn/dialects/arith.h>
#include <cairn/dialects/complex.h>
#include <cairn/evaluate.h>
#include <cairn/ir.h>

static CnType *input_type(const CnOp *op) {
  return cn_value_type(cn_op_operand(op, 0));
}

static const char *cast_problem(const CnType *from, const CnType *to) {
  if (cn_is_complex(from) == cn_is_complex(to))
    return "exactly one must be complex";
  const CnType *part = cn_complex_type_element(cn_is_complex(from) ? from : to);
  const CnType *whole = cn_is_complex(from) ? to : from;
  if (!cn_is_integer_or_float(whole))
    return "the other must be an integer or a float";
  return cn_type_width(whole) == 2 * cn_type_width(part) ? nullptr : "the widths must be equal";
}

bool cn_complex_bitcast_verify(CnOp *op) {
  CnType *from = input_type(op);
  CnType *to = cn_op_type(op);
  const char *problem = from == to ? nullptr : cast_problem(from, to);
  return !problem || cn_op_error(op, "cannot cast '%s' to '%s': %s", cn_type_text(from),
                                 cn_type_text(to), problem);
}

static CnInt to_bits(const CnType *type, CnScalar value, CnArena *scratch) {
  if (!cn_is_complex(type))
    return cn_is_float(type) ? cn_float_to_bits(scratch, value.real) : value.integer;
  CnInt low = cn_float_to_bits(scratch, value.complex_number.real);
  CnInt high = cn_float_to_bits(scratch, value.complex_number.imaginary);
  return cn_int_or(scratch, cn_int_zext(scratch, low, 2 * low.width),
                   cn_int_shl(scratch, cn_int_zext(scratch, high, 2 * low.width), low.width));
}

static CnScalar from_bits(const CnType *type, CnInt bits, CnArena *scratch) {
  if (cn_is_integer(type))
    return (CnScalar){.integer = bits};
  if (cn_is_float(type))
    return (CnScalar){.real = cn_float_from_bits(cn_type_float_format(type), bits)};
  CnFloatFormat format = cn_type_float_format(cn_complex_type_element(type));
  uint32_t half = bits.width / 2;
  CnInt high = cn_int_lshr(scratch, bits, half);
  return (CnScalar){
      .complex_number = {cn_float_from_bits(format, cn_int_trunc(scratch, bits, half)),
                         cn_float_from_bits(format, cn_int_trunc(scratch, high, half))}};
}

static bool has_integer_parts(const CnType *type) {
  return cn_is_complex(type) && cn_is_integer(cn_complex_type_element(type));
}

static CnEvalStatus evaluate(CnOp *op, const CnEval *eval) {
  CnType *from = input_type(op);
  CnType *to = cn_op_type(op);
  if (has_integer_parts(from) || has_integer_parts(to))
    return CN_EVAL_UNSUPPORTED;
  CnScalar input = eval->operands[0];
  eval->results[0] =
      from == to ? input : from_bits(to, to_bits(from, input, eval->scratch), eval->scratch);
  return CN_EVAL_KEEP;
}

const CnEvaluateMethods cn_complex_bitcast_evaluate = {evaluate};

bool cn_complex_bitcast_fold(CnOp *op, CnFold *fold) {
  return input_type(op) == cn_op_type(op) && cn_fold_to_value(fold, cn_op_operand(op, 0));
}

static bool suits_arith(const CnType *type) {
  return cn_is_signless(type) || cn_is_float(type);
}

/* bitcast(bitcast(x)) -> bitcast(x), where one op of either dialect can do that */
static bool merge_bitcasts(CnOp *op, CnRewriter *rewriter) {
  CnOp *inner = cn_value_defining_op(cn_op_operand(op, 0));
  if (inner == op ||
      !(cn_complex_is_bitcast(inner) || (cn_arith_is_bitcast(inner) && cn_complex_is_bitcast(op))))
    return false;
  CnValue *input = cn_op_operand(inner, 0);
  CnType *from = cn_value_type(input);
  CnType *to = cn_op_type(op);
  if (from == to)
    cn_replace_op_with_value(rewriter, op, input);
  else if (!cast_problem(from, to))
    cn_replace_op_with_value(rewriter, op, cn_complex_bitcast(rewriter, to, input));
  else if (suits_arith(from) && suits_arith(to))
    cn_replace_op_with_value(rewriter, op, cn_arith_bitcast(rewriter, to, input));
  else
    return cn_decline(rewriter, "no one op casts between these types");
  return true;
}

const CnPattern cn_complex_patterns[] = {CN_PATTERN(merge_bitcasts, .root = CN_COMPLEX_BITCAST),
                                         CN_PATTERN(merge_bitcasts, .root = CN_ARITH_BITCAST),
                                         CN_END_PATTERNS};
