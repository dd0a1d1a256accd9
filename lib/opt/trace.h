/* Reporting the patterns that passes try. */
#pragma once

#include "opt/settings.h"

#include <cairn/pipeline.h>

typedef struct CnTracer CnTracer;

/* Makes a tracer and has `options` use it. Returns nullptr if the settings ask for none. */
CnTracer *cn_tracer_attach(CnContext *context, const CnOptSettings *settings,
                           CnRunOptions *options);

/* Frees the tracer. Ignores nullptr. */
void cn_tracer_destroy(CnTracer *tracer);
