/* The parts of the lowering of the memref dialect. */
#pragma once

#include "conversions/to_llvm/descriptor.h"

#include <cairn/dialects/memref.h>

/* Ops that make or free storage, and ops that make one descriptor from another. */
extern const CnPattern cn_llvm_storage_patterns[];
extern const CnPattern cn_llvm_view_patterns[];
