/* The ops that say where a tensor lives: alloc_tensor and materialize_in_destination. */
#include "dialects/common/slice.h"

#include <cairn/destination_style.h>
#include <cairn/dialects/bufferization.h>
#include <cairn/dialects/tensor_utils.h>

/* `(` sizes `)` (`copy` `(` tensor `)`)? (`size_hint` `=` index)? attr-dict `:` type */
bool cn_bufferization_alloc_tensor_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, sizes);
  CnParsedOperand copy, hint;
  CnType *type, *index = cn_index_type(cn_parser_context(parser));
  if (!cn_parse_operands(parser, CN_LIST_PAREN, &sizes))
    return false;
  bool copies = cn_accept_keyword(parser, "copy");
  if (copies && !(cn_parse_token(parser, CN_TOKEN_LEFT_PAREN) && cn_parse_operand(parser, &copy) &&
                  cn_parse_token(parser, CN_TOKEN_RIGHT_PAREN)))
    return false;
  bool hints = cn_accept_keyword(parser, "size_hint");
  if (hints && !(cn_parse_token(parser, CN_TOKEN_EQUAL) && cn_parse_operand(parser, &hint)))
    return false;
  if (!cn_parse_attr_dict(parser, state) || !cn_parse_colon_type(parser, &type))
    return false;
  cn_vec_push(&state->result_types, type);
  cn_state_set_operand_segments(state, (int32_t[]){(int32_t)sizes.size, copies, hints});
  return cn_resolve_operands_as(parser, (CnParsedOperands){sizes.data, sizes.size}, index,
                                &state->operands) &&
         (!copies || cn_resolve_operand(parser, copy, type, &state->operands)) &&
         (!hints || cn_resolve_operand(parser, hint, index, &state->operands));
}

void cn_bufferization_alloc_tensor_print(CnPrinter *printer, CnOp *op) {
  cn_printf(printer, "(%V)", cn_bufferization_alloc_tensor_dynamic_sizes(op));
  if (cn_bufferization_alloc_tensor_copy(op))
    cn_printf(printer, " copy(%v)", cn_bufferization_alloc_tensor_copy(op));
  if (cn_bufferization_alloc_tensor_size_hint(op))
    cn_printf(printer, " size_hint=%v", cn_bufferization_alloc_tensor_size_hint(op));
  cn_print_attr_dict(printer, op,
                     CN_ELIDE_SLOT(CN_BUFFERIZATION_ALLOC_TENSOR_OPERAND_SEGMENT_SIZES_SLOT));
  cn_printf(printer, " : %t", cn_op_type(op));
}

bool cn_bufferization_alloc_tensor_verify(CnOp *op) {
  CnValue *copy = cn_bufferization_alloc_tensor_copy(op);
  CnType *type = cn_op_type(op);
  if (copy && cn_value_type(copy) != type)
    return cn_op_error(op, "yields '%s', but copies '%s'", cn_type_text(type),
                       cn_type_text(cn_value_type(copy)));
  if (!copy && !cn_is_ranked(type))
    return cn_op_error(op, "needs a ranked type, or a tensor to copy");
  unsigned needed = copy ? 0 : cn_count_dynamic(cn_type_shape(type));
  unsigned given = cn_bufferization_alloc_tensor_dynamic_sizes(op).size;
  return given == needed || cn_op_error(op, "needs %u dynamic sizes, but has %u", needed, given);
}

/* alloc_tensor(4) : tensor<?xT> -> cast(alloc_tensor() : tensor<4xT>) */
static bool make_sizes_static(CnOp *op, CnRewriter *rewriter) {
  CnIndexList given = {cn_type_shape(cn_op_type(op)),
                       cn_bufferization_alloc_tensor_dynamic_sizes(op)};
  CN_LOCAL_INDEX_LIST(sizes);
  if (cn_bufferization_alloc_tensor_copy(op) || !cn_index_list_fold(given, 0, &sizes))
    return false;
  cn_operand_range_assign(cn_bufferization_alloc_tensor_dynamic_sizes_range(op),
                          cn_values_of(&sizes.dynamics));
  cn_tensor_retype_result(rewriter, cn_op_value(op),
                          cn_with_shape(cn_op_type(op), cn_i64s_of(&sizes.statics)));
  return true;
}

const CnPattern cn_bufferization_alloc_tensor_patterns[] = {CN_PATTERN(make_sizes_static),
                                                            CN_END_PATTERNS};

bool cn_bufferization_materialize_in_destination_verify(CnOp *op) {
  CnType *source = cn_value_type(cn_bufferization_materialize_in_destination_source(op));
  CnType *dest = cn_value_type(cn_bufferization_materialize_in_destination_dest(op));
  if (cn_is_vector(dest))
    return cn_op_error(op, "needs a tensor or a memref as its destination");
  if (!cn_types_equal(cn_op_result_types(op), cn_types(&dest, cn_is_tensor(dest))))
    return cn_op_error(op, "needs a result of its destination's type exactly if that is a tensor");
  if (cn_bufferization_materialize_in_destination_restrict(op) && !cn_is_memref(dest))
    return cn_op_error(op, "can be 'restrict' only if its destination is a memref");
  if (cn_bufferization_materialize_in_destination_writable(op) != cn_is_memref(dest))
    return cn_op_error(op, "must be 'writable' exactly if its destination is a memref");
  return (cn_is_ranked(source) == cn_is_ranked(dest) && cn_type_shapes_compatible(source, dest)) ||
         cn_op_error(op, "cannot put '%s' into '%s'", cn_type_text(source), cn_type_text(dest));
}

static CnOperandRange destination(CnOp *op) {
  return cn_op_operand_group(op, 1);
}

const CnDestinationStyleMethods cn_bufferization_materialize_in_destination_destination_style = {
    destination};

static void write_destination(CnOp *op, CnEffectVec *effects) {
  CnValue *dest = cn_bufferization_materialize_in_destination_dest(op);
  if (cn_is_memref(cn_value_type(dest)))
    cn_vec_push(effects, (CnEffect){.kind = CN_EFFECT_WRITE, .value = dest});
}

const CnMemoryEffectsMethods cn_bufferization_materialize_in_destination_memory_effects = {
    write_destination};
