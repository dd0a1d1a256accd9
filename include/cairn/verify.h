/* The verifier. */
#pragma once

#include <cairn/handles.h>
#include <cairn/map.h>

CN_BEGIN_DECLS

/* Checks `op` and all within it: structure, declared constraints, traits, interfaces, hooks,
 * dominance and symbol uses. Isolated ops are checked in parallel. Emits the first error. */
CN_CHECKED bool cn_verify(CnOp *op);

/* Like cn_verify, but takes the isolated ops within `op` as already checked. */
CN_CHECKED bool cn_verify_shallow(CnOp *op);

/* For the verify hook of `op`: a map in which its dialect can keep what many ops would otherwise
 * each work out. It lasts while one isolated op is checked. nullptr outside the verifier. */
CnMap *cn_verifier_memo(const CnOp *op);

CN_END_DECLS
