/* What a parse hook reads custom syntax with.
 *
 * `cn_parse_*` reads something that must come next, and returns false after an error. `cn_accept_*`
 * reads something only if it is next, and says whether it was. `cn_at_*` only looks:
 *
 *   return cn_parse_operand(p, &input) && cn_parse_attr_dict(p, state) &&
 *          cn_parse_colon_type(p, &type) && cn_resolve_operand(p, input, type, &state->operands);
 *
 * The first error ends the parse: from then on no token matches and no other error is reported.
 * Functions that take a vector append to it. A position is a pointer into the text. */
#pragma once

#include <cairn/affine_expr.h>
#include <cairn/attr.h>

CN_BEGIN_DECLS

/* Tokens */

typedef enum CnTokenKind {
  CN_TOKEN_END,
  CN_TOKEN_ERROR,          /* After any error. */
  CN_TOKEN_KEYWORD,        /* Any bare identifier: `to`, `i32`, `arith.addi`. */
  CN_TOKEN_SYMBOL,         /* `@name` or `@"name"`. */
  CN_TOKEN_VALUE,          /* `%name` */
  CN_TOKEN_BLOCK,          /* `^name` */
  CN_TOKEN_HASH_NAME,      /* `#name` */
  CN_TOKEN_BANG_NAME,      /* `!name` */
  CN_TOKEN_INTEGER,        /* With no sign. */
  CN_TOKEN_FLOAT,          /* With no sign. */
  CN_TOKEN_STRING,         /* With its quotes. */
  CN_TOKEN_ARROW,          /* `->` */
  CN_TOKEN_BAR,            /* `|` */
  CN_TOKEN_COLON,          /* `:` */
  CN_TOKEN_COMMA,          /* `,` */
  CN_TOKEN_ELLIPSIS,       /* `...` */
  CN_TOKEN_EQUAL,          /* `=` */
  CN_TOKEN_LESS,           /* `<` */
  CN_TOKEN_GREATER,        /* `>` */
  CN_TOKEN_LEFT_BRACE,     /* `{` */
  CN_TOKEN_RIGHT_BRACE,    /* `}` */
  CN_TOKEN_LEFT_PAREN,     /* `(` */
  CN_TOKEN_RIGHT_PAREN,    /* `)` */
  CN_TOKEN_LEFT_SQUARE,    /* `[` */
  CN_TOKEN_RIGHT_SQUARE,   /* `]` */
  CN_TOKEN_MINUS,          /* `-` */
  CN_TOKEN_PLUS,           /* `+` */
  CN_TOKEN_QUESTION,       /* `?` */
  CN_TOKEN_SLASH,          /* `/` */
  CN_TOKEN_STAR,           /* `*` */
  CN_TOKEN_METADATA_BEGIN, /* `{-#` */
  CN_TOKEN_METADATA_END,   /* `#-}` */
} CnTokenKind;

CnContext *cn_parser_context(const CnParser *parser);

/* Whether there has been no error. */
bool cn_parser_ok(const CnParser *parser);

/* The kind, text, position and location of the next token. */
CnTokenKind cn_parser_token(const CnParser *parser);
CnStr cn_parser_text(const CnParser *parser);
const char *cn_parser_position(const CnParser *parser);
CnLoc cn_parser_loc(const CnParser *parser);

/* The location of any position. Slow unless that is on the line of the next token. */
CnLoc cn_parser_loc_at(const CnParser *parser, const char *position);

/* Moves past the next token, whatever it is. */
void cn_parser_advance(CnParser *parser);

/* The punctuation spelled `text`, or CN_TOKEN_ERROR if there is none. */
CnTokenKind cn_token_from_spelling(CnStr text);

bool cn_at_token(const CnParser *parser, CnTokenKind kind);
bool cn_accept_token(CnParser *parser, CnTokenKind kind);
CN_CHECKED bool cn_parse_token(CnParser *parser, CnTokenKind kind);

/* This very keyword. */
bool cn_at_keyword(const CnParser *parser, const char *keyword);
bool cn_accept_keyword(CnParser *parser, const char *keyword);
CN_CHECKED bool cn_parse_keyword(CnParser *parser, const char *keyword);

/* Any keyword; a string, with its escapes resolved; either. The text lasts as long as the parse. */
CN_CHECKED bool cn_parse_any_keyword(CnParser *parser, CnStr *keyword);
CN_CHECKED bool cn_parse_string(CnParser *parser, CnStr *text);
CN_CHECKED bool cn_parse_keyword_or_string(CnParser *parser, CnStr *text);

/* Errors. Each returns false. */

/* Reports an error at the next token, or at `position`. */
CN_COLD CN_PRINTF(2) bool cn_parse_error(CnParser *parser, const char *format, ...);
CN_COLD CN_PRINTF(3) bool cn_parse_error_at(CnParser *parser, const char *position,
                                            const char *format, ...);

/* Reports "expected WHAT, but found ..." where the previous token ends. */
CN_COLD CN_PRINTF(2) bool cn_parse_expected(CnParser *parser, const char *what, ...);

/* Lists */

/* What encloses a comma-separated list. Only one in brackets may be empty, and one in optional
 * brackets is empty if they are missing. */
typedef enum CnDelimiter {
  CN_LIST_BARE,
  CN_LIST_PAREN,
  CN_LIST_SQUARE,
  CN_LIST_ANGLE,
  CN_LIST_BRACE,
  CN_LIST_OPTIONAL_PAREN,
  CN_LIST_OPTIONAL_SQUARE,
  CN_LIST_OPTIONAL_ANGLE,
  CN_LIST_OPTIONAL_BRACE,
} CnDelimiter;

/* Reads the brackets and commas of a list, and runs its body to read each element. An error in
 * those ends the loop; see cn_parser_ok.
 *
 *   CN_PARSE_LIST(p, CN_LIST_PAREN)
 *     if (!cn_parse_type(p, &type))
 *       return false;
 */
#define CN_PARSE_LIST(parser, delimiter)                                                           \
  for (bool CN_LIST_FLAG(__LINE__) = cn_list_begin(parser, delimiter); CN_LIST_FLAG(__LINE__);     \
       CN_LIST_FLAG(__LINE__) = cn_list_continue(parser, delimiter))
#define CN_LIST_FLAG(line) CN_LIST_FLAG_ON(line)
#define CN_LIST_FLAG_ON(line) cn_more_##line

/* Read what precedes the first element, or follows any, and say whether an element is next. */
bool cn_list_begin(CnParser *parser, CnDelimiter delimiter);
bool cn_list_continue(CnParser *parser, CnDelimiter delimiter);

/* Numbers */

/* Whether an integer, a minus sign, `true` or `false` is next. */
bool cn_at_integer(const CnParser *parser);

/* An integer with an optional sign, or `true` or `false`, that fits `width` bits as a signed or an
 * unsigned number. Its words last as long as the parse. */
CN_CHECKED bool cn_parse_int(CnParser *parser, uint32_t width, CnInt *value);

/* The same, in the least width that holds it as a signed number. */
CN_CHECKED bool cn_parse_any_int(CnParser *parser, CnInt *value);

/* The same, if it fits the C type. */
CN_CHECKED bool cn_parse_i64(CnParser *parser, int64_t *value);

/* A float with an optional sign, or its encoding in hexadecimal. */
CN_CHECKED bool cn_parse_float(CnParser *parser, CnFloatFormat format, CnFloat *value);

/* `4x?x8`, then one more `x` if `trailing_x`. A `?` gives CN_DYNAMIC. It may be empty. */
CN_CHECKED bool cn_parse_dimensions(CnParser *parser, bool allow_dynamic, bool trailing_x,
                                    CnI64Vec *sizes);

/* Types */

bool cn_at_type(const CnParser *parser);
CN_CHECKED bool cn_parse_type(CnParser *parser, CnType **type);

/* `type, ...`: at least one. */
CN_CHECKED bool cn_parse_types(CnParser *parser, CnTypeVec *types);

/* `: type` and `: type, ...` */
CN_CHECKED bool cn_parse_colon_type(CnParser *parser, CnType **type);
CN_CHECKED bool cn_parse_colon_types(CnParser *parser, CnTypeVec *types);

/* `type` or `(type, ...)`, as after the arrow of a function type. */
CN_CHECKED bool cn_parse_result_types(CnParser *parser, CnTypeVec *types);

/* `-> result-types`, or nothing. */
CN_CHECKED bool cn_parse_optional_arrow_types(CnParser *parser, CnTypeVec *types);

/* `(type, ...) -> result-types`, without making the function type. An alias will do too. */
CN_CHECKED bool cn_parse_signature(CnParser *parser, CnTypeVec *inputs, CnTypeVec *results);

/* A type of `def`: in full, as an alias, or just what follows its mnemonic. */
CN_CHECKED bool cn_parse_dialect_type(CnParser *parser, const CnDataDef *def, CnType **type);

/* Attributes. Where one takes `type`, that may be nullptr; otherwise it is the type of a literal,
 * which then has no `: type` of its own. */

/* Whether an attribute is next, other than a dictionary, which could be the op's own. */
bool cn_at_attr(const CnParser *parser);
CN_CHECKED bool cn_parse_attr(CnParser *parser, CnType *type, CnAttr **attr);

/* An attribute of `def`: in full, as an alias, or just what follows its mnemonic. */
CN_CHECKED bool cn_parse_dialect_attr(CnParser *parser, const CnDataDef *def, CnType *type,
                                      CnAttr **attr);

/* `[1, 2]`, as a dense array of `element`. */
CN_CHECKED bool cn_parse_dense_array(CnParser *parser, CnType *element, CnAttr **attr);

/* `{name = value, ...}`, or nothing. */
CN_CHECKED bool cn_parse_optional_dictionary(CnParser *parser, CnNamedAttrVec *entries);

/* `@name`, as a string attribute. */
CN_CHECKED bool cn_parse_symbol_name(CnParser *parser, CnAttr **name);

/* `(d0)[s0] -> (d0 + s0)` and `(d0)[s0] : (d0 >= s0)` */
CN_CHECKED bool cn_parse_affine_map(CnParser *parser, CnAttr **map);
CN_CHECKED bool cn_parse_integer_set(CnParser *parser, CnAttr **set);

/* Operands */

/* `%name#number`, not looked up yet. `name` has its `%`, and `name.data` is its position. */
typedef struct CnParsedOperand {
  CnStr name;
  uint32_t number;
} CnParsedOperand;

typedef CN_VEC(CnParsedOperand) CnParsedOperandVec;

typedef struct CnParsedOperands {
  const CnParsedOperand *data;
  size_t size;
} CnParsedOperands;

CN_CHECKED bool cn_parse_operand(CnParser *parser, CnParsedOperand *operand);

/* A list of operands. Even a bare one may be empty. */
CN_CHECKED bool cn_parse_operands(CnParser *parser, CnDelimiter delimiter,
                                  CnParsedOperandVec *operands);

/* Appends the value of `operand`, which must have `type` and may be defined later. */
CN_CHECKED bool cn_resolve_operand(CnParser *parser, CnParsedOperand operand, CnType *type,
                                   CnValueVec *values);

/* Resolves operands that all have `type`. */
CN_CHECKED bool cn_resolve_operands_as(CnParser *parser, CnParsedOperands operands, CnType *type,
                                       CnValueVec *values);

/* Resolves operands with a type each. If the counts differ, the error is at `position`. */
CN_CHECKED bool cn_resolve_operands(CnParser *parser, CnParsedOperands operands, CnTypes types,
                                    const char *position, CnValueVec *values);

/* `[%i + symbol(%n), 0]`: a map and its operands, the dimensions first. */
CN_CHECKED bool cn_parse_affine_map_of_operands(CnParser *parser, CnDelimiter delimiter,
                                                CnParsedOperandVec *operands, CnAttr **map);

/* `%i + symbol(%n)`. An operand already in `dims` or `symbols` keeps its place there. */
CN_CHECKED bool cn_parse_affine_expr_of_operands(CnParser *parser, CnParsedOperandVec *dims,
                                                 CnParsedOperandVec *symbols, CnAffineExpr **expr);

/* The op that is being read. It starts empty, and is made once its hook returns. */
struct CnOpState {
  const CnOpDef *def;
  CnLoc loc;
  const char *position; /* Of the op's name. */
  CnValueVec operands;
  CnTypeVec result_types;
  bool infer_types;     /* Ignore `result_types` and infer them. */
  CnAttr **slots;       /* One per slot of the def. nullptr takes the default. */
  CnNamedAttrVec attrs; /* Those that name a slot move there when the op is made. */
  CnBlockVec successors;
  CnRegionVec regions; /* Filled by cn_state_add_region. */
};

/* Sets the inherent or discardable attribute called `name`. */
void cn_state_set_attr(CnOpState *state, const char *name, CnAttr *value);

/* The attribute called `name`, from a slot or from `attrs`, or nullptr. */
CnAttr *cn_state_attr(const CnOpState *state, const char *name);

/* Sets how many operands, or results, each declared group has: one size per group. */
void cn_state_set_operand_segments(CnOpState *state, const int32_t *sizes);
void cn_state_set_result_segments(CnOpState *state, const int32_t *sizes);

/* Adds an empty region, which the parser owns, and returns it. */
CnRegion *cn_state_add_region(CnOpState *state);

/* `{name = value, ...}` and `attributes {name = value, ...}`, or nothing. */
CN_CHECKED bool cn_parse_attr_dict(CnParser *parser, CnOpState *state);
CN_CHECKED bool cn_parse_attr_dict_with_keyword(CnParser *parser, CnOpState *state);

/* `<{name = value, ...}>`, into the slots, or nothing. */
CN_CHECKED bool cn_parse_properties(CnParser *parser, CnOpState *state);

/* Blocks and regions */

/* `%name : type {attrs} loc(...)`: an argument of an entry block. */
typedef struct CnParsedArgument {
  CnStr name;      /* Empty in a declaration that gives only types. */
  CnType *type;    /* The hook sets it if the text does not. */
  CnAttr *attrs;   /* A dictionary, or nullptr. */
  CnLoc loc;       /* As written, or else that of the name. */
  CnStr loc_alias; /* Stands for `loc`, if that is defined later in the file. */
} CnParsedArgument;

typedef CN_VEC(CnParsedArgument) CnParsedArgumentVec;

typedef struct CnParsedArguments {
  const CnParsedArgument *data;
  size_t size;
} CnParsedArguments;

#define CN_NO_ARGUMENTS ((CnParsedArguments){})

/* What follows an argument's name, besides an optional location. */
typedef enum CnArgumentSyntax {
  CN_ARGUMENT_NAME,
  CN_ARGUMENT_TYPED,
  CN_ARGUMENT_TYPED_WITH_ATTRS,
} CnArgumentSyntax;

CN_CHECKED bool cn_parse_argument(CnParser *parser, CnArgumentSyntax syntax,
                                  CnParsedArgument *argument);

/* A list of arguments. Even a bare one may be empty. */
CN_CHECKED bool cn_parse_arguments(CnParser *parser, CnDelimiter delimiter, CnArgumentSyntax syntax,
                                   CnParsedArgumentVec *arguments);

/* `loc(...)`, as the location of `argument`, or nothing. */
CN_CHECKED bool cn_parse_argument_loc(CnParser *parser, CnParsedArgument *argument);

/* `(%argument = %operand, ...)` */
CN_CHECKED bool cn_parse_assignments(CnParser *parser, CnParsedArgumentVec *arguments,
                                     CnParsedOperandVec *operands);

/* `^name`, which may be defined later. */
CN_CHECKED bool cn_parse_successor(CnParser *parser, CnBlock **block);

/* `^name` or `^name(%operand, ... : type, ...)` */
CN_CHECKED bool cn_parse_successor_and_operands(CnParser *parser, CnBlock **block,
                                                CnValueVec *operands);

/* `{ ... }` into an empty region from cn_state_add_region. Named `arguments` become those of the
 * entry block, which then has no label. `{}` with no arguments leaves the region empty. */
CN_CHECKED bool cn_parse_region(CnParser *parser, CnRegion *region, CnParsedArguments arguments);

/* The same, but the names of the values outside are hidden, and may be used anew. */
CN_CHECKED bool cn_parse_isolated_region(CnParser *parser, CnRegion *region,
                                         CnParsedArguments arguments);

/* An op in generic form, from its name on, put at the end of `block`. */
CN_CHECKED bool cn_parse_generic_op(CnParser *parser, CnBlock *block, CnOp **op);

CN_END_DECLS
