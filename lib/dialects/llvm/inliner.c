/* What the inliner needs to know of llvm. A call stays unless inlining it is sure to be right. */
#include "dialects/llvm/llvm.h"

/* Calls */

/* Whether `function`, which may be any op or nullptr, has one of LLVM's attributes in `names`. */
static bool passes_through(const CnOp *function, const char *const *names) {
  if (!cn_llvm_is_func(function))
    return false;
  CN_FOR_EACH_ITEM (entry, cn_stored_attrs(cn_llvm_func_passthrough_attr(function)))
    for (size_t i = 0; names[i] && cn_is_attr(*entry, CN_ATTR_STRING); i++)
      if (cn_str_is(cn_string_attr_value(*entry), names[i]))
        return true;
  return false;
}

static bool needs_own_frame(const CnOp *function) {
  static const char *const names[] = {"naked",         "noinline", "optnone", "presplitcoroutine",
                                      "returns_twice", "strictfp", nullptr};
  return cn_llvm_func_no_inline(function) || cn_llvm_func_optimize_none(function) ||
         cn_llvm_func_personality_attr(function) || passes_through(function, names) ||
         cn_llvm_func_type_var_arg(cn_llvm_func_function_type(function));
}

/* The linker may choose another body for such a function. */
static bool is_replaceable(const CnOp *function) {
  CnLlvmLinkage linkage = cn_llvm_func_linkage(function);
  return linkage == CN_LLVM_LINKAGE_WEAK || linkage == CN_LLVM_LINKAGE_LINKONCE;
}

/* Whether the call or function `op` gives the callee its own copy of what some pointer reaches. */
static bool passes_memory(const CnOp *op) {
  CN_FOR_EACH_ITEM (attrs, cn_stored_attrs(cn_op_attr(op, "arg_attrs")))
    if (cn_dictionary_get(*attrs, cn_str("llvm.byval")) ||
        cn_dictionary_get(*attrs, cn_str("llvm.inalloca")) ||
        cn_dictionary_get(*attrs, cn_str("llvm.preallocated")))
      return true;
  return false;
}

/* Whether the two agree on all that decides how a function's instructions are compiled. */
static bool compile_alike(const CnOp *caller, const CnOp *callee) {
  static const char *const names[] = {
      "arm_in_za",        "arm_inout_za",    "arm_locally_streaming", "arm_new_za",
      "arm_out_za",       "arm_streaming",   "denormal_fp_math",      "denormal_fp_math_f32",
      "garbageCollector", "no_infs_fp_math", "no_nans_fp_math",       "no_signed_zeros_fp_math",
      "target_cpu",       "target_features"};
  for (size_t i = 0; i < CN_COUNT_OF(names); i++)
    if (cn_op_attr(caller, names[i]) != cn_op_attr(callee, names[i]))
      return false;
  return true;
}

static bool allows_call(const CnInlineSite *site) {
  const CnOp *call = site->call, *callee = site->callable;
  const CnOp *caller = cn_op_parent_with_trait(call, CN_TRAIT_ISOLATED_FROM_ABOVE);
  return cn_llvm_is_call(call) && cn_llvm_is_func(callee) && caller &&
         !cn_llvm_call_no_inline(call) &&
         !cn_stored_attrs(cn_op_attr(call, "op_bundle_tags")).size &&
         cn_llvm_call_tail_call_kind(call) != CN_LLVM_TAIL_CALL_KIND_MUST_TAIL &&
         !needs_own_frame(callee) && !is_replaceable(callee) && !passes_memory(call) &&
         !passes_memory(callee) && compile_alike(caller, callee);
}

/* Ops */

/* Only room that is made once, with a constant size, can become part of the caller's frame. */
static bool can_hoist(const CnInlineSite *site, const CnOp *room) {
  const CnOp *size = cn_value_defining_op(cn_llvm_alloca_array_size(room));
  CnBlock *entry = cn_region_entry(site->body);
  return cn_op_block(room) == entry && !cn_llvm_alloca_inalloca(room) && size &&
         cn_op_block(size) == entry && cn_op_has_trait(size, CN_TRAIT_CONSTANT_LIKE) &&
         cn_op_interface(cn_region_op(site->destination), &cn_function_interface);
}

static bool allows_op(const CnInlineSite *site, CnOp *op) {
  static const char *const bound_to_caller[] = {"noduplicate", "returns_twice", nullptr};
  if (cn_llvm_is_alloca(op))
    return can_hoist(site, op);
  if (cn_llvm_is_call(op))
    return cn_llvm_call_tail_call_kind(op) != CN_LLVM_TAIL_CALL_KIND_MUST_TAIL &&
           !passes_through(cn_call_resolve(op), bound_to_caller);
  return !cn_llvm_is_intr_vastart(op) && !cn_llvm_is_invoke(op) && !cn_llvm_is_landingpad(op) &&
         !cn_llvm_is_resume(op);
}

/* Left where the call was, the room would be made anew in each iteration of a loop. */
static void hoist(CnRewriter *rewriter, CnOp *room) {
  CnBlock *entry = cn_region_entry(cn_op_parent_region(room));
  CnOp *ops[] = {room, cn_value_defining_op(cn_llvm_alloca_array_size(room))};
  for (size_t i = 0; i < CN_COUNT_OF(ops); i++)
    if (ops[i] != cn_block_first_op(entry))
      cn_move_op(rewriter, ops[i], entry, cn_block_first_op(entry));
}

static void set_attr(CnRewriter *rewriter, CnOp *op, const char *name, CnAttr *value) {
  cn_op_set_attr(op, name, value);
  cn_notify_modified(rewriter, op);
}

/* `tail` promises only to leave the callee's frame alone, and not the caller's. */
static void drop_tail_mark(CnRewriter *rewriter, CnOp *op, const char *name) {
  if (cn_stored_enum(cn_op_attr(op, name)) == CN_LLVM_TAIL_CALL_KIND_TAIL)
    set_attr(rewriter, op, name,
             cn_llvm_tailcallkind_attr(rewriter->context, CN_LLVM_TAIL_CALL_KIND_NONE));
}

static void settle_op(CnRewriter *rewriter, CnOp *op) {
  static const char *const true_within_one_run[] = {"access_groups", "alias_scopes",
                                                    "noalias_scopes"};
  if (cn_llvm_is_alloca(op))
    hoist(rewriter, op);
  else if (cn_llvm_is_call(op))
    drop_tail_mark(rewriter, op, "TailCallKind");
  else if (cn_llvm_is_inline_asm(op))
    drop_tail_mark(rewriter, op, "tail_call_kind");
  for (size_t i = 0; i < CN_COUNT_OF(true_within_one_run); i++)
    if (cn_op_attr(op, true_within_one_run[i]))
      set_attr(rewriter, op, true_within_one_run[i], nullptr);
}

const CnInlinerMethods cn_llvm_inliner_methods = {.allows_call = allows_call,
                                                  .allows_destination = cn_inline_always,
                                                  .allows_op = allows_op,
                                                  .settle_op = settle_op,
                                                  .build_branch = cn_llvm_build_br};
