/* Regions. The changes here tell no listener; inside a pattern use <cairn/rewriter.h>. */
#pragma once

#include <cairn/block.h>

CN_BEGIN_DECLS

/* Makes a region that belongs to no op, to hold blocks until their op exists. */
CnRegion *cn_region_create(CnContext *context);

/* Frees a region from cn_region_create and any blocks left in it. */
void cn_region_destroy(CnRegion *region);

/* Erases every block. */
void cn_region_clear(CnRegion *region);

/* Moves all blocks of `source` into `region` before `before`, or to the end for nullptr. */
void cn_region_take_blocks(CnRegion *region, CnBlock *before, CnRegion *source);

/* Each of these is nullptr where there is none. */
CnOp *cn_region_op(const CnRegion *region);
CnRegion *cn_region_parent(const CnRegion *region);
CnBlock *cn_region_entry(const CnRegion *region);
CnBlock *cn_region_last_block(const CnRegion *region);

/* The position among the regions of its op. */
unsigned cn_region_index(const CnRegion *region);

bool cn_region_is_empty(const CnRegion *region);
bool cn_region_has_one_block(const CnRegion *region);

/* The arguments of the entry block; none if the region is empty. */
CnValues cn_region_arguments(const CnRegion *region);

/* Whether `inner`, which may be nullptr, is `region` or lies within it. */
bool cn_region_contains(const CnRegion *region, const CnRegion *inner);

/* Whether `value` is defined in `region`, at any depth. */
bool cn_region_defines(const CnRegion *region, const CnValue *value);

/* Whether definitions must dominate their uses here, which they need not in a graph region. */
bool cn_region_has_dominance(const CnRegion *region);

/* Loops over the blocks of `region`. */
#define CN_FOR_EACH_BLOCK(block, region)                                                           \
  for (CnBlock *block = cn_region_entry(region); block; block = cn_block_next(block))

CN_END_DECLS
