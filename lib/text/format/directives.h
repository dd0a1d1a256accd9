/* The `custom` directives that the library has itself. They are called like an author's thunks, but
 * with their node too, since one serves several forms. */
#pragma once

#include "text/format/bound.h"

CN_CHECKED bool cn_parse_built_in_directive(CnParser *parser, const CnFormatNode *node,
                                            void *const *arguments);
void cn_print_built_in_directive(CnPrinter *printer, const CnFormatNode *node,
                                 void *const *arguments);
