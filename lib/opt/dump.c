/* Printing the IR before and after passes. */
#include "opt/dump.h"

#include <cairn/attr.h>
#include <cairn/symbol.h>

static uint64_t fingerprint(CnOp *op) {
  CN_LOCAL_BUFFER(text);
  cn_op_to_buffer(op, (CnPrintOptions){.generic = true, .debug_info = true, .local_scope = true},
                  &text);
  return cn_hash_bytes(text.data, text.size);
}

void cn_opt_append_symbol(const CnOp *op, const char *separator, CnBuffer *out) {
  if (!cn_symbol_name(op))
    return;
  cn_buffer_text(out, separator);
  cn_attr_to_buffer(cn_flat_symbol_ref_attr(cn_symbol_name(op)), out);
}

static void name_op(const CnOp *op, CnBuffer *out) {
  cn_buffer_format(out, " ('%s' operation", cn_op_name(op).data);
  cn_opt_append_symbol(op, ": ", out);
  cn_buffer_char(out, ')');
}

static void dump(const CnOptSettings *settings, CnPass *pass, CnOp *op, const char *when,
                 const char *outcome) {
  const CnPassClass *pass_class = cn_pass_class(pass);
  CN_LOCAL_BUFFER(text);
  cn_buffer_format(&text, "// -----// IR Dump %s %s%s (%s)", when,
                   pass_class->title ? pass_class->title : pass_class->name, outcome,
                   pass_class->name);
  if (settings->dump.module_scope) {
    name_op(op, &text);
    while (cn_op_parent(op))
      op = cn_op_parent(op);
  }
  cn_buffer_text(&text, " //----- //\n");
  CnPrintOptions options = settings->print;
  options.unverified = true;
  options.local_scope |= cn_op_parent(op) != nullptr;
  cn_op_to_buffer(op, options, &text);
  cn_buffer_text(&text, "\n\n");
  cn_opt_flush_report(&text);
}

static bool compares(const CnDumpSettings *settings, const CnPass *pass) {
  return settings->only_changed && cn_pass_choice_has(&settings->after, cn_pass_class(pass)->name);
}

static void before_pass(CnInstrument *instrument, CnPass *pass, CnOp *op) {
  CnDumper *dumper = (CnDumper *)instrument;
  const CnDumpSettings *settings = &dumper->settings->dump;
  if (compares(settings, pass))
    cn_vec_push(&dumper->fingerprints, fingerprint(op));
  if (cn_pass_choice_has(&settings->before, cn_pass_class(pass)->name))
    dump(dumper->settings, pass, op, "Before", "");
}

static bool after_pass(CnInstrument *instrument, CnPass *pass, CnOp *op, bool succeeded) {
  CnDumper *dumper = (CnDumper *)instrument;
  const CnDumpSettings *settings = &dumper->settings->dump;
  bool same = compares(settings, pass) && cn_vec_pop(&dumper->fingerprints) == fingerprint(op);
  if (cn_pass_choice_has(&settings->after, cn_pass_class(pass)->name) &&
      !(succeeded && (same || settings->only_failed)))
    dump(dumper->settings, pass, op, "After", succeeded ? "" : " Failed");
  return true;
}

void cn_dumper_attach(CnDumper *dumper, const CnOptSettings *settings, CnRunOptions *options) {
  const CnDumpSettings *wanted = &settings->dump;
  if (!wanted->before.all && !wanted->before.lists.size && !wanted->after.all &&
      !wanted->after.lists.size)
    return;
  *dumper = (CnDumper){{before_pass, after_pass, options->instruments}, settings};
  options->instruments = &dumper->instrument;
}

void cn_dumper_free(CnDumper *dumper) {
  cn_vec_free(&dumper->fingerprints);
}
