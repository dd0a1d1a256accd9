/* The attributes of parameters, functions and calls in LLVM IR. */
#include "llvm/export/writer.h"

#include <stdckdint.h>

#include <stdlib.h>

void cn_ir_calling_convention(CnIrWriter *w, CnLlvmCConv convention) {
  static const char *const names[] = {[8] = " fastcc", [9] = " coldcc", [18] = " tailcc"};
  if ((size_t)convention < CN_COUNT_OF(names) && names[convention])
    cn_ir_text(w, names[convention]);
  else if (convention)
    cn_ir_write(w, " cc %l", (int64_t)convention);
}

void cn_ir_fastmath(CnIrWriter *w, CnLlvmFastmathFlags flags) {
  static const char *const names[] = {" nnan",     " ninf", " nsz",    " arcp",
                                      " contract", " afn",  " reassoc"};
  if (flags == CN_LLVM_FASTMATH_FLAGS_FAST)
    cn_ir_text(w, " fast");
  else
    for (unsigned i = 0; flags >> i && i < CN_COUNT_OF(names); i++)
      cn_ir_text_if(w, flags >> i & 1, names[i]);
}

/* Parameters */

static void write_parameter_attr(CnIrWriter *w, CnStr name, CnAttr *value) {
  CnAttrKind kind;
  if (!cn_llvm_parameter_attr_kind(name, &kind))
    return;
  if (!cn_is_attr(value, kind))
    cn_ir_fail(w, "cannot have %s as its 'llvm.%.*s'", cn_attr_text(value), CN_STR_ARG(name));
  else if (kind == CN_ATTR_TYPE)
    cn_ir_write(w, " %S(%t)", name, cn_type_attr_value(value));
  else if (kind == CN_ATTR_INTEGER)
    cn_ir_write(w, cn_str_is(name, "align") ? " %S %l" : " %S(%l)", name, cn_int_attr_value(value));
  else
    cn_ir_write(w, " %S", name);
}

void cn_ir_parameter_attrs(CnIrWriter *w, const CnAttr *list, size_t index) {
  CnAttrs dictionaries = cn_stored_attrs(list);
  if (index >= dictionaries.size || !cn_is_attr(dictionaries.data[index], CN_ATTR_DICTIONARY))
    return;
  CN_FOR_EACH_ITEM (entry, cn_dictionary_entries(dictionaries.data[index])) {
    CnStr name = cn_string_attr_value(entry->name);
    if (cn_str_consume(&name, "llvm.") || cn_llvm_is_inline_asm(w->op))
      write_parameter_attr(w, name, entry->value);
  }
}

/* Attributes that are given by name */

static bool is_listed(const char *list, CnStr name) {
  for (CnStr rest = cn_str(list); rest.size;)
    if (cn_str_equal(cn_str_split(&rest, ' '), name))
      return true;
  return false;
}

static bool is_keyword(CnStr name) {
  return is_listed(
      "alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete "
      "disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint "
      "jumptable minsize mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison "
      "nodivergencesource noduplicate nofree noimplicitfloat noinline nomerge nonlazybind "
      "noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync "
      "nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine "
      "returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress "
      "sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime "
      "sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack skipprofile "
      "speculatable speculative_load_hardening ssp sspreq sspstrong strictfp uwtable willreturn",
      name);
}

static bool read_number(CnStr text, uint64_t *number) {
  *number = 0;
  for (size_t i = 0; i < text.size; i++)
    if (!cn_is_digit(text.data[i]) || ckd_mul(number, *number, 10) ||
        ckd_add(number, *number, text.data[i] - '0'))
      return false;
  return text.size;
}

/* The high half says which argument is the size, and the low half which is the count, if any. */
static void write_allocation_size(CnIrWriter *w, uint64_t arguments) {
  cn_ir_write(w, " allocsize(%l", (int64_t)(arguments >> 32));
  if ((uint32_t)arguments != UINT32_MAX)
    cn_ir_write(w, ",%l", (int64_t)(uint32_t)arguments);
  cn_ir_char(w, ')');
}

static void write_allocation_kind(CnIrWriter *w, uint64_t bits) {
  static const char *const names[] = {"alloc",         "realloc", "free",
                                      "uninitialized", "zeroed",  "aligned"};
  cn_ir_text(w, " allockind(\"");
  for (size_t i = 0, written = 0; i < CN_COUNT_OF(names); i++)
    if ((bits >> i) & 1)
      cn_ir_write(w, written++ ? ",%s" : "%s", names[i]);
  cn_ir_text(w, "\")");
}

static void write_named_attr(CnIrWriter *w, CnStr name, CnStr value) {
  uint64_t number;
  bool is_number = read_number(value, &number);
  if (cn_str_is(name, "alignstack") && is_number)
    cn_ir_write(w, " alignstack(%S)", value);
  else if (cn_str_is(name, "allocsize") && is_number)
    write_allocation_size(w, number);
  else if (cn_str_is(name, "allockind") && is_number)
    write_allocation_kind(w, number);
  else if (cn_str_is(name, "uwtable") && is_listed("1 2", value))
    cn_ir_text(w, cn_str_is(value, "1") ? " uwtable(sync)" : " uwtable");
  else if (is_keyword(name) && !value.size)
    cn_ir_write(w, " %S", name);
  else if (is_keyword(name) || is_listed("alignstack allockind allocsize memory readnone readonly "
                                         "vscale_range writeonly",
                                         name))
    cn_ir_fail(w, "cannot pass LLVM's attribute '%.*s' through with the value '%.*s'",
               CN_STR_ARG(name), CN_STR_ARG(value));
  else
    cn_ir_write(w, value.size ? " %q=%q" : " %q", name, value);
}

void cn_ir_passthrough(CnIrWriter *w, const CnAttr *list) {
  CN_FOR_EACH_ITEM (entry, cn_stored_attrs(list)) {
    CnAttrs pair = cn_is_attr(*entry, CN_ATTR_ARRAY) ? cn_array_attr_elements(*entry) : (CnAttrs){};
    if (cn_is_attr(*entry, CN_ATTR_STRING))
      write_named_attr(w, cn_string_attr_value(*entry), cn_str(""));
    else if (pair.size == 2 && cn_is_attr(pair.data[0], CN_ATTR_STRING) &&
             cn_is_attr(pair.data[1], CN_ATTR_STRING))
      write_named_attr(w, cn_string_attr_value(pair.data[0]), cn_string_attr_value(pair.data[1]));
    else
      cn_ir_fail(w, "can pass through a string or a pair of strings, but not %s",
                 cn_attr_text(*entry));
  }
}

/* Attributes that have slots */

/* LLVM 19 cannot name errno or the target's memory, so those count among all other memory. */
static void write_memory_effects(CnIrWriter *w, const CnAttr *effects) {
  static const char *const names[] = {"none", "read", "write", "readwrite"};
  unsigned other = cn_llvm_memory_effects_attr_other(effects) |
                   cn_llvm_memory_effects_attr_errno_mem(effects) |
                   cn_llvm_memory_effects_attr_target_mem0(effects) |
                   cn_llvm_memory_effects_attr_target_mem1(effects);
  cn_ir_write(w, " memory(%s, argmem: %s, inaccessiblemem: %s)", names[other],
              names[cn_llvm_memory_effects_attr_arg_mem(effects)],
              names[cn_llvm_memory_effects_attr_inaccessible_mem(effects)]);
}

static void write_target_features(CnIrWriter *w, const CnAttr *features) {
  CN_LOCAL_BUFFER(list);
  CN_FOR_EACH_ITEM (feature, cn_llvm_target_features_attr_features(features)) {
    cn_buffer_text(&list, list.size ? "," : "");
    cn_buffer_str(&list, cn_string_attr_value(*feature));
  }
  cn_ir_write(w, " \"target-features\"=%q", cn_buffer_view(&list));
}

static void write_frame_pointer(CnIrWriter *w, const CnAttr *kind) {
  cn_ir_text(w, " \"frame-pointer\"=\"");
  cn_llvm_frame_pointer_kind_to_text((CnLlvmFramePointerKind)cn_enum_attr_value(kind), &w->text);
  cn_ir_char(w, '"');
}

static void write_unwind_table(CnIrWriter *w, const CnAttr *kind) {
  static const char *const texts[] = {"", " uwtable(sync)", " uwtable"};
  cn_ir_text(w, texts[cn_enum_attr_value(kind)]);
}

static void write_vscale_range(CnIrWriter *w, const CnAttr *range) {
  cn_ir_write(w, " vscale_range(%l,%l)", cn_int_attr_value(cn_attr_parameters(range).data[0]),
              cn_int_attr_value(cn_attr_parameters(range).data[1]));
}

/* With no `write`, a string or a boolean becomes the value of `text`. */
typedef struct SlotRule {
  const char *slot, *text;
  void (*write)(CnIrWriter *w, const CnAttr *value);
} SlotRule;

static const SlotRule slot_rules[] = {
    {"always_inline", "alwaysinline"},
    {"arm_in_za", "\"aarch64_in_za\""},
    {"arm_inout_za", "\"aarch64_inout_za\""},
    {"arm_locally_streaming", "\"aarch64_pstate_sm_body\""},
    {"arm_new_za", "\"aarch64_new_za\""},
    {"arm_out_za", "\"aarch64_out_za\""},
    {"arm_preserves_za", "\"aarch64_preserves_za\""},
    {"arm_streaming", "\"aarch64_pstate_sm_enabled\""},
    {"arm_streaming_compatible", "\"aarch64_pstate_sm_compatible\""},
    {"convergent", "convergent"},
    {"denormal_fp_math", "\"denormal-fp-math\""},
    {"denormal_fp_math_f32", "\"denormal-fp-math-f32\""},
    {"fp_contract", "\"fp-contract\""},
    {"frame_pointer", .write = write_frame_pointer},
    {"inline_hint", "inlinehint"},
    {"instrument_function_entry", "\"instrument-function-entry\""},
    {"instrument_function_exit", "\"instrument-function-exit\""},
    {"memory_effects", .write = write_memory_effects},
    {"no_infs_fp_math", "\"no-infs-fp-math\""},
    {"no_inline", "noinline"},
    {"no_nans_fp_math", "\"no-nans-fp-math\""},
    {"no_signed_zeros_fp_math", "\"no-signed-zeros-fp-math\""},
    {"no_unwind", "nounwind"},
    {"optimize_none", "optnone"},
    {"passthrough", .write = cn_ir_passthrough},
    {"prefer_vector_width", "\"prefer-vector-width\""},
    {"reciprocal_estimates", "\"reciprocal-estimates\""},
    {"target_cpu", "\"target-cpu\""},
    {"target_features", .write = write_target_features},
    {"tune_cpu", "\"tune-cpu\""},
    {"uwtable_kind", .write = write_unwind_table},
    {"vscale_range", .write = write_vscale_range},
    {"will_return", "willreturn"},
};

static int compare_slot(const void *name, const void *rule) {
  return strcmp(name, ((const SlotRule *)rule)->slot);
}

static void write_slot(CnIrWriter *w, const SlotRule *rule, const CnAttr *value) {
  if (rule->write)
    rule->write(w, value);
  else if (cn_is_attr(value, CN_ATTR_STRING))
    cn_ir_write(w, " %s=%q", rule->text, cn_string_attr_value(value));
  else if (cn_is_bool_attr(value))
    cn_ir_write(w, " %s=\"%s\"", rule->text, cn_int_attr_value(value) ? "true" : "false");
  else
    cn_ir_write(w, " %s", rule->text);
}

void cn_ir_function_attrs(CnIrWriter *w, const CnOp *op) {
  const CnOpDef *def = cn_op_def(op);
  for (unsigned i = 0; i < cn_op_def_slot_count(def); i++) {
    const CnAttr *value = cn_op_slot(op, i);
    if (!value || value == cn_op_def_slot_default(def, i))
      continue;
    const SlotRule *rule = bsearch(cn_string_attr_value(cn_op_def_slot_name(def, i)).data,
                                   slot_rules, CN_COUNT_OF(slot_rules), sizeof *rule, compare_slot);
    if (rule)
      write_slot(w, rule, value);
  }
}
