/* Follows a format to write text: what ops, types and attributes share. */
#include "text/format/format.h"
#include "text/format/spelling.h"
#include "text/format/writer.h"

static bool differs_from_default(const CnFormatWriter *w, uint32_t index) {
  return w->attrs[index] && w->attrs[index] != w->format->defaults[index];
}

/* Whether anything that the tree of `node` shows is there. */
static bool is_present(const CnFormatWriter *w, const CnFormatNode *node) {
  for (const CnFormatNode *part = node; part < cn_format_after(node); part++) {
    if (part->flags & CN_FORMAT_REF)
      continue;
    /* The sizes that follow a VariadicOfVariadic are there even if it is not. */
    if (part > node && part[-1].arity == CN_ARITY_VARIADIC_OF_VARIADIC &&
        (part->flags & CN_FORMAT_IMPLIED))
      continue;
    if (part->kind == CN_FORMAT_ATTRIBUTE ? differs_from_default(w, part->index)
                                          : w->op && cn_op_node_is_present(w, part))
      return true;
  }
  return false;
}

[[gnu::flatten]] static void write_literal(const CnFormatWriter *w, const CnFormatNode *node) {
  CnStr text = cn_format_text(w->format, node);
  cn_write_space(w, node);
  if (text.size == 1)
    cn_print_char(w->p, *text.data);
  else
    cn_print_str(w->p, text);
}

static void write_attribute(const CnFormatWriter *w, const CnFormatNode *node) {
  if ((node->flags & CN_FORMAT_IMPLIED) ||
      ((node->flags & CN_FORMAT_GUARDED) && !differs_from_default(w, node->index)))
    return;
  const CnBoundSpelling *spelled = &w->format->spellings[node->spelling];
  CnAttr *value = w->attrs[node->index] ? w->attrs[node->index] : w->format->defaults[node->index];
  if (!value && spelled->spelling->kind != CN_SPELL_UNIT)
    return;
  cn_write_space(w, node);
  cn_print_spelled(w->p, spelled, value);
}

static void write_whitespace(const CnFormatWriter *w, const CnFormatNode *node) {
  CnStr text = cn_format_text(w->format, node);
  if (cn_str_is(text, "\n"))
    cn_print_newline(w->p);
  else
    cn_print_str(w->p, text);
}

static void write_sequence(const CnFormatWriter *w, const CnFormatNode *node) {
  CN_FOR_EACH_CHILD (child, node)
    cn_write_node(w, child);
}

static void write_group(const CnFormatWriter *w, const CnFormatNode *node) {
  const CnFormatNode *anchor = node + node->index;
  bool is_there = anchor->kind == CN_FORMAT_ATTRIBUTE ? differs_from_default(w, anchor->index)
                                                      : is_present(w, anchor);
  bool is_inverted = node->flags & CN_FORMAT_INVERTED;
  const CnFormatNode *then = node + 1;
  const CnFormatNode *chosen = is_there != is_inverted ? then : cn_format_after(then);
  if (chosen->size > 1)
    cn_write_node(w, chosen);
}

static void write_oilist(const CnFormatWriter *w, const CnFormatNode *node) {
  CN_FOR_EACH_CHILD (clause, node)
    if (is_present(w, clause))
      write_sequence(w, clause);
}

/* The members of `params` or `struct`. */
static void write_members(const CnFormatWriter *w, const CnFormatNode *node) {
  size_t count = 0;
  cn_write_space(w, node);
  CN_FOR_EACH_CHILD (member, node) {
    if ((member->flags & CN_FORMAT_GUARDED) && !is_present(w, member))
      continue;
    cn_print_comma(w->p, count++);
    if (node->kind == CN_FORMAT_STRUCT)
      cn_printf(w->p, "%S = ", cn_format_text(w->format, member));
    cn_write_node(w, member);
  }
}

static void write_custom(const CnFormatWriter *w, const CnFormatNode *node) {
  cn_write_space(w, node);
  cn_write_custom(w, node);
}

void cn_write_node(const CnFormatWriter *w, const CnFormatNode *node) {
  static CnNodeWriter *const writers[] = {
      [CN_FORMAT_LITERAL] = write_literal,
      [CN_FORMAT_WHITESPACE] = write_whitespace,
      [CN_FORMAT_OPERAND] = cn_write_operands,
      [CN_FORMAT_TYPE] = cn_write_types,
      [CN_FORMAT_ATTRIBUTE] = write_attribute,
      [CN_FORMAT_REGION] = cn_write_regions,
      [CN_FORMAT_SUCCESSOR] = cn_write_successors,
      [CN_FORMAT_ATTR_DICT] = cn_write_dictionary,
      [CN_FORMAT_PROP_DICT] = cn_write_dictionary,
      [CN_FORMAT_SIGNATURE] = cn_write_signature,
      [CN_FORMAT_GROUP] = write_group,
      [CN_FORMAT_OILIST] = write_oilist,
      [CN_FORMAT_SEQUENCE] = write_sequence,
      [CN_FORMAT_PARAMS] = write_members,
      [CN_FORMAT_STRUCT] = write_members,
      [CN_FORMAT_CUSTOM] = write_custom,
  };
  writers[node->kind](w, node);
}

void cn_format_print_data(CnPrinter *p, const CnDataDef *def, CnAttrs parameters) {
  CnFormatWriter writer = {p, cn_bind_data_format(def), parameters.data};
  write_sequence(&writer, writer.format->nodes);
}
