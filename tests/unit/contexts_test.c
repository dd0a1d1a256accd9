/* Several contexts at work on several threads. Sanitizers turn a race or a leak into a failure. */
#include "unit.h"

#include <cairn/dialects.h>
#include <cairn/ir.h>
#include <cairn/load.h>
#include <cairn/parse.h>
#include <cairn/pipeline.h>
#include <cairn/print.h>

#include <pthread.h>

/* Enough ops for each context to start workers of its own. */
enum { THREADS = 3, FUNCTIONS = CN_PARALLEL_WORK / 6 };

/* What threads may share. */
typedef struct Shared {
  CnPassRegistry *registry;
  CnDialectFiles *files;
  CnSource *source;
} Shared;

typedef struct Job {
  const Shared *shared;
  pthread_t thread;
  CnBuffer output;
} Job;

static void keep_diagnostic(void *output, CnContext *context, const CnDiagnostic *diagnostic) {
  cn_render_diagnostic(context, diagnostic, output);
}

static void *compile(void *data) {
  Job *job = data;
  CnContext *context = cn_context_create();
  cn_context_set_threads(context, 2);
  cn_set_diagnostic_handler(context, (CnDiagnosticHandler){keep_diagnostic, &job->output});
  cn_register_builtin_dialects(context);
  cn_dialect_files_register(job->shared->files, context);
  CnOp *module = cn_parse_source(context, job->shared->source, (CnParseOptions){});
  CnPipeline *pipeline = cn_pipeline_parse(
      context, job->shared->registry,
      cn_str("builtin.module(inline,func.func(canonicalize,cse),sccp,lower-to-llvm)"));
  if (module && pipeline && cn_verify(module) &&
      cn_pipeline_run(pipeline, module, (CnRunOptions){}))
    cn_op_to_buffer(module, (CnPrintOptions){}, &job->output);
  if (cn_module_from_text(context, cn_str("module { %0 = arith.constant 1 : f32")))
    job->output.size = 0;
  cn_pipeline_destroy(pipeline);
  cn_context_destroy(context);
  return nullptr;
}

static CnSource *make_source() {
  CN_LOCAL_BUFFER(text);
  for (int i = 0; i < FUNCTIONS; i++)
    cn_buffer_format(&text,
                     "func.func @f%d(%%x: i32, %%c: i1) -> i32 {\n"
                     "  %%k = arith.constant %d : i32\n"
                     "  %%a = user.flip %%x\n"
                     "  %%b = user.flip %%a\n"
                     "  %%r = scf.if %%c -> i32 {\n"
                     "    %%p = arith.muli %%b, %%k : i32\n"
                     "    scf.yield %%p : i32\n"
                     "  } else {\n"
                     "    scf.yield %%k : i32\n"
                     "  }\n"
                     "  return %%r : i32\n"
                     "}\n",
                     i, i);
  return cn_source_from_text(cn_str("input"), cn_buffer_view(&text));
}

static CnDialectFiles *load_user_dialect() {
  CN_LOCAL_BUFFER(messages);
  CnContext *context = cn_context_create();
  const char *path = USER_DIALECT;
  CnDialectFiles *files = cn_dialect_files_load(context, &(CnLoadOptions){&path, 1}, &messages);
  cn_context_destroy(context);
  assert_non_null(files);
  return files;
}

static void contexts_do_not_disturb_each_other(void **state) {
  Shared shared = {cn_pass_registry_create(), load_user_dialect(), make_source()};
  cn_register_builtin_passes(shared.registry);
  Job jobs[THREADS];
  for (Job *job = jobs; job != jobs + THREADS; job++) {
    *job = (Job){&shared};
    assert_int_equal(pthread_create(&job->thread, nullptr, compile, job), 0);
  }
  for (Job *job = jobs; job != jobs + THREADS; job++)
    assert_int_equal(pthread_join(job->thread, nullptr), 0);

  Job alone = {&shared};
  compile(&alone);
  const char *expected = cn_buffer_view(&alone.output).data;
  assert_non_null(strstr(expected, "llvm.mul"));
  assert_non_null(strstr(expected, "<text>:1:"));
  for (Job *job = jobs; job != jobs + THREADS; job++) {
    assert_string_equal(cn_buffer_view(&job->output).data, expected);
    cn_buffer_free(&job->output);
  }
  cn_buffer_free(&alone.output);
  cn_source_free(shared.source);
  cn_dialect_files_free(shared.files);
  cn_pass_registry_destroy(shared.registry);
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(contexts_do_not_disturb_each_other),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
