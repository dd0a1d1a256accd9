/* Small pieces of llvm IR that the lowerings share, and calls of the C library. */
#include "conversions/to_llvm/build.h"

bool cn_llvm_replace(CnRewriter *rewriter, CnOp *op, CnValue *value) {
  cn_replace_op_with_value(rewriter, op, value);
  return true;
}

/* Where only a plain branch with no argument leads into the block, as after an earlier split, the
 * ops before `op` move instead of those after it. */
CnBlock *cn_llvm_split_before(CnRewriter *rewriter, CnOp *op) {
  CnBlock *head = cn_op_block(op);
  CnBlock *predecessor = cn_block_single_predecessor(head);
  CnOp *branch = predecessor && predecessor != head ? cn_block_last_op(predecessor) : nullptr;
  if (!branch || cn_op_successor_count(branch) > 2 || cn_block_argument_count(head)) {
    cn_split_block(rewriter, head, op);
  } else {
    CnBlock *rest = head;
    head = cn_build_block(rewriter, cn_block_region(rest), rest, CN_NO_TYPES);
    while (cn_block_first_op(rest) != op)
      cn_move_op(rewriter, cn_block_first_op(rest), head, nullptr);
    for (unsigned i = 0; i < cn_op_successor_count(branch); i++)
      if (cn_op_successor(branch, i) == rest)
        cn_op_set_successor(branch, i, head);
    cn_notify_modified(rewriter, branch);
  }
  cn_insert_before(rewriter, op);
  return head;
}

CnValue *cn_llvm_index(CnRewriter *rewriter, int64_t value) {
  return cn_llvm_mlir_constant(rewriter, cn_llvm_index_type(rewriter),
                               cn_index_attr(rewriter->context, value));
}

CnValue *cn_llvm_get(CnBuilder *builder, CnValue *aggregate, int64_t field) {
  return cn_llvm_extractvalue(builder, aggregate, CN_I64S(field));
}

CnValue *cn_llvm_set(CnBuilder *builder, CnValue *aggregate, int64_t field, CnValue *value) {
  return cn_llvm_insertvalue(builder, aggregate, value, CN_I64S(field));
}

CnValue *cn_llvm_make_struct(CnBuilder *builder, CnType *type, CnValues fields) {
  CnValue *aggregate = cn_llvm_mlir_poison(builder, type);
  CN_FOR_EACH_VALUE (field, fields)
    aggregate = cn_llvm_set(builder, aggregate, field_index, field);
  return aggregate;
}

CnValue *cn_llvm_splat(CnBuilder *builder, CnType *type, CnAttr *scalar) {
  return cn_llvm_mlir_constant(builder, type,
                               cn_is_vector(type) ? cn_splat_attr(type, scalar) : scalar);
}

/* Memory */

CnValue *cn_llvm_address(CnBuilder *builder, CnValue *base, CnType *element, CnI32s indices,
                         CnValues dynamic) {
  return cn_llvm_getelementptr(builder, cn_value_type(base), base, dynamic,
                               cn_i32_array_attr(builder->context, indices), element);
}

CnValue *cn_llvm_advance(CnBuilder *builder, CnValue *base, CnType *element, CnValue *count) {
  return cn_llvm_address(builder, base, element, CN_I32S(CN_LLVM_DYNAMIC_INDEX), CN_VALUES(count));
}

CnValue *cn_llvm_byte_size(CnRewriter *rewriter, CnType *element, CnValue *count) {
  CnValue *null = cn_llvm_mlir_zero(rewriter, cn_llvm_pointer(rewriter->context));
  CnValue *end = count ? cn_llvm_advance(rewriter, null, element, count)
                       : cn_llvm_address(rewriter, null, element, CN_I32S(1), CN_NO_VALUES);
  return cn_llvm_ptrtoint(rewriter, cn_llvm_index_type(rewriter), end);
}

CnValue *cn_llvm_stack_slot(CnRewriter *rewriter, CnType *type) {
  return cn_llvm_alloca(rewriter, cn_llvm_pointer(rewriter->context), cn_llvm_index(rewriter, 1),
                        type);
}

CnValue *cn_llvm_spill(CnRewriter *rewriter, CnValue *value) {
  CnValue *slot = cn_llvm_stack_slot(rewriter, cn_value_type(value));
  cn_llvm_build_store(rewriter, value, slot);
  return slot;
}

CnValue *cn_llvm_cast_pointer(CnBuilder *builder, CnValue *pointer, CnType *type) {
  return cn_value_type(pointer) == type ? pointer : cn_llvm_addrspacecast(builder, type, pointer);
}

/* Symbols */

static bool declare_callee(CnRewriter *rewriter, CnOp *call, CnAttr *name) {
  CnType *result = cn_op_result_count(call) ? cn_op_type(call) : nullptr;
  cn_insert_before(rewriter, call);
  return cn_llvm_declare_function(
      rewriter, cn_string_attr_value(name).data,
      cn_llvm_function_of(rewriter->context, cn_op_operand_types(call), result));
}

CnValue *cn_llvm_call_external(CnRewriter *rewriter, const char *name, CnType *result,
                               CnValues arguments) {
  CnAttr *symbol = cn_string_attr(rewriter->context, cn_str(name));
  CnOp *call = cn_llvm_call_symbol(rewriter, cn_flat_symbol_ref_attr(symbol), result, arguments);
  cn_convert_outside(rewriter, call, declare_callee, symbol);
  return result ? cn_op_value(call) : nullptr;
}

CnValue *cn_llvm_allocate(CnRewriter *rewriter, CnValue *size, CnValue *alignment) {
  bool is_generic = cn_llvm_options(rewriter)->generic_functions;
  CnType *pointer = cn_llvm_pointer(rewriter->context);
  if (!alignment)
    return cn_llvm_call_external(rewriter, is_generic ? "_mlir_memref_to_llvm_alloc" : "malloc",
                                 pointer, CN_VALUES(size));
  return cn_llvm_call_external(rewriter,
                               is_generic ? "_mlir_memref_to_llvm_aligned_alloc" : "aligned_alloc",
                               pointer, CN_VALUES(alignment, size));
}

void cn_llvm_free(CnRewriter *rewriter, CnValue *pointer) {
  bool is_generic = cn_llvm_options(rewriter)->generic_functions;
  pointer = cn_llvm_cast_pointer(rewriter, pointer, cn_llvm_pointer(rewriter->context));
  cn_llvm_call_external(rewriter, is_generic ? "_mlir_memref_to_llvm_free" : "free", nullptr,
                        CN_VALUES(pointer));
}

static CnType *array_type_for(const CnAttr *bytes) {
  const CnType *tensor = cn_attr_type(bytes);
  return cn_llvm_array_type(cn_attr_context(bytes), cn_element_type(tensor),
                            cn_type_dim(tensor, 0));
}

/* Until now, `address` has had only the stem of the global's name. */
static bool define_string(CnRewriter *rewriter, CnOp *address, CnAttr *bytes) {
  CnOp *table = cn_nearest_symbol_table(address);
  if (!table)
    return cn_op_error(address, "is in no symbol table that could hold its text");
  CnAttr *stem = cn_symbol_ref_leaf(cn_llvm_mlir_addressof_global_name(address));
  CnAttr *name = cn_unused_symbol_name(table, cn_string_attr_value(stem));
  cn_insert_at_start(rewriter, cn_op_body(table));
  CnOp *global = cn_llvm_build_mlir_global(rewriter, array_type_for(bytes),
                                           cn_string_attr_value(name), CN_LLVM_LINKAGE_PRIVATE);
  cn_llvm_mlir_global_set_constant(global, true);
  cn_llvm_mlir_global_set_value(global, bytes);
  cn_llvm_mlir_addressof_set_global_name(address, cn_flat_symbol_ref_attr(name));
  return true;
}

CnValue *cn_llvm_c_string(CnRewriter *rewriter, const char *stem, CnStr text) {
  CnContext *context = rewriter->context;
  CN_LOCAL_BUFFER(terminated);
  cn_buffer_str(&terminated, text);
  cn_buffer_char(&terminated, '\0');
  CnType *tensor =
      cn_tensor_type(CN_I64S((int64_t)terminated.size), cn_int_type(context, 8), nullptr);
  CnAttr *bytes = cn_dense_from_bytes(tensor, terminated.data, terminated.size);
  CnOp *address =
      cn_llvm_build_mlir_addressof(rewriter, cn_llvm_pointer(context),
                                   cn_flat_symbol_ref_attr(cn_string_attr(context, cn_str(stem))));
  cn_convert_outside(rewriter, address, define_string, bytes);
  return cn_llvm_address(rewriter, cn_op_value(address), array_type_for(bytes), CN_I32S(0),
                         CN_NO_VALUES);
}
