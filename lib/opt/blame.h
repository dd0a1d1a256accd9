/* Finding the rewrite that changed what a function does, by running its pass again on a copy. */
#pragma once

#include "interpret/compare.h"
#include "opt/settings.h"

#include <cairn/pipeline.h>

/* The functions with bodies in an op, itself included, in order and by their path from it. */
typedef struct CnFunctions {
  CnStrMap by_path;
  CN_VEC(CnStrMapEntry *) list;
} CnFunctions;

void cn_list_functions(CnOp *root, CnFunctions *functions);
void cn_functions_free(CnFunctions *functions);

#define CN_LOCAL_FUNCTIONS(name, op)                                                               \
  CN_CLEANUP(cn_functions_free) CnFunctions name = {};                                             \
  cn_list_functions(op, &(name))

/* A pattern that applied. */
typedef struct CnRewrite {
  uint64_t attempt; /* How many were tried before it. */
  const char *pattern;
  CnStr op_name;
  CnLoc loc;
} CnRewrite;

/* One run of a pass, which has ended. */
typedef struct CnPassRun {
  const CnOptSettings *settings;
  CnPass *pass;
  CnOp *root, *op;
  CnOp *copy; /* Of `op` as it was before. */
  bool has_rewrites;
  CN_VEC(CnRewrite) rewrites; /* Once they were needed. */
} CnPassRun;

/* A copy of the root with the pass's op as it was before, which goes to `*op`. */
CnOp *cn_root_before(const CnPassRun *run, CnOp **op);

/* The first rewrite after which the function at `path` fails the one trial of `trials`; nullptr if
 * something else than a pattern makes it fail. */
const CnRewrite *cn_blame(CnPassRun *run, CnStr path, CnVersion before, CnTrials trials);
