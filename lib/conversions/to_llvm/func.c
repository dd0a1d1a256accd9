/* Lowers functions, calls and returns. */
#include "conversions/to_llvm/convention.h"

#include <cairn/clone.h>
#include <cairn/dialects/func.h>

/* Functions */

static bool is_variadic(const CnOp *function) {
  if (cn_llvm_is_func(function))
    return cn_llvm_func_type_var_arg(cn_llvm_func_function_type(function));
  const CnAttr *flag = cn_op_discardable(function) ? cn_op_attr(function, "func.varargs") : nullptr;
  return flag && cn_is_bool_attr(flag) && cn_int_attr_value(flag);
}

/* The type of the llvm.func for a func.func, or nullptr. */
static CnType *lowered_type(const CnRewriter *rewriter, const CnOp *function) {
  CnConvention convention = cn_llvm_convention(rewriter, function);
  const CnType *signature = cn_func_func_function_type(function);
  CN_LOCAL_VEC(CnTypeVec, inputs);
  CnType *result;
  if (!cn_llvm_parameter_types(rewriter, convention, cn_function_type_inputs(signature), &inputs) ||
      !cn_llvm_return_type(rewriter, convention, cn_function_type_results(signature), &result))
    return nullptr;
  return cn_llvm_func_type(rewriter->context,
                           cn_function_type(rewriter->context, cn_types_of(&inputs),
                                            cn_types(&result, result != nullptr)),
                           is_variadic(function));
}

static void replace_argument(CnRewriter *rewriter, CnConvention convention, CnValue *argument,
                             CnValues parameters) {
  if (!cn_value_is_used(argument))
    return;
  cn_insert_at_start(rewriter, cn_value_block(argument));
  rewriter->loc = cn_value_loc(argument);
  CnValue *value =
      cn_llvm_receive_argument(rewriter, convention, cn_value_type(argument), parameters);
  cn_replace_uses_with_list(rewriter, argument, CN_VALUES(value));
}

static bool convert_entry_block(CnRewriter *rewriter, CnOp *function, CnAttr *unused) {
  CnBlock *entry = cn_region_entry(cn_llvm_func_body(function));
  CnTypes types = cn_llvm_function_inputs(cn_llvm_func_function_type(function));
  CnConvention convention = cn_llvm_convention(rewriter, function);
  unsigned old_count = cn_block_argument_count(entry);
  if (cn_types_equal(types, cn_block_argument_types(entry)))
    return true;
  for (unsigned i = 0, next = 0; i < old_count; i++) {
    CnValue *argument = cn_block_argument(entry, i);
    unsigned first = old_count + next;
    for (unsigned left = cn_llvm_parameter_count(cn_value_type(argument), convention); left; left--)
      cn_block_add_argument(entry, cn_type_at(types, next++), cn_value_loc(argument));
    replace_argument(rewriter, convention, argument,
                     cn_values_drop(cn_block_arguments(entry), first));
  }
  CN_LOCAL_VEC(CnBoolVec, is_old);
  cn_vec_resize(&is_old, cn_block_argument_count(entry));
  memset(is_old.data, true, old_count);
  cn_block_erase_arguments(entry, is_old.data);
  return true;
}

/* A discardable attribute that has the name of one of the llvm op's own becomes that. */
static void copy_discardable_attrs(const CnOp *from, CnOp *to) {
  cn_op_set_named_attrs(to, cn_dictionary_entries(cn_op_discardable(from)));
}

/* Removes a discardable attribute and returns it, or nullptr. */
static CnAttr *take_attr(CnOp *op, const char *name) {
  CnAttr *attr = cn_op_discardable(op) ? cn_op_attr(op, name) : nullptr;
  if (attr)
    cn_op_set_attr(op, name, nullptr);
  return attr;
}

static void copy_function_attrs(const CnRewriter *rewriter, const CnOp *from, CnOp *to) {
  const CnType *signature = cn_func_func_function_type(from);
  copy_discardable_attrs(from, to);
  take_attr(to, "func.varargs");
  CnAttr *linkage = take_attr(to, "llvm.linkage");
  if (linkage)
    cn_op_set_slot(to, CN_LLVM_FUNC_LINKAGE_SLOT, linkage);
  const CnLlvmModRefInfo none = CN_LLVM_MOD_REF_INFO_NO_MOD_REF;
  if (take_attr(to, "llvm.readnone"))
    cn_llvm_func_set_memory_effects(
        to, cn_llvm_memory_effects_attr(rewriter->context, none, none, none, none, none, none));
  cn_symbol_set_visibility(to, cn_symbol_visibility(from));
  cn_op_set_slot(to, CN_LLVM_FUNC_NO_INLINE_SLOT, cn_func_func_no_inline_attr(from));
  cn_llvm_func_set_arg_attrs(to,
                             cn_llvm_parameter_attrs(rewriter, cn_llvm_convention(rewriter, from),
                                                     cn_function_type_inputs(signature),
                                                     cn_func_func_arg_attrs(from)));
  if (cn_function_type_results(signature).size == 1)
    cn_llvm_func_set_res_attrs(to, cn_func_func_res_attrs(from));
}

static bool lower_function(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *type = lowered_type(rewriter, op);
  if (!type)
    return cn_decline(rewriter, "an argument or a result cannot be passed in LLVM");
  bool has_c_interface = cn_op_discardable(op) && cn_op_attr(op, "llvm.emit_c_interface") &&
                         cn_llvm_convention(rewriter, op) == CN_PASS_SCALARS;
  if (has_c_interface && is_variadic(op)) {
    cn_op_error(op, "is variadic, so it cannot have a C interface");
    return cn_fail_conversion(rewriter);
  }
  CnOp *function = cn_llvm_build_func(rewriter, cn_func_func_sym_name(op), type);
  copy_function_attrs(rewriter, op, function);
  cn_inline_region(rewriter, cn_func_func_body(op), cn_llvm_func_body(function), nullptr);
  if (!cn_region_is_empty(cn_llvm_func_body(function)))
    cn_convert_within(rewriter, function, convert_entry_block, nullptr);
  if (has_c_interface)
    cn_llvm_add_c_interface(rewriter, function, cn_func_func_function_type(op),
                            cn_func_func_arg_attrs(op));
  cn_erase_op(rewriter, op);
  return true;
}

static bool lower_function_address(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnOp *address = cn_llvm_build_mlir_addressof(rewriter, cn_llvm_pointer(rewriter->context),
                                               cn_func_constant_value(op));
  cn_op_set_discardable(address, cn_op_discardable(op));
  return cn_llvm_replace(rewriter, op, cn_op_value(address));
}

/* Results. The ranked descriptor behind an unranked one is on the stack, so it crosses a return on
 * the heap. */

static CnValue *relocate_descriptor(CnRewriter *rewriter, CnValue *unranked, bool to_heap) {
  CnContext *context = rewriter->context;
  CnValue *size = cn_llvm_descriptor_size(rewriter, unranked);
  CnValue *copy =
      to_heap ? cn_llvm_allocate(rewriter, size, nullptr)
              : cn_llvm_alloca(rewriter, cn_llvm_pointer(context), size, cn_int_type(context, 8));
  CnValue *original = cn_llvm_get(rewriter, unranked, CN_UNRANKED_POINTER);
  cn_llvm_build_intr_memcpy(rewriter, copy, original, size, false);
  if (!to_heap)
    cn_llvm_free(rewriter, original);
  CnValue *result = cn_llvm_mlir_poison(rewriter, cn_value_type(unranked));
  result = cn_llvm_set(rewriter, result, CN_UNRANKED_RANK,
                       cn_llvm_get(rewriter, unranked, CN_UNRANKED_RANK));
  return cn_llvm_set(rewriter, result, CN_UNRANKED_POINTER, copy);
}

static CnValue *send_result(CnRewriter *rewriter, CnConvention convention, const CnType *type,
                            CnValue *value) {
  if (!cn_is_memref(type))
    return value;
  if (convention == CN_PASS_BARE_POINTERS)
    return cn_llvm_get(rewriter, value, CN_MEMREF_ALLOCATED);
  return cn_is_ranked(type) ? value : relocate_descriptor(rewriter, value, true);
}

static CnValue *receive_result(CnRewriter *rewriter, CnConvention convention, CnType *type,
                               CnValue *value) {
  if (!cn_is_memref(type))
    return value;
  if (convention == CN_PASS_BARE_POINTERS)
    return cn_llvm_static_descriptor(rewriter, type, value);
  return cn_is_ranked(type) ? value : relocate_descriptor(rewriter, value, false);
}

static bool lower_return(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnConvention convention = cn_llvm_convention(rewriter, cn_op_parent(op));
  CnType *type;
  if (!cn_llvm_return_type(rewriter, convention, cn_op_operand_types(op), &type))
    return cn_decline(rewriter, "an operand cannot be returned in LLVM");
  CN_LOCAL_VEC(CnValueVec, results);
  CN_FOR_EACH_TYPE (own, cn_op_operand_types(op))
    cn_vec_push(&results,
                send_result(rewriter, convention, own, cn_op_operand(adaptor, own_index)));
  CnValue *result = results.size > 1 ? cn_llvm_make_struct(rewriter, type, cn_values_of(&results))
                                     : cn_optional_value(cn_values_of(&results));
  cn_op_set_discardable(cn_llvm_build_return(rewriter, result), cn_op_discardable(op));
  cn_erase_op(rewriter, op);
  return true;
}

/* Calls */

static void copy_call_attrs(const CnRewriter *rewriter, CnConvention convention, CnOp *from,
                            CnOp *to) {
  CnTypes inputs = cn_values_types(cn_operand_range_values(cn_call_arguments(from)));
  bool is_direct = cn_func_is_call(from);
  CnAttr *argument_attrs =
      is_direct ? cn_func_call_arg_attrs(from) : cn_func_call_indirect_arg_attrs(from);
  copy_discardable_attrs(from, to);
  cn_llvm_call_set_arg_attrs(to,
                             cn_llvm_parameter_attrs(rewriter, convention, inputs, argument_attrs));
  if (cn_op_result_count(from) == 1)
    cn_llvm_call_set_res_attrs(to, is_direct ? cn_func_call_res_attrs(from)
                                             : cn_func_call_indirect_res_attrs(from));
  cn_llvm_call_set_no_inline(to, is_direct && cn_func_call_no_inline(from));
}

static void replace_call(CnRewriter *rewriter, CnConvention convention, CnOp *op,
                         const CnOp *call) {
  unsigned count = cn_op_result_count(op);
  CN_LOCAL_VEC(CnValueVec, results);
  for (unsigned i = 0; i < count; i++)
    cn_vec_push(&results,
                count == 1 ? cn_op_value(call) : cn_llvm_get(rewriter, cn_op_value(call), i));
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    results.data[type_index] = receive_result(rewriter, convention, type, results.data[type_index]);
  cn_replace_op(rewriter, op, cn_values_of(&results));
}

static bool lower_call(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnAttr *name = cn_func_is_call(op) ? cn_func_call_callee(op) : nullptr;
  const CnOp *callee = name ? cn_symbol_lookup(op, name) : nullptr;
  CnConvention convention = cn_llvm_convention(rewriter, callee);
  CN_LOCAL_VEC(CnTypeVec, inputs);
  CnType *result;
  if (!cn_llvm_parameter_types(rewriter, convention, cn_op_operand_types(op), &inputs) ||
      !cn_llvm_return_type(rewriter, convention, cn_op_result_types(op), &result))
    return cn_decline(rewriter, "an argument or a result cannot be passed in LLVM");
  CN_LOCAL_VEC(CnValueVec, parameters);
  CN_FOR_EACH_TYPE (type, cn_op_operand_types(op))
    cn_llvm_pass_argument(rewriter, convention, type, cn_op_operand(adaptor, type_index),
                          &parameters);
  CnOp *call = cn_llvm_call_symbol(rewriter, name, result, cn_values_of(&parameters));
  copy_call_attrs(rewriter, convention, op, call);
  if (callee && is_variadic(callee))
    cn_llvm_call_set_var_callee_type(call, cn_llvm_is_func(callee)
                                               ? cn_llvm_func_function_type(callee)
                                               : lowered_type(rewriter, callee));
  replace_call(rewriter, convention, op, call);
  return true;
}

static const CnPattern patterns[] = {
    CN_CONVERSION(lower_call, .root = CN_FUNC_CALL),
    CN_CONVERSION(lower_call, .root = CN_FUNC_CALL_INDIRECT),
    CN_CONVERSION(lower_function_address, .root = CN_FUNC_CONSTANT),
    CN_CONVERSION(lower_function, .root = CN_FUNC_FUNC),
    CN_CONVERSION(lower_return, .root = CN_FUNC_RETURN),
    CN_END_PATTERNS,
};

void cn_add_func_to_llvm_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
}
