/* A dialect's declarative rules, as patterns. */
#pragma once

#include <cairn/pattern.h>

typedef CN_VEC(CnPattern) CnPatternVec;

/* Appends the rules of `dialect` whose `cGroup` is `group` and whose C, if any, is bound. */
void cn_dialect_rules(CnDialect *dialect, const char *group, CnPatternVec *patterns);
