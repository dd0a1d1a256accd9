/* Checks what the library's own interfaces promise. */
#include "ir/verify/checks.h"

#include <cairn/ir.h>

static bool check_cast(CnOp *op) {
  const CnCastMethods *methods = op->def->tables[CN_INTERFACE_CAST];
  if (!op->result_count)
    return cn_op_error(op, "is a cast, so it needs a result");
  if (!methods->compatible || methods->compatible(cn_op_operand_types(op), cn_op_result_types(op)))
    return true;
  if (op->operand_count != 1 || op->result_count != 1)
    return cn_op_error(op, "cannot cast its operand types to its result types");
  return cn_op_error(op, "cannot cast '%s' to '%s'", cn_type_text(cn_op_operand(op, 0)->type),
                     cn_type_text(cn_op_type(op)));
}

[[gnu::noinline]] static bool check_successor(CnOp *op, unsigned successor) {
  const CnBranchMethods *methods = op->def->tables[CN_INTERFACE_BRANCH];
  CnTypes passed =
      cn_values_types(cn_operand_range_values(methods->successor_operands(op, successor)));
  unsigned produced = methods->produced_count ? methods->produced_count(op, successor) : 0;
  CnTypes taken = cn_block_argument_types(cn_op_successor(op, successor));
  if (produced + passed.size != taken.size)
    return cn_op_error(op, "passes %u values to successor #%u, which takes %u",
                       produced + passed.size, successor, taken.size);
  for (uint32_t i = 0; i < passed.size; i++)
    if (cn_type_at(passed, i) != cn_type_at(taken, produced + i))
      return cn_op_error(op, "passes '%s' as argument #%u of successor #%u, which takes '%s'",
                         cn_type_text(cn_type_at(passed, i)), produced + i, successor,
                         cn_type_text(cn_type_at(taken, produced + i)));
  return true;
}

static bool check_parameter_attrs(CnOp *op, const CnAttr *dictionary, CnType *type,
                                  bool is_result) {
  const char *noun = is_result ? "result" : "argument";
  if (!cn_is_attr(dictionary, CN_ATTR_DICTIONARY))
    return cn_op_error(op, "needs a dictionary for the attributes of each %s", noun);
  CnNamedAttrs entries = cn_dictionary_entries(dictionary);
  CN_FOR_EACH_ITEM (entry, entries) {
    CnStr name = cn_string_attr_value(entry->name);
    if (!memchr(name.data, '.', name.size))
      return cn_op_error(op, "%s attribute '%s' must start with the name of a dialect", noun,
                         name.data);
    CnDialect *dialect = cn_find_dialect(cn_op_context(op), cn_str_split(&name, '.'));
    const CnParameterAttrMethods *methods =
        cn_dialect_interface(dialect, &cn_parameter_attr_interface);
    if (methods && !methods->verify(op, type, *entry, is_result))
      return false;
  }
  return true;
}

static bool check_dictionaries(CnOp *op, CnTypes types, bool are_results) {
  const char *name = are_results ? "res_attrs" : "arg_attrs";
  CnAttr *array = cn_op_attr(op, name);
  if (!array)
    return true;
  if (!cn_is_attr(array, CN_ATTR_ARRAY) || cn_array_attr_elements(array).size != types.size)
    return cn_op_error(op, "needs '%s' to be an array of %u dictionaries", name, types.size);
  for (uint32_t i = 0; i < types.size; i++)
    if (!check_parameter_attrs(op, cn_array_attr_elements(array).data[i], cn_type_at(types, i),
                               are_results))
      return false;
  return true;
}

static bool check_entry_block(CnOp *op, CnTypes inputs) {
  CnTypes arguments = cn_block_argument_types(cn_op_body(op));
  if (arguments.size != inputs.size)
    return cn_op_error(op, "takes %u arguments, but its entry block has %u", inputs.size,
                       arguments.size);
  for (uint32_t i = 0; i < inputs.size; i++)
    if (cn_type_at(inputs, i) != cn_type_at(arguments, i))
      return cn_op_error(op, "argument #%u has type '%s', but '%s' in the entry block", i,
                         cn_type_text(cn_type_at(inputs, i)),
                         cn_type_text(cn_type_at(arguments, i)));
  return true;
}

[[gnu::noinline]] static bool check_function(CnOp *op) {
  CnType *signature = cn_callable_signature(op);
  if (!signature)
    return true;
  CnTypes inputs = cn_function_type_inputs(signature);
  return check_dictionaries(op, inputs, false) &&
         check_dictionaries(op, cn_function_type_results(signature), true) &&
         (!cn_callable_body(op) || check_entry_block(op, inputs));
}

bool cn_check_interfaces(CnOp *op) {
  const void *const *tables = op->def->tables;
  for (uint32_t i = 0; tables[CN_INTERFACE_BRANCH] && i < op->successor_count; i++)
    if (!check_successor(op, i))
      return false;
  return (!tables[CN_INTERFACE_CAST] || check_cast(op)) &&
         (!tables[CN_INTERFACE_FUNCTION] || check_function(op));
}

/* `source` is `op` itself on entry, or a terminator within it. */
static bool check_edge(CnOp *op, CnOp *source, CnRegionSuccessor to) {
  const CnRegionBranchMethods *methods = op->def->tables[CN_INTERFACE_REGION_BRANCH];
  CnValues passed =
      cn_operand_range_values(source == op ? cn_region_entry_operands(op, to.region)
                                           : cn_region_exit_operands(source, to.region));
  const char *target = to.region ? "a region" : "its results";
  if (passed.size != to.inputs.size)
    return cn_op_error(op, "passes %u values from '%s' to %s, where %u are needed", passed.size,
                       source->def->name.data, target, to.inputs.size);
  for (uint32_t i = 0; i < passed.size; i++) {
    CnType *given = cn_value_at(passed, i)->type;
    CnType *wanted = cn_value_at(to.inputs, i)->type;
    if (given != wanted && !(methods->types_compatible && methods->types_compatible(given, wanted)))
      return cn_op_error(op, "passes '%s' as value #%u from '%s' to %s, where '%s' is needed",
                         cn_type_text(given), i, source->def->name.data, target,
                         cn_type_text(wanted));
  }
  return true;
}

static bool check_edges_from(CnOp *op, CnOp *source) {
  const CnRegionBranchMethods *methods = op->def->tables[CN_INTERFACE_REGION_BRANCH];
  CN_LOCAL_VEC(CnRegionSuccessorVec, successors);
  methods->successors(op, source == op ? nullptr : cn_op_parent_region(source), nullptr,
                      &successors);
  CN_FOR_EACH_ITEM (successor, successors)
    if (!check_edge(op, source, *successor))
      return false;
  return true;
}

[[gnu::noinline]] static bool check_region_branch(CnOp *op) {
  if (!check_edges_from(op, op))
    return false;
  for (uint32_t i = 0; i < op->region_count; i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i))
      if (cn_op_interface(block->last, &cn_region_terminator_interface) &&
          !check_edges_from(op, block->last))
        return false;
  return true;
}

static bool report_inferred(CnOp *op, CnTypes inferred) {
  if (inferred.size != op->result_count)
    return cn_op_error(op, "has %u results, but its operands imply %u", op->result_count,
                       inferred.size);
  uint32_t index = 0;
  while (index + 1 < inferred.size && cn_type_at(inferred, index) == cn_op_result(op, index)->type)
    index++;
  return cn_op_error(op, "result #%u has type '%s', but its operands imply '%s'", index,
                     cn_type_text(cn_op_result(op, index)->type),
                     cn_type_text(cn_type_at(inferred, index)));
}

[[gnu::noinline]] static bool check_inference(CnOp *op, const CnInferTypeMethods *methods) {
  CN_LOCAL_VEC(CnTypeVec, types);
  if (!methods->infer(op, &types))
    return false;
  CnTypes inferred = cn_types_of(&types);
  CnTypes actual = cn_op_result_types(op);
  return cn_types_equal(inferred, actual) ||
         (methods->compatible && methods->compatible(inferred, actual)) ||
         report_inferred(op, inferred);
}

[[gnu::noinline]] static bool check_inits(CnOp *op) {
  uint32_t tied = 0;
  CN_FOR_EACH_VALUE (init, cn_operand_range_values(cn_op_inits(op))) {
    if (cn_is_memref(init->type))
      continue;
    if (!cn_is_tensor(init->type))
      return cn_op_error(op, "needs init #%u to be a tensor or a memref, but it is '%s'",
                         init_index, cn_type_text(init->type));
    if (tied == op->result_count || cn_op_result(op, tied)->type != init->type)
      return cn_op_error(op, "needs a result of type '%s' for init #%u", cn_type_text(init->type),
                         init_index);
    tied++;
  }
  for (; tied < op->result_count; tied++)
    if (cn_is_tensor(cn_op_result(op, tied)->type))
      return cn_op_error(op, "has no init for result #%u", tied);
  return true;
}

bool cn_check_interfaces_after_regions(CnOp *op) {
  const CnInferTypeMethods *inference = op->def->tables[CN_INTERFACE_INFER_TYPE];
  return (!inference || !inference->infer || check_inference(op, inference)) &&
         (!op->def->tables[CN_INTERFACE_DESTINATION_STYLE] || check_inits(op)) &&
         (!op->def->tables[CN_INTERFACE_REGION_BRANCH] || check_region_branch(op));
}
