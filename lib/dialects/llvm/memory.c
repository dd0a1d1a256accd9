/* Addresses, loads, stores and atomics. */
#include "dialects/llvm/llvm.h"

/* indices ::= (integer | operand),* */
bool cn_llvm_parse_indices(CnParser *parser, CnParsedOperandVec *dynamic, CnAttr **raw) {
  typedef CN_VEC(int32_t) IndexVec;
  CN_LOCAL_VEC(IndexVec, indices);
  CN_PARSE_LIST (parser, CN_LIST_BARE) {
    int64_t index = CN_LLVM_DYNAMIC_INDEX;
    CnParsedOperand operand;
    bool is_constant = cn_at_integer(parser);
    if (is_constant ? !cn_parse_i64(parser, &index) : !cn_parse_operand(parser, &operand))
      return false;
    if (!is_constant)
      cn_vec_push(dynamic, operand);
    else if (index <= CN_LLVM_DYNAMIC_INDEX || index > INT32_MAX)
      return cn_parse_error(
          parser, "a constant index must fit in 32 bits; pass a larger one as an operand");
    cn_vec_push(&indices, (int32_t)index);
  }
  *raw = cn_i32_array_attr(cn_parser_context(parser), CN_SPAN(CnI32s, indices));
  return cn_parser_ok(parser);
}

void cn_llvm_print_indices(CnPrinter *printer, CnOp *op, CnValues dynamic, CnAttr *raw) {
  CnI32s indices = cn_i32_array_values(raw);
  for (size_t i = 0, next = 0; i < indices.size; i++) {
    cn_print_comma(printer, i);
    if (indices.data[i] == CN_LLVM_DYNAMIC_INDEX)
      cn_print_value(printer, cn_value_at(dynamic, next++));
    else
      cn_print_i64(printer, indices.data[i]);
  }
}

/* The first index steps over whole elements; each later one goes into the element. */
static bool check_path(CnOp *op, CnI32s indices) {
  CnType *type = cn_llvm_getelementptr_elem_type(op);
  for (size_t i = 1; i < indices.size; i++) {
    CnType *outer = type;
    if (cn_llvm_is_array_type(outer))
      type = cn_llvm_array_type_element_type(outer);
    else
      type = cn_is_vector(outer) ? cn_element_type(outer)
                                 : cn_llvm_field_type(outer, CN_I64S(indices.data[i]));
    if (!type)
      return cn_op_error(op, "index #%zu must be a constant that picks a field of '%s'", i,
                         cn_type_text(outer));
  }
  return true;
}

bool cn_llvm_getelementptr_verify(CnOp *op) {
  CnI32s indices = cn_i32_array_values(cn_llvm_getelementptr_raw_constant_indices_attr(op));
  uint32_t dynamic = 0;
  CN_FOR_EACH_ITEM (index, indices)
    dynamic += *index == CN_LLVM_DYNAMIC_INDEX;
  if (dynamic != cn_llvm_getelementptr_dynamic_indices(op).size)
    return cn_op_error(op, "needs %u dynamic indices, but has %u", dynamic,
                       cn_llvm_getelementptr_dynamic_indices(op).size);
  return check_path(op, indices);
}

/* p[0] -> p, and constant operands become constant indices */
bool cn_llvm_getelementptr_fold(CnOp *op, CnFold *fold) {
  CnI32s old = cn_i32_array_values(cn_llvm_getelementptr_raw_constant_indices_attr(op));
  if (old.size == 1 && old.data[0] == 0)
    return cn_fold_to_value(fold, cn_llvm_getelementptr_base(op));
  int32_t *indices = cn_arena_copy(fold->scratch, old.data, old.size * sizeof *old.data);
  CN_LOCAL_VEC(CnValueVec, kept);
  for (size_t i = 0, operand = 1; i < old.size; i++) {
    if (indices[i] != CN_LLVM_DYNAMIC_INDEX)
      continue;
    int64_t index;
    if (cn_mixed_constant(cn_mixed_attr(fold->operands[operand]), &index) &&
        index > CN_LLVM_DYNAMIC_INDEX && index <= INT32_MAX)
      indices[i] = (int32_t)index;
    else
      cn_vec_push(&kept, cn_op_operand(op, (unsigned)operand));
    operand++;
  }
  if (kept.size == cn_llvm_getelementptr_dynamic_indices(op).size)
    return false;
  cn_operand_range_assign(cn_llvm_getelementptr_dynamic_indices_range(op), cn_values_of(&kept));
  cn_llvm_getelementptr_set_raw_constant_indices(
      op, cn_i32_array_attr(cn_op_context(op), (CnI32s){indices, old.size}));
  return true;
}

/* Atomics */

static bool can_be_atomic(const CnType *type) {
  if (!cn_is_integer_or_float(type))
    return cn_llvm_is_ptr_type(type);
  return cn_type_width(type) >= 8 && __builtin_popcount(cn_type_width(type)) == 1;
}

static bool report_type(const CnOp *op, CnType *type) {
  return cn_op_error(op, "cannot work atomically on '%s'", cn_type_text(type));
}

static bool report_ordering(const CnOp *op, CnLlvmAtomicOrdering ordering) {
  CN_LOCAL_BUFFER(text);
  cn_llvm_atomic_ordering_to_text(ordering, &text);
  return cn_op_error(op, "cannot have the ordering '%s'", cn_buffer_view(&text).data);
}

static CnLlvmAtomicOrdering ordering_of(const CnOp *op) {
  return cn_llvm_is_load(op) ? cn_llvm_load_ordering(op) : cn_llvm_store_ordering(op);
}

bool cn_llvm_verify_access(CnOp *op) {
  bool loads = cn_llvm_is_load(op);
  CnType *type = cn_value_type(loads ? cn_op_value(op) : cn_llvm_store_value(op));
  CnLlvmAtomicOrdering ordering = ordering_of(op);
  if (ordering == CN_LLVM_ATOMIC_ORDERING_NOT_ATOMIC)
    return !cn_op_attr(op, "syncscope") || cn_op_error(op, "has a syncscope, but is not atomic");
  if (ordering == CN_LLVM_ATOMIC_ORDERING_ACQ_REL ||
      ordering == (loads ? CN_LLVM_ATOMIC_ORDERING_RELEASE : CN_LLVM_ATOMIC_ORDERING_ACQUIRE))
    return report_ordering(op, ordering);
  if (!can_be_atomic(type))
    return report_type(op, type);
  return cn_op_attr(op, "alignment") || cn_op_error(op, "is atomic, so it needs an alignment");
}

/* A volatile or ordered access may also synchronise with anything else. */
static void access_effects(CnOp *op, CnEffectVec *effects) {
  bool loads = cn_llvm_is_load(op);
  cn_vec_push(effects,
              (CnEffect){loads ? CN_EFFECT_READ : CN_EFFECT_WRITE, cn_op_operand(op, !loads)});
  if (cn_op_attr(op, "volatile_") || ordering_of(op) > CN_LLVM_ATOMIC_ORDERING_UNORDERED) {
    cn_vec_push(effects, (CnEffect){CN_EFFECT_READ});
    cn_vec_push(effects, (CnEffect){CN_EFFECT_WRITE});
  }
}

const CnMemoryEffectsMethods cn_llvm_access_effects = {access_effects};

static bool suits(CnLlvmAtomicBinOp operation, const CnType *type) {
  bool is_float =
      (operation >= CN_LLVM_ATOMIC_BIN_OP_FADD && operation <= CN_LLVM_ATOMIC_BIN_OP_FMIN) ||
      operation >= CN_LLVM_ATOMIC_BIN_OP_FMAXIMUM;
  if (is_float)
    return cn_is_float(cn_element_type(type));
  return can_be_atomic(type) && (operation == CN_LLVM_ATOMIC_BIN_OP_XCHG || cn_is_integer(type));
}

static bool check_at_least(const CnOp *op, CnLlvmAtomicOrdering ordering,
                           CnLlvmAtomicOrdering least) {
  return ordering >= least || report_ordering(op, ordering);
}

bool cn_llvm_atomicrmw_verify(CnOp *op) {
  return (suits(cn_llvm_atomicrmw_bin_op(op), cn_op_type(op)) || report_type(op, cn_op_type(op))) &&
         check_at_least(op, cn_llvm_atomicrmw_ordering(op), CN_LLVM_ATOMIC_ORDERING_MONOTONIC);
}

bool cn_llvm_cmpxchg_verify(CnOp *op) {
  CnType *type = cn_value_type(cn_llvm_cmpxchg_val(op));
  CnLlvmAtomicOrdering failure = cn_llvm_cmpxchg_failure_ordering(op);
  if (!can_be_atomic(type) || cn_is_float(type))
    return report_type(op, type);
  if (failure == CN_LLVM_ATOMIC_ORDERING_RELEASE || failure == CN_LLVM_ATOMIC_ORDERING_ACQ_REL)
    return report_ordering(op, failure);
  return check_at_least(op, CN_MIN(failure, cn_llvm_cmpxchg_success_ordering(op)),
                        CN_LLVM_ATOMIC_ORDERING_MONOTONIC);
}

bool cn_llvm_fence_verify(CnOp *op) {
  return check_at_least(op, cn_llvm_fence_ordering(op), CN_LLVM_ATOMIC_ORDERING_ACQUIRE);
}

static void assembly_effects(CnOp *op, CnEffectVec *effects) {
  if (!cn_llvm_inline_asm_has_side_effects(op))
    return;
  cn_vec_push(effects, (CnEffect){CN_EFFECT_READ});
  cn_vec_push(effects, (CnEffect){CN_EFFECT_WRITE});
}

const CnMemoryEffectsMethods cn_llvm_inline_asm_memory_effects = {assembly_effects};
