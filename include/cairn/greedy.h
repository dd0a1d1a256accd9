/* The greedy driver: folds, erases dead ops and applies patterns until nothing changes. */
#pragma once

#include <cairn/fold.h>
#include <cairn/pattern.h>

CN_BEGIN_DECLS

typedef enum CnRegionSimplification {
  CN_SIMPLIFY_NORMAL, /* Erases unreachable blocks, dead block arguments and dead cycles. */
  CN_SIMPLIFY_DISABLED,
  CN_SIMPLIFY_AGGRESSIVE, /* Also merges blocks that are alike. */
} CnRegionSimplification;

/* All zeros is the usual setting. */
typedef struct CnGreedyOptions {
  CnListener *listener; /* Hears of every change and every pattern tried. */
  CnRegionSimplification regions;
  int64_t max_iterations; /* Sweeps over the IR. 0 means 10, and a negative number no limit. */
  int64_t max_rewrites;   /* Per sweep; then the sweep ends early. 0 means no limit. */
  bool bottom_up;
  bool no_folding;
  bool keep_constants; /* Leave constants where they are, instead of pooling them at the entry. */
  /* Works on each isolated op by itself, in parallel. The patterns must then change nothing
   * outside the isolated op that they are in. */
  bool split_isolated;
} CnGreedyOptions;

typedef enum CnGreedyOutcome {
  CN_GREEDY_UNCHANGED,
  CN_GREEDY_CONVERGED,
  CN_GREEDY_STOPPED, /* A limit in the options was reached while changes went on. */
  CN_GREEDY_FAILED,  /* The patterns never end. An error has named them; the IR is valid. */
} CnGreedyOutcome;

/* Rewrites everything within `root`, but not `root` itself. `options` may be nullptr. */
CN_CHECKED CnGreedyOutcome cn_apply_patterns(CnOp *root, CnPatternSet *patterns,
                                             const CnGreedyOptions *options);

/* Replaces `op` with what it folds to, building the constants before it. Returns CN_NOT_FOLDED also
 * if its dialect cannot build them. */
CnFoldOutcome cn_fold_and_replace(CnRewriter *rewriter, CnOp *op);

CN_END_DECLS
