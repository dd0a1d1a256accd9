/* The syntax of the steps of `#llvm.di_expression`. */
#include "dialects/llvm/llvm.h"

/* argument ::= integer | encoding */
static bool parse_argument(CnParser *parser, bool may_be_encoding, int64_t *argument) {
  CnLlvmDwarfEncoding encoding;
  CnInt number;
  if (may_be_encoding && cn_llvm_dwarf_encoding_from_text(cn_parser_text(parser), &encoding)) {
    cn_parser_advance(parser);
    *argument = encoding;
    return true;
  }
  if (!cn_parse_int(parser, 64, &number))
    return false;
  *argument = (int64_t)number.word;
  return true;
}

/* step ::= operation (`(` argument, ... `)`)? */
bool cn_llvm_di_expression_elem_attr_parse(CnParser *parser, CnAttr **parameters) {
  CnContext *context = cn_parser_context(parser);
  CnLlvmDwarfOperation operation;
  if (!cn_llvm_dwarf_operation_from_text(cn_parser_text(parser), &operation))
    return cn_parse_expected(parser, "an operation such as 'DW_OP_deref'");
  cn_parser_advance(parser);
  CN_LOCAL_VEC(CnI64Vec, arguments);
  CN_PARSE_LIST (parser, CN_LIST_OPTIONAL_PAREN) {
    int64_t argument;
    if (!parse_argument(parser, operation == CN_LLVM_DWARF_OPERATION_LLVM_CONVERT, &argument))
      return false;
    cn_vec_push(&arguments, argument);
  }
  parameters[0] = cn_llvm_dwarf_operation_to_attr(context, operation);
  parameters[1] = arguments.size ? cn_i64_array_attr(context, cn_i64s_of(&arguments)) : nullptr;
  return cn_parser_ok(parser);
}

static bool print_encoding(CnPrinter *printer, int64_t number) {
  CN_LOCAL_BUFFER(name);
  if (number > 0 && number <= UINT8_MAX)
    cn_llvm_dwarf_encoding_to_text((CnLlvmDwarfEncoding)number, &name);
  cn_print_str(printer, cn_buffer_view(&name));
  return name.size;
}

void cn_llvm_di_expression_elem_attr_print(CnPrinter *printer, CnAttrs parameters) {
  CnLlvmDwarfOperation operation = (CnLlvmDwarfOperation)cn_stored_enum(parameters.data[0]);
  CnI64s arguments = cn_i64_array_values(parameters.data[1]);
  cn_llvm_dwarf_operation_to_text(operation, cn_printer_buffer(printer));
  for (size_t i = 0; i < arguments.size; i++) {
    cn_print_text(printer, i ? ", " : "(");
    bool is_encoding = i == 1 && operation == CN_LLVM_DWARF_OPERATION_LLVM_CONVERT;
    if (!is_encoding || !print_encoding(printer, arguments.data[i]))
      cn_print_int(printer, cn_int_small(64, arguments.data[i]), false);
  }
  cn_print_text(printer, arguments.size ? ")" : "");
}
