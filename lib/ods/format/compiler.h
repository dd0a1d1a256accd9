/* What the parts of the assembly-format compiler share. Nodes are named by their position, since
 * the list grows. A function that returns false has reported an error. */
#pragma once

#include "ods/format/program.h"
#include "ods/writer.h"

/* Where an element stands, which limits what it may be. */
typedef enum CnFormatPlace {
  CN_PLACE_TOP,
  CN_PLACE_ARGUMENT, /* Of `custom`. */
  CN_PLACE_REF,
  CN_PLACE_TYPE,
  CN_PLACE_REF_TYPE,
  CN_PLACE_STRUCT,
} CnFormatPlace;

typedef struct CnFormatCompiler CnFormatCompiler;

/* What the language of ops does not share with that of types and attributes. Each function adds one
 * tree; its `name` has been read. */
typedef struct CnFormatLanguage {
  bool (*variable)(CnFormatCompiler *c, CnStr name, CnFormatPlace place);
  bool (*directive)(CnFormatCompiler *c, CnStr name, CnFormatPlace place);
} CnFormatLanguage;

struct CnFormatCompiler {
  CnImageWriter *writer;
  const CnFormatLanguage *language;
  const CnTdRecord *record;
  const CnOdsOp *op; /* Either this or `data` is nullptr. */
  const CnOdsData *data;
  CnStr rest;        /* The text that is left. */
  const char *token; /* Where the last token starts. */
  unsigned depth;
  bool qualified;  /* Within that directive. */
  bool incomplete; /* An omission has been noted. */
  uint32_t flags;  /* CnProgramFlags. */
  CN_VEC(CnFormatNode) nodes;
  CN_VEC(CnSpelling) spellings;
  CN_VEC(CnFormatRule) rules;
  CnBoolVec shown; /* Per slot or parameter. */
};

/* grammar.c */

/* Reads the record's whole format into the nodes. */
bool cn_format_read(CnFormatCompiler *c);

/* Frees the compiler's lists, and returns the program if `succeeded` and it is complete. */
CnImageFormat cn_format_finish(CnFormatCompiler *c, bool succeeded);

/* Reports an error at the last token. */
CN_COLD CN_PRINTF(2) bool cn_format_error(CnFormatCompiler *c, const char *format, ...);

/* Notes that the format is left out because of `what` of `$name`. */
void cn_format_omit(CnFormatCompiler *c, const char *what, CnStr name);

/* Reads the punctuation `symbol` if it is next, or because it must be. */
bool cn_format_accept(CnFormatCompiler *c, char symbol);
bool cn_format_expect(CnFormatCompiler *c, char symbol);

/* Adds the tree of one element, or of one in parentheses. */
bool cn_format_element(CnFormatCompiler *c, CnFormatPlace place);
bool cn_format_parenthesized(CnFormatCompiler *c, CnFormatPlace place);

/* `(element, ...)` */
bool cn_format_arguments(CnFormatCompiler *c, CnFormatPlace place);

/* Adds a node with no children. Closing it makes all that were added since its descendants. */
uint32_t cn_format_add(CnFormatCompiler *c, CnFormatNode node);
bool cn_format_close(CnFormatCompiler *c, uint32_t node);

/* Checks that the directive `name` is at the top level. */
bool cn_format_expect_top(CnFormatCompiler *c, CnStr name, CnFormatPlace place);

/* Notes in `*seen` that `what` is read, which it can be once; for a `ref`, checks that it was. */
bool cn_format_use(CnFormatCompiler *c, bool *seen, CnFormatPlace place, const char *what,
                   CnStr name);

/* Marks the attribute `node` as implied if it is a unit. */
void cn_format_imply_unit(CnFormatCompiler *c, uint32_t node);

/* spacing.c */

/* Sets CN_FORMAT_SPACED throughout. */
void cn_format_place_spaces(CnFormatCompiler *c);

/* spellings.c. Each returns an index into the spellings. */

uint16_t cn_format_slot_spelling(CnFormatCompiler *c, const CnOdsSlot *slot);
uint16_t cn_format_parameter_spelling(CnFormatCompiler *c, const CnOdsParameter *parameter);

/* `constraint` is nullptr for types that are always written in full. */
uint16_t cn_format_type_spelling(CnFormatCompiler *c, const CnTdRecord *constraint);

/* custom.c */

/* Binds the directive `node`, which has its arguments, to the library's code or to the author's. */
bool cn_format_bind_custom(CnFormatCompiler *c, uint32_t node, CnStr name);

/* type_rules.c */

/* The number of an operand or a result in the one list of groups. */
uint16_t cn_format_group_number(const CnOdsOp *op, CnOdsPart part);

/* Adds a rule for each group whose flag in `typed` is not set. */
bool cn_format_resolve_types(CnFormatCompiler *c, bool *typed);
