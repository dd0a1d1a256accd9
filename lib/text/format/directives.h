/* The `custom` directives that the library has itself. They are called like an author's thunks, but
 * with their node too, since one serves several forms. */
#pragma once

#include "text/format/bound.h"

typedef struct CnDirectiveCall {
  const CnBoundFormat *format;
  const CnFormatNode *node;
  void *const *arguments;
  CnOp *op; /* When printing one. */
} CnDirectiveCall;

CN_CHECKED bool cn_parse_built_in_directive(CnParser *parser, const CnDirectiveCall *call);
void cn_print_built_in_directive(CnPrinter *printer, const CnDirectiveCall *call);

/* Whether the arguments for printing are as the directive needs them. Verifiers in C see to that;
 * where there is none, it has to be asked. */
bool cn_built_in_directive_suits(const CnDirectiveCall *call);
