/* Aliases. They stand at the top of the file, and only what the text shows gets one, so a survey
 * first runs the syntax of those ops that could show any. */
#pragma once

#include "text/print/alias_filter.h"

/* A type, an attribute or a location that the survey has met, and that has or holds an alias. */
typedef struct CnAlias {
  CnUniqued *item; /* nullptr for a location. */
  CnLoc loc;
  CnStrMapEntry *name; /* In CnAliases.names; nullptr if it only holds aliases. */
  uint32_t suffix;     /* 0 for none. */
  uint32_t depth;      /* Greater than that of any alias within it. */
  uint32_t order;      /* In which they were met. */
  bool deferred;       /* Only the locations of ops need it, so it can come after them. */
} CnAlias;

/* All zeros has no aliases. */
typedef struct CnAliases {
  CnMap met;               /* To CnAlias. */
  CN_VEC(CnAlias *) named; /* In the order of their definitions, once they are numbered. */
  CnStrMap names;          /* To the next suffix. */
  CnArena arena;
  /* The survey's state. */
  CnAliasFilter filter;
  CnBuffer wish;
  bool deferring;
  uint32_t depth; /* The greatest so far within what is being surveyed. */
} CnAliases;

/* survey.c */

/* Finds and numbers the aliases for the text of `root`. */
void cn_survey(CnAliases *aliases, CnOp *root, const CnPrinter *main_printer);

/* What a surveying printer does in place of writing these. */
void cn_survey_ops(CnPrinter *printer, CnOp *first, const CnOp *end);
void cn_survey_uniqued(CnPrinter *printer, CnUniqued *item);
void cn_survey_loc(CnPrinter *printer, CnLoc loc);

/* aliases.c */

/* The key in CnAliases.met of a location, or else of `item`. */
const void *cn_alias_key(const CnUniqued *item, CnLoc loc);

/* Orders the aliases and makes their names unique. */
void cn_aliases_number(CnAliases *aliases);

/* Write the alias, if there is one, and say whether there was. */
bool cn_print_alias(CnPrinter *printer, const CnUniqued *item);
bool cn_print_loc_alias(CnPrinter *printer, CnLoc loc);

/* Writes what the aliases stand for: the deferred ones, or the others. */
void cn_print_alias_definitions(CnPrinter *printer, bool deferred);

/* Writes what one stands for. */
void cn_print_aliased(CnPrinter *printer, const CnAlias *alias);

void cn_aliases_free(CnAliases *aliases);
