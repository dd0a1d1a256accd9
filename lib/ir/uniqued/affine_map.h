/* What the files on affine maps share. */
#pragma once

#include <cairn/affine_map.h>

/* The map or set like `map` but for its inputs and results. A set keeps its count of those. */
CnAttr *cn_affine_map_like(const CnAttr *map, unsigned dim_count, unsigned symbol_count,
                           const CnAffineExprVec *results);
