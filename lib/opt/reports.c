/* The reports of --mlir-timing and --mlir-pass-statistics. */
#include "opt/reports.h"

#include "opt/settings.h"

#include <stdlib.h>

enum { RULE_WIDTH = 73, TITLE_INDENT = 25 };

static void print_rule(CnBuffer *out) {
  cn_buffer_text(out, "===");
  cn_buffer_repeat(out, '-', RULE_WIDTH);
  cn_buffer_text(out, "===\n");
}

static void print_title(const char *title, CnBuffer *out) {
  print_rule(out);
  cn_buffer_format(out, "%*s... %s ...\n", TITLE_INDENT, "", title);
  print_rule(out);
}

static void print_row(CnTiming row, double total, CnBuffer *out) {
  cn_buffer_format(out, "  %8.4f (%5.1f%%)  %*s%.*s\n", row.seconds,
                   total > 0 ? 100 * row.seconds / total : 0, (int)row.depth * 2, "",
                   CN_STR_ARG(row.name));
}

static int longest_first(const void *left, const void *right) {
  const CnTiming *a = left;
  const CnTiming *b = right;
  return a->seconds == b->seconds  ? cn_str_compare(a->name, b->name)
         : a->seconds < b->seconds ? 1
                                   : -1;
}

static void sum_by_name(const CnTimingVec *timings, CnTimingVec *sums) {
  CnStrMap positions = {};
  CN_FOR_EACH_ITEM (row, *timings) {
    CnStrMapEntry *position = cn_str_map_entry(&positions, row->name);
    if (!position->number) {
      cn_vec_push(sums, (CnTiming){row->name});
      position->number = sums->size;
    }
    sums->data[position->number - 1].seconds += row->seconds;
  }
  cn_str_map_free(&positions);
  qsort(sums->data, sums->size, sizeof *sums->data, longest_first);
}

void cn_opt_report_timings(const CnTimingVec *timings, double total, bool as_list) {
  CN_LOCAL_BUFFER(out);
  print_title("Execution time report", &out);
  cn_buffer_format(&out, "  Total Execution Time: %.4f seconds\n\n", total);
  cn_buffer_text(&out, "  ----Wall Time----  ----Name----\n");
  CN_LOCAL_VEC(CnTimingVec, sums);
  if (as_list)
    sum_by_name(timings, &sums);
  CN_FOR_EACH_ITEM (row, *(as_list ? &sums : timings))
    print_row(*row, total, &out);
  double rest = total;
  CN_FOR_EACH_ITEM (row, *timings)
    rest -= row->depth ? 0 : row->seconds;
  print_row((CnTiming){cn_str("Rest"), 0, rest}, total, &out);
  print_row((CnTiming){cn_str("Total"), 0, total}, total, &out);
  cn_opt_flush_report(&out);
}

void cn_opt_report_statistics(const CnPipeline *pipeline, bool as_list) {
  CN_LOCAL_BUFFER(out);
  print_title("Pass statistics report", &out);
  cn_pipeline_print_statistics(pipeline, as_list, &out);
  cn_buffer_char(&out, '\n');
  cn_opt_flush_report(&out);
}
