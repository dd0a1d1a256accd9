/* The ops `llvm.intr.*` as calls in LLVM IR. Where LLVM has changed an intrinsic, it is written as
 * version 19 has it, which later versions upgrade as they read. */
#include "llvm/export/writer.h"

/* `overloads` lists what the types in the name come from, and `arguments` what is passed:
 *
 *   0 1 2  an operand             r    the result
 *   a b c  the op's first slots   f g  the result's first and second field
 *   p      the third operand, or poison if there is none
 *   s      the size of a whole object         m    a list of the one node in the first slot
 *
 * An op with no row is overloaded on its result, is passed its operands and then its integer
 * slots, and has its own name. */
typedef struct Rule {
  const char *overloads, *arguments, *name;
} Rule;

static const Rule rules[] = {
    [CN_LLVM_OP_INTR_ASSUME] = {"", "0"},
    [CN_LLVM_OP_INTR_EH_TYPEID_FOR] = {"0"},
    [CN_LLVM_OP_INTR_EXPERIMENTAL_NOALIAS_SCOPE_DECL] = {"", "m"},
    [CN_LLVM_OP_INTR_EXPERIMENTAL_VP_STRIDED_LOAD] = {"r01"},
    [CN_LLVM_OP_INTR_EXPERIMENTAL_VP_STRIDED_STORE] = {"012"},
    [CN_LLVM_OP_INTR_FREXP] = {"fg"},
    [CN_LLVM_OP_INTR_GET_ACTIVE_LANE_MASK] = {"r0"},
    [CN_LLVM_OP_INTR_IS_CONSTANT] = {"0"},
    [CN_LLVM_OP_INTR_IS_FPCLASS] = {"0"},
    [CN_LLVM_OP_INTR_LDEXP] = {"01"},
    [CN_LLVM_OP_INTR_LIFETIME_END] = {"0", "s0"},
    [CN_LLVM_OP_INTR_LIFETIME_START] = {"0", "s0"},
    [CN_LLVM_OP_INTR_LLRINT] = {"r0"},
    [CN_LLVM_OP_INTR_LLROUND] = {"r0"},
    [CN_LLVM_OP_INTR_LRINT] = {"r0"},
    [CN_LLVM_OP_INTR_LROUND] = {"r0"},
    [CN_LLVM_OP_INTR_MASKED_COMPRESSSTORE] = {"0"},
    [CN_LLVM_OP_INTR_MASKED_GATHER] = {"r0", "0a1p"},
    [CN_LLVM_OP_INTR_MASKED_LOAD] = {"r0", "0a1p"},
    [CN_LLVM_OP_INTR_MASKED_SCATTER] = {"01", "01a2"},
    [CN_LLVM_OP_INTR_MASKED_STORE] = {"01", "01a2"},
    [CN_LLVM_OP_INTR_MATRIX_COLUMN_MAJOR_LOAD] = {"r1"},
    [CN_LLVM_OP_INTR_MATRIX_COLUMN_MAJOR_STORE] = {"02"},
    [CN_LLVM_OP_INTR_MATRIX_MULTIPLY] = {"r01"},
    [CN_LLVM_OP_INTR_MEMCPY] = {"012"},
    [CN_LLVM_OP_INTR_MEMCPY_INLINE] = {"01a"},
    [CN_LLVM_OP_INTR_MEMMOVE] = {"012"},
    [CN_LLVM_OP_INTR_MEMSET] = {"02"},
    [CN_LLVM_OP_INTR_MEMSET_INLINE] = {"0a"},
    [CN_LLVM_OP_INTR_POWI] = {"01"},
    [CN_LLVM_OP_INTR_PREFETCH] = {"0"},
    [CN_LLVM_OP_INTR_PTRMASK] = {"01"},
    [CN_LLVM_OP_INTR_SCMP] = {"r0"},
    [CN_LLVM_OP_INTR_STACKRESTORE] = {"0"},
    [CN_LLVM_OP_INTR_STEPVECTOR] = {"r", .name = "experimental.stepvector"},
    [CN_LLVM_OP_INTR_UCMP] = {"r0"},
    [CN_LLVM_OP_INTR_VACOPY] = {"0", .name = "va_copy"},
    [CN_LLVM_OP_INTR_VAEND] = {"0", .name = "va_end"},
    [CN_LLVM_OP_INTR_VASTART] = {"0", .name = "va_start"},
    [CN_LLVM_OP_INTR_VECTOR_DEINTERLEAVE2] = {"0"},
    [CN_LLVM_OP_INTR_VECTOR_EXTRACT] = {"r0"},
    [CN_LLVM_OP_INTR_VECTOR_INSERT] = {"01"},
    [CN_LLVM_OP_INTR_VP_FPEXT] = {"r0"},
    [CN_LLVM_OP_INTR_VP_FPTOSI] = {"r0"},
    [CN_LLVM_OP_INTR_VP_FPTOUI] = {"r0"},
    [CN_LLVM_OP_INTR_VP_FPTRUNC] = {"r0"},
    [CN_LLVM_OP_INTR_VP_INTTOPTR] = {"r0"},
    [CN_LLVM_OP_INTR_VP_LOAD] = {"r0"},
    [CN_LLVM_OP_INTR_VP_PTRTOINT] = {"r0"},
    [CN_LLVM_OP_INTR_VP_SEXT] = {"r0"},
    [CN_LLVM_OP_INTR_VP_SITOFP] = {"r0"},
    [CN_LLVM_OP_INTR_VP_STORE] = {"01"},
    [CN_LLVM_OP_INTR_VP_TRUNC] = {"r0"},
    [CN_LLVM_OP_INTR_VP_UITOFP] = {"r0"},
    [CN_LLVM_OP_INTR_VP_ZEXT] = {"r0"},
};

/* Reductions are overloaded on their vector, and ops with two results on the first. */
static const char *usual_overloads(const CnOp *op) {
  if (!cn_op_result_count(op))
    return "";
  if (cn_str_starts_with(cn_ir_mnemonic(op), "intr.vector.reduce."))
    return cn_op_operand_count(op) == 2 ? "1" : "0";
  if (cn_str_starts_with(cn_ir_mnemonic(op), "intr.vp.reduce."))
    return "1";
  return cn_llvm_is_struct_type(cn_op_type(op)) && cn_op_operand_count(op) ? "0" : "r";
}

static Rule rule_of(const CnOp *op) {
  size_t index = (size_t)cn_op_index_in(op, &cn_llvm_dialect);
  return index < CN_COUNT_OF(rules) && rules[index].overloads ? rules[index]
                                                              : (Rule){usual_overloads(op)};
}

/* An operand, or else a constant. */
typedef struct Argument {
  CnValue *value;
  CnIrConstant constant;
} Argument;

typedef CN_VEC(Argument) ArgumentVec;

static Argument from_value(CnValue *value) {
  return (Argument){value, {cn_value_type(value)}};
}

static Argument from_attr(CnAttr *attr) {
  return (Argument){nullptr, {cn_attr_type(attr), attr}};
}

static Argument pick(const CnOp *op, char code) {
  switch (code) {
  case 'r':
    return from_value(cn_op_value(op));
  case 'f':
  case 'g':
    return (Argument){nullptr, {cn_llvm_field_type(cn_op_type(op), CN_I64S(code - 'f'))}};
  case 'm':
    return (Argument){nullptr, {cn_llvm_metadata_type(cn_op_context(op)), cn_op_slot(op, 0)}};
  case 's':
    return from_attr(cn_i64_attr(cn_op_context(op), -1));
  case 'p':
    return cn_op_operand_count(op) > 2
               ? from_value(cn_op_operand(op, 2))
               : (Argument){nullptr, {cn_op_type(op), cn_llvm_poison_attr(cn_op_context(op))}};
  default:
    return cn_is_digit(code) ? from_value(cn_op_operand(op, (unsigned)(code - '0')))
                             : from_attr(cn_op_slot(op, (unsigned)(code - 'a')));
  }
}

static void collect_arguments(const CnOp *op, ArgumentVec *arguments) {
  const char *codes = rule_of(op).arguments;
  if (codes) {
    for (; *codes; codes++)
      cn_vec_push(arguments, pick(op, *codes));
    return;
  }
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    cn_vec_push(arguments, from_value(operand));
  for (unsigned i = 0; i < cn_op_def_slot_count(cn_op_def(op)); i++)
    if (cn_is_attr(cn_op_slot(op, i), CN_ATTR_INTEGER))
      cn_vec_push(arguments, from_attr(cn_op_slot(op, i)));
}

static void make_name(CnIrWriter *w, const CnOp *op, CnBuffer *name) {
  Rule rule = rule_of(op);
  cn_buffer_text(name, "llvm.");
  cn_buffer_text(name, rule.name ? rule.name : cn_ir_mnemonic(op).data + strlen("intr."));
  for (const char *code = rule.overloads; *code; code++) {
    CnType *type = pick(op, *code).constant.type;
    cn_buffer_char(name, '.');
    if (type)
      cn_ir_mangle(type, name);
    else
      cn_ir_fail(w, "must give a struct of two fields");
  }
}

static void write_signature(CnIrWriter *w, CnStr name, const CnOp *op, bool with_values) {
  CN_LOCAL_VEC(ArgumentVec, arguments);
  collect_arguments(op, &arguments);
  const CnAttr *attrs = with_values ? cn_op_attr(op, "arg_attrs") : nullptr;
  cn_ir_write(w, " %t @%S(", cn_op_result_count(op) ? cn_op_type(op) : nullptr, name);
  for (size_t i = 0; i < arguments.size; i++) {
    cn_ir_write(w, i ? ", %t" : "%t", arguments.data[i].constant.type);
    if (!with_values)
      continue;
    cn_ir_parameter_attrs(w, attrs, i);
    cn_ir_char(w, ' ');
    if (arguments.data[i].value)
      cn_ir_write(w, "%v", arguments.data[i].value);
    else if (cn_llvm_is_metadata_type(arguments.data[i].constant.type))
      cn_ir_write(w, "!{%m}", arguments.data[i].constant.attr);
    else
      cn_ir_constant(w, arguments.data[i].constant);
  }
  cn_ir_char(w, ')');
}

static void write_metadata(CnIrWriter *w, const CnOp *op) {
  const CnOpDef *def = cn_op_def(op);
  for (unsigned i = 0; i < cn_op_def_slot_count(def); i++) {
    CnStr slot = cn_string_attr_value(cn_op_def_slot_name(def, i));
    if (cn_str_is(slot, "access_groups"))
      cn_ir_alias_metadata(w, op, i);
    else if (cn_str_is(slot, "nontemporal") && cn_op_slot(op, i))
      cn_ir_text(w, ", !nontemporal !{i32 1}");
  }
}

/* LLVM takes bundles only with the condition `true`, so any other has a call to itself. */
static void write_assumed_bundles(CnIrWriter *w, const CnOp *op) {
  CnScalar condition;
  bool is_true = cn_ir_number(cn_ir_constant_of(cn_value_defining_op(cn_op_operand(op, 0))),
                              &w->arena, &condition) &&
                 cn_int_is_one(condition.integer);
  if (!is_true && cn_stored_attrs(cn_llvm_intr_assume_op_bundle_tags_attr(op)).size)
    cn_ir_text(w, "\n  call void @llvm.assume(i1 true)");
  cn_ir_bundles(w, op, 1);
}

void cn_ir_intrinsic(CnIrWriter *w, CnOp *op) {
  CN_LOCAL_BUFFER(name);
  make_name(w, op, &name);
  CnStrMapEntry *entry = cn_str_map_entry(&w->declarations, cn_buffer_view(&name));
  if (!entry->value) {
    entry->value = op;
    cn_vec_push(&w->intrinsics, entry);
  }
  cn_ir_text(w, "call");
  if (cn_op_result_count(op) && cn_llvm_takes_fastmath(cn_op_type(op)))
    cn_ir_fastmath(w, (CnLlvmFastmathFlags)cn_stored_enum(cn_op_attr(op, "fastmathFlags")));
  cn_ir_parameter_attrs(w, cn_op_attr(op, "res_attrs"), 0);
  write_signature(w, entry->key, op, true);
  if (cn_llvm_is_intr_assume(op))
    write_assumed_bundles(w, op);
  write_metadata(w, op);
}

void cn_ir_declare_intrinsic(CnIrWriter *w, CnStr name, const CnOp *call) {
  cn_ir_text(w, "declare");
  write_signature(w, name, call, false);
  cn_ir_char(w, '\n');
}
