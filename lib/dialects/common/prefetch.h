/* The hints of a prefetch, for an op with `isWrite`, `localityHint` and `isDataCache`. */
#pragma once

#include <cairn/syntax.h>

/* `,` (`read` | `write`) `,` `locality` `<` integer `>` `,` (`instr` | `data`) */
CN_CHECKED bool cn_parse_prefetch_hints(CnParser *parser, CnOpState *state);
void cn_print_prefetch_hints(CnPrinter *printer, const CnOp *op);
