/* Regions, blocks, their arguments and successors. */
#include "text/parse/read_ahead.h"

#include <cairn/limits.h>

/* Arguments */

bool cn_parse_argument_loc(CnParser *p, CnParsedArgument *argument) {
  return cn_parse_trailing_loc(p, &argument->loc, &argument->loc_alias);
}

static bool parse_argument_attrs(CnParser *p, CnParsedArgument *argument) {
  if (!cn_at_token(p, CN_TOKEN_LEFT_BRACE))
    return true;
  if (!cn_parse_attr(p, nullptr, &argument->attrs))
    return false;
  if (!cn_dictionary_entries(argument->attrs).size)
    argument->attrs = nullptr;
  return true;
}

bool cn_parse_argument(CnParser *p, CnArgumentSyntax syntax, CnParsedArgument *argument) {
  *argument = (CnParsedArgument){.name = cn_parser_text(p), .loc = cn_parser_loc(p)};
  if (!cn_parse_token(p, CN_TOKEN_VALUE))
    return false;
  if (cn_at_token(p, CN_TOKEN_HASH_NAME))
    return cn_parse_error(p, "an argument cannot have a result number");
  return (syntax == CN_ARGUMENT_NAME || cn_parse_colon_type(p, &argument->type)) &&
         (syntax != CN_ARGUMENT_TYPED_WITH_ATTRS || parse_argument_attrs(p, argument)) &&
         cn_parse_argument_loc(p, argument);
}

bool cn_parse_arguments(CnParser *p, CnDelimiter delimiter, CnArgumentSyntax syntax,
                        CnParsedArgumentVec *arguments) {
  if (delimiter == CN_LIST_BARE && !cn_at_token(p, CN_TOKEN_VALUE))
    return true;
  CN_PARSE_LIST (p, delimiter) {
    CnParsedArgument argument;
    if (!cn_parse_argument(p, syntax, &argument))
      return false;
    cn_vec_push(arguments, argument);
  }
  return cn_parser_ok(p);
}

bool cn_parse_assignments(CnParser *p, CnParsedArgumentVec *arguments,
                          CnParsedOperandVec *operands) {
  CN_PARSE_LIST (p, CN_LIST_PAREN) {
    CnParsedArgument argument;
    CnParsedOperand operand;
    if (!cn_parse_argument(p, CN_ARGUMENT_NAME, &argument) || !cn_parse_token(p, CN_TOKEN_EQUAL) ||
        !cn_parse_operand(p, &operand))
      return false;
    cn_vec_push(arguments, argument);
    cn_vec_push(operands, operand);
  }
  return cn_parser_ok(p);
}

static bool define_argument(CnParser *p, CnBlock *block, const CnParsedArgument *argument) {
  assert(argument->type);
  CnValue *value = cn_block_add_argument(block, argument->type, argument->loc);
  if (argument->loc_alias.size)
    cn_vec_push(&p->deferred_locs, (CnDeferredLoc){nullptr, value, argument->loc_alias});
  return cn_define_values(p, argument->name, value, 1);
}

static bool define_entry_arguments(CnParser *p, CnBlock *block, CnParsedArguments arguments) {
  if (cn_at_token(p, CN_TOKEN_BLOCK))
    return cn_parse_error(p, "the entry block cannot have a label, since its arguments are named");
  CN_FOR_EACH_ITEM (argument, arguments) {
    const CnForwardUse *use = cn_find_pending_use(p, (CnParsedOperand){argument->name});
    if (use)
      return cn_parse_conflict(p, argument->name.data, use->operand.name.data, "it is used here",
                               "the argument '%.*s' is already in use outside its region",
                               CN_STR_ARG(argument->name));
    if (!define_argument(p, block, argument))
      return false;
  }
  return true;
}

/* Blocks */

static CnBlock *append_block(CnParser *p) {
  CnBlock *block = cn_block_create(p->context);
  cn_block_move(block, p->region, nullptr);
  return block;
}

/* The entry for the `^name` that is next. A block joins its region when it is first mentioned, and
 * moves to its proper place when it is defined. */
static CnName *mention_block(CnParser *p) {
  CnNameKey key = cn_name_key(cn_parser_text(p));
  CnName *name = cn_names_find(&p->blocks, key);
  return name ? name : cn_names_add(&p->blocks, key, append_block(p));
}

bool cn_parse_successor(CnParser *p, CnBlock **block) {
  if (cn_at_token(p, CN_TOKEN_BLOCK))
    *block = mention_block(p)->value;
  return cn_parse_token(p, CN_TOKEN_BLOCK);
}

bool cn_parse_successor_and_operands(CnParser *p, CnBlock **block, CnValueVec *operands) {
  if (!cn_parse_successor(p, block))
    return false;
  if (!cn_accept_token(p, CN_TOKEN_LEFT_PAREN))
    return true;
  CN_LOCAL_VEC(CnParsedOperandVec, names);
  CN_LOCAL_VEC(CnTypeVec, types);
  return cn_parse_operands(p, CN_LIST_BARE, &names) &&
         (!names.size || cn_parse_colon_types(p, &types)) &&
         cn_resolve_operands(p, CN_SPAN(CnParsedOperands, names), cn_types_of(&types),
                             cn_parser_position(p), operands) &&
         cn_parse_token(p, CN_TOKEN_RIGHT_PAREN);
}

bool cn_check_blocks_defined(CnParser *p) {
  for (uint32_t i = p->blocks.hidden; i < p->blocks.stack.size; i++) {
    const CnName *name = &p->blocks.stack.data[i];
    if (!name->count)
      return cn_parse_error_at(p, name->text, "the block '%.*s' is not defined in this region",
                               CN_STR_ARG(cn_name_text(name)));
  }
  return true;
}

/* `^name` (`(` arguments `)`)? `:` */
static CnBlock *parse_label(CnParser *p) {
  CnName *name = mention_block(p);
  if (name->count) {
    cn_parse_error(p, "the block '%.*s' is defined twice", CN_STR_ARG(cn_name_text(name)));
    return nullptr;
  }
  name->count = 1;
  CnBlock *block = name->value;
  cn_block_move(block, p->region, nullptr);
  cn_parser_advance(p);
  CN_PARSE_LIST (p, CN_LIST_OPTIONAL_PAREN) {
    CnParsedArgument argument;
    if (!cn_parse_argument(p, CN_ARGUMENT_TYPED, &argument) ||
        !define_argument(p, block, &argument))
      return nullptr;
  }
  return cn_parse_token(p, CN_TOKEN_COLON) ? block : nullptr;
}

static bool parse_block_body(CnParser *p, CnBlock *block) {
  CN_LOCAL_READ_AHEAD(ahead);
  while (!cn_at_token(p, CN_TOKEN_RIGHT_BRACE) && !cn_at_token(p, CN_TOKEN_BLOCK))
    if (!cn_take_ops_read_ahead(p, &ahead, block) && !cn_parse_op(p, block))
      return false;
  return true;
}

/* Regions */

static bool parse_blocks(CnParser *p, CnParsedArguments arguments) {
  bool named = arguments.size && arguments.data[0].name.size;
  if (named || !cn_at_token(p, CN_TOKEN_BLOCK)) {
    CnBlock *entry = append_block(p);
    if ((named && !define_entry_arguments(p, entry, arguments)) || !parse_block_body(p, entry))
      return false;
  }
  while (cn_at_token(p, CN_TOKEN_BLOCK)) {
    CnBlock *block = parse_label(p);
    if (!block || !parse_block_body(p, block))
      return false;
    if (arguments.size && cn_block_is_entry(block) &&
        cn_block_argument_count(block) > arguments.size)
      return cn_parse_error(p, "the entry block has more arguments than its op declares");
  }
  return cn_check_blocks_defined(p);
}

static bool parse_blocks_in_scope(CnParser *p, CnRegion *region, CnParsedArguments arguments) {
  CnRegion *outer = p->region;
  uint32_t outer_values = p->values.stack.size;
  uint32_t outer_hidden = p->blocks.hidden;
  p->region = region;
  p->region_depth++;
  p->blocks.hidden = p->blocks.stack.size;
  bool parsed = parse_blocks(p, arguments);
  cn_names_truncate(&p->values, outer_values);
  cn_names_truncate(&p->blocks, p->blocks.hidden);
  p->blocks.hidden = outer_hidden;
  p->region_depth--;
  p->region = outer;
  return parsed;
}

bool cn_parse_region(CnParser *p, CnRegion *region, CnParsedArguments arguments) {
  if (p->region_depth >= CN_MAX_REGION_DEPTH)
    return cn_parse_error(p, "regions nest more deeply than the limit of %d", CN_MAX_REGION_DEPTH);
  if (!cn_parse_token(p, CN_TOKEN_LEFT_BRACE))
    return false;
  bool empty = !arguments.size && cn_at_token(p, CN_TOKEN_RIGHT_BRACE);
  return (empty || parse_blocks_in_scope(p, region, arguments)) &&
         cn_parse_token(p, CN_TOKEN_RIGHT_BRACE);
}

bool cn_parse_isolated_region(CnParser *p, CnRegion *region, CnParsedArguments arguments) {
  uint32_t outer_hidden = p->values.hidden;
  uint32_t outer_isolation = p->isolation;
  p->values.hidden = p->values.stack.size;
  p->isolation = ++p->isolated_regions;
  bool parsed = cn_parse_region(p, region, arguments);
  p->values.hidden = outer_hidden;
  p->isolation = outer_isolation;
  return parsed;
}
