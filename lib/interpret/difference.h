/* Whether one datum may stand for another, and both as text. */
#pragma once

#include "interpret/machine.h"

/* In the order of how much they say against the later datum. */
typedef enum CnMatch {
  CN_MATCH_SAME, /* Or more defined, or within the tolerance. */
  CN_MATCH_OPEN, /* Different, but it may be allowed to be. */
  CN_MATCH_DIFFERENT,
} CnMatch;

/* Two runs that have ended. */
typedef struct CnMatcher {
  CnStep *before, *after;
  CnLeeway leeway;
  bool is_tame;     /* Else no bound on the effect of rounding is known. */
  double magnitude; /* Of the largest constant, whose rounding may cancel. */
} CnMatcher;

/* Compares data whose views are packed values. If they are different, appends a text such as
 * " at [1, 2] was 3 and is now poison". */
CnMatch cn_match_data(const CnMatcher *matcher, const CnDatum *before, const CnDatum *after,
                      CnBuffer *text);

/* Appends the datum and its type, with at most a line's worth of elements. */
void cn_datum_to_buffer(CnStep *step, const CnDatum *datum, CnBuffer *text);
