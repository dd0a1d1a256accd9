/* The reports of --mlir-timing and --mlir-pass-statistics, on standard error. */
#pragma once

#include <cairn/pipeline.h>

/* Prints `timings` and what they leave of `total`: nested or, `as_list`, summed by name. */
void cn_opt_report_timings(const CnTimingVec *timings, double total, bool as_list);

/* Prints what the pipeline's passes counted: nested or, `as_list`, summed by pass. */
void cn_opt_report_statistics(const CnPipeline *pipeline, bool as_list);
