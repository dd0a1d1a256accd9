/* Reads and writes one attribute, property, parameter or type as its spelling says. */
#pragma once

#include "text/format/bound.h"

/* Whether the next token can start the value. */
bool cn_at_spelled(CnParser *parser, const CnBoundSpelling *spelled);

/* The value is the attribute that stores it. Only that of a unit can be nullptr. */
CN_CHECKED bool cn_parse_spelled(CnParser *parser, const CnBoundSpelling *spelled, CnAttr **value);
void cn_print_spelled(CnPrinter *printer, const CnBoundSpelling *spelled, CnAttr *value);

/* The same for a type, with no attribute around it. */
CN_CHECKED bool cn_parse_spelled_type(CnParser *parser, const CnBoundSpelling *spelled,
                                      CnType **type);
void cn_print_spelled_type(CnPrinter *printer, const CnBoundSpelling *spelled, CnType *type);

/* The same for the kind CN_SPELL_ENUM. */
bool cn_at_enum(CnParser *parser, const CnBoundSpelling *spelled);
CN_CHECKED bool cn_parse_enum(CnParser *parser, const CnBoundSpelling *spelled, CnAttr **value);
void cn_print_enum(CnPrinter *printer, const CnBoundSpelling *spelled, CnAttr *value);
