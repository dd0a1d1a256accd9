/* Whether two ops compute the same thing. Locations never count. */
#pragma once

#include <cairn/op.h>

CN_BEGIN_DECLS

/* Whether the ops agree in name, attributes, result types and in how many operands, regions and
 * successors they have. */
bool cn_ops_alike(const CnOp *a, const CnOp *b);

/* A hash on which ops that are alike agree. */
uint64_t cn_op_hash_alike(const CnOp *op);

/* Whether the ops are alike and have the same operands, in any order if they are commutative, and
 * regions that are the same but for the identity of what those define. */
bool cn_ops_equivalent(const CnOp *a, const CnOp *b);

/* A hash on which equivalent ops agree. */
uint64_t cn_op_hash(const CnOp *op);

CN_END_DECLS
