/* The parser, which evaluates as it reads. */
#pragma once

#include "tablegen/expand.h"
#include "tablegen/lexer.h"

/* The meaning of a name within a scope. */
typedef struct Local {
  Symbol *name;
  const Value *value;
  const struct Local *hidden;   /* The name's meaning outside. */
  const struct Local *previous; /* The one declared before it, under any name. */
  uint32_t scope;
} Local;

typedef struct Parser {
  Lexer lexer;
  State *td;
  Symbol *name_keyword; /* NAME */
  const Local *locals;
  uint32_t scope; /* How many are open. */
  uint32_t nesting;
  Record *record;        /* The class or def being read, or nullptr. */
  uint32_t record_scope; /* Its fields hide the locals of this scope and those around it. */
  Record *multiclass;
  Loop *loop;
  Defset *defsets;
  CN_VEC(Let) lets;
} Parser;

/* Tokens. */

static inline bool cn_td_at(const Parser *parser, int kind) {
  return parser->lexer.token.kind == kind;
}

static inline Location cn_td_here(const Parser *parser) {
  return parser->lexer.token.at;
}

/* Moves past the current token and returns it. */
static inline Token cn_td_take(Parser *parser) {
  Token token = parser->lexer.token;
  cn_td_advance(&parser->lexer);
  return token;
}

/* Moves past the current token if it is of this kind. */
static inline bool cn_td_accept(Parser *parser, int kind) {
  if (!cn_td_at(parser, kind))
    return false;
  cn_td_advance(&parser->lexer);
  return true;
}

/* Reports that the current token is not `what` was expected. */
CN_COLD void cn_td_expected(Parser *parser, const char *what);

/* Moves past the punctuation, which must be there. */
void cn_td_expect(Parser *parser, char punctuation);

/* Moves past a name, which must be there, and returns it. */
Symbol *cn_td_expect_name(Parser *parser, const char *what);

/* For `for (bool first = true; cn_td_next_item(parser, &first, ']');)`: moves past the comma before
 * an item or past the end of the list. A comma may follow the last item. */
bool cn_td_next_item(Parser *parser, bool *is_first, char close);

/* Counts one more level of nesting, which the caller takes off `nesting` again. Returns whether
 * parsing goes on. */
bool cn_td_nest(Parser *parser);

/* Names. */

static inline void cn_td_open_scope(Parser *parser) {
  parser->scope++;
}

void cn_td_close_scope(Parser *parser);

/* Gives `name` a meaning in the innermost scope, or globally if none is open. */
void cn_td_declare(Parser *parser, Symbol *name, const Value *value, Location at);

/* Gives `name` a global meaning. */
void cn_td_declare_global(State *td, Symbol *name, const Value *value, Location at);

/* What `name` means as a local, a field or a template argument, or nullptr. */
const Value *cn_td_find_local(Parser *parser, const Symbol *name);

typedef enum Namespace { NAMES_OF_VALUES, NAMES_OF_CLASSES, NAMES_OF_MULTICLASSES } Namespace;

/* Reports that `name` is not defined, with a hint or the nearest name. */
CN_COLD void cn_td_undefined(Parser *parser, const Symbol *name, Namespace space, Location at);

/* Values. `expected` may be nullptr; it gives empty lists their type and is not enforced. */

/* `type`, and `<type>`. */
const Type *cn_td_parse_type(Parser *parser);
const Type *cn_td_parse_type_argument(Parser *parser);

/* The type that `type` and `value`, written at `at`, have in common. Reports it if there is none.
 */
const Type *cn_td_unify(Parser *parser, const Type *type, const Value *value, Location at);

/* Any value. */
const Value *cn_td_parse_value(Parser *parser, const Type *expected);

/* A value in which a name that is not local stands for itself, and which a '{' ends. */
const Value *cn_td_parse_name_value(Parser *parser);

/* `!name(...)` */
const Value *cn_td_parse_operator(Parser *parser, const Type *expected);

/* The list of the ints in `1, 3...5`, which must be known, up to and with `close`. */
const Value *cn_td_parse_ranges(Parser *parser, char close);

/* The list of the ints from `first` to the end of the range, or nullptr if no range follows. */
const Value *cn_td_parse_range_end(Parser *parser, const Value *first);

/* Reads the template arguments, if any, of `record`, named at `at`, into `arguments`. */
Reference cn_td_parse_arguments(Parser *parser, Record *record, Location at, ValueVec *arguments);

/* The result of an operator, folded if it can be. */
const Value *cn_td_apply(Parser *parser, ValueKind kind, const Type *type, Location at,
                         const Value *const *operands, uint32_t count);

/* Statements. */

/* `<type name = default, ...>`, if present, and NAME, declared in the innermost scope. */
void cn_td_parse_parameters(Parser *parser, Record *record);

/* Reads the name of a class or multiclass and its arguments. The record is nullptr after an error.
 */
Reference cn_td_parse_reference(Parser *parser, Namespace space, ValueVec *arguments);

/* The superclasses and the body of a class or def. */
void cn_td_parse_record(Parser *parser, Record *record);

/* What follows `defvar`. */
void cn_td_parse_defvar(Parser *parser);

/* `assert ...;` or `dump ...;` */
Check cn_td_parse_check(Parser *parser);

/* Reads statements to the end of the input. */
void cn_td_parse_file(Parser *parser);
