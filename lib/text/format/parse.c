/* Follows a format through the text: what ops, types and attributes share. */
#include "text/format/format.h"
#include "text/format/reader.h"
#include "text/format/spelling.h"

#include <cairn/elements.h>

static bool read_literal(CnFormatReader *r, const CnFormatNode *node) {
  CnTokenKind token = r->format->tokens[node - r->format->nodes];
  return token == CN_TOKEN_KEYWORD ? cn_parse_keyword(r->p, cn_format_text(r->format, node).data)
                                   : cn_parse_token(r->p, token);
}

static bool read_value(CnFormatReader *r, const CnFormatNode *node) {
  return cn_parse_spelled(r->p, &r->format->spellings[node->spelling], &r->attrs[node->index]);
}

static bool at_value(CnFormatReader *r, const CnFormatNode *node) {
  return cn_at_spelled(r->p, &r->format->spellings[node->spelling]);
}

static bool read_attribute(CnFormatReader *r, const CnFormatNode *node) {
  if (node->flags & CN_FORMAT_IMPLIED) {
    r->attrs[node->index] = cn_unit_attr(cn_parser_context(r->p));
    return true;
  }
  return ((node->flags & CN_FORMAT_OPTIONAL) && !at_value(r, node)) || read_value(r, node);
}

/* Reads the nodes from `first` to the end of `sequence`. */
static bool read_from(CnFormatReader *r, const CnFormatNode *sequence, const CnFormatNode *first) {
  for (const CnFormatNode *node = first; node < cn_format_after(sequence); node += node->size)
    if (!cn_read_node(r, node))
      return false;
  return true;
}

/* The member of a `struct` whose name is next, or nullptr. */
static const CnFormatNode *next_member(CnFormatReader *r, const CnFormatNode *node) {
  CN_FOR_EACH_CHILD (member, node)
    if (cn_at_keyword(r->p, cn_format_text(r->format, member).data))
      return member;
  return nullptr;
}

/* Whether the text of `node`, which is not `custom`, is next. */
static inline bool at_node(CnFormatReader *r, const CnFormatNode *node) {
  switch (node->kind) {
  case CN_FORMAT_LITERAL:
    return cn_at_literal(r->p, r->format, node);
  case CN_FORMAT_OPERAND:
    return cn_at_token(r->p, node->arity == CN_ARITY_VARIADIC_OF_VARIADIC ? CN_TOKEN_LEFT_PAREN
                                                                          : CN_TOKEN_VALUE);
  case CN_FORMAT_ATTRIBUTE:
    return at_value(r, node);
  case CN_FORMAT_REGION:
    return cn_at_token(r->p, CN_TOKEN_LEFT_BRACE);
  case CN_FORMAT_SUCCESSOR:
    return cn_at_token(r->p, CN_TOKEN_BLOCK);
  case CN_FORMAT_PARAMS:
    return node->size > 1 && at_value(r, node + 1);
  case CN_FORMAT_STRUCT:
    return next_member(r, node);
  default:
    return cn_at_type(r->p);
  }
}

/* A directive that comes first shows that the group is absent by reading nothing. */
static bool read_group(CnFormatReader *r, const CnFormatNode *node) {
  const CnFormatNode *then = node + 1;
  const CnFormatNode *otherwise = cn_format_after(then);
  const CnFormatNode *first = cn_format_first_parsed(then);
  if (first->kind != CN_FORMAT_CUSTOM)
    return at_node(r, first) ? read_from(r, then, first) : read_from(r, otherwise, otherwise + 1);
  const char *position = cn_parser_position(r->p);
  if (!cn_read_custom(r, first))
    return false;
  return position != cn_parser_position(r->p) ? read_from(r, then, cn_format_after(first))
                                              : read_from(r, otherwise, otherwise + 1);
}

static const CnFormatNode *next_clause(CnFormatReader *r, const CnFormatNode *node) {
  CN_FOR_EACH_CHILD (clause, node)
    if (cn_at_literal(r->p, r->format, clause + 1))
      return clause;
  return nullptr;
}

static bool read_oilist(CnFormatReader *r, const CnFormatNode *node) {
  CN_LOCAL_VEC(CnI64Vec, seen);
  for (const CnFormatNode *clause; (clause = next_clause(r, node));) {
    if (cn_i64s_contain(cn_i64s_of(&seen), clause - node))
      return cn_parse_error_at(r->p, r->state->position, "the clause '%.*s' appears twice",
                               CN_STR_ARG(cn_parser_text(r->p)));
    cn_vec_push(&seen, clause - node);
    if (!cn_read_node(r, clause))
      return false;
  }
  return true;
}

static bool check_given(CnFormatReader *r, const CnFormatNode *member) {
  return (member->flags & CN_FORMAT_OPTIONAL) ||
         cn_parse_expected(r->p, "the parameter '%s'", cn_format_text(r->format, member).data);
}

/* value, ...: an optional parameter is left out with its comma. */
static bool read_params(CnFormatReader *r, const CnFormatNode *node) {
  bool more = true;
  CN_FOR_EACH_CHILD (parameter, node) {
    if (!more || ((parameter->flags & CN_FORMAT_OPTIONAL) && !at_value(r, parameter))) {
      if (!check_given(r, parameter))
        return false;
      continue;
    }
    if (!read_value(r, parameter))
      return false;
    more = parameter + 1 < cn_format_after(node) && cn_accept_token(r->p, CN_TOKEN_COMMA);
  }
  return true;
}

/* name `=` value */
static bool read_member(CnFormatReader *r, const CnFormatNode *node, CnI64Vec *seen) {
  const CnFormatNode *member = next_member(r, node);
  CnStr name = cn_parser_text(r->p);
  if (!member)
    return cn_parse_error(r->p, "expected the name of a parameter, but found '%.*s'",
                          CN_STR_ARG(name));
  if (cn_i64s_contain(cn_i64s_of(seen), member - node))
    return cn_parse_error(r->p, "the parameter '%.*s' appears twice", CN_STR_ARG(name));
  cn_vec_push(seen, member - node);
  cn_parser_advance(r->p);
  return cn_parse_token(r->p, CN_TOKEN_EQUAL) &&
         (member->kind == CN_FORMAT_CUSTOM ? cn_read_custom(r, member) : read_value(r, member));
}

/* member, ... in any order. A comma after the last of them is not part of it. */
static bool read_struct(CnFormatReader *r, const CnFormatNode *node) {
  CN_LOCAL_VEC(CnI64Vec, seen);
  uint32_t count = 0;
  CN_FOR_EACH_CHILD (member, node)
    count++;
  for (bool more = cn_at_token(r->p, CN_TOKEN_KEYWORD); more;
       more = seen.size < count && cn_accept_token(r->p, CN_TOKEN_COMMA))
    if (!read_member(r, node, &seen))
      return false;
  CN_FOR_EACH_CHILD (member, node)
    if (!cn_i64s_contain(cn_i64s_of(&seen), member - node) && !check_given(r, member))
      return false;
  return true;
}

static bool read_sequence(CnFormatReader *r, const CnFormatNode *node) {
  return read_from(r, node, node + 1);
}

static bool read_nothing(CnFormatReader *r, const CnFormatNode *node) {
  return true;
}

bool cn_read_node(CnFormatReader *r, const CnFormatNode *node) {
  static CnNodeReader *const readers[] = {
      [CN_FORMAT_LITERAL] = read_literal,
      [CN_FORMAT_WHITESPACE] = read_nothing,
      [CN_FORMAT_OPERAND] = cn_read_operands,
      [CN_FORMAT_TYPE] = cn_read_types,
      [CN_FORMAT_ATTRIBUTE] = read_attribute,
      [CN_FORMAT_REGION] = cn_read_regions,
      [CN_FORMAT_SUCCESSOR] = cn_read_successors,
      [CN_FORMAT_ATTR_DICT] = cn_read_attr_dict,
      [CN_FORMAT_PROP_DICT] = cn_read_prop_dict,
      [CN_FORMAT_SIGNATURE] = cn_read_signature,
      [CN_FORMAT_GROUP] = read_group,
      [CN_FORMAT_OILIST] = read_oilist,
      [CN_FORMAT_SEQUENCE] = read_sequence,
      [CN_FORMAT_PARAMS] = read_params,
      [CN_FORMAT_STRUCT] = read_struct,
      [CN_FORMAT_CUSTOM] = cn_read_custom,
  };
  return readers[node->kind](r, node);
}

/* An optional list or string that is empty counts as left out, as in the generated builders. */
static bool is_absent(const CnImageParameter *parameter, const CnAttr *value) {
  if (!value || !parameter->is_optional || parameter->default_value)
    return !value;
  if (!parameter->is_list)
    return parameter->kind == CN_PARAMETER_STRING && !cn_string_attr_value(value).size;
  return cn_is_attr(value, CN_ATTR_ARRAY) ? !cn_array_attr_elements(value).size
                                          : !cn_dense_array_size(value);
}

bool cn_format_parse_data(CnParser *p, const CnDataDef *def, CnAttr **parameters) {
  CnFormatReader reader = {p, cn_bind_data_format(def), parameters};
  if (!cn_read_node(&reader, reader.format->nodes))
    return false;
  CnImageList list = def->entry->parameters;
  const CnImageParameter *declared = CN_IMAGE_ITEMS(CnImageParameter, def->dialect->image, list);
  for (uint32_t i = 0; i < list.size; i++)
    if (is_absent(&declared[i], parameters[i]))
      parameters[i] = reader.format->defaults[i];
  return true;
}
