/* The part of the format language that ops, types and attributes share. */
#include "ods/format/compiler.h"

#include <ctype.h>

enum { MAX_DEPTH = 64, EXCERPT_SIZE = 32 };

bool cn_format_error(CnFormatCompiler *c, const char *format, ...) {
  CN_LOCAL_BUFFER(message);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&message, format, arguments);
  va_end(arguments);
  CnStr line = cn_str_of(c->token, (size_t)(c->rest.data + c->rest.size - c->token));
  CnStr excerpt = cn_str_trim(cn_str_slice(cn_str_split(&line, '\n'), 0, EXCERPT_SIZE));
  if (excerpt.size)
    cn_buffer_format(&message, ", at '%.*s'", CN_STR_ARG(excerpt));
  return cn_ods_error(c->writer->ods, c->record, "in the assemblyFormat of %.*s: %s",
                      CN_STR_ARG(cn_td_name(c->record)), cn_buffer_view(&message).data);
}

void cn_format_omit(CnFormatCompiler *c, const char *what, CnStr name) {
  CnStr stem = c->op ? c->op->c_stem : c->data->c_stem;
  CnStr hook = cn_str_format(&c->writer->ods->arena, "%.*s_parse", CN_STR_ARG(stem));
  if (!c->incomplete)
    cn_image_omit(c->writer, c->record, hook, "the custom syntax, for %s of $%.*s", what,
                  CN_STR_ARG(name));
  c->incomplete = true;
}

/* Tokens */

static CnStr take(CnFormatCompiler *c, size_t count) {
  CnStr taken = cn_str_slice(c->rest, 0, count);
  c->rest = cn_str_slice(c->rest, count, SIZE_MAX);
  return taken;
}

/* The first byte of the next token, or 0 at the end. */
static char peek(CnFormatCompiler *c) {
  while (c->rest.size && isspace((unsigned char)*c->rest.data))
    take(c, 1);
  return (char)(c->rest.size ? *c->rest.data : 0);
}

static char start_token(CnFormatCompiler *c) {
  char first = peek(c);
  c->token = c->rest.data;
  return first;
}

bool cn_format_accept(CnFormatCompiler *c, char symbol) {
  return peek(c) == symbol && start_token(c) && take(c, 1).size;
}

bool cn_format_expect(CnFormatCompiler *c, char symbol) {
  start_token(c);
  return cn_format_accept(c, symbol) || cn_format_error(c, "expected '%c'", symbol);
}

/* How many bytes at the start of `text` are letters, digits or among `others`. */
static size_t word_size(CnStr text, const char *others) {
  size_t size = 0;
  while (size < text.size && text.data[size] &&
         (isalnum((unsigned char)text.data[size]) || strchr(others, text.data[size])))
    size++;
  return size;
}

static CnStr take_word(CnFormatCompiler *c, const char *others) {
  return take(c, word_size(c->rest, others));
}

/* Nodes */

uint32_t cn_format_add(CnFormatCompiler *c, CnFormatNode node) {
  node.size = 1;
  cn_vec_push(&c->nodes, node);
  return c->nodes.size - 1;
}

bool cn_format_close(CnFormatCompiler *c, uint32_t node) {
  c->nodes.data[node].size = (uint16_t)(c->nodes.size - node);
  return c->nodes.size <= UINT16_MAX || cn_format_error(c, "there are too many elements");
}

bool cn_format_expect_top(CnFormatCompiler *c, CnStr name, CnFormatPlace place) {
  return place == CN_PLACE_TOP ||
         cn_format_error(c, "%.*s cannot be within another directive", CN_STR_ARG(name));
}

bool cn_format_use(CnFormatCompiler *c, bool *seen, CnFormatPlace place, const char *what,
                   CnStr name) {
  if (place == CN_PLACE_REF || place == CN_PLACE_REF_TYPE)
    return *seen || cn_format_error(c, "%s%.*s must come before its 'ref'", what, CN_STR_ARG(name));
  if (*seen)
    return cn_format_error(c, "%s%.*s appears twice", what, CN_STR_ARG(name));
  *seen = true;
  return true;
}

void cn_format_imply_unit(CnFormatCompiler *c, uint32_t node) {
  CnFormatNode *unit = &c->nodes.data[node];
  if (c->op && unit->kind == CN_FORMAT_ATTRIBUTE &&
      cn_str_is(c->op->slots.data[unit->index].storage, "UnitAttr"))
    unit->flags |= CN_FORMAT_IMPLIED;
}

/* Literals */

static bool is_token(CnStr text) {
  if (text.size == 1 && ispunct((unsigned char)*text.data))
    return strchr("_:,=<>()[]{}?+-*/|", *text.data);
  return cn_str_is(text, "->") || cn_str_is(text, "...") ||
         ((isalpha((unsigned char)*text.data) || *text.data == '_') &&
          word_size(text, "_$.") == text.size);
}

/* literal ::= '`' (keyword | punctuation | ' ' | '\n')? '`' */
static bool literal(CnFormatCompiler *c, CnFormatPlace place) {
  size_t end = cn_str_find(c->rest, cn_str("`"));
  if (end == SIZE_MAX)
    return cn_format_error(c, "a literal has no closing '`'");
  CnStr text = cn_str_slice(take(c, end + 1), 0, end);
  if (cn_str_is(text, "\\n"))
    text = cn_str("\n");
  bool is_blank = !text.size || cn_str_is(text, " ") || cn_str_is(text, "\n");
  if (!is_blank && !is_token(text))
    return cn_format_error(c, "expected a keyword or one piece of punctuation in a literal");
  cn_format_add(c, (CnFormatNode){is_blank ? CN_FORMAT_WHITESPACE : CN_FORMAT_LITERAL,
                                  .text = cn_image_add_str(c->writer, text)});
  return cn_format_expect_top(c, cn_str("a literal"), place);
}

/* string ::= '"' C++ '"' */
static bool string(CnFormatCompiler *c, CnFormatPlace place) {
  CN_LOCAL_BUFFER(text);
  while (c->rest.size && *c->rest.data != '"') {
    cn_str_consume(&c->rest, "\\");
    cn_buffer_str(&text, take(c, 1));
  }
  if (!take(c, 1).size)
    return cn_format_error(c, "a string has no closing '\"'");
  CnImageStr stored = cn_image_add_str(c->writer, cn_buffer_view(&text));
  cn_format_add(c, (CnFormatNode){CN_FORMAT_STRING, .text = stored});
  return place == CN_PLACE_ARGUMENT ||
         cn_format_error(c, "a string can only be an argument of 'custom'");
}

/* Optional groups */

/* branch ::= (element '^'?)+ ')' */
static bool branch(CnFormatCompiler *c, uint32_t *anchor) {
  uint32_t sequence = cn_format_add(c, (CnFormatNode){CN_FORMAT_SEQUENCE});
  do {
    uint32_t element = c->nodes.size;
    if (!cn_format_element(c, CN_PLACE_TOP))
      return false;
    if (!cn_format_accept(c, '^'))
      continue;
    if (*anchor)
      return cn_format_error(c, "an optional group has only one anchor");
    *anchor = element;
  } while (!cn_format_accept(c, ')'));
  return cn_format_close(c, sequence);
}

static bool may_be_absent(const CnFormatCompiler *c, const CnFormatNode *node) {
  if (node->kind != CN_FORMAT_ATTRIBUTE)
    return node->kind == CN_FORMAT_REGION || node->arity != CN_ARITY_ONE;
  if (c->data)
    return c->data->parameters.data[node->index].is_optional;
  const CnOdsSlot *slot = &c->op->slots.data[node->index];
  return (slot->flags & CN_SLOT_OPTIONAL) || slot->default_value.size;
}

static bool check_anchor(CnFormatCompiler *c, const CnFormatNode *anchor) {
  for (const CnFormatNode *node = anchor; node < cn_format_after(anchor); node++)
    if (may_be_absent(c, node))
      return true;
  return cn_format_error(c, "the anchor of an optional group must be something that can be absent");
}

/* The parser picks a branch by whether the first element of "then" is there. */
static bool check_first(CnFormatCompiler *c, const CnFormatNode *first) {
  if (first && first->kind != CN_FORMAT_ATTR_DICT && first->kind != CN_FORMAT_PROP_DICT &&
      first->kind != CN_FORMAT_GROUP && first->kind != CN_FORMAT_OILIST)
    return true;
  return cn_format_error(c, "an optional group must start with a literal, a variable or 'custom'");
}

static bool finish_group(CnFormatCompiler *c, uint32_t group, uint32_t anchor) {
  if (!anchor)
    return cn_format_error(c, "an optional group needs an anchor, marked with '^'");
  CnFormatNode *nodes = c->nodes.data;
  const CnFormatNode *then = &nodes[group + 1];
  const CnFormatNode *first = cn_format_first_parsed(then);
  nodes[group].index = (uint16_t)(anchor - group);
  if (&nodes[anchor] > cn_format_after(then))
    nodes[group].flags |= CN_FORMAT_INVERTED;
  if (&nodes[anchor] != first) {
    nodes[anchor].flags &= (uint8_t)~CN_FORMAT_OPTIONAL;
    cn_format_imply_unit(c, anchor);
  }
  return check_first(c, first) && check_anchor(c, &nodes[anchor]);
}

/* group ::= '(' branch (':' '(' branch)? '?' */
static bool group(CnFormatCompiler *c, CnFormatPlace place) {
  uint32_t node = cn_format_add(c, (CnFormatNode){CN_FORMAT_GROUP});
  uint32_t anchor = 0;
  if (!cn_format_expect_top(c, cn_str("an optional group"), place) || !branch(c, &anchor))
    return false;
  if (!cn_format_accept(c, ':'))
    cn_format_add(c, (CnFormatNode){CN_FORMAT_SEQUENCE});
  else if (!cn_format_expect(c, '(') || !branch(c, &anchor))
    return false;
  return cn_format_expect(c, '?') && cn_format_close(c, node) && finish_group(c, node, anchor);
}

/* Directives */

bool cn_format_parenthesized(CnFormatCompiler *c, CnFormatPlace place) {
  return cn_format_expect(c, '(') && cn_format_element(c, place) && cn_format_expect(c, ')');
}

bool cn_format_arguments(CnFormatCompiler *c, CnFormatPlace place) {
  if (!cn_format_expect(c, '('))
    return false;
  do {
    if (!cn_format_element(c, place))
      return false;
  } while (cn_format_accept(c, ','));
  return cn_format_expect(c, ')');
}

/* custom ::= 'custom' '<' name '>' '(' element, ... ')' */
static bool custom(CnFormatCompiler *c, CnFormatPlace place) {
  if (place != CN_PLACE_STRUCT && !cn_format_expect_top(c, cn_str("custom"), place))
    return false;
  if (!cn_format_expect(c, '<'))
    return false;
  start_token(c);
  CnStr name = take_word(c, "_");
  if (!name.size)
    return cn_format_error(c, "expected the name of a custom directive");
  uint32_t node = cn_format_add(c, (CnFormatNode){CN_FORMAT_CUSTOM});
  return cn_format_expect(c, '>') && cn_format_arguments(c, CN_PLACE_ARGUMENT) &&
         cn_format_close(c, node) && cn_format_bind_custom(c, node, name);
}

/* ref ::= 'ref' '(' element ')' */
static bool ref(CnFormatCompiler *c, CnFormatPlace place) {
  uint32_t node = c->nodes.size;
  if (place != CN_PLACE_ARGUMENT)
    return cn_format_error(c, "'ref' can only be an argument of 'custom'");
  if (!cn_format_parenthesized(c, CN_PLACE_REF))
    return false;
  c->nodes.data[node].flags |= CN_FORMAT_REF;
  return true;
}

/* qualified ::= 'qualified' '(' element ')' */
static bool qualified(CnFormatCompiler *c, CnFormatPlace place) {
  c->qualified = true;
  bool succeeded = cn_format_parenthesized(c, place);
  c->qualified = false;
  return succeeded;
}

static bool directive(CnFormatCompiler *c, CnFormatPlace place) {
  CnStr name = take_word(c, "_-");
  if (!name.size)
    return cn_format_error(c, "expected a literal, a variable, a directive or an optional group");
  if (cn_str_is(name, "custom"))
    return custom(c, place);
  if (cn_str_is(name, "ref"))
    return ref(c, place);
  if (cn_str_is(name, "qualified"))
    return qualified(c, place);
  return c->language->directive(c, name, place);
}

/* element ::= literal | string | group | '$' name | directive */
static bool element(CnFormatCompiler *c, CnFormatPlace place) {
  start_token(c);
  if (cn_format_accept(c, '`'))
    return literal(c, place);
  if (cn_format_accept(c, '"'))
    return string(c, place);
  if (cn_format_accept(c, '('))
    return group(c, place);
  if (cn_format_accept(c, '$'))
    return c->language->variable(c, take_word(c, "_"), place);
  return directive(c, place);
}

bool cn_format_element(CnFormatCompiler *c, CnFormatPlace place) {
  if (c->depth == MAX_DEPTH)
    return cn_format_error(c, "elements nest more than %d deep", MAX_DEPTH);
  c->depth++;
  bool succeeded = element(c, place);
  c->depth--;
  return succeeded;
}

bool cn_format_read(CnFormatCompiler *c) {
  c->rest = cn_td_string(c->record, "assemblyFormat");
  uint32_t root = cn_format_add(c, (CnFormatNode){CN_FORMAT_SEQUENCE});
  while (start_token(c))
    if (!cn_format_element(c, CN_PLACE_TOP))
      return false;
  return cn_format_close(c, root);
}

CnImageFormat cn_format_finish(CnFormatCompiler *c, bool succeeded) {
  CnImageFormat format = 0;
  if (succeeded && !c->incomplete) {
    cn_format_place_spaces(c);
    CnFormatProgram program = {.flags = c->flags};
    program.nodes = CN_IMAGE_ADD_VEC(c->writer, c->nodes);
    program.spellings = CN_IMAGE_ADD_VEC(c->writer, c->spellings);
    program.rules = CN_IMAGE_ADD_VEC(c->writer, c->rules);
    program.shown = CN_IMAGE_ADD_VEC(c->writer, c->shown);
    format = cn_image_add(c->writer, &program, sizeof program);
  }
  cn_vec_free(&c->nodes);
  cn_vec_free(&c->spellings);
  cn_vec_free(&c->rules);
  cn_vec_free(&c->shown);
  return format;
}
