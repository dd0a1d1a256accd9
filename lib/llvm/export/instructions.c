/* The instructions of LLVM IR, but for terminators and calls. */
#include "llvm/export/writer.h"

/* How the operands of an instruction follow its name and flags. */
typedef enum Form { OWN_FORM, BINARY, CAST, LIST } Form;

/* What the first slot of its op holds. */
typedef enum Flags { NO_FLAGS, OVERFLOW, FASTMATH, EXACT, DISJOINT, NON_NEGATIVE } Flags;

typedef struct Rule {
  Form form;
  Flags flags;
} Rule;

static const Rule rules[] = {
    [CN_LLVM_OP_ADD] = {BINARY, OVERFLOW},
    [CN_LLVM_OP_SUB] = {BINARY, OVERFLOW},
    [CN_LLVM_OP_MUL] = {BINARY, OVERFLOW},
    [CN_LLVM_OP_SHL] = {BINARY, OVERFLOW},
    [CN_LLVM_OP_UDIV] = {BINARY, EXACT},
    [CN_LLVM_OP_SDIV] = {BINARY, EXACT},
    [CN_LLVM_OP_LSHR] = {BINARY, EXACT},
    [CN_LLVM_OP_ASHR] = {BINARY, EXACT},
    [CN_LLVM_OP_UREM] = {BINARY},
    [CN_LLVM_OP_SREM] = {BINARY},
    [CN_LLVM_OP_AND] = {BINARY},
    [CN_LLVM_OP_XOR] = {BINARY},
    [CN_LLVM_OP_OR] = {BINARY, DISJOINT},
    [CN_LLVM_OP_FADD] = {BINARY, FASTMATH},
    [CN_LLVM_OP_FSUB] = {BINARY, FASTMATH},
    [CN_LLVM_OP_FMUL] = {BINARY, FASTMATH},
    [CN_LLVM_OP_FDIV] = {BINARY, FASTMATH},
    [CN_LLVM_OP_FREM] = {BINARY, FASTMATH},
    [CN_LLVM_OP_FNEG] = {LIST, FASTMATH},
    [CN_LLVM_OP_SELECT] = {LIST, FASTMATH},
    [CN_LLVM_OP_FREEZE] = {LIST},
    [CN_LLVM_OP_EXTRACTELEMENT] = {LIST},
    [CN_LLVM_OP_INSERTELEMENT] = {LIST},
    [CN_LLVM_OP_SEXT] = {CAST},
    [CN_LLVM_OP_ZEXT] = {CAST, NON_NEGATIVE},
    [CN_LLVM_OP_TRUNC] = {CAST, OVERFLOW},
    [CN_LLVM_OP_SITOFP] = {CAST},
    [CN_LLVM_OP_UITOFP] = {CAST, NON_NEGATIVE},
    [CN_LLVM_OP_FPTOSI] = {CAST},
    [CN_LLVM_OP_FPTOUI] = {CAST},
    [CN_LLVM_OP_FPEXT] = {CAST},
    [CN_LLVM_OP_FPTRUNC] = {CAST},
    [CN_LLVM_OP_PTRTOINT] = {CAST},
    [CN_LLVM_OP_INTTOPTR] = {CAST},
    [CN_LLVM_OP_ADDRSPACECAST] = {CAST},
    [CN_LLVM_OP_BITCAST] = {CAST},
};

static Rule rule_of(const CnOp *op) {
  size_t index = (size_t)cn_op_index_in(op, &cn_llvm_dialect);
  return index < CN_COUNT_OF(rules) ? rules[index] : (Rule){};
}

static void write_address_flags(CnIrWriter *w, CnLlvmGepNoWrapFlags flags) {
  if (flags & CN_LLVM_GEP_NO_WRAP_FLAGS_INBOUNDS_FLAG)
    cn_ir_text(w, " inbounds");
  else
    cn_ir_text_if(w, flags & CN_LLVM_GEP_NO_WRAP_FLAGS_NUSW, " nusw");
  cn_ir_text_if(w, flags & CN_LLVM_GEP_NO_WRAP_FLAGS_NUW, " nuw");
}

void cn_ir_flags(CnIrWriter *w, const CnOp *op) {
  static const char *const overflow[] = {"", " nsw", " nuw", " nuw nsw"};
  static const char *const keywords[] = {
      [EXACT] = " exact", [DISJOINT] = " disjoint", [NON_NEGATIVE] = " nneg"};
  Flags flags = rule_of(op).flags;
  if (flags == OVERFLOW)
    cn_ir_text(w, overflow[cn_stored_enum(cn_op_slot(op, 0)) & 3]);
  else if (flags == FASTMATH && cn_llvm_takes_fastmath(cn_op_type(op)))
    cn_ir_fastmath(w, (CnLlvmFastmathFlags)cn_stored_enum(cn_op_slot(op, 0)));
  else if (flags >= EXACT)
    cn_ir_text_if(w, cn_op_slot(op, 0), keywords[flags]);
  else if (cn_llvm_is_getelementptr(op))
    write_address_flags(w, cn_llvm_getelementptr_no_wrap_flags(op));
}

/* The bits in a number or in a vector of them, or 0. */
static int64_t bit_count(const CnType *type) {
  if (!cn_is_integer_or_float(cn_element_type(type)))
    return 0;
  return cn_shape_product(CN_I64S(cn_type_width(cn_element_type(type)),
                                  cn_is_vector(type) ? cn_type_element_count(type) : 1));
}

/* The dialect, like MLIR's, leaves these rules to LLVM, whose errors have no place in the input. */
static bool is_valid_cast(const CnOp *op, const CnType *from, const CnType *to) {
  if (cn_llvm_is_bitcast(op))
    return !bit_count(from) || !bit_count(to) || bit_count(from) == bit_count(to);
  if (cn_with_element_type(from, cn_element_type(to)) != to)
    return false;
  if (cn_llvm_is_trunc(op) || cn_llvm_is_fptrunc(op))
    return bit_count(from) > bit_count(to);
  return !cn_llvm_is_fpext(op) || bit_count(from) < bit_count(to);
}

/* A cast to the same type does nothing, which LLVM allows only of a bitcast. */
static void write_cast(CnIrWriter *w, const CnOp *op) {
  CnType *from = cn_value_type(cn_op_operand(op, 0)), *to = cn_op_type(op);
  if (from == to) {
    cn_ir_text(w, "bitcast");
  } else if (is_valid_cast(op, from, to)) {
    cn_buffer_str(&w->text, cn_ir_mnemonic(op));
    cn_ir_flags(w, op);
  } else {
    cn_ir_fail(w, "cannot cast '%s' to '%s'", cn_type_text(from), cn_type_text(to));
  }
  cn_ir_write(w, " %o to %t", cn_op_operand(op, 0), to);
  if (cn_llvm_is_inttoptr(op))
    cn_ir_dereferenceable(w, cn_llvm_inttoptr_dereferenceable_attr(op));
}

static void write_regular(CnIrWriter *w, const CnOp *op, Form form) {
  cn_buffer_str(&w->text, cn_ir_mnemonic(op));
  cn_ir_flags(w, op);
  if (form == BINARY)
    cn_ir_write(w, " %o, %v", cn_op_operand(op, 0), cn_op_operand(op, 1));
  else
    cn_ir_write(w, " %O", cn_op_operands(op));
}

/* The dialect puts `_` before the cases of an enum that are keywords of C++. */
static void drop_underscore(CnIrWriter *w, size_t at) {
  if (w->text.data[at] == '_')
    memmove(w->text.data + at, w->text.data + at + 1, --w->text.size - at);
}

static void write_comparison(CnIrWriter *w, CnOp *op) {
  cn_buffer_str(&w->text, cn_ir_mnemonic(op));
  if (cn_llvm_is_fcmp(op))
    cn_ir_fastmath(w, cn_llvm_fcmp_fastmath_flags(op));
  cn_ir_char(w, ' ');
  size_t start = w->text.size;
  if (cn_llvm_is_fcmp(op))
    cn_llvm_f_cmp_predicate_to_text(cn_llvm_fcmp_predicate(op), &w->text);
  else
    cn_llvm_i_cmp_predicate_to_text(cn_llvm_icmp_predicate(op), &w->text);
  drop_underscore(w, start);
  cn_ir_write(w, " %o, %v", cn_op_operand(op, 0), cn_op_operand(op, 1));
}

/* Vectors and aggregates */

static void write_shuffle(CnIrWriter *w, CnOp *op) {
  CnI32s mask = cn_i32_array_values(cn_llvm_shufflevector_mask(op));
  cn_ir_write(w, "shufflevector %O, ", cn_op_operands(op));
  if (cn_vector_scalable_dims(cn_op_type(op))) {
    cn_ir_write(w, "<vscale x %l x i32> %s", (int64_t)mask.size,
                mask.data[0] < 0 ? "poison" : "zeroinitializer");
    return;
  }
  cn_ir_write(w, "<%l x i32> <", (int64_t)mask.size);
  for (size_t i = 0; i < mask.size; i++) {
    cn_ir_comma(w, i);
    cn_ir_write(w, mask.data[i] < 0 ? "i32 poison" : "i32 %l", (int64_t)mask.data[i]);
  }
  cn_ir_char(w, '>');
}

static void write_field_access(CnIrWriter *w, CnOp *op) {
  CnI64s position = cn_i64_array_values(cn_op_slot(op, 0));
  if (!position.size) {
    /* LLVM needs an index. With none, the op gives its last operand. */
    CnValue *whole = cn_op_operand(op, cn_op_operand_count(op) - 1);
    cn_ir_write(w, "select i1 true, %o, %o", whole, whole);
    return;
  }
  cn_ir_write(w, "%S %O", cn_ir_mnemonic(op), cn_op_operands(op));
  CN_FOR_EACH_ITEM (index, position)
    cn_ir_write(w, ", %l", *index);
}

/* Memory */

static void write_alignment(CnIrWriter *w, int64_t alignment) {
  if (alignment < 0 || alignment & (alignment - 1) || alignment > INT64_C(1) << 32)
    cn_ir_fail(w, "needs an alignment that is a power of two, up to 2^32");
  if (alignment)
    cn_ir_write(w, ", align %l", alignment);
}

static void write_scope(CnIrWriter *w, const CnAttr *scope) {
  if (scope)
    cn_ir_write(w, " syncscope(%q)", cn_string_attr_value(scope));
}

static void write_ordering(CnIrWriter *w, CnLlvmAtomicOrdering ordering) {
  cn_ir_char(w, ' ');
  cn_llvm_atomic_ordering_to_text(ordering, &w->text);
}

static void write_alloca(CnIrWriter *w, CnOp *op) {
  int64_t space = cn_llvm_ptr_type_address_space(cn_op_type(op));
  cn_ir_write(w, "alloca%s %t, %o", cn_llvm_alloca_inalloca(op) ? " inalloca" : "",
              cn_llvm_alloca_elem_type(op), cn_op_operand(op, 0));
  write_alignment(w, cn_llvm_alloca_alignment(op));
  if (space)
    cn_ir_write(w, ", addrspace(%l)", space);
}

static void write_address(CnIrWriter *w, CnOp *op) {
  cn_ir_text(w, "getelementptr");
  cn_ir_flags(w, op);
  cn_ir_write(w, " %t, %o", cn_llvm_getelementptr_elem_type(op), cn_op_operand(op, 0));
  unsigned next = 1;
  CnI32s indices = cn_i32_array_values(cn_llvm_getelementptr_raw_constant_indices(op));
  CN_FOR_EACH_ITEM (index, indices) {
    if (*index == CN_LLVM_DYNAMIC_INDEX)
      cn_ir_write(w, ", %o", cn_op_operand(op, next++));
    else
      cn_ir_write(w, ", i32 %l", (int64_t)*index);
  }
}

static_assert((int)CN_LLVM_LOAD_SYNCSCOPE_SLOT == (int)CN_LLVM_STORE_SYNCSCOPE_SLOT,
              "a load and a store start with the same slots");

static void write_access(CnIrWriter *w, CnOp *op) {
  bool is_load = cn_llvm_is_load(op);
  uint64_t ordering = cn_stored_enum(cn_op_slot(op, CN_LLVM_LOAD_ORDERING_SLOT));
  cn_ir_text(w, is_load ? "load " : "store ");
  cn_ir_text_if(w, ordering, "atomic ");
  cn_ir_text_if(w, cn_op_slot(op, CN_LLVM_LOAD_VOLATILE__SLOT), "volatile ");
  if (is_load)
    cn_ir_write(w, "%t, ", cn_op_type(op));
  cn_ir_write(w, "%O", cn_op_operands(op));
  if (ordering) {
    write_scope(w, cn_op_slot(op, CN_LLVM_LOAD_SYNCSCOPE_SLOT));
    write_ordering(w, (CnLlvmAtomicOrdering)ordering);
  }
  write_alignment(w, cn_stored_int(cn_op_slot(op, CN_LLVM_LOAD_ALIGNMENT_SLOT)));
  cn_ir_text_if(w, cn_op_slot(op, CN_LLVM_LOAD_NONTEMPORAL_SLOT), ", !nontemporal !{i32 1}");
  cn_ir_text_if(w, cn_op_slot(op, CN_LLVM_LOAD_INVARIANT_GROUP_SLOT), ", !invariant.group !{}");
  if (is_load) {
    cn_ir_text_if(w, cn_llvm_load_invariant(op), ", !invariant.load !{}");
    cn_ir_dereferenceable(w, cn_llvm_load_dereferenceable_attr(op));
  }
  cn_ir_alias_metadata(
      w, op, is_load ? CN_LLVM_LOAD_ACCESS_GROUPS_SLOT : CN_LLVM_STORE_ACCESS_GROUPS_SLOT);
}

static void write_atomic_update(CnIrWriter *w, CnOp *op) {
  cn_ir_text(w, cn_op_slot(op, CN_LLVM_ATOMICRMW_VOLATILE__SLOT) ? "atomicrmw volatile "
                                                                 : "atomicrmw ");
  size_t start = w->text.size;
  cn_llvm_atomic_bin_op_to_text(cn_llvm_atomicrmw_bin_op(op), &w->text);
  drop_underscore(w, start);
  cn_ir_write(w, " %O", cn_op_operands(op));
  write_scope(w, cn_llvm_atomicrmw_syncscope_attr(op));
  write_ordering(w, cn_llvm_atomicrmw_ordering(op));
  write_alignment(w, cn_llvm_atomicrmw_alignment(op));
  cn_ir_alias_metadata(w, op, CN_LLVM_ATOMICRMW_ACCESS_GROUPS_SLOT);
}

static void write_exchange(CnIrWriter *w, CnOp *op) {
  cn_ir_write(w, "cmpxchg%s%s %O", cn_llvm_cmpxchg_weak(op) ? " weak" : "",
              cn_op_slot(op, CN_LLVM_CMPXCHG_VOLATILE__SLOT) ? " volatile" : "",
              cn_op_operands(op));
  write_scope(w, cn_llvm_cmpxchg_syncscope_attr(op));
  write_ordering(w, cn_llvm_cmpxchg_success_ordering(op));
  write_ordering(w, cn_llvm_cmpxchg_failure_ordering(op));
  write_alignment(w, cn_llvm_cmpxchg_alignment(op));
  cn_ir_alias_metadata(w, op, CN_LLVM_CMPXCHG_ACCESS_GROUPS_SLOT);
}

static void write_fence(CnIrWriter *w, CnOp *op) {
  cn_ir_text(w, "fence");
  write_scope(w, cn_llvm_fence_syncscope_attr(op));
  write_ordering(w, cn_llvm_fence_ordering(op));
}

/* The rest */

static void write_next_argument(CnIrWriter *w, CnOp *op) {
  cn_ir_write(w, "va_arg %o, %t", cn_op_operand(op, 0), cn_op_type(op));
}

static void write_landing_pad(CnIrWriter *w, CnOp *op) {
  cn_ir_write(w, "landingpad %t%s", cn_op_type(op),
              cn_llvm_landingpad_cleanup(op) ? " cleanup" : "");
  CN_FOR_EACH_VALUE (clause, cn_op_operands(op)) {
    cn_ir_write(w, " %s %t ", cn_llvm_is_array_type(cn_value_type(clause)) ? "filter" : "catch",
                cn_value_type(clause));
    cn_ir_computed_constant(w, clause);
  }
}

static void (*const own_forms[])(CnIrWriter *w, CnOp *op) = {
    [CN_LLVM_OP_ICMP] = write_comparison,
    [CN_LLVM_OP_FCMP] = write_comparison,
    [CN_LLVM_OP_SHUFFLEVECTOR] = write_shuffle,
    [CN_LLVM_OP_EXTRACTVALUE] = write_field_access,
    [CN_LLVM_OP_INSERTVALUE] = write_field_access,
    [CN_LLVM_OP_ALLOCA] = write_alloca,
    [CN_LLVM_OP_GETELEMENTPTR] = write_address,
    [CN_LLVM_OP_LOAD] = write_access,
    [CN_LLVM_OP_STORE] = write_access,
    [CN_LLVM_OP_ATOMICRMW] = write_atomic_update,
    [CN_LLVM_OP_CMPXCHG] = write_exchange,
    [CN_LLVM_OP_FENCE] = write_fence,
    [CN_LLVM_OP_VA_ARG] = write_next_argument,
    [CN_LLVM_OP_LANDINGPAD] = write_landing_pad,
    [CN_LLVM_OP_CALL] = cn_ir_call,
    [CN_LLVM_OP_CALL_INTRINSIC] = cn_ir_call_intrinsic,
    [CN_LLVM_OP_INLINE_ASM] = cn_ir_inline_asm,
};

void cn_ir_instruction(CnIrWriter *w, CnOp *op) {
  int index = cn_op_index_in(op, &cn_llvm_dialect);
  Form form = rule_of(op).form;
  if (form == CAST)
    write_cast(w, op);
  else if (form != OWN_FORM)
    write_regular(w, op, form);
  else if ((size_t)index < CN_COUNT_OF(own_forms) && own_forms[index])
    own_forms[index](w, op);
  else if (index >= 0 && cn_str_starts_with(cn_ir_mnemonic(op), "intr."))
    cn_ir_intrinsic(w, op);
  else
    cn_ir_refuse(w);
}
