/* Lining up two sequences. */
#pragma once

#include <cairn/vec.h>

/* Two positions that hold the same key. */
typedef struct CnMatch {
  uint32_t before, after;
} CnMatch;

typedef CN_VEC(CnMatch) CnMatchVec;
typedef CN_VEC(uint64_t) CnKeyVec;

/* Appends, in order, a common subsequence of the hashes in `before` and `after`. It is a long one,
 * but not always the longest, so that the time stays near linear. */
void cn_align(const CnKeyVec *before, const CnKeyVec *after, CnMatchVec *matches);
