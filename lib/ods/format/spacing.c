/* Decides where the printer puts spaces. As in MLIR, that follows from the format's text alone, not
 * from which of its optional parts are printed. */
#include "ods/format/compiler.h"

#include <ctype.h>

typedef struct Spacing {
  bool wants_space, after_punctuation;
} Spacing;

static bool is_one_of(CnStr text, const char *symbols) {
  return text.size == 1 && strchr(symbols, *text.data);
}

static Spacing space_literal(CnFormatNode *node, CnStr text, Spacing before) {
  if (before.wants_space && !is_one_of(text, before.after_punctuation ? ">)}]," : "<>(){}[],"))
    node->flags |= CN_FORMAT_SPACED;
  return (Spacing){!is_one_of(text, "<({["),
                   *text.data != '_' && !isalpha((unsigned char)*text.data)};
}

static Spacing space_whitespace(const CnFormatCompiler *c, CnStr text, Spacing before) {
  if (!text.size)
    return (Spacing){false, true};
  if (c->data)
    return (Spacing){false, before.after_punctuation};
  return cn_str_is(text, " ") ? (Spacing){false, false} : before;
}

static Spacing space(const CnFormatCompiler *c, CnFormatNode *node, Spacing before);

static Spacing space_children(const CnFormatCompiler *c, CnFormatNode *node, Spacing spacing) {
  for (CnFormatNode *child = node + 1; child < cn_format_after(node); child += child->size) {
    Spacing after = space(c, child, spacing);
    /* In a type or an attribute, what follows "then" is spaced as if that were not there. */
    if (!c->data || node->kind != CN_FORMAT_GROUP || child != node + 1)
      spacing = after;
  }
  return spacing;
}

/* Marks the tree of `node`, and returns the state after it. */
static Spacing space(const CnFormatCompiler *c, CnFormatNode *node, Spacing before) {
  CnStr text = cn_image_str(cn_image_so_far(c->writer), node->text);
  switch (node->kind) {
  case CN_FORMAT_LITERAL:
    return space_literal(node, text, before);
  case CN_FORMAT_WHITESPACE:
    return space_whitespace(c, text, before);
  case CN_FORMAT_ATTR_DICT:
  case CN_FORMAT_PROP_DICT:
    return (Spacing){before.wants_space, false};
  case CN_FORMAT_GROUP:
  case CN_FORMAT_OILIST:
  case CN_FORMAT_SEQUENCE:
    return space_children(c, node, before);
  default:
    if (node->flags & CN_FORMAT_IMPLIED)
      return before;
    if (before.wants_space || !before.after_punctuation)
      node->flags |= CN_FORMAT_SPACED;
    return (Spacing){true, false};
  }
}

void cn_format_place_spaces(CnFormatCompiler *c) {
  space(c, c->nodes.data, (Spacing){true, false});
}
