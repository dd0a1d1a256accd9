/* Building terms. Each function gives the failed term if an argument is failed or does not fit. */
#pragma once

#include "ods/expr.h"

#define CN_NO_TERM ((CnTerm){})

typedef CN_VEC(CnTerm) CnTermVec;

typedef struct CnTerms {
  const CnTerm *data;
  size_t size;
} CnTerms;

#define CN_TERMS(...)                                                                              \
  ((CnTerms){(const CnTerm[]){__VA_ARGS__}, CN_COUNT_OF(((const CnTerm[]){__VA_ARGS__}))})

/* A node that the evaluator treats specially. */
CnTerm cn_term_node(CnImageWriter *writer, CnExprCode code, CnSort sort, int64_t number,
                    CnTerms arguments);

CnTerm cn_term_constant(CnImageWriter *writer, CnSort sort, int64_t bits);
CnTerm cn_term_int(CnImageWriter *writer, int64_t value);
CnTerm cn_term_string(CnImageWriter *writer, CnStr text);
CnTerm cn_term_context(CnImageWriter *writer);

/* The list of `elements`, converted to the sort of the first. */
CnTerm cn_term_list(CnImageWriter *writer, CnTerms elements);

/* `condition ? yes : no`. */
CnTerm cn_term_choose(CnImageWriter *writer, CnTerm condition, CnTerm yes, CnTerm no);

/* The conjunction or disjunction, for CN_EXPR_AND or CN_EXPR_OR. */
CnTerm cn_term_logic(CnImageWriter *writer, CnExprCode code, CnTerms arguments);

/* `term` as C++ would convert it implicitly. */
CnTerm cn_term_convert(CnImageWriter *writer, CnTerm term, CnSort sort);

/* `term` as a list, if it is one or is of a class that C++ can loop over. */
CnTerm cn_term_range(CnImageWriter *writer, CnTerm term);

/* Calls the row of "ods/expr_names.inc" with this name that fits. */
CnTerm cn_term_call(CnImageWriter *writer, CnStr name, CnTerms arguments);
#define CN_CALL(writer, name, ...) cn_term_call(writer, cn_str(name), CN_TERMS(__VA_ARGS__))

/* Calls the method `name` of argument 0 through such a row. */
CnTerm cn_term_builtin_method(CnImageWriter *writer, CnStr name, CnTerms arguments);

/* Whether any row has this name. */
bool cn_is_known_name(CnStr name);

/* Calls the user's C function for the C++ function `name`. */
CnTerm cn_term_native(const CnExprScope *scope, CnStr name, CnTerms arguments, CnSort result);

/* What depends on the records of the file. Class names may have namespaces. */

/* Whether `subject` is of the class; and `subject`, known to be of it. */
CnTerm cn_term_isa(const CnExprScope *scope, CnStr class_name, CnTerm subject);
CnTerm cn_term_cast(const CnExprScope *scope, CnStr class_name, CnTerm subject);

/* `Class::get(arguments)`. */
CnTerm cn_term_get(const CnExprScope *scope, CnStr class_name, CnTerms arguments);

/* `Enum::symbol`. */
CnTerm cn_term_enum_case(const CnExprScope *scope, CnStr enum_name, CnStr symbol);

/* Any method of argument 0, accessors of ops, types and attributes included. */
CnTerm cn_term_method(const CnExprScope *scope, CnStr name, CnTerms arguments);

/* The operand, result, region or attribute of `op` that is called `name`; for a type or an
 * attribute of a dialect, that parameter. */
CnTerm cn_term_part(const CnExprScope *scope, CnTerm op, CnStr name);

/* The attribute that stores `value` as this parameter. */
CnTerm cn_term_store_parameter(CnImageWriter *writer, const CnOdsParameter *parameter,
                               CnTerm value);

/* An operand or result group of `op`: a value, which may be nullptr if it is optional, or a list.
 */
CnTerm cn_term_value_group(CnImageWriter *writer, CnTerm op, CnOdsPart part, CnImageArity arity);

/* Whether the operand or result group is one value, after groups of one value each. */
bool cn_ods_is_at_fixed_position(const CnOdsOp *op, CnOdsPart part);
