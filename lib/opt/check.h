/* --check-passes: comparing each function before and after each pass. */
#pragma once

#include "opt/settings.h"

#include <cairn/pipeline.h>

typedef struct CnChecker CnChecker;

/* Adds an instrument to `options` for a run on `root`, if the settings ask for it; else nullptr. */
CnChecker *cn_checker_attach(const CnOptSettings *settings, CnOp *root, CnRunOptions *options);

/* Reports what was checked and what was not, and frees the checker. Ignores nullptr. */
void cn_checker_finish(CnChecker *checker);
