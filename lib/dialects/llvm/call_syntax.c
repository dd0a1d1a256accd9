/* The syntax of call, invoke, call_intrinsic and intr.assume:
 *
 *   cconv? tail? callee `(` operands `)` edges? vararg? bundles? attr-dict `:` (type `,`)?
 * signature
 */
#include "dialects/llvm/llvm.h"

typedef CN_VEC(int32_t) SizeVec;

static bool state_is(const CnOpState *state, const CnParser *parser, const CnOpClass *op_class) {
  return state->def == cn_class_def(cn_parser_context(parser), op_class);
}

/* bundle ::= string `(` (operands `:` types)? `)` */
static bool parse_bundle(CnParser *parser, CnAttrVec *tags, CnValueVec *values) {
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CN_LOCAL_VEC(CnTypeVec, types);
  const char *start = cn_parser_position(parser);
  CnStr tag;
  if (!cn_parse_string(parser, &tag))
    return false;
  cn_vec_push(tags, cn_string_attr(cn_parser_context(parser), tag));
  return cn_parse_token(parser, CN_TOKEN_LEFT_PAREN) &&
         cn_parse_operands(parser, CN_LIST_BARE, &operands) &&
         (!operands.size || cn_parse_colon_types(parser, &types)) &&
         cn_parse_token(parser, CN_TOKEN_RIGHT_PAREN) &&
         cn_resolve_operands(parser, CN_SPAN(CnParsedOperands, operands), cn_types_of(&types),
                             start, values);
}

/* bundles ::= (`[` bundle,* `]`)? */
static bool parse_bundles(CnParser *parser, CnOpState *state, CnValueVec *values) {
  CN_LOCAL_VEC(CnAttrVec, tags);
  CN_LOCAL_VEC(SizeVec, sizes);
  if (cn_at_token(parser, CN_TOKEN_LEFT_SQUARE)) {
    CN_PARSE_LIST (parser, CN_LIST_SQUARE) {
      uint32_t before = values->size;
      if (!parse_bundle(parser, &tags, values))
        return false;
      cn_vec_push(&sizes, (int32_t)(values->size - before));
    }
  }
  if (tags.size)
    cn_state_set_attr(state, "op_bundle_tags",
                      cn_array_attr(cn_parser_context(parser), CN_SPAN(CnAttrs, tags)));
  cn_state_set_attr(state, "op_bundle_sizes",
                    cn_i32_array_attr(cn_parser_context(parser), CN_SPAN(CnI32s, sizes)));
  return cn_parser_ok(parser);
}

static void print_bundles(CnPrinter *printer, CnOp *op, unsigned group) {
  CnAttrs tags = cn_stored_attrs(cn_op_attr(op, "op_bundle_tags"));
  size_t count = CN_MIN(tags.size, cn_dense_array_size(cn_op_attr(op, "op_bundle_sizes")));
  for (unsigned i = 0; i < count; i++) {
    CnValues values =
        cn_operand_range_values(cn_operand_subgroup(cn_op_operand_group(op, group), i));
    cn_printf(printer, "%s%a(", i ? ", " : " [", tags.data[i]);
    if (values.size)
      cn_printf(printer, "%V : %T", values, cn_values_types(values));
    cn_print_text(printer, i + 1 < count ? ")" : ")]");
  }
}

/* Returns the function pointer of an indirect call in `pointer`. */
static bool parse_callee(CnParser *parser, CnOpState *state, CnParsedOperandVec *pointer) {
  CnContext *context = cn_parser_context(parser);
  CnAttr *name;
  CnLlvmCConv convention;
  CnLlvmTailCallKind tail;
  if (state_is(state, parser, CN_LLVM_CALL_INTRINSIC))
    return cn_parse_attr(parser, cn_none_type(context),
                         &state->slots[CN_LLVM_CALL_INTRINSIC_INTRIN_SLOT]);
  CN_LLVM_ACCEPT_ENUM(parser, cn_llvm_c_conv_from_text, &convention);
  cn_state_set_attr(state, "CConv", cn_llvm_cconv_attr(context, convention));
  if (state_is(state, parser, CN_LLVM_CALL)) {
    CN_LLVM_ACCEPT_ENUM(parser, cn_llvm_tail_call_kind_from_text, &tail);
    state->slots[CN_LLVM_CALL_TAIL_CALL_KIND_SLOT] = cn_llvm_tailcallkind_attr(context, tail);
  }
  if (cn_at_token(parser, CN_TOKEN_VALUE)) {
    cn_vec_resize(pointer, 1);
    return cn_parse_operand(parser, pointer->data);
  }
  if (!cn_parse_symbol_name(parser, &name))
    return false;
  cn_state_set_attr(state, "callee", cn_flat_symbol_ref_attr(name));
  return true;
}

/* edges ::= `to` successor `unwind` successor */
static bool parse_edges(CnParser *parser, CnOpState *state, CnValueVec *values, SizeVec *segments) {
  static const char *const keywords[] = {"to", "unwind"};
  for (size_t i = 0; i < CN_COUNT_OF(keywords); i++) {
    uint32_t before = values->size;
    CnBlock *target;
    if (!cn_parse_keyword(parser, keywords[i]) ||
        !cn_parse_successor_and_operands(parser, &target, values))
      return false;
    cn_vec_push(&state->successors, target);
    cn_vec_push(segments, (int32_t)(values->size - before));
  }
  return true;
}

/* vararg ::= (`vararg` `(` type `)`)? */
static bool parse_vararg(CnParser *parser, CnOpState *state) {
  CnType *type;
  if (!cn_accept_keyword(parser, "vararg"))
    return true;
  if (!cn_parse_token(parser, CN_TOKEN_LEFT_PAREN) || !cn_parse_type(parser, &type))
    return false;
  cn_state_set_attr(state, "var_callee_type", cn_type_attr(type));
  return cn_parse_token(parser, CN_TOKEN_RIGHT_PAREN);
}

static bool parse_types(CnParser *parser, CnOpState *state, const CnParsedOperandVec *operands,
                        bool is_indirect) {
  CN_LOCAL_SIGNATURE(signature);
  CN_LOCAL_VEC(CnTypeVec, types);
  cn_vec_resize(&types, is_indirect);
  if (!cn_parse_token(parser, CN_TOKEN_COLON) ||
      (is_indirect &&
       (!cn_parse_type(parser, types.data) || !cn_parse_token(parser, CN_TOKEN_COMMA))) ||
      !cn_parse_function_signature(parser, false, &signature))
    return false;
  CN_FOR_EACH_ITEM (argument, signature.arguments)
    cn_vec_push(&types, argument->type);
  if (signature.results.size && cn_llvm_is_void_type(signature.results.data[0]))
    return cn_parse_error_at(parser, state->position,
                             "a call that returns nothing is written with '-> ()'");
  cn_append_types(&state->result_types, cn_types_of(&signature.results));
  cn_state_set_signature_attrs(cn_parser_context(parser), state, &signature);
  return cn_resolve_operands(parser, CN_SPAN(CnParsedOperands, *operands), cn_types_of(&types),
                             state->position, &state->operands);
}

bool cn_llvm_parse_call(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CN_LOCAL_VEC(CnValueVec, later_values);
  CN_LOCAL_VEC(SizeVec, segments);
  if (!parse_callee(parser, state, &operands))
    return false;
  bool is_indirect = operands.size;
  if (!cn_parse_operands(parser, CN_LIST_PAREN, &operands))
    return false;
  cn_vec_push(&segments, (int32_t)operands.size);
  if (state_is(state, parser, CN_LLVM_INVOKE) &&
      !parse_edges(parser, state, &later_values, &segments))
    return false;
  uint32_t before_bundles = later_values.size;
  if (!parse_vararg(parser, state) || !parse_bundles(parser, state, &later_values) ||
      !cn_parse_attr_dict(parser, state) || !parse_types(parser, state, &operands, is_indirect))
    return false;
  cn_vec_push(&segments, (int32_t)(later_values.size - before_bundles));
  cn_append_values(&state->operands, cn_values_of(&later_values));
  cn_state_set_operand_segments(state, segments.data);
  return true;
}

static void print_head(CnPrinter *printer, CnOp *op, const CnAttr *callee, CnValues arguments) {
  CN_LLVM_PRINT_ENUM(printer, cn_llvm_c_conv_to_text,
                     (CnLlvmCConv)cn_stored_enum(cn_op_attr(op, "CConv")));
  if (cn_llvm_is_call(op))
    CN_LLVM_PRINT_ENUM(printer, cn_llvm_tail_call_kind_to_text, cn_llvm_call_tail_call_kind(op));
  if (callee)
    cn_printf(printer, " %a(%V)", callee, arguments);
  else
    cn_printf(printer, " %v(%V)", cn_op_operand(op, 0), arguments);
  for (unsigned i = 0; i < cn_op_successor_count(op); i++) {
    cn_print_text(printer, i ? " unwind " : " to ");
    cn_print_successor_and_operands(printer, cn_op_successor(op, i),
                                    cn_operand_range_values(cn_op_operand_group(op, 1 + i)));
  }
  if (cn_op_attr(op, "var_callee_type"))
    cn_printf(printer, " vararg(%a)", cn_op_attr(op, "var_callee_type"));
}

void cn_llvm_print_call(CnPrinter *printer, CnOp *op) {
  const CnAttr *callee = cn_op_attr(op, cn_llvm_is_call_intrinsic(op) ? "intrin" : "callee");
  CnValues arguments = cn_values_drop(cn_operand_range_values(cn_op_operand_group(op, 0)), !callee);
  print_head(printer, op, callee, arguments);
  print_bundles(printer, op, 1 + cn_op_successor_count(op));
  cn_print_attr_dict(
      printer, op,
      cn_llvm_elide_defaults(op, CN_ELIDE("intrin", "callee", "CConv", "TailCallKind",
                                          "var_callee_type", "op_bundle_sizes", "op_bundle_tags",
                                          "arg_attrs", "res_attrs", "operandSegmentSizes")));
  cn_print_text(printer, " : ");
  if (!callee)
    cn_printf(printer, "%t, ", cn_value_type(cn_op_operand(op, 0)));
  cn_print_function_signature(printer, op, nullptr, cn_values_types(arguments), false,
                              cn_op_result_types(op));
  if (!cn_op_result_count(op))
    cn_print_text(printer, " -> ()");
}

/* assume ::= operand bundles `:` type attr-dict */
bool cn_llvm_parse_assume(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnValueVec, bundled);
  CnParsedOperand condition;
  CnType *type;
  if (!cn_parse_operand(parser, &condition) || !parse_bundles(parser, state, &bundled) ||
      !cn_parse_colon_type(parser, &type) ||
      !cn_resolve_operand(parser, condition, type, &state->operands))
    return false;
  cn_append_values(&state->operands, cn_values_of(&bundled));
  return cn_parse_attr_dict(parser, state);
}

void cn_llvm_print_assume(CnPrinter *printer, CnOp *op) {
  cn_printf(printer, " %v", cn_llvm_intr_assume_cond(op));
  print_bundles(printer, op, 1);
  cn_print_text(printer, " : i1");
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
}
