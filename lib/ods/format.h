/* Compiles `assemblyFormat` text to the programs of "ods/format/program.h". */
#pragma once

#include "ods/writer.h"

/* The program for a record's `assemblyFormat`. 0 if it has none, after an error, or if the format
 * needs C++ that Cairn cannot evaluate, which is noted as an omission. The C of its `custom`
 * directives is added to the writer's natives. */
CnImageFormat cn_ods_compile_op_format(CnImageWriter *writer, const CnOdsOp *op);
CnImageFormat cn_ods_compile_data_format(CnImageWriter *writer, const CnOdsData *data);
