/* test-opt: the driver with passes that exercise the pass manager. */
#include "TestPasses.td.h"

#include <cairn/dialects.h>
#include <cairn/greedy.h>
#include <cairn/opt.h>
#include <cairn/pipeline.h>

#include <inttypes.h>
#include <signal.h>

static const char *name_of(const CnOp *op) {
  return cn_symbol_name(op) ? cn_string_attr_value(cn_symbol_name(op)).data : "top";
}

static CN_PRINTF(2) void report(CnPass *pass, const char *format, ...) {
  CN_LOCAL_BUFFER(text);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&text, format, arguments);
  va_end(arguments);
  cn_pass_report(pass, cn_buffer_view(&text));
}

bool test_options_run(CnPass *pass, CnOp *op) {
  const TestOptionsOptions *options = test_options_options(pass);
  report(pass, "%d %" PRId64 " %" PRIu64 " %g <%s> %d", options->flag, options->number,
         options->size, options->ratio, options->text.data, options->mode);
  CN_FOR_EACH_ITEM (size, options->sizes)
    report(pass, " #%" PRId64, *size);
  CN_FOR_EACH_ITEM (name, options->names)
    report(pass, " <%s>", name->data);
  report(pass, "\n");
  return true;
}

bool test_mark_run(CnPass *pass, CnOp *op) {
  int64_t marks = cn_stored_int(cn_op_attr(op, "test.marks"));
  cn_op_set_attr(op, "test.marks", cn_i64_attr(cn_op_context(op), marks + 1));
  cn_pass_count(pass, TEST_MARK_MARKED, 1);
  return true;
}

bool test_report_run(CnPass *pass, CnOp *op) {
  report(pass, "report %s\n", name_of(op));
  cn_remark(cn_op_context(op), cn_op_loc(op), "visited %s (1 of 1)", name_of(op));
  cn_pass_unchanged(pass);
  return true;
}

bool test_misbehave_run(CnPass *pass, CnOp *op) {
  if (cn_op_attr(op, "test.crash"))
    (void)raise(SIGKILL);
  if (cn_op_attr(op, "test.break"))
    cn_op_set_attr(op, "unprefixed", cn_unit_attr(cn_op_context(op)));
  return !cn_op_attr(op, "test.fail") || cn_op_error(op, "failed on request");
}

bool test_on_holders_run(CnPass *pass, CnOp *op) {
  return cn_op_error(op, "is no holder");
}

static void *compute_nothing(CnOp *op) {
  return cn_alloc(1);
}

bool test_analysis_run(CnPass *pass, CnOp *op) {
  static const CnAnalysis analysis = {compute_nothing, cn_free};
  report(pass, "%s: own %d, outer %d\n", name_of(op),
         !!cn_pass_cached_analysis(pass, &analysis, op),
         !!cn_pass_cached_analysis(pass, &analysis, cn_op_parent(op)));
  cn_pass_analysis(pass, &analysis);
  if (test_analysis_options(pass)->preserve)
    cn_pass_preserve(pass, &analysis);
  return true;
}

bool test_inner_prepare(CnPass *pass) {
  cn_pass_set_state(pass, cn_pass_make_pipeline(pass, test_inner_options(pass)->pipeline), nullptr);
  return cn_pass_state(pass);
}

bool test_inner_run(CnPass *pass, CnOp *op) {
  CN_LOCAL_VEC(CnOpVec, ops);
  CN_FOR_EACH_OP (inner, cn_op_body(op))
    cn_vec_push(&ops, inner);
  return cn_pass_run_pipeline(pass, cn_pass_state(pass), ops.data, ops.size, nullptr);
}

static bool erase_doomed(CnOp *op, CnRewriter *rewriter) {
  if (cn_op_attr(op, "spared"))
    return cn_decline(rewriter, "it is spared");
  if (cn_op_attr(op, "quiet"))
    return false;
  cn_erase_op(rewriter, op);
  return true;
}

bool test_patterns_prepare(CnPass *pass) {
  CnPatternSet *patterns = cn_pass_make_patterns(pass);
  cn_pattern_set_add(patterns, (CnPattern)CN_PATTERN(erase_doomed, .root_name = "test.doomed"));
  return true;
}

bool test_patterns_run(CnPass *pass, CnOp *op) {
  return cn_pass_apply_patterns(pass, op);
}

static bool mark_twice(CnPipeline *pipeline, const void *options) {
  return cn_pipeline_add_text(pipeline, cn_str("test-mark,test-mark"));
}

static void register_passes(CnPassRegistry *registry) {
  static const CnPassClass named = {"test-mark-twice", "A named pipeline", .expand = mark_twice};
  cn_register_builtin_passes(registry);
  cn_register_passes(registry, test_passes);
  cn_register_pass(registry, &named);
}

int main(int argc, char **argv) {
  CnOptTool tool = {"test-opt", "Tests passes.", cn_register_builtin_dialects, register_passes};
  return cn_opt_main(&tool, argc, argv);
}
