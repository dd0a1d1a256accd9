/* The work on one piece of the input: read, verify, run the passes, print. */
#pragma once

#include "opt/pass_report/reporter.h"
#include "opt/reproducer.h"

#include <cairn/source.h>

/* What all pieces share. */
typedef struct CnOptJob {
  const CnOptSettings *settings;
  const CnSource *source;
  CnOutput *output;
  CnRecorder *recorder; /* nullptr unless a crash reproducer is asked for. */
  CnReporter *reporter; /* nullptr unless a pass report is. */
  bool hopeless; /* An error came from the command line; further pieces would only repeat it. */
} CnOptJob;

/* Handles `chunk`, a part of the source's text, in `context`, which it has to itself. Returns false
 * after an error that the input did not expect. */
CN_CHECKED bool cn_opt_process_piece(CnOptJob *job, CnContext *context, CnStr chunk);
