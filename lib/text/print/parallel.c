/* Printing the ops of a module on several threads.
 *
 * The work goes in waves. In each, helpers print a run of ops apiece into buffers while one task
 * has the main printer put out the wave before, so only two waves of text are ever in memory. The
 * main printer itself prints what a helper gave up on, which keeps all that depends on the order
 * of the text in one place. */
#include "ir/layout.h"
#include "text/print/state.h"

#include <cairn/context.h>

enum {
  /* Threads start once this much text has come out of a block that still has more. */
  SERIAL_BYTES = 256 << 10,
  RUN_BYTES = 64 << 10,
  MAX_RUN_OPS = 512,
  RUNS_PER_THREAD = 8,
};

typedef struct Run {
  CnOp *next; /* The first op that is not in `text`. */
  const CnOp *end;
  size_t op_count; /* Of those in `text`. */
  CnBuffer text;
} Run;

typedef struct Job {
  CnPrinter *printer;
  CnPrinter *helpers; /* One per thread. */
  Run *filling, *emptying;
  size_t run_count; /* In each wave. */
} Job;

static void fill_run(CnPrinter *helper, Run *run) {
  helper->out = run->text;
  helper->gave_up = false;
  for (; run->next != run->end; run->next = run->next->next, run->op_count++) {
    size_t start = helper->out.size;
    cn_print_op_line(helper, run->next);
    if (helper->gave_up) {
      helper->out.size = start;
      break;
    }
  }
  run->text = helper->out;
  helper->out = (CnBuffer){};
}

static void empty_run(CnPrinter *printer, Run *run) {
  if (printer->output && !printer->pins && run->text.size) {
    cn_printer_drain(printer);
    cn_output_write(printer->output, cn_buffer_view(&run->text));
  } else {
    cn_print_str(printer, cn_str_of(run->text.data, run->text.size));
  }
  for (; run->next != run->end; run->next = run->next->next)
    cn_print_op_line(printer, run->next);
  run->text.size = 0;
  run->op_count = 0;
}

static void empty_wave(const Job *job) {
  for (size_t i = 0; i < job->run_count; i++)
    empty_run(job->printer, &job->emptying[i]);
}

static bool run_task(void *data, size_t index) {
  const Job *job = data;
  if (index == 0)
    empty_wave(job);
  else
    fill_run(&job->helpers[cn_context_thread_index(job->printer->context)],
             &job->filling[index - 1]);
  return true;
}

/* Shares out the ops from `op` on, and returns the first that is left. */
static CnOp *plan_wave(const Job *job, CnOp *op, const CnOp *end, size_t bytes_per_op) {
  size_t run_ops = CN_MIN(RUN_BYTES / bytes_per_op + 1, (size_t)MAX_RUN_OPS);
  for (size_t i = 0; i < job->run_count; i++) {
    job->filling[i].next = op;
    for (size_t taken = 0; taken < run_ops && op != end; taken++)
      op = op->next;
    job->filling[i].end = op;
  }
  return op;
}

static size_t average_op_bytes(const Run *runs, size_t count) {
  size_t bytes = 0, ops = 0;
  for (size_t i = 0; i < count; i++) {
    bytes += runs[i].text.size;
    ops += runs[i].op_count;
  }
  return ops ? bytes / ops : RUN_BYTES;
}

static void run_waves(Job *job, CnOp *op, const CnOp *end, size_t bytes_per_op) {
  while (op != end) {
    op = plan_wave(job, op, end, bytes_per_op);
    if (!cn_parallel_for(job->printer->context, job->run_count + 1, SIZE_MAX, true, run_task, job))
      assert(!"printing cannot fail");
    Run *filled = job->filling;
    job->filling = job->emptying;
    job->emptying = filled;
    bytes_per_op = average_op_bytes(filled, job->run_count);
  }
  empty_wave(job);
}

static void init_helper(CnPrinter *helper, const CnPrinter *printer) {
  cn_printer_init(helper, printer->context, printer->options);
  cn_printer_enable_cache(helper);
  helper->indent = printer->indent;
  helper->default_dialect = printer->default_dialect;
  helper->between_units = printer->between_units;
  helper->named_root = printer->named_root;
  helper->aliases = printer->aliases;
  helper->is_helper = true;
}

static void print_in_parallel(CnPrinter *printer, CnOp *first, const CnOp *end,
                              size_t bytes_per_op) {
  CN_LOCAL_ARENA(arena);
  unsigned threads = cn_context_threads(printer->context);
  size_t run_count = (size_t)threads * RUNS_PER_THREAD;
  Run *runs = CN_NEW_ARRAY(&arena, Run, 2 * run_count);
  Job job = {printer, CN_NEW_ARRAY(&arena, CnPrinter, threads), runs, runs + run_count, run_count};
  for (unsigned i = 0; i < threads; i++)
    init_helper(&job.helpers[i], printer);
  run_waves(&job, first, end, bytes_per_op);
  for (unsigned i = 0; i < threads; i++)
    cn_printer_free(&job.helpers[i]);
  for (size_t i = 0; i < 2 * run_count; i++)
    cn_buffer_free(&runs[i].text);
}

void cn_print_independent_ops(CnPrinter *printer, CnOp *first, const CnOp *end) {
  bool has_threads = !printer->is_helper && cn_context_threads(printer->context) > 1;
  size_t start = printer->drained + printer->out.size, count = 0;
  for (CnOp *op = first; op != end; op = op->next, count++) {
    size_t bytes = printer->drained + printer->out.size - start;
    if (has_threads && bytes >= SERIAL_BYTES && op->next != end) {
      print_in_parallel(printer, op, end, bytes / count);
      return;
    }
    cn_print_op_line(printer, op);
  }
}
