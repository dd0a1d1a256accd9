/* --pass-report: watches the passes on every piece of the input, and writes one page. */
#pragma once

#include "opt/settings.h"

#include <cairn/pipeline.h>

typedef struct CnReporter CnReporter;

/* Sets `*reporter`, to nullptr if the settings ask for none. Returns false after an error. All
 * other functions ignore a nullptr reporter. */
CN_CHECKED bool cn_reporter_open(const CnOptSettings *settings, CnReporter **reporter);

/* These go around all work on a piece, and copy its diagnostics. */
void cn_reporter_begin_piece(CnReporter *reporter, CnContext *context);
void cn_reporter_end_piece(CnReporter *reporter, CnContext *context, bool succeeded);

/* These go around the run of `pipeline` on `root` with `options`. Instruments that are added later
 * do not count in the times. */
void cn_reporter_begin_run(CnReporter *reporter, CnOp *root, CnStr pipeline, CnRunOptions *options);
void cn_reporter_end_run(CnReporter *reporter, CnOp *root);

/* Writes the page and frees the reporter. Returns false after an error. */
CN_CHECKED bool cn_reporter_close(CnReporter *reporter);
