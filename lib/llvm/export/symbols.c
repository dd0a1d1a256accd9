/* Functions, globals, aliases and comdats in LLVM IR. */
#include "llvm/export/writer.h"

/* ` linkage dso_local visibility`, without what is the default. */
static void write_linkage(CnIrWriter *w, CnLlvmLinkage linkage, const CnOp *op) {
  static const char *const visibilities[] = {"", " hidden", " protected"};
  if (linkage != CN_LLVM_LINKAGE_EXTERNAL) {
    cn_ir_char(w, ' ');
    cn_llvm_linkage_to_text(linkage, &w->text);
  }
  cn_ir_text_if(w, cn_op_attr(op, "dso_local"), " dso_local");
  if (linkage != CN_LLVM_LINKAGE_INTERNAL && linkage != CN_LLVM_LINKAGE_PRIVATE)
    cn_ir_text(w, visibilities[cn_stored_enum(cn_op_attr(op, "visibility_"))]);
}

static void write_unnamed_addr(CnIrWriter *w, CnLlvmUnnamedAddr kind) {
  static const char *const texts[] = {"", " local_unnamed_addr", " unnamed_addr"};
  cn_ir_text(w, texts[kind]);
}

/* The section, the comdat and the alignment, each after `separator`. */
static void write_placement(CnIrWriter *w, const CnOp *op, const char *separator) {
  CnAttr *section = cn_op_attr(op, "section"), *comdat = cn_op_attr(op, "comdat");
  int64_t alignment = cn_stored_int(cn_op_attr(op, "alignment"));
  if (section)
    cn_ir_write(w, "%ssection %q", separator, cn_string_attr_value(section));
  if (comdat) {
    if (!cn_llvm_is_comdat_selector(cn_symbol_lookup(op, comdat)))
      cn_ir_fail(w, "refers to %s, which is no llvm.comdat_selector", cn_attr_text(comdat));
    cn_ir_write(w, "%scomdat(", separator);
    cn_ir_name(w, '$', cn_string_attr_value(cn_symbol_ref_leaf(comdat)));
    cn_ir_char(w, ')');
  }
  if (alignment)
    cn_ir_write(w, "%salign %l", separator, alignment);
}

static void write_parameters(CnIrWriter *w, const CnOp *op, CnType *type) {
  CnTypes inputs = cn_llvm_function_inputs(type);
  CN_FOR_EACH_TYPE (input, inputs) {
    cn_ir_comma(w, input_index);
    cn_ir_type(w, input);
    cn_ir_parameter_attrs(w, cn_llvm_func_arg_attrs_attr(op), input_index);
    if (cn_op_body(op))
      cn_ir_write(w, " %v", cn_block_argument(cn_op_body(op), input_index));
  }
  cn_ir_text_if(w, cn_llvm_func_type_var_arg(type), inputs.size ? ", ..." : "...");
}

static void write_signature(CnIrWriter *w, const CnOp *op) {
  CnType *type = cn_llvm_func_function_type(op);
  CnAttr *collector = cn_llvm_func_garbage_collector_attr(op);
  write_linkage(w, cn_llvm_func_linkage(op), op);
  cn_ir_calling_convention(w, cn_llvm_func_c_conv(op));
  cn_ir_parameter_attrs(w, cn_llvm_func_res_attrs_attr(op), 0);
  cn_ir_write(w, " %t %@(", cn_llvm_function_result(type), cn_symbol_name(op));
  write_parameters(w, op, type);
  cn_ir_char(w, ')');
  write_unnamed_addr(w, cn_llvm_func_unnamed_addr(op));
  cn_ir_function_attrs(w, op);
  write_placement(w, op, " ");
  if (collector)
    cn_ir_write(w, " gc %q", cn_string_attr_value(collector));
}

static void write_declaration(CnIrWriter *w, const CnOp *op) {
  cn_ir_text(w, "\ndeclare");
  cn_ir_function_metadata(w, op);
  write_signature(w, op);
  cn_ir_char(w, '\n');
}

static void write_definition(CnIrWriter *w, const CnOp *op) {
  CnAttr *personality = cn_llvm_func_personality_attr(op);
  cn_map_clear(&w->numbers);
  cn_ir_text(w, "\ndefine");
  write_signature(w, op);
  if (personality) {
    cn_ir_text(w, " personality ptr ");
    cn_ir_constant(w, (CnIrConstant){cn_llvm_pointer(cn_op_context(op)), personality});
  }
  cn_ir_function_metadata(w, op);
  cn_ir_text(w, " {\n");
  cn_ir_body(w, cn_op_region(op, 0));
  cn_ir_text(w, "}\n");
}

static void write_first_value(CnIrWriter *w, const CnOp *op) {
  CnIrConstant value = {cn_llvm_mlir_global_global_type(op), cn_llvm_mlir_global_value_attr(op)};
  if (cn_op_body(op))
    cn_ir_computed_constant(w, cn_op_operand(cn_block_last_op(cn_op_body(op)), 0));
  else if (value.attr)
    cn_ir_whole_constant(w, value);
  else
    cn_ir_text(w, cn_llvm_mlir_global_linkage(op) == CN_LLVM_LINKAGE_COMMON ? "zeroinitializer"
                                                                            : "undef");
}

static void write_global(CnIrWriter *w, const CnOp *op) {
  CnLlvmLinkage linkage = cn_llvm_mlir_global_linkage(op);
  bool is_external =
      linkage == CN_LLVM_LINKAGE_EXTERNAL && !cn_op_body(op) && !cn_llvm_mlir_global_value_attr(op);
  int64_t space = cn_llvm_mlir_global_addr_space(op);
  cn_ir_write(w, "%@ =%s", cn_symbol_name(op), is_external ? " external" : "");
  write_linkage(w, linkage, op);
  cn_ir_text_if(w, cn_op_attr(op, "thread_local_"), " thread_local");
  write_unnamed_addr(w, cn_llvm_mlir_global_unnamed_addr(op));
  if (space)
    cn_ir_write(w, " addrspace(%l)", space);
  cn_ir_text_if(w, cn_llvm_mlir_global_externally_initialized(op), " externally_initialized");
  cn_ir_write(w, " %s %t", cn_llvm_mlir_global_constant(op) ? "constant" : "global",
              cn_llvm_mlir_global_global_type(op));
  if (!is_external && linkage != CN_LLVM_LINKAGE_EXTERN_WEAK) {
    cn_ir_char(w, ' ');
    write_first_value(w, op);
  }
  write_placement(w, op, ", ");
  cn_ir_passthrough(w, cn_llvm_mlir_global_target_specific_attrs_attr(op));
  cn_ir_char(w, '\n');
}

static void write_alias(CnIrWriter *w, const CnOp *op) {
  cn_ir_write(w, "%@ =", cn_symbol_name(op));
  write_linkage(w, cn_llvm_mlir_alias_linkage(op), op);
  cn_ir_text_if(w, cn_op_attr(op, "thread_local_"), " thread_local");
  write_unnamed_addr(w, cn_llvm_mlir_alias_unnamed_addr(op));
  CnValue *target = cn_op_operand(cn_block_last_op(cn_op_body(op)), 0);
  cn_ir_write(w, " alias %t, ", cn_llvm_mlir_alias_alias_type(op));
  /* Here alone, LLVM takes an expression without its type. */
  if (cn_ir_is_inline(cn_value_defining_op(target)))
    cn_ir_write(w, "%t ", cn_value_type(target));
  cn_ir_computed_constant(w, target);
  cn_ir_char(w, '\n');
}

static void write_comdats(CnIrWriter *w, const CnOp *table) {
  CN_FOR_EACH_OP (op, cn_op_body(table)) {
    w->op = op;
    if (!cn_llvm_is_comdat_selector(op)) {
      cn_ir_refuse(w);
      return;
    }
    cn_ir_name(w, '$', cn_llvm_comdat_selector_sym_name(op));
    cn_ir_text(w, " = comdat ");
    cn_llvm_comdat_to_text(cn_llvm_comdat_selector_comdat(op), &w->text);
    cn_ir_char(w, '\n');
  }
}

void cn_ir_top_level(CnIrWriter *w, CnOp *op) {
  w->op = op;
  if (cn_llvm_is_func(op))
    (cn_op_body(op) ? write_definition : write_declaration)(w, op);
  else if (cn_llvm_is_mlir_global(op))
    write_global(w, op);
  else if (cn_llvm_is_mlir_alias(op))
    write_alias(w, op);
  else if (cn_llvm_is_module_flags(op))
    cn_ir_module_flags(w, op);
  else if (cn_llvm_is_comdat(op))
    write_comdats(w, op);
  else if (!cn_llvm_is_mlir_global_ctors(op) && !cn_llvm_is_mlir_global_dtors(op))
    cn_ir_refuse(w);
}

/* The slots of both kinds of op are the functions, their priorities and their data. */
static void write_structor(CnIrWriter *w, const CnOp *op, size_t index) {
  cn_ir_write(w, "{ i32, ptr, ptr } { i32 %l, ptr %@, ptr ",
              cn_int_attr_value(cn_array_attr_elements(cn_op_slot(op, 1)).data[index]),
              cn_array_attr_elements(cn_op_slot(op, 0)).data[index]);
  cn_ir_constant(w, (CnIrConstant){cn_llvm_pointer(cn_op_context(op)),
                                   cn_array_attr_elements(cn_op_slot(op, 2)).data[index]});
  cn_ir_text(w, " }");
}

void cn_ir_structors(CnIrWriter *w, CnBlock *block, const CnOpClass *op_class, const char *name) {
  CN_LOCAL_VEC(CnOpVec, ops);
  size_t count = 0, written = 0;
  CN_FOR_EACH_OP (op, block) {
    if (cn_op_is(op, op_class)) {
      cn_vec_push(&ops, op);
      count += cn_array_attr_elements(cn_op_slot(op, 0)).size;
    }
  }
  if (!ops.size)
    return;
  cn_ir_write(w, "@%s = appending global [%l x { i32, ptr, ptr }] [", name, (int64_t)count);
  CN_FOR_EACH_ITEM (op, ops) {
    w->op = *op;
    for (size_t i = 0; i < cn_array_attr_elements(cn_op_slot(*op, 0)).size; i++) {
      cn_ir_comma(w, written++);
      write_structor(w, *op, i);
    }
  }
  cn_ir_text(w, "]\n");
}
