/* Converts the types of ops and blocks and leaves their meaning alone. */
#include "ir/layout.h"
#include "ir/operand_edits.h"

#include <cairn/conversion.h>
#include <cairn/ir.h>

static bool can_convert(CnTypeConverter *converter, CnTypes types) {
  CN_LOCAL_VEC(CnTypeVec, converted);
  return cn_convert_types(converter, types, &converted);
}

/* What a type that has a conversion becomes. */
static CnTypes converted_list(CnTypeConverter *converter, CnType *type) {
  CnTypes types;
  return cn_convert_type_to_list(converter, type, &types) ? types : CN_NO_TYPES;
}

static void retype_block(CnRewriter *rewriter, CnBlock *block) {
  CnTypeConverter *converter = cn_rewriter_converter(rewriter);
  unsigned old_count = cn_block_argument_count(block);
  if (cn_types_are_legal(converter, cn_block_argument_types(block)))
    return;
  for (unsigned i = 0; i < old_count; i++) {
    CnValue *old = cn_block_argument(block, i);
    unsigned first = cn_block_argument_count(block);
    CN_FOR_EACH_TYPE (type, converted_list(converter, old->type))
      cn_block_add_argument(block, type, cn_value_loc(old));
    cn_replace_uses_with_list(rewriter, old, cn_values_drop(cn_block_arguments(block), first));
  }
  CN_LOCAL_VEC(CnBoolVec, is_old);
  cn_vec_resize(&is_old, cn_block_argument_count(block));
  memset(is_old.data, true, old_count);
  cn_block_erase_arguments(block, is_old.data);
}

bool cn_convert_block_signature(CnRewriter *rewriter, CnBlock *block) {
  if (!can_convert(cn_rewriter_converter(rewriter), cn_block_argument_types(block)))
    return false;
  retype_block(rewriter, block);
  return true;
}

static CnType *signature_of(CnOp *op) {
  return cn_op_interface(op, &cn_function_interface) ? cn_callable_signature(op) : nullptr;
}

static bool can_retype(CnTypeConverter *converter, CnOp *op) {
  for (unsigned i = 0; i < op->region_count; i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i))
      if (!can_convert(converter, cn_block_argument_types(block)))
        return false;
  CnType *signature = signature_of(op);
  return can_convert(converter, cn_op_result_types(op)) &&
         (!signature || (can_convert(converter, cn_function_type_inputs(signature)) &&
                         can_convert(converter, cn_function_type_results(signature))));
}

/* Appends what `types` become, and repeats each entry of the array `name` once per new type. */
static void retype_side(CnTypeConverter *converter, CnOp *op, const char *name, CnTypes types,
                        CnTypeVec *converted) {
  CnAttr *old = cn_op_attr(op, name);
  CN_LOCAL_VEC(CnAttrVec, dictionaries);
  CN_FOR_EACH_TYPE (type, types) {
    cn_append_types(converted, converted_list(converter, type));
    while (old && dictionaries.size < converted->size)
      cn_vec_push(&dictionaries, cn_array_attr_elements(old).data[type_index]);
  }
  if (old)
    cn_op_set_attr(op, name, cn_array_attr(cn_op_context(op), CN_SPAN(CnAttrs, dictionaries)));
}

static void retype_signature(CnTypeConverter *converter, CnOp *op, CnType *signature) {
  CN_LOCAL_VEC(CnTypeVec, inputs);
  CN_LOCAL_VEC(CnTypeVec, results);
  retype_side(converter, op, "arg_attrs", cn_function_type_inputs(signature), &inputs);
  retype_side(converter, op, "res_attrs", cn_function_type_results(signature), &results);
  cn_function_set_signature(
      op, cn_function_type(cn_op_context(op), cn_types_of(&inputs), cn_types_of(&results)));
}

static void retype_range(const CnRewriter *rewriter, CnOperandRange range, CnOperandEdits *edits) {
  CN_LOCAL_VEC(CnValueVec, values);
  for (uint32_t i = 0; i < range.size; i++)
    cn_append_values(&values, cn_converted_operand(rewriter, range.first + i));
  cn_operand_edits_add(edits, range, cn_values_of(&values));
}

static void retype_group(const CnRewriter *rewriter, CnOp *op, unsigned index,
                         CnOperandEdits *edits) {
  const CnImageGroup *group =
      &CN_IMAGE_ITEMS(CnImageGroup, op->def->image, op->def->entry->operands)[index];
  CnOperandRange range = cn_op_operand_group(op, index);
  if (group->arity != CN_ARITY_VARIADIC_OF_VARIADIC)
    retype_range(rewriter, range, edits);
  else
    for (unsigned i = 0; i < cn_dense_array_size(op->slots[group->segments_slot]); i++)
      retype_range(rewriter, cn_operand_subgroup(range, i), edits);
}

static void retype_operands(const CnRewriter *rewriter, CnOp *op, const CnOp *adaptor) {
  if (cn_values_find(cn_op_operands(adaptor), nullptr) < 0) {
    cn_op_set_operands(op, cn_op_operands(adaptor));
    return;
  }
  CN_LOCAL_OPERAND_EDITS(edits);
  if (!cn_op_has_trait(op, CN_TRAIT_OPERAND_SEGMENTS))
    retype_range(rewriter, cn_op_operand_range(op), &edits);
  else
    for (uint32_t group = 0; group < op->def->entry->operands.size; group++)
      retype_group(rewriter, op, group, &edits);
  cn_operand_edits_apply(&edits);
}

static void retype_results(CnRewriter *rewriter, CnOp *op) {
  CnTypeConverter *converter = cn_rewriter_converter(rewriter);
  CN_LOCAL_VEC(CnTypeVec, types);
  CN_LOCAL_VEC(CnBlockVec, successors);
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    cn_append_types(&types, converted_list(converter, type));
  for (unsigned i = 0; i < op->successor_count; i++)
    cn_vec_push(&successors, cn_op_successor(op, i));
  CnOpSpec spec = cn_op_spec(op);
  spec.result_types = cn_types_of(&types);
  spec.successors = CN_SPAN(CnBlocks, successors);
  CnOp *retyped = cn_build(rewriter, spec);
  for (unsigned i = 0; i < op->region_count; i++)
    cn_inline_region(rewriter, cn_op_region(op, i), cn_op_region(retyped, i), nullptr);
  CnValues rest = cn_op_results(retyped);
  CN_FOR_EACH_VALUE (result, cn_op_results(op)) {
    uint32_t count = converted_list(converter, result->type).size;
    cn_replace_uses_with_list(rewriter, result, cn_values_slice(rest, 0, count));
    rest = cn_values_drop(rest, count);
  }
  cn_erase_op(rewriter, op);
}

bool cn_retype_op(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnTypeConverter *converter = cn_rewriter_converter(rewriter);
  if (cn_op_types_are_legal(op, converter))
    return cn_decline(rewriter, "its types are legal already");
  if (!can_retype(converter, op))
    return cn_decline(rewriter, "a result or an argument has a type with no conversion");
  retype_operands(rewriter, op, adaptor);
  if (signature_of(op))
    retype_signature(converter, op, signature_of(op));
  for (unsigned i = 0; i < op->region_count; i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i))
      retype_block(rewriter, block);
  cn_notify_modified(rewriter, op);
  if (!cn_types_are_legal(converter, cn_op_result_types(op)))
    retype_results(rewriter, op);
  return true;
}

static const CnInterface *const structural_interfaces[] = {
    &cn_function_interface, &cn_call_interface, &cn_branch_interface, &cn_region_branch_interface,
    &cn_region_terminator_interface};

static bool is_structurally_legal(CnOp *op, void *converter) {
  for (size_t i = 0; i < CN_COUNT_OF(structural_interfaces); i++)
    if (cn_op_interface(op, structural_interfaces[i]))
      return cn_op_types_are_legal(op, converter);
  return true;
}

void cn_add_structural_conversions(CnConversion *conversion) {
  for (size_t i = 0; i < CN_COUNT_OF(structural_interfaces); i++)
    cn_pattern_set_add(
        conversion->patterns,
        (CnPattern)CN_RETYPE(.root_interface = structural_interfaces[i], .benefit = -1));
  cn_target_set_default(conversion->target,
                        CN_LEGAL_IF(is_structurally_legal, conversion->converter));
}
