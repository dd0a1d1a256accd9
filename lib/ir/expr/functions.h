/* Evaluates the rows of "ods/expr_names.inc". */
#pragma once

#include "ods/expr_node.h"

#include <cairn/word.h>

/* Stores the result of the row `code` for `arguments`. Returns false if its guard does not hold. */
bool cn_expr_function(CnExprCode code, const CnWord *arguments, CnContext *context,
                      CnArena *scratch, CnWord *result);

/* Whether the call would look into, or make, a type or an attribute that is kept as text, or
 * needs to know what only the C++ of a type knows. */
bool cn_expr_lacks_c(CnExprCode code, const CnWord *arguments, CnContext *context);
