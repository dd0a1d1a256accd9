/* The state of the parser while it follows one format. */
#pragma once

#include "text/format/bound.h"

typedef struct CnFormatSpan {
  uint32_t first, size;
} CnFormatSpan;

/* What the text has said about one group of operands or results. */
typedef struct CnParsedGroup {
  CnFormatSpan operands, types; /* In the reader's lists. */
  const char *position;         /* Of the operands. */
  bool shares_type;             /* If it has one type, all its values have that. */
} CnParsedGroup;

typedef struct CnFormatReader {
  CnParser *p;
  const CnBoundFormat *format;
  CnAttr **attrs; /* The slots or the parameters. */
  /* Of an op. */
  CnOpState *state;
  CnParsedGroup *groups;
  CnParsedOperandVec *operands;
  CnTypeVec *types;
} CnFormatReader;

/* The operands and the types that have been read for `group`, valid until more are. */
static inline CnParsedOperands cn_group_operands(const CnFormatReader *r,
                                                 const CnParsedGroup *group) {
  return (CnParsedOperands){r->operands->data + group->operands.first, group->operands.size};
}

static inline CnTypes cn_group_types(const CnFormatReader *r, const CnParsedGroup *group) {
  return cn_types(r->types->data + group->types.first, group->types.size);
}

/* Give the group of `node` the operands, or the types, that were added from `first` on. */
static inline void cn_claim_operands(CnFormatReader *r, const CnFormatNode *node, uint32_t first) {
  r->groups[node->index].operands = (CnFormatSpan){first, r->operands->size - first};
}

static inline void cn_claim_types(CnFormatReader *r, const CnFormatNode *node, uint32_t first) {
  r->groups[node->index].types = (CnFormatSpan){first, r->types->size - first};
}

typedef bool CnNodeReader(CnFormatReader *r, const CnFormatNode *node);

/* parse.c */

/* Reads the text of `node`. */
CN_CHECKED bool cn_read_node(CnFormatReader *r, const CnFormatNode *node);

/* parse_op.c */

/* The same for the kinds of node that only ops have. */
CnNodeReader cn_read_operands, cn_read_types, cn_read_signature, cn_read_regions,
    cn_read_successors, cn_read_attr_dict, cn_read_prop_dict;

/* resolve.c */

/* Fills in the operands, result types and segment sizes of the op, once its text is read. */
CN_CHECKED bool cn_resolve_groups(CnFormatReader *r);

/* parse_custom.c */

CN_CHECKED bool cn_read_custom(CnFormatReader *r, const CnFormatNode *node);
