/* Reading and building structured ops; <cairn/dialects/linalg_interface.h> says what they mean. */
#pragma once

#include <cairn/behaviour.h>
#include <cairn/dialects/linalg.h>
#include <cairn/mixed.h>

CN_BEGIN_DECLS

/* Whether `op`, which may be nullptr, is a structured op. The queries below take only those. */
bool cn_linalg_is_structured(const CnOp *op);

CnValues cn_linalg_inputs(CnOp *op);
CnValues cn_linalg_inits(CnOp *op);

/* A map for each operand. */
CnAttrs cn_linalg_maps(CnOp *op);

/* Appends a flag for each loop: whether it is a reduction. */
void cn_linalg_reductions(CnOp *op, CnBoolVec *reductions);
unsigned cn_linalg_loop_count(CnOp *op);

/* Whether no loop is a reduction. */
bool cn_linalg_is_parallel(CnOp *op);

/* Whether some operand is a tensor and none a memref; and the reverse. They take any op. */
bool cn_linalg_is_on_tensors(const CnOp *op);
bool cn_linalg_is_on_buffers(const CnOp *op);

/* Whether the body uses the elements of the operand at `index`. */
bool cn_linalg_reads_operand(const CnOp *op, unsigned index);

/* The shape of an operand, which is empty if that is passed as it is; and what the body gets. */
CnI64s cn_linalg_shape_of(const CnValue *operand);
CnType *cn_linalg_element_of(const CnValue *operand);

/* Appends the number of iterations of each loop, or CN_DYNAMIC. */
void cn_linalg_static_extents(CnOp *op, CnI64Vec *extents);

/* Appends the number of iterations of each loop, building what it takes to compute them. */
void cn_linalg_extents(CnBuilder *builder, CnOp *op, CnMixedVec *extents);

/* The behaviour of any structured op, for the InterpretOpInterface of those of other dialects. */
CnBehaviour cn_linalg_run_structured;

/* Building */

/* The size of a ranked tensor or memref in one dimension; and, appended, in all. */
CnMixed cn_linalg_size(CnBuilder *builder, CnValue *shaped, unsigned dim);
void cn_linalg_sizes(CnBuilder *builder, CnValue *shaped, CnMixedVec *sizes);

/* A tensor.empty of `sizes`. `encoding` may be nullptr. */
CnValue *cn_linalg_empty(CnBuilder *builder, CnMixedList sizes, CnType *element, CnAttr *encoding);

/* A tensor.empty like the ranked tensor `model`, but with elements of `element`. */
CnValue *cn_linalg_empty_like(CnBuilder *builder, CnValue *model, CnType *element);

/* A linalg.generic whose block has its arguments and no ops. `reductions` has a flag for each
 * dimension of the maps, or is nullptr for none. */
CnOp *cn_linalg_build_nest(CnBuilder *builder, CnValues inputs, CnValues inits, CnAttrs maps,
                           const bool *reductions);

/* A copy of `builder` that adds to the end of the body of `op`. */
CnBuilder cn_linalg_builder_in(const CnBuilder *builder, CnOp *op);

/* A named op that needs no attribute, with its body. It must be defined on these element types. */
CnOp *cn_linalg_build_named(CnBuilder *builder, const CnOpClass *op_class, CnValues inputs,
                            CnValue *init);

/* The tensor `init` with `scalar` everywhere. */
CnValue *cn_linalg_filled(CnBuilder *builder, CnValue *scalar, CnValue *init);

/* `kind` of `operands`, or nullptr if it is not defined on their types. */
CnValue *cn_linalg_compute(CnBuilder *builder, CnLinalgElementwiseKind kind, CnValues operands);

/* The number `value` as a `type`, or nullptr if there is no such conversion. */
CnValue *cn_linalg_convert(CnBuilder *builder, CnValue *value, CnType *type, bool is_unsigned);

CN_END_DECLS
