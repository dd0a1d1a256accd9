/* The syntax of a prefetch's hints. */
#include "dialects/common/prefetch.h"

#include <cairn/op.h>

static const char *const access_kinds[] = {"read", "write", nullptr};
static const char *const cache_kinds[] = {"instr", "data", nullptr};

/* `,` and one of two keywords, as the boolean attribute `name`. */
static bool parse_flag(CnParser *parser, CnOpState *state, const char *name,
                       const char *const *choices) {
  unsigned choice;
  if (!cn_parse_token(parser, CN_TOKEN_COMMA) || !cn_parse_choice(parser, choices, &choice))
    return false;
  cn_state_set_attr(state, name, cn_bool_attr(cn_parser_context(parser), choice));
  return true;
}

static bool parse_locality(CnParser *parser, CnOpState *state) {
  CnAttr *locality;
  if (!cn_parse_token(parser, CN_TOKEN_COMMA) || !cn_parse_keyword(parser, "locality") ||
      !cn_parse_token(parser, CN_TOKEN_LESS) ||
      !cn_parse_attr(parser, cn_int_type(cn_parser_context(parser), 32), &locality))
    return false;
  cn_state_set_attr(state, "localityHint", locality);
  return cn_parse_token(parser, CN_TOKEN_GREATER);
}

bool cn_parse_prefetch_hints(CnParser *parser, CnOpState *state) {
  return parse_flag(parser, state, "isWrite", access_kinds) && parse_locality(parser, state) &&
         parse_flag(parser, state, "isDataCache", cache_kinds);
}

static int64_t hint(const CnOp *op, const char *name) {
  return cn_int_attr_value(cn_op_attr(op, name));
}

void cn_print_prefetch_hints(CnPrinter *printer, const CnOp *op) {
  cn_printf(printer, ", %s, locality<%l>, %s", access_kinds[hint(op, "isWrite")],
            hint(op, "localityHint"), cache_kinds[hint(op, "isDataCache")]);
}
