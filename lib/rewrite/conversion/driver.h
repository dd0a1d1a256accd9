/* The state of one running conversion. */
#pragma once

#include "rewrite/worklist.h"

#include <cairn/buffer.h>
#include <cairn/conversion.h>

typedef struct CnRefusal {
  const CnPattern *pattern;
  const char *reason; /* nullptr if it gave none. */
} CnRefusal;

typedef struct CnPostponed {
  CnConversionTask *task;
  CnOp *op;
  CnAttr *argument;
} CnPostponed;

typedef CN_VEC(CnPostponed) CnPostponedVec;

typedef struct CnConversionDriver {
  CnListener listener;
  const CnConversion *conversion;
  CnOp *root;
  CnRewriter rewriter;
  CnOpVec pending; /* A worklist. */
  bool failed;

  /* With `split_isolated`: the tasks for the isolated ops within the root, and those for the end of
   * the whole conversion. Each is nullptr where such tasks run at once. */
  CnPostponedVec *inner_tasks, *outer_tasks;

  /* The driver's own casts, as a worklist, and whether each leads back to an original type. */
  const CnOpDef *cast_def;
  CnOpVec casts;
  CnBoolVec is_source_cast;
  CnIndexVec maybe_dead_casts;

  /* The op that patterns are being tried on; nullptr once it is erased. */
  CnOp *current;
  CnValueVec operands;       /* What its operands have become, one after the other... */
  CnIndexVec operand_starts; /* ...and where each starts, with the end last. */
  CnBuffer adaptor;
  CN_VEC(CnRefusal) refusals;
} CnConversionDriver;

/* The driver whose pattern is running on `rewriter`. */
CnConversionDriver *cn_conversion_driver(const CnRewriter *rewriter);

/* Prepares a driver for the ops within `root`, and frees it. */
void cn_driver_start(CnConversionDriver *driver, CnOp *root, const CnConversion *conversion);
void cn_driver_stop(CnConversionDriver *driver);

/* Folds and queues those ops, before anything makes a cast. Returns whether the contents of an
 * isolated one were left out. */
bool cn_driver_seed(CnConversionDriver *driver);

/* Legalizes what is queued. Returns false after an error. */
CN_CHECKED bool cn_driver_run(CnConversionDriver *driver);

/* Whether `op` is legal together with all that is within it. */
bool cn_is_recursively_legal(const CnTarget *target, CnOp *op);

/* What `*value` has been replaced with, behind a cast of the driver's; otherwise itself. */
CnValues cn_latest_values(const CnConversionDriver *driver, CnValue *const *value);

/* Notes that `op` is about to be erased. */
void cn_casts_note_erased(CnConversionDriver *driver, CnOp *op);

/* Erases the casts that have lost their last user since the previous call. */
void cn_casts_sweep(CnConversionDriver *driver);

/* Reconciles the driver's casts and materializes the rest. Returns false after an error. */
CN_CHECKED bool cn_casts_finish(CnConversionDriver *driver);

/* Folds the ops within the root that are not legal. */
void cn_fold_illegal_ops(CnConversionDriver *driver);

/* The same for the pending ops from `first` on. */
void cn_fold_new_ops(CnConversionDriver *driver, uint32_t first);
