/* A format program with all that it needs of its context looked up. */
#pragma once

#include "ir/definition.h"
#include "ods/format/program.h"

#include <cairn/parser.h>
#include <cairn/printer.h>

/* The thunks of a `custom` directive, which get the address of each argument. */
typedef bool CnDirectiveParser(CnParser *parser, void *const *arguments);
typedef void CnDirectivePrinter(CnPrinter *printer, CnOp *op, void *const *arguments);

typedef struct CnBoundSpelling {
  const CnSpelling *spelling;
  const struct CnBoundSpelling *element;
  const CnImage *image;
  CnType *type;          /* Of the attribute that is read, or of its elements. */
  const CnDataDef *data; /* nullptr if its dialect is not registered. */
} CnBoundSpelling;

typedef struct CnBoundFormat {
  bool has_syntax;
  CnDialect *dialect;
  const CnImage *image;
  const CnFormatProgram *program; /* nullptr for the standard syntax of functions. */
  const CnFormatNode *nodes;
  uint8_t *tokens; /* The CnTokenKind of each node that is a literal. */
  CnBoundSpelling *spellings;
  CnAttr **defaults; /* Per slot or parameter. */
  /* Of an op. */
  uint32_t operand_groups, groups; /* The second includes the results. */
  CnType **constants;              /* Per rule. */
  bool has_unchecked_directives;   /* No verifier in C vouches for their arguments. */
  const CnOpDef *terminator;       /* The implicit one, or nullptr. */
} CnBoundFormat;

/* The definition's format, which the first caller binds. */
const CnBoundFormat *cn_bind_op_format(const CnOpDef *def);
const CnBoundFormat *cn_bind_data_format(const CnDataDef *def);

static inline CnStr cn_format_text(const CnBoundFormat *format, const CnFormatNode *node) {
  return cn_str_of(cn_image_at(format->image, node->text.offset), node->text.size);
}

/* Whether the keyword or punctuation of the literal `node` is next. */
static inline bool cn_at_literal(CnParser *p, const CnBoundFormat *format,
                                 const CnFormatNode *node) {
  CnTokenKind token = format->tokens[node - format->nodes];
  return cn_at_token(p, token) && (token != CN_TOKEN_KEYWORD ||
                                   cn_str_equal(cn_parser_text(p), cn_format_text(format, node)));
}
