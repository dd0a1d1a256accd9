/* The standard syntax of functions. */
#include <cairn/call.h>
#include <cairn/region.h>
#include <cairn/syntax.h>

/* Parsing */

void cn_parsed_signature_free(CnParsedSignature *signature) {
  cn_vec_free(&signature->arguments);
  cn_vec_free(&signature->results);
  cn_vec_free(&signature->result_attrs);
}

/* type dictionary? */
static bool parse_type_with_attrs(CnParser *p, CnType **type, CnAttr **attrs) {
  *attrs = nullptr;
  return cn_parse_type(p, type) &&
         (!cn_at_token(p, CN_TOKEN_LEFT_BRACE) || cn_parse_attr(p, nullptr, attrs));
}

/* argument ::= (value `:`)? type dictionary? location? */
static bool parse_argument(CnParser *p, CnParsedArgumentVec *arguments) {
  bool is_named = cn_at_token(p, CN_TOKEN_VALUE);
  if (arguments->size && is_named != (arguments->data[0].name.size != 0))
    return cn_parse_error(p, "either all arguments of a function have names, or none has");
  CnParsedArgument argument = {};
  bool parsed = is_named ? cn_parse_argument(p, CN_ARGUMENT_TYPED_WITH_ATTRS, &argument)
                         : parse_type_with_attrs(p, &argument.type, &argument.attrs) &&
                               cn_parse_argument_loc(p, &argument);
  cn_vec_push(arguments, argument);
  return parsed;
}

/* results ::= type | `(` (type dictionary?), ... `)` */
static bool parse_results(CnParser *p, CnParsedSignature *signature) {
  if (!cn_at_token(p, CN_TOKEN_LEFT_PAREN)) {
    cn_vec_push(&signature->result_attrs, nullptr);
    return cn_parse_result_types(p, &signature->results);
  }
  CN_PARSE_LIST (p, CN_LIST_PAREN) {
    CnType *type;
    CnAttr *attrs;
    if (!parse_type_with_attrs(p, &type, &attrs))
      return false;
    cn_vec_push(&signature->results, type);
    cn_vec_push(&signature->result_attrs, attrs);
  }
  return cn_parser_ok(p);
}

bool cn_parse_function_signature(CnParser *p, bool allow_variadic, CnParsedSignature *signature) {
  CN_PARSE_LIST (p, CN_LIST_PAREN) {
    if (signature->is_variadic)
      return cn_parse_error(p, "no argument can follow '...'");
    signature->is_variadic = allow_variadic && cn_accept_token(p, CN_TOKEN_ELLIPSIS);
    if (!signature->is_variadic && !parse_argument(p, &signature->arguments))
      return false;
  }
  return cn_accept_token(p, CN_TOKEN_ARROW) ? parse_results(p, signature) : cn_parser_ok(p);
}

CnType *cn_parsed_signature_type(CnContext *context, const CnParsedSignature *signature) {
  CN_LOCAL_VEC(CnTypeVec, inputs);
  CN_FOR_EACH_ITEM (argument, signature->arguments)
    cn_vec_push(&inputs, argument->type);
  return cn_function_type(context, cn_types_of(&inputs), cn_types_of(&signature->results));
}

static void set_dictionaries(CnContext *context, CnOpState *state, const char *name,
                             CnAttrs dictionaries) {
  bool has_entries = false;
  CN_FOR_EACH_ITEM (dictionary, dictionaries)
    has_entries |= cn_dictionary_entries(*dictionary).size != 0;
  if (!has_entries)
    return;
  CnAttr *empty = cn_dictionary_attr(context, (CnNamedAttrs){});
  CN_LOCAL_VEC(CnAttrVec, elements);
  CN_FOR_EACH_ITEM (dictionary, dictionaries)
    cn_vec_push(&elements, *dictionary ? *dictionary : empty);
  cn_state_set_attr(state, name, cn_array_attr(context, CN_SPAN(CnAttrs, elements)));
}

void cn_state_set_signature_attrs(CnContext *context, CnOpState *state,
                                  const CnParsedSignature *signature) {
  CN_LOCAL_VEC(CnAttrVec, dictionaries);
  CN_FOR_EACH_ITEM (argument, signature->arguments)
    cn_vec_push(&dictionaries, argument->attrs);
  set_dictionaries(context, state, "arg_attrs", CN_SPAN(CnAttrs, dictionaries));
  set_dictionaries(context, state, "res_attrs", CN_SPAN(CnAttrs, signature->result_attrs));
}

bool cn_parse_function_body(CnParser *p, CnOpState *state, const CnParsedSignature *signature) {
  CnRegion *body = cn_state_add_region(state);
  if (!cn_at_token(p, CN_TOKEN_LEFT_BRACE))
    return true;
  const char *position = cn_parser_position(p);
  return cn_parse_region(p, body, CN_SPAN(CnParsedArguments, signature->arguments)) &&
         (!cn_region_is_empty(body) ||
          cn_parse_error_at(p, position, "expected ops in the body; a declaration has no braces"));
}

static bool parse_other_attrs(CnParser *p, CnOpState *state) {
  static const char *const shown[] = {"sym_name", "sym_visibility", "function_type"};
  const char *position = cn_parser_position(p);
  if (!cn_parse_attr_dict_with_keyword(p, state))
    return false;
  for (size_t i = 0; state->attrs.size && i < CN_COUNT_OF(shown); i++)
    if (cn_state_attr(state, shown[i]))
      return cn_parse_error_at(p, position,
                               "'%s' is part of a function's syntax, and cannot be "
                               "among its attributes",
                               shown[i]);
  return true;
}

bool cn_parse_function(CnParser *p, CnOpState *state) {
  CnContext *context = cn_parser_context(p);
  CnAttr *visibility = cn_accept_visibility(p);
  CnAttr *name;
  CN_LOCAL_SIGNATURE(signature);
  if (!cn_parse_symbol_name(p, &name) || !cn_parse_function_signature(p, false, &signature) ||
      !parse_other_attrs(p, state))
    return false;
  if (visibility)
    cn_state_set_attr(state, "sym_visibility", visibility);
  cn_state_set_attr(state, "sym_name", name);
  CnType *type = cn_parsed_signature_type(context, &signature);
  cn_state_set_attr(state, "function_type", cn_type_attr(type));
  cn_state_set_signature_attrs(context, state, &signature);
  return cn_parse_function_body(p, state, &signature);
}

/* Printing */

static void print_type_with_attrs(CnPrinter *p, CnType *type, const CnAttr *attrs) {
  cn_print_type(p, type);
  cn_print_optional_dictionary(p, cn_dictionary_entries(attrs), CN_ELIDE_NONE);
}

static void print_results(CnPrinter *p, CnOp *op, CnTypes results) {
  if (!results.size ||
      (results.size == 1 && !cn_dictionary_entries(cn_function_result_attrs(op, 0)).size)) {
    cn_print_optional_arrow_types(p, results);
    return;
  }
  cn_print_text(p, " -> (");
  CN_FOR_EACH_TYPE (type, results) {
    cn_print_comma(p, type_index);
    print_type_with_attrs(p, type, cn_function_result_attrs(op, type_index));
  }
  cn_print_char(p, ')');
}

void cn_print_function_signature(CnPrinter *p, CnOp *op, CnRegion *body, CnTypes inputs,
                                 bool is_variadic, CnTypes results) {
  CnValues arguments = body ? cn_region_arguments(body) : CN_NO_VALUES;
  cn_print_char(p, '(');
  CN_FOR_EACH_TYPE (type, inputs) {
    CnAttr *attrs = cn_function_argument_attrs(op, type_index);
    cn_print_comma(p, type_index);
    if (type_index < arguments.size)
      cn_print_argument(p, cn_value_at(arguments, type_index), attrs);
    else
      print_type_with_attrs(p, type, attrs);
  }
  if (is_variadic)
    cn_print_text(p, inputs.size ? ", ..." : "...");
  cn_print_char(p, ')');
  print_results(p, op, results);
}

void cn_print_function_body(CnPrinter *p, CnRegion *body) {
  if (cn_region_is_empty(body))
    return;
  cn_print_char(p, ' ');
  cn_print_region(p, body, CN_REGION_NO_ARGUMENTS);
}

void cn_print_function(CnPrinter *p, CnOp *op) {
  CnAttr *visibility = cn_op_attr(op, "sym_visibility");
  CnType *type = cn_callable_signature(op);
  CnRegion *body = cn_op_region(op, 0);
  if (visibility)
    cn_printf(p, " %S", cn_string_attr_value(visibility));
  cn_printf(p, " %@", cn_op_attr(op, "sym_name"));
  cn_print_function_signature(p, op, body, cn_function_type_inputs(type), false,
                              cn_function_type_results(type));
  cn_print_attr_dict_with_keyword(p, op, CN_ELIDE(CN_FUNCTION_ATTRS));
  cn_print_function_body(p, body);
}
