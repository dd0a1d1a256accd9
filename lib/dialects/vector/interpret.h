/* The ops in the interpreter, where a scalable vector has its least length. */
#pragma once

#include "dialects/common/behaviours.h"
#include "dialects/vector/vector.h"

/* The mask of the vector.mask around the step, or nullptr. */
const CnView *cn_vector_enclosing_mask(const CnStep *step);

/* Whether `mask`, which may be nullptr for all lanes, has the lane at `point` set. */
bool cn_vector_lane_is_on(CnStep *step, const CnView *mask, const CnPoint *point);

/* The behaviours of the ops that touch memory, and of those that join elements; or nullptr. */
CnBehaviour *cn_vector_access_behaviour(CnVectorOp kind);
CnBehaviour *cn_vector_reduction_behaviour(CnVectorOp kind);

CnBehaviour cn_vector_run_print;
