/* A dialect's declarative rules, as patterns. No image holds any yet. */
#include "rewrite/rules.h"

void cn_dialect_rules(CnDialect *dialect, const char *group, CnPatternVec *patterns) {}
