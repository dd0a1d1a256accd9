/* Comparisons, casts and the few folds of arithmetic; LLVM itself does the rest. */
#include "dialects/llvm/llvm.h"

#include <cairn/dialects/arith_utils.h>

/* A predicate is a string in the text and an integer in the op. */
#define DEFINE_PREDICATE_SYNTAX(kind, Enum, stem)                                                  \
  bool cn_llvm_parse_##kind##_predicate(CnParser *parser, CnAttr **predicate) {                    \
    const char *start = cn_parser_position(parser);                                                \
    CnStr text;                                                                                    \
    Enum value;                                                                                    \
    if (!cn_parse_string(parser, &text))                                                           \
      return false;                                                                                \
    if (!stem##_from_text(text, &value))                                                           \
      return cn_parse_error_at(parser, start, "'%.*s' is no " #kind " predicate",                  \
                               CN_STR_ARG(text));                                                  \
    *predicate = stem##_to_attr(cn_parser_context(parser), value);                                 \
    return true;                                                                                   \
  }                                                                                                \
                                                                                                   \
  void cn_llvm_print_##kind##_predicate(CnPrinter *printer, CnOp *op, CnAttr *predicate) {         \
    cn_print_char(printer, '"');                                                                   \
    stem##_to_text((Enum)cn_enum_attr_value(predicate), cn_printer_buffer(printer));               \
    cn_print_char(printer, '"');                                                                   \
  }

DEFINE_PREDICATE_SYNTAX(integer, CnLlvmICmpPredicate, cn_llvm_i_cmp_predicate)
DEFINE_PREDICATE_SYNTAX(float, CnLlvmFCmpPredicate, cn_llvm_f_cmp_predicate)

static bool is_stack_and_null(const CnValue *a, const CnValue *b) {
  return cn_llvm_is_alloca(cn_value_defining_op(a)) &&
         cn_llvm_is_mlir_zero(cn_value_defining_op(b));
}

/* x == x -> true, and an alloca is never null */
bool cn_llvm_icmp_fold(CnOp *op, CnFold *fold) {
  CnValue *lhs = cn_llvm_icmp_lhs(op);
  CnValue *rhs = cn_llvm_icmp_rhs(op);
  bool asks_equal = cn_llvm_icmp_predicate(op) == CN_LLVM_I_CMP_PREDICATE_EQ;
  if ((!asks_equal && cn_llvm_icmp_predicate(op) != CN_LLVM_I_CMP_PREDICATE_NE) ||
      (lhs != rhs && !is_stack_and_null(lhs, rhs) && !is_stack_and_null(rhs, lhs)))
    return false;
  return cn_fold_to_attr(fold, cn_arith_number_attr(cn_op_type(op), asks_equal == (lhs == rhs)));
}

/* The attribute of a constant may be of another width than its op. */
static bool constant_operand(const CnOp *op, const CnFold *fold, unsigned index, CnInt *value) {
  CnType *type = cn_value_type(cn_op_operand(op, index));
  return cn_is_attr(fold->operands[index], CN_ATTR_INTEGER) &&
         cn_attr_type(fold->operands[index]) == type && cn_match_int(fold->operands[index], value);
}

bool cn_llvm_fold_bits(CnOp *op, CnFold *fold) {
  CnInt lhs, rhs, result;
  return constant_operand(op, fold, 0, &lhs) && constant_operand(op, fold, 1, &rhs) &&
         cn_arith_compute(cn_llvm_is_shl(op) ? CN_ARITH_OP_SHLI : CN_ARITH_OP_ORI, lhs, rhs,
                          fold->scratch, &result) == CN_EVAL_OK &&
         cn_fold_to_attr(fold, cn_integer_attr(cn_op_type(op), result));
}

bool cn_llvm_zext_fold(CnOp *op, CnFold *fold) {
  CnInt value;
  return constant_operand(op, fold, 0, &value) &&
         cn_fold_to_attr(
             fold, cn_integer_attr(cn_op_type(op), cn_int_zext(fold->scratch, value,
                                                               cn_type_width(cn_op_type(op)))));
}

/* A cast to the same type -> x, and a cast of a cast -> one cast */
bool cn_llvm_fold_reinterpretation(CnOp *op, CnFold *fold) {
  CnValue *input = cn_op_operand(op, 0);
  CnOp *inner = cn_value_defining_op(input);
  if (cn_value_type(input) == cn_op_type(op))
    return cn_fold_to_value(fold, input);
  if (!inner || inner == op || cn_op_def(inner) != cn_op_def(op))
    return false;
  cn_op_set_operand(op, 0, cn_op_operand(inner, 0));
  return true;
}

bool cn_llvm_verify_extension(CnOp *op) {
  CnType *from = cn_value_type(cn_op_operand(op, 0));
  CnType *to = cn_op_type(op);
  return (cn_with_element_type(from, cn_element_type(to)) == to &&
          cn_type_width(cn_element_type(from)) < cn_type_width(cn_element_type(to))) ||
         cn_op_error(op, "needs a wider result of the same shape, but goes from '%s' to '%s'",
                     cn_type_text(from), cn_type_text(to));
}

bool cn_llvm_bitcast_verify(CnOp *op) {
  CnType *from = cn_value_type(cn_llvm_bitcast_arg(op));
  CnType *to = cn_op_type(op);
  if (!cn_llvm_is_ptr_type(cn_element_type(from)) && !cn_llvm_is_ptr_type(cn_element_type(to)))
    return true;
  return (cn_element_type(from) == cn_element_type(to) && cn_is_vector(from) == cn_is_vector(to)) ||
         cn_op_error(op, "cannot cast '%s' to '%s': pointers must stay as they are",
                     cn_type_text(from), cn_type_text(to));
}
