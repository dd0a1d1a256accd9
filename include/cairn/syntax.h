/* Pieces of syntax that many dialects share, for hand-written parse and print hooks. */
#pragma once

#include <cairn/parser.h>
#include <cairn/printer.h>

CN_BEGIN_DECLS

/* Keywords. `choices` ends with nullptr. */

/* Reads one of the keywords if one is next, and stores its position. */
bool cn_accept_choice(CnParser *parser, const char *const *choices, unsigned *index);

/* The same, where one must be next. */
CN_CHECKED bool cn_parse_choice(CnParser *parser, const char *const *choices, unsigned *index);

/* Reads `public`, `private` or `nested` if one is next, as a string attribute; else says nullptr.
 */
CnAttr *cn_accept_visibility(CnParser *parser);

/* Index lists: `[4, %n, [8]]`, where inner brackets mark a scalable entry. */

/* Appends the values to `operands` and makes `statics`, a dense i64 array with CN_DYNAMIC in their
 * places. Unless they are nullptr, `scalable` gets a dense array of flags and `types` the `: type`
 * that then follows each value. */
CN_CHECKED bool cn_parse_index_list(CnParser *parser, CnDelimiter delimiter,
                                    CnParsedOperandVec *operands, CnAttr **statics,
                                    CnAttr **scalable, CnTypeVec *types);

/* `scalable` may be nullptr. `with_types` writes `: type` after each value. */
void cn_print_index_list(CnPrinter *printer, CnDelimiter delimiter, CnValues values,
                         const CnAttr *statics, const CnAttr *scalable, bool with_types);

/* Functions */

/* The hooks for `private @name(%a: i32 {attrs}) -> (i32 {attrs}) attributes {...} { body }`, for an
 * op with `sym_name`, a builtin `function_type` and one region. An op with FunctionOpInterface and
 * hasCustomAssemblyFormat has them when it has no C; a CHook can name them too. */
CN_CHECKED bool cn_parse_function(CnParser *parser, CnOpState *state);
void cn_print_function(CnPrinter *printer, CnOp *op);

/* A signature as it was written. Start from all zeros. */
typedef struct CnParsedSignature {
  CnParsedArgumentVec arguments; /* They have no names in a declaration. */
  CnTypeVec results;
  CnAttrVec result_attrs; /* A dictionary or nullptr for each. */
  bool is_variadic;
} CnParsedSignature;

void cn_parsed_signature_free(CnParsedSignature *signature);

/* Declares an empty signature that is freed at the end of the scope. */
#define CN_LOCAL_SIGNATURE(name) CN_CLEANUP(cn_parsed_signature_free) CnParsedSignature name = {}

/* `(%a: i32 {attrs}, ...) -> (i32 {attrs})` or `(i32 {attrs}, ...)`. The `...` must be allowed. */
CN_CHECKED bool cn_parse_function_signature(CnParser *parser, bool allow_variadic,
                                            CnParsedSignature *signature);

/* The builtin function type of a signature. */
CnType *cn_parsed_signature_type(CnContext *context, const CnParsedSignature *signature);

/* Sets `arg_attrs` and `res_attrs`, each only if some dictionary in it has an entry. */
void cn_state_set_signature_attrs(CnContext *context, CnOpState *state,
                                  const CnParsedSignature *signature);

/* Adds the function's region, and reads `{ body }` into it if that is next. */
CN_CHECKED bool cn_parse_function_body(CnParser *parser, CnOpState *state,
                                       const CnParsedSignature *signature);

/* Writes a signature with the `arg_attrs` and `res_attrs` of `op`. The arguments have names if
 * `body`, which may be nullptr, has a block. */
void cn_print_function_signature(CnPrinter *printer, CnOp *op, CnRegion *body, CnTypes inputs,
                                 bool is_variadic, CnTypes results);

/* ` { body }`, or nothing for an empty region. */
void cn_print_function_body(CnPrinter *printer, CnRegion *body);

/* The attributes that the standard syntax shows, for CN_ELIDE. */
#define CN_FUNCTION_ATTRS "sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"

CN_END_DECLS
