/* The state of the printer while it follows one format. */
#pragma once

#include "text/format/bound.h"

typedef struct CnFormatWriter {
  CnPrinter *p;
  const CnBoundFormat *format;
  CnAttr *const *attrs; /* The slots or the parameters. */
  CnOp *op;             /* nullptr for a type or an attribute. */
} CnFormatWriter;

typedef void CnNodeWriter(const CnFormatWriter *w, const CnFormatNode *node);

/* Writes the space before `node`, if it has one. */
static inline void cn_write_space(const CnFormatWriter *w, const CnFormatNode *node) {
  if (node->flags & CN_FORMAT_SPACED)
    cn_print_char(w->p, ' ');
}

/* print.c */

/* Writes the text of `node`. */
void cn_write_node(const CnFormatWriter *w, const CnFormatNode *node);

/* print_op.c */

/* The same for the kinds of node that only ops have. */
CnNodeWriter cn_write_operands, cn_write_types, cn_write_signature, cn_write_regions,
    cn_write_successors, cn_write_dictionary;

/* The values of the group of an operand or a type. */
CnValues cn_node_values(const CnFormatWriter *w, const CnFormatNode *node);

/* Whether the op has any of the values, regions or successors of `node`. */
bool cn_op_node_is_present(const CnFormatWriter *w, const CnFormatNode *node);

typedef CN_VEC(const char *) CnNameVec;

/* What the dictionary `node` leaves out. The result may refer to `names`, which starts empty. */
CnElided cn_node_elided(const CnFormatWriter *w, const CnFormatNode *node, CnNameVec *names);

/* print_custom.c */

void cn_write_custom(const CnFormatWriter *w, const CnFormatNode *node);
