/* Whether a function still does what an earlier version of it did, as far as running both shows. */
#pragma once

#include <cairn/buffer.h>
#include <cairn/handles.h>
#include <cairn/map.h>

/* A function with a body, and where its symbols are; see CnMachineOptions. */
typedef struct CnVersion {
  CnOp *function, *original, *copy;
} CnVersion;

typedef struct CnTrials {
  uint64_t seed, max_steps;
  const CnStrMap *known; /* The declared functions and unregistered ops of the earlier IR. */
  int only;              /* The one trial to run, or -1 for as many as pay. */
} CnTrials;

typedef enum CnVerdictKind {
  CN_VERDICT_SAME,
  CN_VERDICT_UNKNOWN,
  CN_VERDICT_DIFFERENT
} CnVerdictKind;

typedef struct CnVerdict {
  CnVerdictKind kind;
  bool stood_in;
  CnBuffer text; /* Why it is unknown; or the inputs and the difference. */
  int trial;     /* That showed the difference. */
  CnLoc loc;     /* Where it showed. */
} CnVerdict;

void cn_verdict_free(CnVerdict *verdict);

/* Declares `name` as the verdict on two versions. */
#define CN_LOCAL_VERDICT(name, ...)                                                                \
  CN_CLEANUP(cn_verdict_free) CnVerdict name = cn_compare_versions(__VA_ARGS__)

CnVerdict cn_compare_versions(CnVersion before, CnVersion after, CnTrials trials);
