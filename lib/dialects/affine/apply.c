/* affine.apply, and simplifying any op that applies one map. */
#include "dialects/affine/affine.h"

#include <cairn/dialects/arith.h>
#include <cairn/dialects/ub.h>

CnOp *cn_affine_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  return cn_arith_materialize_constant(builder, value, type);
}

/* `#map(%dim, ...)[%symbol, ...] attr-dict`. As in MLIR, affine.min and affine.max may divide their
 * operands between the brackets in any way. */
bool cn_affine_parse_application(CnParser *parser, CnOpState *state) {
  CnContext *context = cn_parser_context(parser);
  CnAttr **map = &state->slots[CN_AFFINE_APPLY_MAP_SLOT];
  bool is_apply = state->def == cn_class_def(context, CN_AFFINE_APPLY);
  cn_vec_push(&state->result_types, cn_index_type(context));
  return cn_affine_parse_map_attr(parser, CN_ATTR_AFFINE_MAP, map) &&
         cn_affine_parse_inputs(parser, state, is_apply ? *map : nullptr) &&
         cn_parse_attr_dict(parser, state);
}

void cn_affine_print_application(CnPrinter *printer, CnOp *op) {
  cn_print_char(printer, ' ');
  cn_affine_print_applied(printer, cn_affine_applied_map(op));
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
}

/* The operands need have no role, for the op also serves as plain arithmetic. */
bool cn_affine_apply_verify(CnOp *op) {
  CnAppliedMap applied = cn_affine_applied_map(op);
  if (!cn_affine_verify_operand_count(op, applied))
    return false;
  if (cn_affine_map_result_count(applied.map) != 1)
    return cn_op_error(op, "needs a map with one result, but its map has %u",
                       cn_affine_map_result_count(applied.map));
  CN_FOR_EACH_VALUE (symbol, cn_applied_symbols(applied))
    if (cn_affine_role(symbol, cn_affine_scope(op), cn_verifier_memo(op)) == CN_AFFINE_ROLE_DIM)
      return cn_op_error(op, "symbol #%u varies with an affine loop, so it must be a dimension",
                         symbol_index);
  return true;
}

bool cn_affine_apply_fold(CnOp *op, CnFold *fold) {
  CnAppliedMap applied = cn_affine_applied_map(op);
  if (cn_fold_to_value(fold, cn_applied_operand(applied, cn_affine_map_result(applied.map, 0))))
    return true;
  CN_LOCAL_VEC(CnI64Vec, results);
  CnAffineStatus status =
      cn_affine_map_fold(applied.map, (CnAttrs){fold->operands, applied.operands.size}, &results);
  if (status == CN_AFFINE_POISON)
    return cn_fold_to_attr(fold, cn_ub_poison_attr(cn_op_context(op)));
  return status == CN_AFFINE_OK &&
         cn_fold_to_attr(fold, cn_index_attr(cn_op_context(op), results.data[0]));
}

/* In each of these ops the map is the last slot, and its operands come last. */
CnAppliedMap cn_affine_applied_map(const CnOp *op) {
  unsigned first;
  switch (cn_affine_op_kind(op)) {
  case CN_AFFINE_OP_APPLY:
  case CN_AFFINE_OP_MIN:
  case CN_AFFINE_OP_MAX:
  case CN_AFFINE_OP_IF:
    first = 0;
    break;
  case CN_AFFINE_OP_LOAD:
  case CN_AFFINE_OP_VECTOR_LOAD:
  case CN_AFFINE_OP_PREFETCH:
    first = 1;
    break;
  case CN_AFFINE_OP_STORE:
  case CN_AFFINE_OP_VECTOR_STORE:
    first = 2;
    break;
  default:
    return (CnAppliedMap){};
  }
  return (CnAppliedMap){cn_op_slot(op, cn_op_def_slot_count(cn_op_def(op)) - 1),
                        cn_values_drop(cn_op_operands(op), first)};
}

bool cn_affine_replace_map(CnRewriter *rewriter, CnOp *op, CnAppliedMap applied) {
  CnAppliedMap old = cn_affine_applied_map(op);
  if (cn_applied_maps_equal(applied, old))
    return false;
  CnOpSpec spec = cn_op_spec(op);
  CN_LOCAL_VEC(CnValueVec, operands);
  cn_append_values(&operands,
                   cn_values_slice(spec.operands, 0, spec.operands.size - old.operands.size));
  cn_append_values(&operands, applied.operands);
  CN_LOCAL_VEC(CnAttrVec, slots);
  cn_vec_append(&slots, spec.inherent, cn_op_def_slot_count(spec.def));
  cn_vec_last(&slots) = applied.map;
  spec.operands = cn_values_of(&operands);
  spec.inherent = slots.data;
  spec.discardable = nullptr;
  cn_replace_op_with_op(rewriter, op, cn_build(rewriter, spec));
  return true;
}

/* load m[apply(i + 1) * 2] -> load m[i * 2 + 2] */
bool cn_affine_simplify_op(CnOp *op, CnRewriter *rewriter) {
  CnAppliedMap applied = cn_affine_applied_map(op);
  CN_LOCAL_VEC(CnValueVec, operands);
  cn_append_values(&operands, applied.operands);
  CnAttr *map = cn_affine_compose_map(applied.map, &operands);
  if (!cn_applied_maps_equal(cn_applied_map(map, &operands), applied))
    map = cn_affine_canonicalize_map(map, &operands);
  map = cn_affine_simplify_divisions(cn_applied_map(map, &operands));
  return cn_affine_replace_map(rewriter, op, cn_applied_map(map, &operands));
}
