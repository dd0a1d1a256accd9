/* Calls of functions, of intrinsics by name and of inline assembly in LLVM IR. */
#include "llvm/export/writer.h"

static const char *const tail_calls[] = {[CN_LLVM_TAIL_CALL_KIND_NONE] = "call",
                                         [CN_LLVM_TAIL_CALL_KIND_TAIL] = "tail call",
                                         [CN_LLVM_TAIL_CALL_KIND_MUST_TAIL] = "musttail call",
                                         [CN_LLVM_TAIL_CALL_KIND_NO_TAIL] = "notail call"};

static CnType *result_type(const CnOp *op) {
  return cn_op_result_count(op) ? cn_op_type(op) : nullptr;
}

static CnValues group_values(const CnOp *op, unsigned group) {
  return cn_operand_range_values(cn_op_operand_group(op, group));
}

static void write_arguments(CnIrWriter *w, CnValues arguments, const CnAttr *attrs) {
  CN_FOR_EACH_VALUE (argument, arguments) {
    cn_ir_comma(w, argument_index);
    cn_ir_type(w, cn_value_type(argument));
    cn_ir_parameter_attrs(w, attrs, argument_index);
    cn_ir_write(w, " %v", argument);
  }
}

void cn_ir_bundles(CnIrWriter *w, const CnOp *op, unsigned group) {
  CnAttrs tags = cn_stored_attrs(cn_op_attr(op, "op_bundle_tags"));
  for (unsigned i = 0; i < tags.size; i++)
    cn_ir_write(w, "%s%q(%O)", i ? ", " : " [ ", cn_string_attr_value(tags.data[i]),
                cn_operand_range_values(cn_operand_subgroup(cn_op_operand_group(op, group), i)));
  cn_ir_text_if(w, tags.size, " ]");
}

static void write_call_opcode(CnIrWriter *w, const CnOp *op) {
  if (cn_llvm_is_invoke(op)) {
    cn_ir_text(w, "invoke");
    cn_ir_calling_convention(w, cn_llvm_invoke_c_conv(op));
    return;
  }
  cn_ir_text(w, tail_calls[cn_llvm_call_tail_call_kind(op)]);
  if (cn_llvm_takes_fastmath(result_type(op)))
    cn_ir_fastmath(w, cn_llvm_call_fastmath_flags(op));
  cn_ir_calling_convention(w, cn_llvm_call_c_conv(op));
}

/* A guaranteed tail call in a variadic function passes on the extra arguments, and must say so. */
static bool forwards_arguments(const CnOp *op) {
  return cn_llvm_is_call(op) &&
         cn_llvm_call_tail_call_kind(op) == CN_LLVM_TAIL_CALL_KIND_MUST_TAIL &&
         cn_llvm_func_type_var_arg(cn_llvm_func_function_type(cn_op_parent(op)));
}

static void write_indirect_callee(CnIrWriter *w, CnType *type, CnValue *callee) {
  int64_t space = cn_llvm_ptr_type_address_space(cn_value_type(callee));
  if (space)
    cn_ir_write(w, " addrspace(%l)", space);
  cn_ir_write(w, " %t %v(", type, callee);
}

void cn_ir_call(CnIrWriter *w, CnOp *op) {
  bool is_call = cn_llvm_is_call(op);
  CnAttr *callee = is_call ? cn_llvm_call_callee_attr(op) : cn_llvm_invoke_callee_attr(op);
  CnType *variadic =
      is_call ? cn_llvm_call_var_callee_type(op) : cn_llvm_invoke_var_callee_type(op);
  CnType *type = variadic ? variadic : result_type(op);
  CnValues arguments = cn_values_drop(group_values(op, 0), !callee);
  write_call_opcode(w, op);
  cn_ir_parameter_attrs(w, cn_op_attr(op, "res_attrs"), 0);
  if (callee)
    cn_ir_write(w, " %t %@(", type, callee);
  else
    write_indirect_callee(w, type, cn_op_operand(op, 0));
  write_arguments(w, arguments, cn_op_attr(op, "arg_attrs"));
  cn_ir_text_if(w, forwards_arguments(op), arguments.size ? ", ..." : "...");
  cn_ir_char(w, ')');
  cn_ir_function_attrs(w, op);
  cn_ir_bundles(w, op, is_call ? 1 : 3);
  if (is_call)
    cn_ir_alias_metadata(w, op, CN_LLVM_CALL_ACCESS_GROUPS_SLOT);
}

/* The result of an intrinsic, or its whole type if it is variadic. */
static CnType *intrinsic_type(const CnOp *op) {
  static const struct {
    const char *prefix;
    unsigned fixed;
  } variadic[] = {{"llvm.coro.end.results", 0},        {"llvm.coro.suspend.retcon", 0},
                  {"llvm.experimental.deoptimize", 0}, {"llvm.experimental.gc.statepoint", 5},
                  {"llvm.experimental.guard", 1},      {"llvm.experimental.patchpoint", 4},
                  {"llvm.experimental.stackmap", 2},   {"llvm.fake.use", 0},
                  {"llvm.icall.branch.funnel", 0},     {"llvm.localescape", 0}};
  CnContext *context = cn_op_context(op);
  CnTypes inputs = cn_values_types(group_values(op, 0));
  for (size_t i = 0; i < CN_COUNT_OF(variadic); i++) {
    if (cn_str_starts_with(cn_llvm_call_intrinsic_intrin(op), variadic[i].prefix) &&
        inputs.size >= variadic[i].fixed) {
      inputs = cn_types_slice(inputs, 0, variadic[i].fixed);
      return cn_llvm_func_type(context, cn_function_type(context, inputs, cn_op_result_types(op)),
                               true);
    }
  }
  return result_type(op);
}

/* Only LLVM knows which types such a name is overloaded on. It declares the intrinsic itself. */
void cn_ir_call_intrinsic(CnIrWriter *w, CnOp *op) {
  cn_ir_text(w, "call");
  if (cn_llvm_takes_fastmath(result_type(op)))
    cn_ir_fastmath(w, cn_llvm_call_intrinsic_fastmath_flags(op));
  cn_ir_parameter_attrs(w, cn_llvm_call_intrinsic_res_attrs_attr(op), 0);
  cn_ir_write(w, " %t %@(", intrinsic_type(op), cn_llvm_call_intrinsic_intrin_attr(op));
  write_arguments(w, group_values(op, 0), cn_llvm_call_intrinsic_arg_attrs_attr(op));
  cn_ir_char(w, ')');
  cn_ir_bundles(w, op, 1);
}

void cn_ir_inline_asm(CnIrWriter *w, CnOp *op) {
  cn_ir_write(w, "%s %t asm", tail_calls[cn_llvm_inline_asm_tail_call_kind(op)], result_type(op));
  cn_ir_text_if(w, cn_llvm_inline_asm_has_side_effects(op), " sideeffect");
  cn_ir_text_if(w, cn_llvm_inline_asm_is_align_stack(op), " alignstack");
  cn_ir_text_if(w, cn_llvm_inline_asm_asm_dialect(op), " inteldialect");
  cn_ir_write(w, " %q, %q(", cn_llvm_inline_asm_asm_string(op), cn_llvm_inline_asm_constraints(op));
  write_arguments(w, cn_op_operands(op), cn_llvm_inline_asm_operand_attrs_attr(op));
  cn_ir_char(w, ')');
}
