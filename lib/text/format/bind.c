/* Binds the format of a definition on first use. Threads that race do the same work, and any of
 * their results will do. */
#include "ir/expr.h"
#include "ods/expr_node.h"
#include "text/format/bound.h"
#include "text/format/format.h"

#include <cairn/context.h>
#include <cairn/data.h>

static CnType *constant_type(CnDialect *dialect, CnImageExpr expr) {
  CN_LOCAL_VEC(CnTypeVec, types);
  CnExprSubject nothing = {};
  return cn_expr_types(dialect, expr, &nothing, &types) && types.size ? types.data[0] : nullptr;
}

static CnType *stored_type(CnDialect *dialect, const CnSpelling *spelling) {
  if (spelling->type)
    return constant_type(dialect, spelling->type);
  if (spelling->flags & CN_SPELL_OF_FLOATS)
    return cn_float_type(dialect->context, spelling->stored_width == 32 ? CN_F32 : CN_F64);
  if (!spelling->stored_width)
    return nullptr;
  return cn_integer_type(dialect->context, spelling->stored_width,
                         spelling->flags & CN_SPELL_STORED_UI ? CN_UNSIGNED : CN_SIGNLESS);
}

static const CnDataDef *find_data(CnDialect *user, const CnSpelling *spelling) {
  if (!spelling->dialect.size)
    return nullptr;
  CnDialect *dialect = cn_find_dialect(user->context, cn_image_str(user->image, spelling->dialect));
  CnStr mnemonic = cn_image_str(user->image, spelling->mnemonic);
  if (!dialect)
    return nullptr;
  return spelling->kind == CN_SPELL_STRIPPED_TYPE ? cn_dialect_find_type(dialect, mnemonic)
                                                  : cn_dialect_find_attr(dialect, mnemonic);
}

static void bind_spellings(CnBoundFormat *format, CnArena *arena) {
  CnImageList list = format->program->spellings;
  format->spellings = CN_NEW_ARRAY(arena, CnBoundSpelling, list.size);
  for (uint32_t i = 0; i < list.size; i++) {
    const CnSpelling *spelling = &CN_IMAGE_ITEMS(CnSpelling, format->image, list)[i];
    format->spellings[i] = (CnBoundSpelling){spelling, &format->spellings[spelling->element],
                                             format->image, stored_type(format->dialect, spelling),
                                             find_data(format->dialect, spelling)};
  }
}

static void bind_nodes(CnBoundFormat *format, CnArena *arena) {
  format->nodes = CN_IMAGE_ITEMS(CnFormatNode, format->image, format->program->nodes);
  format->tokens = CN_NEW_ARRAY(arena, uint8_t, format->nodes->size);
  for (uint32_t i = 0; i < format->nodes->size; i++) {
    const CnFormatNode *node = &format->nodes[i];
    if (node->kind == CN_FORMAT_LITERAL) {
      CnTokenKind token = cn_token_from_spelling(cn_format_text(format, node));
      format->tokens[i] = (uint8_t)(token == CN_TOKEN_ERROR ? CN_TOKEN_KEYWORD : token);
    }
    if (node->parse && !cn_dialect_native(format->dialect, node->parse).function)
      format->has_syntax = false;
    if (node->kind == CN_FORMAT_CUSTOM && !format->dialect->dialect_class->natives)
      format->has_unchecked_directives = true;
  }
}

static CnBoundFormat *bind_program(CnDialect *dialect, CnImageFormat program) {
  CnArena *arena = cn_context_arena(dialect->context);
  CnBoundFormat *format = CN_NEW(arena, CnBoundFormat);
  *format = (CnBoundFormat){program != 0, dialect, dialect->image};
  if (program) {
    format->program = cn_image_at(dialect->image, program);
    bind_nodes(format, arena);
    bind_spellings(format, arena);
  }
  return format;
}

/* Whether all the C that `expr`, which may be 0, calls is bound. */
static bool is_bound(const CnDialect *dialect, CnImageExpr expr) {
  if (!expr)
    return true;
  const CnExprNode *node = cn_image_at(dialect->image, expr);
  for (uint32_t i = 0; i < node->argument_count; i++)
    if (!is_bound(dialect, node->arguments[i]))
      return false;
  return node->code != CN_EXPR_NATIVE ||
         cn_dialect_native(dialect, (CnImageNative)node->number).function;
}

static void bind_rules(CnBoundFormat *format) {
  CnImageList list = format->program->rules;
  const CnFormatRule *rules = CN_IMAGE_ITEMS(CnFormatRule, format->image, list);
  format->constants = CN_NEW_ARRAY(cn_context_arena(format->dialect->context), CnType *, list.size);
  for (uint32_t i = 0; i < list.size; i++)
    if (rules[i].kind == CN_TYPE_FROM_CONSTANT) {
      format->constants[i] = constant_type(format->dialect, rules[i].expr);
      format->has_syntax &= format->constants[i] != nullptr;
    } else {
      format->has_syntax &= is_bound(format->dialect, rules[i].expr);
    }
}

/* The standard syntax cannot make a function type of the dialect's own. */
static bool has_function_syntax(const CnOpDef *def) {
  if (!(def->entry->flags & CN_OP_FUNCTION_SYNTAX) || !def->tables[CN_INTERFACE_FUNCTION] ||
      def->entry->regions.size != 1 || def->entry->operands.size || def->entry->results.size)
    return false;
  int slot = cn_op_def_find_slot(def, cn_string_attr(def->context, cn_str("function_type")));
  CnAttr *builtin = cn_type_attr(cn_function_type(def->context, CN_NO_TYPES, CN_NO_TYPES));
  const CnImageSlot *slots = CN_IMAGE_ITEMS(CnImageSlot, def->image, def->entry->slots);
  return slot < 0 || cn_attr_satisfies(def->dialect, slots[slot].constraint, builtin);
}

static CN_COLD CnBoundFormat *bind_op(const CnOpDef *def) {
  const CnImageOp *entry = def->entry;
  CnBoundFormat *format = bind_program(def->dialect, entry->format);
  if (!format->program) {
    format->has_syntax = has_function_syntax(def);
    return format;
  }
  format->defaults = def->slot_defaults;
  format->operand_groups = entry->operands.size;
  format->groups = entry->operands.size + entry->results.size;
  bind_rules(format);
  if (entry->implicit_terminator.size)
    format->terminator =
        cn_find_op_def(def->context, cn_image_str(def->image, entry->implicit_terminator));
  if ((format->program->flags & CN_PROGRAM_INFERS_RESULTS) && !def->infers_types)
    format->has_syntax = false;
  return format;
}

static CN_COLD CnBoundFormat *bind_data(const CnDataDef *def) {
  CnBoundFormat *format = bind_program(def->dialect, def->entry->format);
  CnImageList list = def->entry->parameters;
  const CnImageParameter *parameters = CN_IMAGE_ITEMS(CnImageParameter, format->image, list);
  format->defaults = CN_NEW_ARRAY(cn_context_arena(def->dialect->context), CnAttr *, list.size);
  for (uint32_t i = 0; i < list.size; i++)
    if (parameters[i].default_value && !parameters[i].is_self_type)
      format->defaults[i] = cn_expr_attr(def->dialect, parameters[i].default_value);
  return format;
}

const CnBoundFormat *cn_bind_op_format(const CnOpDef *def) {
  _Atomic(CnBoundFormat *) *cache = &((CnOpDef *)def)->format;
  CnBoundFormat *format = atomic_load_explicit(cache, memory_order_acquire);
  if (CN_UNLIKELY(!format))
    atomic_store(cache, format = bind_op(def));
  return format;
}

const CnBoundFormat *cn_bind_data_format(const CnDataDef *def) {
  _Atomic(CnBoundFormat *) *cache = &((CnDataDef *)def)->format;
  CnBoundFormat *format = atomic_load_explicit(cache, memory_order_acquire);
  if (CN_UNLIKELY(!format))
    atomic_store(cache, format = bind_data(def));
  return format;
}

bool cn_format_op_has_syntax(const CnOpDef *def) {
  return def->entry && cn_bind_op_format(def)->has_syntax;
}

bool cn_format_data_has_syntax(const CnDataDef *def) {
  return cn_bind_data_format(def)->has_syntax;
}
