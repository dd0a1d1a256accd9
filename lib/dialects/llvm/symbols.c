/* Functions, globals and aliases. */
#include "dialects/llvm/llvm.h"

/* What both have */

static void set_flag_if_next(CnParser *parser, CnOpState *state, const char *keyword,
                             const char *name) {
  if (cn_accept_keyword(parser, keyword))
    cn_state_set_attr(state, name, cn_unit_attr(cn_parser_context(parser)));
}

/* linkage ::= linkage? visibility? `thread_local`? unnamed-addr? */
static void parse_linkage(CnParser *parser, CnOpState *state, bool may_be_thread_local) {
  CnContext *context = cn_parser_context(parser);
  CnLlvmLinkage linkage;
  CnLlvmVisibility visibility;
  CnLlvmUnnamedAddr unnamed;
  CN_LLVM_ACCEPT_ENUM(parser, cn_llvm_linkage_from_text, &linkage);
  CN_LLVM_ACCEPT_ENUM(parser, cn_llvm_visibility_from_text, &visibility);
  if (may_be_thread_local)
    set_flag_if_next(parser, state, "thread_local", "thread_local_");
  CN_LLVM_ACCEPT_ENUM(parser, cn_llvm_unnamed_addr_from_text, &unnamed);
  cn_state_set_attr(state, "linkage", cn_llvm_linkage_attr(context, linkage));
  cn_state_set_attr(state, "visibility_", cn_llvm_visibility_to_attr(context, visibility));
  cn_state_set_attr(state, "unnamed_addr", cn_llvm_unnamed_addr_to_attr(context, unnamed));
}

static void print_visibility(CnPrinter *printer, const CnOp *op) {
  CN_LLVM_PRINT_ENUM(printer, cn_llvm_visibility_to_text,
                     (CnLlvmVisibility)cn_stored_enum(cn_op_attr(op, "visibility_")));
  cn_print_text(printer,
                !cn_llvm_is_func(op) && cn_op_attr(op, "thread_local_") ? " thread_local" : "");
  CN_LLVM_PRINT_ENUM(printer, cn_llvm_unnamed_addr_to_text,
                     (CnLlvmUnnamedAddr)cn_stored_enum(cn_op_attr(op, "unnamed_addr")));
}

static bool parse_name(CnParser *parser, CnOpState *state) {
  CnAttr *name;
  if (!cn_parse_symbol_name(parser, &name))
    return false;
  cn_state_set_attr(state, "sym_name", name);
  return true;
}

/* comdat ::= (`comdat` `(` symbol `)`)? */
static bool parse_comdat(CnParser *parser, CnOpState *state) {
  CnAttr *comdat;
  if (!cn_accept_keyword(parser, "comdat"))
    return true;
  if (!cn_parse_token(parser, CN_TOKEN_LEFT_PAREN) || !cn_parse_attr(parser, nullptr, &comdat))
    return false;
  cn_state_set_attr(state, "comdat", comdat);
  return cn_parse_token(parser, CN_TOKEN_RIGHT_PAREN);
}

static void print_comdat(CnPrinter *printer, const CnOp *op) {
  if (cn_op_attr(op, "comdat"))
    cn_printf(printer, " comdat(%a)", cn_op_attr(op, "comdat"));
}

/* Functions */

static CnType *signature_of(CnOp *op) {
  return cn_llvm_func_type_signature(cn_llvm_func_function_type(op));
}

static CnType *type_for_signature(CnOp *op, CnType *signature) {
  return cn_llvm_func_type(cn_op_context(op), signature,
                           cn_llvm_func_type_var_arg(cn_llvm_func_function_type(op)));
}

const CnCallableMethods cn_llvm_callable_methods = {signature_of};
const CnFunctionMethods cn_llvm_function_methods = {type_for_signature};

static bool check_parameter_types(CnParser *parser, const char *position, CnTypes types) {
  CN_FOR_EACH_TYPE (type, types)
    if (!cn_llvm_has_values(type))
      return cn_parse_error_at(parser, position,
                               "'%s' cannot be an argument or the result of an LLVM function",
                               cn_type_text(type));
  return true;
}

static bool parse_signature(CnParser *parser, CnOpState *state, CnParsedSignature *parsed) {
  CnContext *context = cn_parser_context(parser);
  const char *start = cn_parser_position(parser);
  if (!parse_name(parser, state) || !cn_parse_function_signature(parser, true, parsed))
    return false;
  if (parsed->results.size > 1)
    return cn_parse_error_at(parser, start, "an LLVM function has one result at most");
  cn_state_set_signature_attrs(context, state, parsed);
  if (parsed->results.size && cn_llvm_is_void_type(parsed->results.data[0]))
    parsed->results.size = 0;
  CnType *signature = cn_parsed_signature_type(context, parsed);
  cn_state_set_attr(state, "function_type",
                    cn_type_attr(cn_llvm_func_type(context, signature, parsed->is_variadic)));
  return check_parameter_types(parser, start, cn_function_type_inputs(signature)) &&
         check_parameter_types(parser, start, cn_function_type_results(signature));
}

/* range ::= (`vscale_range` `(` integer `,` integer `)`)? */
static bool parse_vscale_range(CnParser *parser, CnOpState *state) {
  CnContext *context = cn_parser_context(parser);
  CnAttr *low, *high;
  if (!cn_accept_keyword(parser, "vscale_range"))
    return true;
  if (!cn_parse_token(parser, CN_TOKEN_LEFT_PAREN) ||
      !cn_parse_attr(parser, cn_int_type(context, 32), &low) ||
      !cn_parse_token(parser, CN_TOKEN_COMMA) ||
      !cn_parse_attr(parser, cn_int_type(context, 32), &high))
    return false;
  cn_state_set_attr(state, "vscale_range", cn_llvm_vscale_range_attr(context, low, high));
  return cn_parse_token(parser, CN_TOKEN_RIGHT_PAREN);
}

/* func ::= linkage cconv? symbol signature range comdat attributes body? */
bool cn_llvm_func_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_SIGNATURE(signature);
  CnLlvmCConv convention;
  parse_linkage(parser, state, false);
  CN_LLVM_ACCEPT_ENUM(parser, cn_llvm_c_conv_from_text, &convention);
  cn_state_set_attr(state, "CConv", cn_llvm_cconv_attr(cn_parser_context(parser), convention));
  return parse_signature(parser, state, &signature) && parse_vscale_range(parser, state) &&
         parse_comdat(parser, state) && cn_parse_attr_dict_with_keyword(parser, state) &&
         cn_parse_function_body(parser, state, &signature);
}

void cn_llvm_func_print(CnPrinter *printer, CnOp *op) {
  CnType *type = cn_llvm_func_function_type(op);
  CnAttr *range = cn_llvm_func_vscale_range_attr(op);
  CN_LLVM_PRINT_ENUM(printer, cn_llvm_linkage_to_text, cn_llvm_func_linkage(op));
  print_visibility(printer, op);
  CN_LLVM_PRINT_ENUM(printer, cn_llvm_c_conv_to_text, cn_llvm_func_c_conv(op));
  cn_printf(printer, " %@", cn_symbol_name(op));
  cn_print_function_signature(printer, op, cn_llvm_func_body(op), cn_llvm_function_inputs(type),
                              cn_llvm_func_type_var_arg(type),
                              cn_function_type_results(signature_of(op)));
  for (size_t i = 0; range && i < 2; i++) {
    cn_print_text(printer, i ? ", " : " vscale_range(");
    cn_print_attr_without_type(printer, cn_attr_parameters(range).data[i]);
    cn_print_text(printer, i ? ")" : "");
  }
  print_comdat(printer, op);
  cn_print_attr_dict_with_keyword(printer, op,
                                  CN_ELIDE("sym_name", "function_type", "arg_attrs", "res_attrs",
                                           "linkage", "CConv", "visibility_", "unnamed_addr",
                                           "comdat", "vscale_range"));
  cn_print_function_body(printer, cn_llvm_func_body(op));
}

bool cn_llvm_func_verify(CnOp *op) {
  CnLlvmLinkage linkage = cn_llvm_func_linkage(op);
  if (linkage == CN_LLVM_LINKAGE_COMMON)
    return cn_op_error(op, "cannot have common linkage");
  if (!cn_op_body(op) && linkage != CN_LLVM_LINKAGE_EXTERNAL &&
      linkage != CN_LLVM_LINKAGE_EXTERN_WEAK)
    return cn_op_error(op, "has no body, so its linkage must be external or extern_weak");
  if (cn_llvm_func_no_inline(op) && cn_llvm_func_always_inline(op))
    return cn_op_error(op, "cannot be both 'no_inline' and 'always_inline'");
  return true;
}

/* Globals */

static CnType *string_type(const CnAttr *string) {
  CnContext *context = cn_attr_context(string);
  return cn_llvm_array_type(context, cn_int_type(context, 8),
                            (int64_t)cn_string_attr_value(string).size);
}

/* A string needs no type. */
static bool parse_global_type(CnParser *parser, CnOpState *state, const CnAttr *value) {
  CnType *type = cn_is_attr(value, CN_ATTR_STRING) ? string_type(value) : nullptr;
  if ((!type || cn_at_token(parser, CN_TOKEN_COLON)) && !cn_parse_colon_type(parser, &type))
    return false;
  cn_state_set_attr(state, "global_type", cn_type_attr(type));
  return true;
}

/* global ::= linkage `constant`? symbol `(` attribute? `)` comdat attr-dict
 *            (`:` type)? region? */
bool cn_llvm_mlir_global_parse(CnParser *parser, CnOpState *state) {
  CnAttr **value = &state->slots[CN_LLVM_MLIR_GLOBAL_VALUE_SLOT];
  CnRegion *initializer = cn_state_add_region(state);
  parse_linkage(parser, state, true);
  set_flag_if_next(parser, state, "constant", "constant");
  return parse_name(parser, state) && cn_parse_token(parser, CN_TOKEN_LEFT_PAREN) &&
         (cn_at_token(parser, CN_TOKEN_RIGHT_PAREN) || cn_parse_attr(parser, nullptr, value)) &&
         cn_parse_token(parser, CN_TOKEN_RIGHT_PAREN) && parse_comdat(parser, state) &&
         cn_parse_attr_dict(parser, state) && parse_global_type(parser, state, *value) &&
         (!cn_at_token(parser, CN_TOKEN_LEFT_BRACE) ||
          cn_parse_region(parser, initializer, (CnParsedArguments){}));
}

static void print_global_linkage(CnPrinter *printer, const CnOp *op) {
  cn_print_char(printer, ' ');
  cn_llvm_linkage_to_text((CnLlvmLinkage)cn_stored_enum(cn_op_attr(op, "linkage")),
                          cn_printer_buffer(printer));
  print_visibility(printer, op);
}

void cn_llvm_mlir_global_print(CnPrinter *printer, CnOp *op) {
  CnAttr *value = cn_llvm_mlir_global_value_attr(op);
  print_global_linkage(printer, op);
  cn_printf(printer, "%s %@(", cn_llvm_mlir_global_constant(op) ? " constant" : "",
            cn_symbol_name(op));
  if (value)
    cn_print_attr(printer, value);
  cn_print_char(printer, ')');
  print_comdat(printer, op);
  cn_print_attr_dict(printer, op,
                     CN_ELIDE("sym_name", "global_type", "constant", "value", "linkage",
                              "unnamed_addr", "thread_local_", "visibility_", "comdat"));
  if (!cn_is_attr(value, CN_ATTR_STRING))
    cn_printf(printer, " : %t", cn_llvm_mlir_global_global_type(op));
  cn_print_function_body(printer, cn_llvm_mlir_global_initializer(op));
}

static bool is_all_zero(const CnAttr *value) {
  CnFloat real;
  return cn_attr_equals_int(value, 0) || (cn_match_float(value, &real) && cn_float_is_zero(real)) ||
         cn_llvm_is_zero_attr(value);
}

static bool check_value_type(const CnOp *op, CnType *type) {
  return cn_llvm_is_sized(type) || cn_llvm_is_struct_type(type) || cn_llvm_is_func_type(type) ||
         cn_op_error(op, "cannot have the type '%s'", cn_type_text(type));
}

static bool check_initializer(const CnOp *op) {
  CN_FOR_EACH_OP (inner, cn_op_body(op))
    if (cn_op_effect_summary(inner))
      return cn_op_error(inner, "has effects, so it cannot initialize a global");
  return true;
}

bool cn_llvm_mlir_global_verify(CnOp *op) {
  CnType *type = cn_llvm_mlir_global_global_type(op);
  CnAttr *value = cn_llvm_mlir_global_value_attr(op);
  CnLlvmLinkage linkage = cn_llvm_mlir_global_linkage(op);
  if (!check_value_type(op, type))
    return false;
  if (cn_is_attr(value, CN_ATTR_STRING) && type != string_type(value))
    return cn_op_error(op, "holds a string, so its type must be '%s'",
                       cn_type_text(string_type(value)));
  if (linkage == CN_LLVM_LINKAGE_COMMON && value && !is_all_zero(value))
    return cn_op_error(op, "has common linkage, so it must start as zero");
  if (linkage == CN_LLVM_LINKAGE_APPENDING && !cn_llvm_is_array_type(type))
    return cn_op_error(op, "has appending linkage, so it must be an array");
  return !cn_llvm_mlir_global_alignment_attr(op) ||
         __builtin_popcountll((uint64_t)cn_llvm_mlir_global_alignment(op)) == 1 ||
         cn_op_error(op, "needs an alignment that is a power of two");
}

bool cn_llvm_mlir_global_verify_regions(CnOp *op) {
  if (!cn_op_body(op))
    return true;
  CnType *type = cn_llvm_mlir_global_global_type(op);
  if (!cn_types_equal(cn_op_operand_types(cn_block_last_op(cn_op_body(op))), CN_TYPES(type)))
    return cn_op_error(op, "needs its region to return a '%s'", cn_type_text(type));
  return check_initializer(op) && (!cn_llvm_mlir_global_value_attr(op) ||
                                   cn_op_error(op, "cannot have both a value and a region"));
}

/* Aliases */

/* alias ::= linkage symbol attr-dict `:` type region */
bool cn_llvm_mlir_alias_parse(CnParser *parser, CnOpState *state) {
  CnType *type;
  parse_linkage(parser, state, true);
  if (!parse_name(parser, state) || !cn_parse_attr_dict(parser, state) ||
      !cn_parse_colon_type(parser, &type))
    return false;
  cn_state_set_attr(state, "alias_type", cn_type_attr(type));
  return cn_parse_region(parser, cn_state_add_region(state), (CnParsedArguments){});
}

void cn_llvm_mlir_alias_print(CnPrinter *printer, CnOp *op) {
  print_global_linkage(printer, op);
  cn_printf(printer, " %@", cn_symbol_name(op));
  cn_print_attr_dict(printer, op,
                     CN_ELIDE("sym_name", "alias_type", "linkage", "unnamed_addr", "thread_local_",
                              "visibility_"));
  cn_printf(printer, " : %t", cn_llvm_mlir_alias_alias_type(op));
  cn_print_function_body(printer, cn_llvm_mlir_alias_initializer(op));
}

bool cn_llvm_mlir_alias_verify(CnOp *op) {
  CnLlvmLinkage linkage = cn_llvm_mlir_alias_linkage(op);
  if (linkage == CN_LLVM_LINKAGE_APPENDING || linkage == CN_LLVM_LINKAGE_COMMON ||
      linkage == CN_LLVM_LINKAGE_EXTERN_WEAK)
    return cn_op_error(op, "cannot have appending, common or extern_weak linkage");
  return check_value_type(op, cn_llvm_mlir_alias_alias_type(op));
}

bool cn_llvm_mlir_alias_verify_regions(CnOp *op) {
  CnOp *last = cn_block_last_op(cn_op_body(op));
  if (cn_op_operand_count(last) != 1 || !cn_llvm_is_ptr_type(cn_value_type(cn_op_operand(last, 0))))
    return cn_op_error(op, "needs its region to return a pointer");
  return check_initializer(op);
}

/* Constructors and destructors */

static bool verify_structors(CnOp *op) {
  CnAttrs functions = cn_array_attr_elements(cn_op_slot(op, 0));
  if (cn_array_attr_elements(cn_op_attr(op, "priorities")).size != functions.size ||
      cn_array_attr_elements(cn_op_attr(op, "data")).size != functions.size)
    return cn_op_error(op, "needs a priority and data for each function");
  CN_FOR_EACH_ITEM (name, functions) {
    CnOp *function = cn_symbol_lookup(op, *name);
    if (!cn_llvm_is_func(function) || !cn_op_body(function))
      return cn_op_error(op, "refers to %s, which is no llvm.func with a body",
                         cn_attr_text(*name));
  }
  return true;
}

const CnSymbolUserMethods cn_llvm_structors_user = {verify_structors};
