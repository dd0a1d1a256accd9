/* An opt tool with the dialect of Formats.td, and that dialect's custom directives. */
#include "Formats.td.h"

#include <cairn/dialects.h>
#include <cairn/opt.h>

/* (`*` attribute)? In an attribute's format first, so the op's directive gets the suffix. */
bool f_parse_starred(CnParser *p, CnAttr **value) {
  return !cn_accept_token(p, CN_TOKEN_STAR) || cn_parse_attr(p, nullptr, value);
}

void f_print_starred(CnPrinter *p, CnAttr *value) {
  cn_printf(p, "*%a", value);
}

bool f_parse_starred_2(CnParser *p, CnAttr **value) {
  return f_parse_starred(p, value);
}

void f_print_starred_2(CnPrinter *p, CnOp *op, CnAttr *value) {
  (void)op;
  f_print_starred(p, value);
}

/* `(` value, ... `)`, all of `type`. */
bool f_parse_alike(CnParser *p, CnType *type, CnParsedOperandVec *values, CnTypeVec *types) {
  if (!cn_parse_operands(p, CN_LIST_PAREN, values))
    return false;
  while (types->size < values->size)
    cn_vec_push(types, type);
  return true;
}

void f_print_alike(CnPrinter *p, CnOp *op, CnType *type, CnValues values, CnTypes types) {
  (void)op, (void)type, (void)types;
  cn_printf(p, "(%V)", values);
}

static void register_dialects(CnContext *context) {
  cn_register_builtin_dialects(context);
  cn_register_dialect(context, &f_dialect);
}

int main(int argc, char **argv) {
  CnOptTool tool = {"format-opt", "Tests assembly formats.", register_dialects,
                    cn_register_builtin_passes};
  return cn_opt_main(&tool, argc, argv);
}
