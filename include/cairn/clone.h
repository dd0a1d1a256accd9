/* Deep copies of ops and regions.
 *
 * A mapping is a CnMap from values and blocks to their stand-ins. The copy uses the stand-in of
 * whatever has one, and each copied value and block is added. */
#pragma once

#include <cairn/attr.h>
#include <cairn/map.h>
#include <cairn/region.h>

CN_BEGIN_DECLS

/* Maps each of `from` to the value at the same place in `to`. */
void cn_map_values(CnMap *mapping, CnValues from, CnValues to);

/* The stand-in of `value`, or `value` if it has none. */
CnValue *cn_mapped_value(const CnMap *mapping, CnValue *value);

/* Sets each of `attrs`, which have distinct names, as cn_op_set_named_attr does. */
void cn_op_set_named_attrs(CnOp *op, CnNamedAttrs attrs);

/* A detached copy of `op` and all within it. `mapping` may be nullptr. */
CnOp *cn_op_clone(const CnOp *op, CnMap *mapping);

/* Copies the blocks of `source` into `region` before `before`, or to the end for nullptr. A block
 * argument that already has a stand-in is left out. `mapping` may be nullptr. */
void cn_region_clone_into(const CnRegion *source, CnRegion *region, CnBlock *before,
                          CnMap *mapping);

CN_END_DECLS
