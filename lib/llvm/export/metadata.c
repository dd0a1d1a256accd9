/* Metadata in LLVM IR: what instructions and functions carry, and the nodes that it refers to. */
#include "llvm/export/writer.h"

static void write_nodes(CnIrWriter *w, const char *before, CnAttrs nodes) {
  if (!nodes.size)
    return;
  cn_ir_text(w, before);
  for (size_t i = 0; i < nodes.size; i++)
    cn_ir_write(w, i ? ", %m" : "%m", nodes.data[i]);
  cn_ir_char(w, '}');
}

/* An access with several type tags gets none, since LLVM takes one and none is always right. */
void cn_ir_alias_metadata(CnIrWriter *w, const CnOp *op, unsigned first) {
  CnAttrs groups = cn_stored_attrs(cn_op_slot(op, first));
  CnAttrs tags = cn_stored_attrs(cn_op_slot(op, first + 3));
  if (groups.size == 1)
    cn_ir_write(w, ", !llvm.access.group %m", groups.data[0]);
  else
    write_nodes(w, ", !llvm.access.group !{", groups);
  write_nodes(w, ", !alias.scope !{", cn_stored_attrs(cn_op_slot(op, first + 1)));
  write_nodes(w, ", !noalias !{", cn_stored_attrs(cn_op_slot(op, first + 2)));
  if (tags.size == 1)
    cn_ir_write(w, ", !tbaa %m", tags.data[0]);
}

void cn_ir_module_metadata(CnIrWriter *w, const CnOp *module) {
  static const char *const names[][2] = {
      {"llvm.ident", "!llvm.ident = !{"},
      {"llvm.commandline", "!llvm.commandline = !{"},
      {"llvm.dependent_libraries", "!llvm.dependent-libraries = !{"}};
  for (size_t i = 0; i < CN_COUNT_OF(names); i++) {
    CnAttr *value = cn_op_attr(module, names[i][0]);
    write_nodes(w, names[i][1],
                cn_is_attr(value, CN_ATTR_ARRAY) ? cn_array_attr_elements(value)
                                                 : (CnAttrs){&value, value != nullptr});
    cn_ir_text_if(w, value, "\n");
  }
}

void cn_ir_module_flags(CnIrWriter *w, const CnOp *op) {
  CnAttrs flags = cn_array_attr_elements(cn_llvm_module_flags_flags(op));
  write_nodes(w, "!llvm.module.flags = !{", flags);
  cn_ir_text_if(w, flags.size, "\n");
}

static void write_module_flag(CnIrWriter *w, const CnAttr *flag) {
  CnAttr *value = cn_llvm_mlir_module_flag_attr_value(flag);
  cn_ir_write(w, "!{i32 %l, !%q, ", (int64_t)cn_llvm_mlir_module_flag_attr_behavior(flag),
              cn_string_attr_value(cn_llvm_mlir_module_flag_attr_key(flag)));
  if (cn_is_attr(value, CN_ATTR_STRING))
    cn_ir_write(w, "!%q}", cn_string_attr_value(value));
  else
    cn_ir_write(w, "i32 %l}", (int64_t)(int32_t)cn_int_attr_value(value));
}

static void write_integers(CnIrWriter *w, const char *before, const CnAttr *array) {
  CnI32s numbers = cn_i32_array_values(array);
  if (!numbers.size)
    return;
  cn_ir_text(w, before);
  for (size_t i = 0; i < numbers.size; i++)
    cn_ir_write(w, i ? ", i32 %l" : "i32 %l", (int64_t)numbers.data[i]);
  cn_ir_char(w, '}');
}

void cn_ir_branch_weights(CnIrWriter *w, const CnAttr *weights) {
  write_integers(w, ", !prof !{!\"branch_weights\", ", weights);
}

void cn_ir_dereferenceable(CnIrWriter *w, const CnAttr *dereferenceable) {
  if (dereferenceable)
    cn_ir_write(w, ", !dereferenceable%s !{i64 %l}",
                cn_llvm_dereferenceable_attr_may_be_null(dereferenceable) ? "_or_null" : "",
                (int64_t)cn_llvm_dereferenceable_attr_bytes(dereferenceable));
}

void cn_ir_function_metadata(CnIrWriter *w, const CnOp *op) {
  const CnAttr *count = cn_llvm_func_function_entry_count_attr(op);
  const CnAttr *hint = cn_llvm_func_vec_type_hint_attr(op);
  const CnAttr *sub_group = cn_llvm_func_intel_reqd_sub_group_size_attr(op);
  if (count && cn_op_body(op))
    cn_ir_write(w, " !prof !{!\"function_entry_count\", i64 %l}", cn_int_attr_value(count));
  if (hint)
    cn_ir_write(w, " !vec_type_hint !{%t undef, i32 %l}",
                cn_type_attr_value(cn_attr_parameters(hint).data[0]),
                (int64_t)cn_llvm_vec_type_hint_attr_is_signed(hint));
  write_integers(w, " !work_group_size_hint !{", cn_llvm_func_work_group_size_hint_attr(op));
  write_integers(w, " !reqd_work_group_size !{", cn_llvm_func_reqd_work_group_size_attr(op));
  if (sub_group)
    cn_ir_write(w, " !intel_reqd_sub_group_size !{i32 %l}", cn_int_attr_value(sub_group));
}

/* Loops */

/* For each attribute of hints, what LLVM calls its parameters, in order, after a letter for the
 * way that a boolean is written: as a `v`alue, `n`egated, as a `f`lag if it is true, as a flag to
 * `s`witch on or off, or as an `i`nteger. An empty name is for a parameter that is written apart.
 */
static const struct {
  const char *mnemonic;
  const char *hints[12];
} loop_hints[] = {
    {"loop_annotation", {"f disable_nonforced", [10] = "f mustprogress", "i isvectorized"}},
    {"loop_distribute",
     {"n distribute.enable", "  distribute.followup_coincident", "  distribute.followup_sequential",
      "  distribute.followup_fallback", "  distribute.followup_all"}},
    {"loop_interleave", {"  interleave.count"}},
    {"loop_licm", {"f .licm.disable", "f licm_versioning.disable"}},
    {"loop_peeled", {"  peeled.count"}},
    {"loop_pipeline", {"v pipeline.disable", "  pipeline.initiationinterval"}},
    {"loop_unroll",
     {"s unroll", "  unroll.count", "f unroll.runtime.disable", "f unroll.full",
      "  unroll.followup_unrolled", "  unroll.followup_remainder", "  unroll.followup_all"}},
    {"loop_unroll_and_jam",
     {"s unroll_and_jam", "  unroll_and_jam.count", "  unroll_and_jam.followup_outer",
      "  unroll_and_jam.followup_inner", "  unroll_and_jam.followup_remainder_outer",
      "  unroll_and_jam.followup_remainder_inner", "  unroll_and_jam.followup_all"}},
    {"loop_unswitch", {"f unswitch.partial.disable"}},
    {"loop_vectorize",
     {"n vectorize.enable", "v vectorize.predicate.enable", "v vectorize.scalable.enable",
      "  vectorize.width", "  vectorize.followup_vectorized", "  vectorize.followup_epilogue",
      "  vectorize.followup_all"}},
};

static void write_hint(CnIrWriter *w, char style, const char *name, CnAttr *value) {
  bool is_node = cn_llvm_is_loop_annotation_attr(value);
  int64_t number = is_node ? 0 : cn_int_attr_value(value);
  if (style == 'f' && !number)
    return;
  cn_ir_write(w, *name == '.' ? ", !{!\"llvm%s" : ", !{!\"llvm.loop.%s", name);
  if (style == 'f' || style == 's')
    cn_ir_write(w, "%s\"}", style == 'f' ? "" : number ? ".disable" : ".enable");
  else if (style == 'v' || style == 'n')
    cn_ir_write(w, "\", i1 %s}", !number == (style == 'n') ? "true" : "false");
  else if (is_node)
    cn_ir_write(w, "\", %m}", value);
  else
    cn_ir_write(w, "\", i32 %l}", number);
}

static void write_hints(CnIrWriter *w, const CnAttr *attr) {
  CnAttrs parameters = cn_attr_parameters(attr);
  for (size_t row = 0; row < CN_COUNT_OF(loop_hints); row++) {
    if (!cn_str_is(cn_data_def_mnemonic(cn_attr_def(attr)), loop_hints[row].mnemonic))
      continue;
    for (size_t i = 0; i < parameters.size && i < CN_COUNT_OF(loop_hints[row].hints); i++) {
      const char *hint = loop_hints[row].hints[i];
      if (parameters.data[i] && hint)
        write_hint(w, *hint, hint + 2, parameters.data[i]);
      else if (parameters.data[i])
        write_hints(w, parameters.data[i]);
    }
  }
}

static void write_loop(CnIrWriter *w, CnAttr *loop) {
  cn_ir_write(w, "distinct !{%m", loop);
  write_hints(w, loop);
  write_nodes(w, ", !{!\"llvm.loop.parallel_accesses\", ",
              cn_llvm_loop_annotation_attr_parallel_accesses(loop));
  cn_ir_char(w, '}');
}

/* Aliasing */

/* A scope, a domain or a root is known by its name if it has one, and otherwise is unique. */
static void write_identified(CnIrWriter *w, CnAttr *node) {
  CnAttrs parameters = cn_attr_parameters(node);
  if (cn_is_attr(parameters.data[0], CN_ATTR_STRING))
    cn_ir_write(w, "!{!%q", cn_string_attr_value(parameters.data[0]));
  else
    cn_ir_write(w, "distinct !{%m", node);
  for (size_t i = 1; i < parameters.size; i++) {
    if (cn_is_attr(parameters.data[i], CN_ATTR_STRING))
      cn_ir_write(w, ", !%q", cn_string_attr_value(parameters.data[i]));
    else if (parameters.data[i])
      cn_ir_write(w, ", %m", parameters.data[i]);
  }
  cn_ir_char(w, '}');
}

static void write_type_descriptor(CnIrWriter *w, const CnAttr *node) {
  cn_ir_write(w, "!{!%q", cn_llvm_tbaa_type_desc_attr_id(node));
  CN_FOR_EACH_ITEM (member, cn_llvm_tbaa_type_desc_attr_members(node))
    cn_ir_write(w, ", %m, i64 %l", cn_llvm_tbaa_member_attr_type_desc(*member),
                cn_llvm_tbaa_member_attr_offset(*member));
  cn_ir_char(w, '}');
}

void cn_ir_metadata_node(CnIrWriter *w, CnAttr *node) {
  if (cn_is_attr(node, CN_ATTR_STRING))
    cn_ir_write(w, "!{!%q}", cn_string_attr_value(node));
  else if (cn_llvm_is_loop_annotation_attr(node))
    write_loop(w, node);
  else if (cn_llvm_is_mlir_module_flag_attr(node))
    write_module_flag(w, node);
  else if (cn_llvm_is_access_group_attr(node))
    cn_ir_text(w, "distinct !{}");
  else if (cn_llvm_is_tbaa_type_desc_attr(node))
    write_type_descriptor(w, node);
  else if (cn_llvm_is_tbaa_tag_attr(node))
    cn_ir_write(w, "!{%m, %m, i64 %l%s}", cn_llvm_tbaa_tag_attr_base_type(node),
                cn_llvm_tbaa_tag_attr_access_type(node), cn_llvm_tbaa_tag_attr_offset(node),
                cn_llvm_tbaa_tag_attr_constant(node) ? ", i64 1" : "");
  else if (cn_llvm_is_alias_scope_attr(node) || cn_llvm_is_alias_scope_domain_attr(node) ||
           cn_llvm_is_tbaa_root_attr(node))
    write_identified(w, node);
  else
    cn_ir_fail(w, "refers to %s, which is no metadata", cn_attr_text(node));
}
