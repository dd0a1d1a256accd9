/* The syntax that a `.td` file declares, for ops, types and attributes that have no hooks. */
#pragma once

#include <cairn/handles.h>

/* Whether the definition declares a syntax. The functions below need one. */
bool cn_format_op_has_syntax(const CnOpDef *def);
bool cn_format_data_has_syntax(const CnDataDef *def);

/* Whether the registered `op` has a syntax, and one that can show it. */
bool cn_format_can_print_op(CnOp *op);

/* Like CnParseHook and CnPrintHook. */
CN_CHECKED bool cn_format_parse_op(CnParser *parser, CnOpState *state);
void cn_format_print_op(CnPrinter *printer, CnOp *op);

/* Like CnDataParseHook and CnDataPrintHook. */
CN_CHECKED bool cn_format_parse_data(CnParser *parser, const CnDataDef *def, CnAttr **parameters);
void cn_format_print_data(CnPrinter *printer, const CnDataDef *def, CnAttrs parameters);
