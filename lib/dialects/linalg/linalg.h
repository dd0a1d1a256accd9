/* What the files of the linalg dialect share. */
#pragma once

#include "dialects/common/slice.h"

#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/linalg_utils.h>
#include <cairn/dialects/tensor_utils.h>
#include <cairn/ir.h>
#include <cairn/pattern.h>
#include <cairn/syntax.h>

/* MLIR keeps the maps of some named ops in this attribute, and shows it in generic form. */
#define CN_LINALG_MEMO "linalg.memoized_indexing_maps"

/* The op that defines `value` if it is of `kind`, otherwise nullptr. */
static inline CnOp *cn_linalg_defined_by(const CnValue *value, CnLinalgOp kind) {
  CnOp *op = cn_value_defining_op(value);
  return cn_linalg_op_kind(op) == kind ? op : nullptr;
}

/* A builder at the start of a new block of `region`, with an argument for each of `operands`. */
CnBuilder cn_linalg_begin_body(const CnBuilder *builder, CnRegion *region, CnValues operands);

/* The same for the op that is being parsed, in a new region. */
CnBuilder cn_linalg_begin_parsed_body(CnParser *parser, CnOpState *state);

/* Appends the types of those of `values` that are tensors. */
void cn_linalg_tensor_types(CnValues values, CnTypeVec *types);

/* Whether `positions` are distinct and each is from 0 to below `rank`. */
bool cn_linalg_are_distinct_dims(CnI64s positions, size_t rank);

/* Checks that the body takes an element of each operand. */
bool cn_linalg_verify_arguments(CnOp *op);

/* `<{...}> {...} ins(%a : type) outs(%b : type)`, where each part is optional. */
CN_CHECKED bool cn_linalg_parse_operands(CnParser *parser, CnOpState *state, unsigned *input_count);
void cn_linalg_print_operands(CnPrinter *printer, CnOp *op);

/* A pack or an unpack. The tiled tensor has a dimension for each of the plain one, in `order`
 * unless that is empty, and then one of each of `sizes` for the tiles that `dims` are cut into. */
typedef struct CnTiling {
  CnValue *plain, *tiled, *padding; /* The padding may be nullptr. */
  CnI64s order, dims;
  CnIndexList sizes;
} CnTiling;

CnTiling cn_linalg_tiling(const CnOp *op);

/* The dimension of the plain tensor that the tiled one has at `position`. */
size_t cn_linalg_outer_dim(CnTiling tiling, size_t position);

/* A tensor.empty with the type and sizes of the result of a tensor.pad. */
CnValue *cn_linalg_padded_empty(CnBuilder *builder, const CnOp *pad);

/* A generic over the elements of `init`, whose body the caller builds from `counters`, and ends. */
CnOp *cn_linalg_build_from_indices(CnBuilder *builder, CnValue *init, CnValueVec *counters);

/* These write as a generic a pack or an unpack, and an element-wise op on ranked tensors. */
CnRewriteHook cn_linalg_gather_elements, cn_linalg_apply_to_elements;

/* Appends the indices that `map` gives for `counters`. */
void cn_linalg_apply_map(CnBuilder *builder, const CnAttr *map, CnValues counters,
                         CnValueVec *indices);

/* Replaces each linalg.index in `body` with the one of `counters` that it names. */
void cn_linalg_replace_counters(CnRewriter *rewriter, CnBlock *body, CnValues counters);

/* Casts an operand to `type`, and gives that type to the result that is tied to it. */
void cn_linalg_retype_operand(CnRewriter *rewriter, CnOp *op, unsigned index, CnType *type);

/* Adds the canonical forms of tensor.dim and memref.dim. */
void cn_linalg_add_size_patterns(CnPatternSet *set);

/* Named ops */

typedef struct CnNamedOp CnNamedOp;

/* What a named op computes from the arguments of its block. */
typedef struct CnNamedBody {
  CnLinalgElementwiseKind kind;
  bool is_unsigned;
  CnValues arguments;
} CnNamedBody;

/* The builder of a body: returns what to yield, or nullptr if the types do not allow it. */
typedef CnValue *CnBuildBody(CnBuilder *builder, CnNamedBody body);

CnBuildBody cn_linalg_apply_body, cn_linalg_copy_body, cn_linalg_multiply_add_body,
    cn_linalg_quantized_body, cn_linalg_pool_body, cn_linalg_random_body;

/* `loops` has a letter for each loop, a capital for a reduction. `operands` spells the indices of
 * each operand with those letters, and a comma between operands; `(xY)` is x times a stride plus Y
 * times a dilation. Without them, the op has one parallel loop for each dimension of its init. */
struct CnNamedOp {
  const char *loops, *operands;
  CnBuildBody *body;
  CnLinalgElementwiseKind kind;
  bool is_unsigned;
};

const CnNamedOp *cn_linalg_named_op(CnLinalgOp kind);

/* How many operands `kind` takes. */
unsigned cn_linalg_arity(CnLinalgElementwiseKind kind);

/* Patterns with roots of their own, for the dialect's table. */
CnRewriteHook cn_linalg_extract_from_fill, cn_linalg_reshape_fill, cn_linalg_pad_fill,
    cn_linalg_concat_fills, cn_linalg_move_fill, cn_linalg_overwrite_fill,
    cn_linalg_insert_pad_into_fill, cn_linalg_unpack_less;
