/* Printing the IR before and after passes. */
#pragma once

#include "opt/settings.h"

#include <cairn/pipeline.h>

typedef struct CnDumper {
  CnInstrument instrument;
  const CnOptSettings *settings;
  CN_VEC(uint64_t) fingerprints; /* Of the IR before each pass that is running. */
} CnDumper;

/* Adds `dumper`, which starts as zeros, to the instruments if the settings ask for it. */
void cn_dumper_attach(CnDumper *dumper, const CnOptSettings *settings, CnRunOptions *options);

void cn_dumper_free(CnDumper *dumper);

/* Appends `separator` and `@name` if `op` has a name, for the heading above its text. */
void cn_opt_append_symbol(const CnOp *op, const char *separator, CnBuffer *out);
