/* The dialects and passes that a run has: the tool's, the plugins' and those of `.td` files. */
#pragma once

#include "opt/settings.h"

/* Adds the passes of the tool and of the plugins in `plugin_files` to the registry, and keeps the
 * plugins for cn_opt_make_context. Returns false after an error. */
CN_CHECKED bool cn_opt_load_plugins(CnOptSettings *settings);

/* Reads `dialect_files`, for cn_opt_make_context. Returns false after an error. */
CN_CHECKED bool cn_opt_load_dialect_files(CnOptSettings *settings);

/* A new context with the settings and every dialect that is loaded so far. */
CnContext *cn_opt_make_context(const CnOptSettings *settings);
