/* The dialects and passes that come with Cairn. Their generated headers are <cairn/dialects/NAME.h>
 * and <cairn/passes/NAME.h>. */
#pragma once

#include <cairn/pass.h>

CN_BEGIN_DECLS

/* Makes all of the dialects known to `context`. Each is loaded when it is first needed. */
void cn_register_builtin_dialects(CnContext *context);

/* Adds the passes that come with Cairn: those of its dialects, transforms and conversions. */
void cn_register_builtin_passes(CnPassRegistry *registry);

CN_END_DECLS
