/* What a pass report shows, and its HTML. */
#pragma once

#include "opt/pass_report/diff.h"

#include <cairn/buffer.h>
#include <cairn/map.h>

/* Numbers by name. A name may have a second part, after a tab. */
typedef struct CnTally {
  CnStr name;
  uint64_t before, after;
} CnTally;

typedef struct CnTallies {
  CN_VEC(CnTally) rows;
  CnStrMap positions; /* In `rows`, from 1. */
} CnTallies;

/* Rows of HTML, one to a line, of which only the first are kept. */
typedef struct CnExcerpt {
  CnBuffer html;
  bool is_cut;
} CnExcerpt;

/* All runs of a pass at one place in the pipeline. */
typedef struct CnStage {
  const struct CnStage *parent; /* The pass that ran this one, or nullptr. */
  CnStr name, pipeline;
  CnStr target; /* The name of the ops that it ran on, or "any". */
  double seconds;
  uint64_t runs, changing_runs, failed_runs;
  uint64_t lines_removed, lines_added;
  CnTallies ops, patterns;              /* Patterns count only `after`. */
  CnExcerpt messages, failure, changes; /* `failure` is the diff of the first run that failed. */
} CnStage;

typedef struct CnPage {
  const char *tool;
  CnStr input, pipeline;
  uint64_t ops_before, ops_after;
  bool failed;
  CnExcerpt messages; /* Those from before any pass. */
  CN_VEC(CnStage *) stages;
} CnPage;

/* Appends the changed lines of `diff`, and a few around them, under `title`. */
void cn_excerpt_add_diff(CnExcerpt *excerpt, CnStr title, const CnDiff *diff);

/* Appends lines of plain text. */
void cn_excerpt_add_text(CnExcerpt *excerpt, CnStr text);

/* Appends the whole page, and sorts its tallies. */
void cn_page_to_html(CnPage *page, CnBuffer *out);
