/* Ops, in generic and in custom form. */
#include "ir/definition.h"
#include "text/format/format.h"
#include "text/parse/state.h"

#include <cairn/context.h>

/* Unknown ops */

/* The op of any dialect that is `name` but for its prefix, or an empty string. */
static CnStr find_in_any_dialect(CnParser *p, CnStr name) {
  const CnDialectClass *known;
  for (size_t i = 0; (known = cn_registered_dialect(p->context, i)); i++) {
    const CnImage *image = known->image;
    const CnImageOp *ops = CN_IMAGE_ITEMS(CnImageOp, image, image->ops);
    for (uint32_t op = 0; op < image->ops.size; op++) {
      CnStr full = cn_image_str(image, ops[op].name);
      if (cn_str_equal(cn_str_slice(full, image->name.size + 1, full.size), name))
        return full;
    }
  }
  return (CnStr){};
}

static CN_COLD bool report_unknown_op(CnParser *p, const CnOpDef *def) {
  if (p->speculative)
    return cn_parser_fail(p);
  CnStr written = cn_parser_text(p);
  CnStr rest = def->name;
  CnStr dialect = cn_str_split(&rest, '.');
  if (!def->dialect && cn_str_equal(written, def->name))
    return cn_parse_error(p, "unknown op '%.*s': %s", CN_STR_ARG(written),
                          cn_context_allows_unregistered(p->context)
                              ? "an op of an unregistered dialect must be in generic form"
                              : cn_parser_unknown_dialect(p, dialect));
  CnSuggestion suggestion = {.typed = def->name, .nearest = find_in_any_dialect(p, written)};
  if (!suggestion.nearest.size && def->dialect)
    cn_dialect_suggest_op(def->dialect, &suggestion);
  return cn_parse_error(p, "unknown op '%.*s'%s", CN_STR_ARG(written),
                        cn_parser_hint(p, &suggestion));
}

/* Custom form */

/* The definition for the keyword that is next. Without a dot it is of the default dialect. */
static const CnOpDef *find_custom_def(CnParser *p) {
  CnStr name = cn_parser_text(p);
  CnNameKey key = cn_name_key(name);
  CnName *known = cn_names_find(&p->op_cache, key);
  const CnOpDef *def = known ? known->value : nullptr;
  if (CN_LIKELY(def && (def->name.size == name.size ||
                        (def->dialect && cn_str_equal(def->dialect->name, p->default_dialect)))))
    return def;
  CN_LOCAL_BUFFER(full);
  if (!memchr(name.data, '.', name.size))
    cn_buffer_format(&full, "%.*s.", CN_STR_ARG(p->default_dialect));
  cn_buffer_str(&full, name);
  def = cn_find_op_def(p->context, cn_buffer_view(&full));
  (known ? known : cn_names_add(&p->op_cache, key, nullptr))->value = (void *)def;
  return def;
}

static bool has_custom_syntax(CnParser *p, const CnOpDef *def) {
  if (CN_UNLIKELY(!def->entry))
    return report_unknown_op(p, def);
  return def->parse || cn_format_op_has_syntax(def) ||
         cn_parse_error(p, "'%s' op has no custom syntax, and must be in generic form",
                        def->name.data);
}

static CnOp *parse_custom_op(CnParser *p, CnBlock *block) {
  const CnOpDef *def = find_custom_def(p);
  if (!has_custom_syntax(p, def))
    return nullptr;
  CnOpState *state = cn_begin_op(p, def);
  cn_parser_advance(p);
  CnStr outer_dialect = p->default_dialect;
  p->default_dialect = cn_image_str(def->image, def->entry->default_dialect);
  if (!(def->parse ? def->parse(p, state) : cn_format_parse_op(p, state)))
    cn_parser_fail(p);
  p->default_dialect = outer_dialect;
  return cn_end_op(p, state, block);
}

/* Generic form */

static bool check_generic_name(CnParser *p, CnStr name) {
  if (!name.size || memchr(name.data, '\0', name.size))
    return cn_parse_error(p, "the name of an op cannot be empty or hold a NUL");
  CnStr rest = name;
  CnStr dialect = cn_str_split(&rest, '.');
  return cn_context_allows_unregistered(p->context) || cn_find_dialect(p->context, dialect) ||
         cn_parse_error(p, "unknown op '%.*s': %s", CN_STR_ARG(name),
                        cn_parser_unknown_dialect(p, dialect));
}

/* The definition for the string that is next, or nullptr after an error. */
static const CnOpDef *find_generic_def(CnParser *p) {
  CnNameKey key = cn_name_key(cn_parser_text(p));
  const CnOpDef *def = cn_names_get(&p->op_cache, key);
  if (CN_LIKELY(def))
    return def;
  CnStr name = cn_string_token_value(p, cn_parser_text(p));
  if (!check_generic_name(p, name))
    return nullptr;
  return cn_names_add(&p->op_cache, key, (void *)cn_find_op_def(p->context, name))->value;
}

/* (`[` successor (`,` successor)* `]`)? */
static bool parse_successors(CnParser *p, CnOpState *state) {
  if (!cn_at_token(p, CN_TOKEN_LEFT_SQUARE))
    return true;
  if (state->def->entry && !(state->def->traits & CN_TRAIT_TERMINATOR))
    return cn_parse_error(p, "'%s' op is not a terminator, so it cannot have successors",
                          state->def->name.data);
  cn_parser_advance(p);
  CN_PARSE_LIST (p, CN_LIST_BARE) {
    CnBlock *successor = nullptr;
    if (!cn_parse_successor(p, &successor))
      return false;
    cn_vec_push(&state->successors, successor);
  }
  return cn_parse_token(p, CN_TOKEN_RIGHT_SQUARE);
}

/* (`(` region (`,` region)* `)`)? */
static bool parse_regions(CnParser *p, CnOpState *state) {
  if (!cn_accept_token(p, CN_TOKEN_LEFT_PAREN))
    return true;
  CN_PARSE_LIST (p, CN_LIST_BARE)
    if (!cn_parse_region(p, cn_state_add_region(state), CN_NO_ARGUMENTS))
      return false;
  return cn_parse_token(p, CN_TOKEN_RIGHT_PAREN);
}

/* `(` operands `)` successors properties regions attributes `:` function-type */
static bool parse_generic_parts(CnParser *p, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CN_LOCAL_VEC(CnTypeVec, types);
  if (!cn_parse_operands(p, CN_LIST_PAREN, &operands) || !parse_successors(p, state) ||
      !cn_parse_properties(p, state) || !parse_regions(p, state) || !cn_parse_attr_dict(p, state) ||
      !cn_parse_token(p, CN_TOKEN_COLON))
    return false;
  const char *position = cn_parser_position(p);
  return cn_parse_signature(p, &types, &state->result_types) &&
         cn_resolve_operands(p, CN_SPAN(CnParsedOperands, operands), cn_types_of(&types), position,
                             &state->operands);
}

[[gnu::noinline]] static CnOp *parse_generic_op(CnParser *p, CnBlock *block) {
  if (!cn_at_token(p, CN_TOKEN_STRING)) {
    cn_parse_expected(p, "an op");
    return nullptr;
  }
  const CnOpDef *def = find_generic_def(p);
  if (!def)
    return nullptr;
  CnOpState *state = cn_begin_op(p, def);
  cn_parser_advance(p);
  return parse_generic_parts(p, state) ? cn_end_op(p, state, block) : nullptr;
}

/* Either form */

static bool parse_op_loc(CnParser *p, CnOp *op) {
  if (!cn_at_keyword(p, "loc"))
    return true;
  CnLoc loc = cn_op_loc(op);
  CnStr alias = {};
  if (!cn_parse_trailing_loc(p, &loc, &alias))
    return false;
  cn_op_set_loc(op, loc);
  if (alias.size)
    cn_vec_push(&p->deferred_locs, (CnDeferredLoc){op, nullptr, alias});
  return true;
}

bool cn_parse_generic_op(CnParser *p, CnBlock *block, CnOp **op) {
  *op = parse_generic_op(p, block);
  return *op && parse_op_loc(p, *op);
}

static bool parse_group_size(CnParser *p, uint32_t *size) {
  uint64_t value;
  if (!cn_at_token(p, CN_TOKEN_INTEGER))
    return cn_parse_expected(p, "a number of results");
  if (!cn_digits_to_u64(cn_parser_text(p), &value) || value == 0 || value > INT32_MAX)
    return cn_parse_expected_here(p, "a number of results from 1 to %d", INT32_MAX);
  *size = (uint32_t)value;
  cn_parser_advance(p);
  return true;
}

/* value (`:` integer)? (`,` value (`:` integer)?)* `=`, onto the parser's stack of them. */
static bool parse_result_groups(CnParser *p) {
  do {
    CnResultGroup group = {cn_parser_text(p), 1};
    if (!cn_parse_token(p, CN_TOKEN_VALUE) ||
        (cn_accept_token(p, CN_TOKEN_COLON) && !parse_group_size(p, &group.size)))
      return false;
    cn_vec_push(&p->result_groups, group);
  } while (cn_accept_token(p, CN_TOKEN_COMMA));
  return cn_parse_token(p, CN_TOKEN_EQUAL);
}

/* Names the results after the groups from `first` on, and pops those. */
static bool name_results(CnParser *p, CnOp *op, uint32_t first) {
  const CnResultGroup *groups = p->result_groups.data + first;
  uint32_t group_count = p->result_groups.size - first;
  p->result_groups.size = first;
  size_t named = 0;
  for (uint32_t i = 0; i < group_count; i++)
    named += groups[i].size;
  unsigned count = cn_op_result_count(op);
  if (CN_UNLIKELY(named != count))
    return cn_parse_error_at(p, groups->name.data, "'%s' op has %u result%s, but %zu %s named",
                             cn_op_name(op).data, count, count == 1 ? "" : "s", named,
                             named == 1 ? "is" : "are");
  for (uint32_t i = 0, result = 0; i < group_count; result += groups[i++].size)
    if (!cn_define_values(p, groups[i].name, cn_op_result(op, result), groups[i].size))
      return false;
  return true;
}

bool cn_parse_op(CnParser *p, CnBlock *block) {
  uint32_t first_group = p->result_groups.size;
  bool named = cn_at_token(p, CN_TOKEN_VALUE);
  if (named && !parse_result_groups(p))
    return false;
  CnOp *op =
      cn_at_token(p, CN_TOKEN_KEYWORD) ? parse_custom_op(p, block) : parse_generic_op(p, block);
  return op && parse_op_loc(p, op) && (!named || name_results(p, op, first_group));
}
