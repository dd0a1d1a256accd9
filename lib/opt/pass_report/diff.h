/* Comparing two texts of IR line by line. */
#pragma once

#include <cairn/str.h>
#include <cairn/vec.h>

typedef enum CnLineFate { CN_LINE_KEPT, CN_LINE_REMOVED, CN_LINE_ADDED } CnLineFate;

typedef struct CnDiffLine {
  CnLineFate fate;
  CnStr text; /* For a line that is kept, as it is afterwards. */
} CnDiffLine;

typedef CN_VEC(CnDiffLine) CnDiff;

/* Appends the lines of both texts, merged. Erasing one op renumbers all values after it, so a line
 * counts as kept if its values are the same ones under other names. */
void cn_diff_ir(CnStr before, CnStr after, CnDiff *diff);
