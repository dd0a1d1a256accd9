/* Locations, and those whose aliases are defined after their use. */
#include "text/parse/state.h"

static bool parse_loc(CnParser *p, CnLoc *loc);

static bool parse_coordinate(CnParser *p, const char *what, uint32_t *coordinate) {
  uint64_t value;
  if (!cn_at_token(p, CN_TOKEN_INTEGER) || !cn_digits_to_u64(cn_parser_text(p), &value) ||
      value > UINT32_MAX)
    return cn_parse_expected(p, "a %s number", what);
  *coordinate = (uint32_t)value;
  cn_parser_advance(p);
  return true;
}

/* line? `:` column */
static bool parse_range_end(CnParser *p, CnFileRange *range) {
  return (cn_at_token(p, CN_TOKEN_COLON) || parse_coordinate(p, "line", &range->end_line)) &&
         cn_parse_token(p, CN_TOKEN_COLON) && parse_coordinate(p, "column", &range->end_column);
}

/* line (`:` column (`to` range-end)?)? */
static bool parse_file_range(CnParser *p, CnAttr *file, CnLoc *loc) {
  CnFileRange range = {.file = file};
  if (!parse_coordinate(p, "line", &range.line))
    return false;
  bool has_column = cn_accept_token(p, CN_TOKEN_COLON);
  if (has_column && !parse_coordinate(p, "column", &range.column))
    return false;
  range.end_line = range.line;
  range.end_column = range.column;
  if (has_column && cn_accept_keyword(p, "to") && !parse_range_end(p, &range))
    return false;
  *loc = cn_file_range_loc(range);
  return true;
}

/* `(` location `)` */
static bool parse_enclosed_loc(CnParser *p, CnLoc *loc) {
  return cn_parse_token(p, CN_TOKEN_LEFT_PAREN) && parse_loc(p, loc) &&
         cn_parse_token(p, CN_TOKEN_RIGHT_PAREN);
}

/* string (`:` file-range | `(` location `)`)? */
static bool parse_file_or_name_loc(CnParser *p, CnLoc *loc) {
  CnAttr *name = cn_parser_name_attr(p);
  cn_parser_advance(p);
  if (cn_accept_token(p, CN_TOKEN_COLON))
    return parse_file_range(p, name, loc);
  CnLoc child = CN_UNKNOWN_LOC;
  if (cn_at_token(p, CN_TOKEN_LEFT_PAREN) && !parse_enclosed_loc(p, &child))
    return false;
  *loc = cn_name_loc(name, child);
  return true;
}

/* `(` location `at` location `)` */
static bool parse_call_site_loc(CnParser *p, CnLoc *loc) {
  CnLoc callee;
  CnLoc caller;
  if (!cn_parse_token(p, CN_TOKEN_LEFT_PAREN) || !parse_loc(p, &callee) ||
      !(cn_accept_keyword(p, "at") || cn_parse_expected(p, "'at'")) || !parse_loc(p, &caller))
    return false;
  *loc = cn_call_site_loc(p->context, callee, caller);
  return cn_parse_token(p, CN_TOKEN_RIGHT_PAREN);
}

/* (`<` attribute `>`)? `[` locations `]` */
static bool parse_fused_loc(CnParser *p, CnLoc *loc) {
  CnAttr *metadata = nullptr;
  if (cn_accept_token(p, CN_TOKEN_LESS) &&
      !(cn_parse_attr(p, nullptr, &metadata) && cn_parse_token(p, CN_TOKEN_GREATER)))
    return false;
  CN_LOCAL_VEC(CnLocVec, parts);
  CN_PARSE_LIST (p, CN_LIST_SQUARE) {
    CnLoc part;
    if (!parse_loc(p, &part))
      return false;
    cn_vec_push(&parts, part);
  }
  *loc = cn_fused_loc(p->context, parts.data, parts.size, metadata);
  return cn_parser_ok(p);
}

static bool attr_to_loc(CnParser *p, const char *position, CnAttr *attr, CnLoc *loc) {
  if (!cn_is_attr(attr, CN_ATTR_LOCATION))
    return cn_parse_error_at(p, position, "expected a location, but found '%s'",
                             cn_attr_text(attr));
  *loc = cn_location_attr_value(attr);
  return true;
}

static bool parse_unnested_loc(CnParser *p, CnLoc *loc) {
  const char *position = cn_parser_position(p);
  CnAttr *attr;
  if (cn_at_token(p, CN_TOKEN_HASH_NAME))
    return cn_parse_hash_attr(p, nullptr, &attr) && attr_to_loc(p, position, attr, loc);
  if (cn_at_token(p, CN_TOKEN_STRING))
    return parse_file_or_name_loc(p, loc);
  if (cn_accept_keyword(p, "callsite"))
    return parse_call_site_loc(p, loc);
  if (cn_accept_keyword(p, "fused"))
    return parse_fused_loc(p, loc);
  *loc = CN_UNKNOWN_LOC;
  return cn_accept_keyword(p, "unknown") || cn_parse_expected(p, "a location");
}

static bool parse_loc(CnParser *p, CnLoc *loc) {
  if (!cn_enter_nested(p) || !parse_unnested_loc(p, loc))
    return false;
  cn_leave_nested(p);
  return true;
}

bool cn_parse_location_attr(CnParser *p, CnType *type, CnAttr **attr) {
  cn_parser_advance(p);
  CnLoc loc;
  if (!parse_enclosed_loc(p, &loc))
    return false;
  *attr = cn_location_attr(p->context, loc);
  return true;
}

bool cn_parse_trailing_loc(CnParser *p, CnLoc *loc, CnStr *alias) {
  if (!cn_accept_keyword(p, "loc"))
    return true;
  if (!cn_parse_token(p, CN_TOKEN_LEFT_PAREN))
    return false;
  CnStr name = cn_parser_text(p);
  if (cn_at_token(p, CN_TOKEN_HASH_NAME) && cn_at_alias(p) && !cn_find_alias(p, name)) {
    *alias = name;
    cn_parser_advance(p);
  } else if (!parse_loc(p, loc)) {
    return false;
  }
  return cn_parse_token(p, CN_TOKEN_RIGHT_PAREN);
}

bool cn_resolve_deferred_locs(CnParser *p) {
  CN_FOR_EACH_ITEM (deferred, p->deferred_locs) {
    CnAttr *attr = cn_find_alias(p, deferred->alias);
    CnLoc loc = CN_UNKNOWN_LOC;
    if (!attr)
      return cn_report_unknown_alias(p, deferred->alias);
    if (!attr_to_loc(p, deferred->alias.data, attr, &loc))
      return false;
    if (deferred->op)
      cn_op_set_loc(deferred->op, loc);
    else
      cn_argument_set_loc(deferred->argument, loc);
  }
  return true;
}
