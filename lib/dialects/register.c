/* Registers the built-in dialects and passes, whose list the build makes from their `.td` files. */
#include <cairn/dialects.h>

#include <cairn/dialect.h>

#define CN_DIALECT(name) extern const CnDialectClass name;
#define CN_PASSES(name) extern const CnPassClass *const name[]; /* NOLINT(*-macro-parentheses) */
#include "builtins.inc"
#undef CN_DIALECT
#undef CN_PASSES

void cn_register_builtin_dialects(CnContext *context) {
#define CN_DIALECT(name) cn_register_dialect(context, &(name));
#define CN_PASSES(name)
#include "builtins.inc"
#undef CN_DIALECT
#undef CN_PASSES
}

void cn_register_builtin_passes(CnPassRegistry *registry) {
#define CN_DIALECT(name)
#define CN_PASSES(name) cn_register_passes(registry, name);
#include "builtins.inc"
}
