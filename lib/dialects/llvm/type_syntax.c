/* The syntax of the dialect's types. Within one, another is written without `!llvm.`. */
#include "dialects/llvm/llvm.h"

/* nested ::= mnemonic body | type */
static bool parse_nested(CnParser *parser, CnType **type) {
  CnDialect *dialect = cn_load_dialect(cn_parser_context(parser), &cn_llvm_dialect);
  const CnDataDef *def = cn_at_token(parser, CN_TOKEN_KEYWORD)
                             ? cn_dialect_find_type(dialect, cn_parser_text(parser))
                             : nullptr;
  if (!def)
    return cn_parse_type(parser, type);
  cn_parser_advance(parser);
  return cn_parse_dialect_type(parser, def, type);
}

static void print_nested(CnPrinter *printer, CnType *type) {
  const CnDataDef *def = cn_type_def(type);
  if (!def || !cn_str_is(cn_dialect_name(cn_data_def_dialect(def)), "llvm") ||
      cn_llvm_is_long_struct(type)) {
    cn_print_type(printer, type);
    return;
  }
  cn_print_str(printer, cn_data_def_mnemonic(def));
  if (cn_llvm_is_ptr_type(type))
    cn_llvm_ptr_type_print(printer, cn_type_parameters(type));
  else if (cn_type_parameters(type).size)
    cn_print_stripped_type(printer, type);
}

/* list ::= `(` (nested,)* `...`? `)`. The dots are allowed if there is a `variadic` to set. */
static bool parse_list(CnParser *parser, CnTypeVec *types, bool *variadic) {
  CN_PARSE_LIST (parser, CN_LIST_PAREN) {
    CnType *type;
    if (variadic && cn_accept_token(parser, CN_TOKEN_ELLIPSIS)) {
      *variadic = true;
      return cn_parse_token(parser, CN_TOKEN_RIGHT_PAREN);
    }
    if (!parse_nested(parser, &type))
      return false;
    cn_vec_push(types, type);
  }
  return cn_parser_ok(parser);
}

static void print_list(CnPrinter *printer, CnTypes types, bool variadic) {
  cn_print_char(printer, '(');
  CN_FOR_EACH_TYPE (type, types) {
    cn_print_comma(printer, type_index);
    print_nested(printer, type);
  }
  if (variadic)
    cn_print_text(printer, types.size ? ", ..." : "...");
  cn_print_char(printer, ')');
}

static CnAttr *unsigned_attr(CnParser *parser, int64_t value) {
  return cn_int_attr(cn_integer_type(cn_parser_context(parser), 64, CN_UNSIGNED), value);
}

/* ptr ::= (`<` address-space `>`)? */
bool cn_llvm_ptr_type_parse(CnParser *parser, CnAttr **parameters) {
  enum { ADDRESS_SPACES = 1 << 24 };
  int64_t space = 0;
  if (cn_accept_token(parser, CN_TOKEN_LESS)) {
    if (!cn_at_integer(parser))
      return cn_parse_error(
          parser, "expected an address space; a pointer has no element type, so write '!llvm.ptr'");
    if (!cn_parse_i64(parser, &space) || !cn_parse_token(parser, CN_TOKEN_GREATER))
      return false;
  }
  parameters[0] = unsigned_attr(parser, space);
  return (space >= 0 && space < ADDRESS_SPACES) ||
         cn_parse_error(parser, "an address space has 24 bits");
}

void cn_llvm_ptr_type_print(CnPrinter *printer, CnAttrs parameters) {
  if (cn_int_attr_value(parameters.data[0]))
    cn_printf(printer, "<%l>", cn_int_attr_value(parameters.data[0]));
}

/* array ::= `<` count `x` nested `>` */
bool cn_llvm_array_type_parse(CnParser *parser, CnAttr **parameters) {
  CN_LOCAL_VEC(CnI64Vec, sizes);
  CnType *element;
  if (!cn_parse_token(parser, CN_TOKEN_LESS) || !cn_parse_dimensions(parser, false, true, &sizes))
    return false;
  if (sizes.size != 1)
    return cn_parse_error(parser, "expected one size for an array, but found %u", sizes.size);
  if (!parse_nested(parser, &element))
    return false;
  parameters[0] = cn_type_attr(element);
  parameters[1] = unsigned_attr(parser, sizes.data[0]);
  return cn_parse_token(parser, CN_TOKEN_GREATER);
}

void cn_llvm_array_type_print(CnPrinter *printer, CnAttrs parameters) {
  cn_printf(printer, "<%l x ", cn_int_attr_value(parameters.data[1]));
  print_nested(printer, cn_type_attr_value(parameters.data[0]));
  cn_print_char(printer, '>');
}

/* func ::= `<` nested list `>` */
bool cn_llvm_func_type_parse(CnParser *parser, CnAttr **parameters) {
  CnContext *context = cn_parser_context(parser);
  CN_LOCAL_VEC(CnTypeVec, inputs);
  CnType *result;
  bool variadic = false;
  if (!cn_parse_token(parser, CN_TOKEN_LESS) || !parse_nested(parser, &result) ||
      !parse_list(parser, &inputs, &variadic))
    return false;
  parameters[0] = cn_type_attr(cn_function_type(context, cn_types_of(&inputs),
                                                cn_types(&result, !cn_llvm_is_void_type(result))));
  parameters[1] = cn_bool_attr(context, variadic);
  return cn_parse_token(parser, CN_TOKEN_GREATER);
}

void cn_llvm_func_type_print(CnPrinter *printer, CnAttrs parameters) {
  CnType *signature = cn_type_attr_value(parameters.data[0]);
  CnTypes results = cn_function_type_results(signature);
  cn_print_char(printer, '<');
  print_nested(printer, results.size ? cn_type_at(results, 0)
                                     : cn_llvm_void_type(cn_printer_context(printer)));
  cn_print_char(printer, ' ');
  print_list(printer, cn_function_type_inputs(signature), cn_int_attr_value(parameters.data[1]));
  cn_print_char(printer, '>');
}

/* struct ::= `<` (name `,`)? `packed`? list `>` | `<` name `,` `opaque` `>` */
bool cn_llvm_struct_type_parse(CnParser *parser, CnAttr **parameters) {
  CnContext *context = cn_parser_context(parser);
  CN_LOCAL_VEC(CnTypeVec, fields);
  CnStr name;
  if (!cn_parse_token(parser, CN_TOKEN_LESS))
    return false;
  if (cn_at_token(parser, CN_TOKEN_STRING)) {
    if (!cn_parse_string(parser, &name))
      return false;
    parameters[0] = cn_string_attr(context, name);
    if (!cn_parse_token(parser, CN_TOKEN_COMMA))
      return false;
  }
  bool opaque = parameters[0] && cn_accept_keyword(parser, "opaque");
  parameters[2] = cn_bool_attr(context, !opaque && cn_accept_keyword(parser, "packed"));
  if (!opaque && !parse_list(parser, &fields, nullptr))
    return false;
  parameters[1] = opaque ? nullptr : cn_type_attr(cn_tuple_type(context, cn_types_of(&fields)));
  return cn_parse_token(parser, CN_TOKEN_GREATER);
}

void cn_llvm_struct_type_print(CnPrinter *printer, CnAttrs parameters) {
  cn_print_char(printer, '<');
  if (parameters.data[0])
    cn_printf(printer, "%a, ", parameters.data[0]);
  if (cn_int_attr_value(parameters.data[2]))
    cn_print_text(printer, "packed ");
  if (parameters.data[1])
    print_list(printer, cn_tuple_type_elements(cn_type_attr_value(parameters.data[1])), false);
  else
    cn_print_text(printer, "opaque");
  cn_print_char(printer, '>');
}
