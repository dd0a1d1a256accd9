/* The state of the printer while it follows one format. */
#pragma once

#include "text/format/bound.h"

typedef struct CnFormatWriter {
  CnPrinter *p;
  const CnBoundFormat *format;
  CnAttr *const *attrs; /* The slots or the parameters. */
  CnOp *op;             /* nullptr for a type or an attribute. */
} CnFormatWriter;

/* print.c */

/* Writes the text of `node`. */
void cn_write_node(const CnFormatWriter *w, const CnFormatNode *node);

/* print_op.c */

/* The same for the kinds of node that only ops have, after any space. */
void cn_write_op_node(const CnFormatWriter *w, const CnFormatNode *node);

/* The values of the group of an operand or a type. */
CnValues cn_node_values(const CnFormatWriter *w, const CnFormatNode *node);

/* Whether the op has any of the values, regions or successors of `node`. */
bool cn_op_node_is_present(const CnFormatWriter *w, const CnFormatNode *node);

typedef CN_VEC(const char *) CnNameVec;

/* What the dictionary `node` leaves out. The result may refer to `names`, which starts empty. */
CnElided cn_node_elided(const CnFormatWriter *w, const CnFormatNode *node, CnNameVec *names);

/* print_custom.c */

void cn_write_custom(const CnFormatWriter *w, const CnFormatNode *node);
