/* How the operands, results, regions or successors of an op divide into its declared groups. */
#pragma once

#include "ir/definition.h"

#include <cairn/op.h>

typedef struct CnSegment {
  uint32_t first, size;
} CnSegment;

/* The slot for CN_TRAIT_OPERAND_SEGMENTS or CN_TRAIT_RESULT_SEGMENTS; -1 without that trait. */
int cn_segments_slot(const CnOpDef *def, CnTraits segments);

/* The part of `total` items in the group at `index`, when variable groups share the rest evenly. */
CnSegment cn_even_segment(const CnImage *image, CnImageList groups, uint32_t total, unsigned index);

/* The slot that a file calls `name`, which may be the older spelling of segment sizes, or -1. */
int cn_find_written_slot(const CnOpDef *def, const CnAttr *name);

/* The slot with the sizes of the lists in the VariadicOfVariadic group of `range`. */
unsigned cn_subgroups_slot(CnOperandRange range);
