/* The dialect's own hooks, and shorthands for building its ops. */
#include "dialects/llvm/llvm.h"

bool cn_llvm_is_long_struct(const CnType *type) {
  enum { MAX_FIELDS_WRITTEN_OUT = 128 };
  return cn_llvm_is_struct_type(type) && !cn_llvm_struct_type_name(type) &&
         cn_llvm_struct_fields(type).size > MAX_FIELDS_WRITTEN_OUT;
}

static void name_type(CnType *type, CnBuffer *name) {
  if (cn_llvm_is_long_struct(type))
    cn_buffer_text(name, "struct");
}

void cn_llvm_initialize(CnDialect *dialect) {
  cn_attach_interface(cn_dialect_context(dialect), "llvm", &cn_bytecode_interface,
                      &cn_llvm_bytecode_methods);
  static const CnAliasMethods aliases = {.name_type = name_type};
  cn_attach_interface(cn_dialect_context(dialect), "llvm", &cn_alias_interface, &aliases);
  cn_attach_interface(cn_dialect_context(dialect), "llvm", &cn_parameter_attr_interface,
                      &cn_llvm_parameter_attr_methods);
  cn_attach_inliner(dialect, &cn_llvm_inliner_methods);
}

CnElided cn_llvm_elide_defaults(const CnOp *op, CnElided slots) {
  const CnOpDef *def = cn_op_def(op);
  for (unsigned i = 0; i < cn_op_def_slot_count(def) && i < 63; i++)
    if (cn_op_slot(op, i) == cn_op_def_slot_default(def, i))
      slots.slots |= UINT64_C(1) << i;
  return slots;
}

CnValue *cn_llvm_int(CnBuilder *builder, CnType *type, int64_t value) {
  return cn_llvm_mlir_constant(builder, type, cn_int_attr(type, value));
}

CnOp *cn_llvm_call_symbol(CnBuilder *builder, CnAttr *callee, CnType *result, CnValues operands) {
  CnOp *call = cn_llvm_build_call(builder, result, operands, CN_NO_VALUES,
                                  cn_i32_array_attr(builder->context, (CnI32s){}));
  cn_op_set_slot(call, CN_LLVM_CALL_CALLEE_SLOT, callee);
  return call;
}

CnOp *cn_llvm_call_function(CnBuilder *builder, const CnOp *function, CnValues arguments) {
  CnType *type = cn_llvm_func_function_type(function);
  CnOp *call = cn_llvm_call_symbol(builder, cn_flat_symbol_ref_attr(cn_symbol_name(function)),
                                   cn_llvm_function_result(type), arguments);
  if (cn_llvm_func_type_var_arg(type))
    cn_llvm_call_set_var_callee_type(call, type);
  return call;
}

CnOp *cn_llvm_declare_function(CnBuilder *builder, const char *name, CnType *type) {
  CnOp *parent = cn_block_parent_op(builder->block);
  CnOp *table = cn_op_has_trait(parent, CN_TRAIT_SYMBOL_TABLE)
                    ? parent
                    : cn_op_parent_with_trait(parent, CN_TRAIT_SYMBOL_TABLE);
  CnOp *function = cn_symbol_lookup_in(table, cn_string_attr(builder->context, cn_str(name)));
  if (function && (!cn_llvm_is_func(function) || cn_llvm_func_function_type(function) != type)) {
    cn_op_error(function, "has the name of the function '%s', which is needed with the type '%s'",
                name, cn_type_text(type));
    return nullptr;
  }
  CnBuilder at_start = *builder;
  at_start.loc = cn_op_loc(table);
  cn_insert_at_start(&at_start, cn_op_body(table));
  return function ? function : cn_llvm_build_func(&at_start, cn_str(name), type);
}
