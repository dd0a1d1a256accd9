/* Working with affine ops: which values their maps may take, simplifying and building them, and
 * reading their accesses and bounds. */
#pragma once

#include <cairn/affine_map.h>
#include <cairn/builder.h>
#include <cairn/dialects/affine.h>
#include <cairn/mixed.h>

CN_BEGIN_DECLS

/* A map or a set, and a value for each of its inputs. */
typedef struct CnAppliedMap {
  CnAttr *map;
  CnValues operands;
} CnAppliedMap;

/* Dimensions and symbols */

/* What a value may stand for in a map. Each role includes the one before. */
typedef enum CnAffineRole {
  CN_AFFINE_ROLE_NONE,
  CN_AFFINE_ROLE_DIM,    /* An affine function of induction variables and symbols. */
  CN_AFFINE_ROLE_SYMBOL, /* The same throughout its affine scope. */
} CnAffineRole;

/* The nearest region around `op` of an op with the AffineScope trait, or nullptr. */
CnRegion *cn_affine_scope(const CnOp *op);

/* The role of `value` within `scope`, which may be nullptr. This looks at all that the value is
 * computed from; `memo`, unless nullptr, shares that work among queries on unchanged IR. */
CnAffineRole cn_affine_role(CnValue *value, const CnRegion *scope, CnMap *memo);

/* Maps with operands. Each function takes a map or a set, updates `operands` and returns what goes
 * with them. */

/* Makes each operand a symbol if it can be one, puts constants into the map, and drops repeated and
 * unused operands. */
CnAttr *cn_affine_canonicalize_map(CnAttr *map, CnValueVec *operands);

/* Puts the affine.apply ops that compute the operands into the map, at any depth, and then
 * canonicalizes and simplifies it. They stay operands if the map would grow too large, or if
 * there are hundreds of them. */
CnAttr *cn_affine_compose_map(CnAttr *map, CnValueVec *operands);

/* Building. These compose the map with its operands. The folded forms build an op only if the
 * result is no constant or operand. */

CnValue *cn_affine_composed_apply(CnBuilder *builder, CnAttr *map, CnMixedList operands);
CnMixed cn_affine_folded_apply(CnBuilder *builder, CnAttr *map, CnMixedList operands);
CnMixed cn_affine_folded_min(CnBuilder *builder, CnAttr *map, CnMixedList operands);
CnMixed cn_affine_folded_max(CnBuilder *builder, CnAttr *map, CnMixedList operands);

/* cn_affine_folded_apply on the map that has `expr` as its result and no dimension or symbol past
 * those that it uses: `operands` holds the dimensions, and its rest are symbols. */
CnMixed cn_affine_folded_expr(CnBuilder *builder, CnAffineExpr *expr, CnMixedList operands);

/* Appends cn_affine_folded_apply of each result of `map`. */
void cn_affine_folded_results(CnBuilder *builder, CnAttr *map, CnMixedList operands,
                              CnMixedVec *results);

/* The map of an affine.apply, min, max, prefetch, load or store of either kind, or the set of an
 * affine.if. For any other op the map is nullptr. */
CnAppliedMap cn_affine_applied_map(const CnOp *op);

/* Accesses */

typedef struct CnAffineAccess {
  CnValue *memref;
  CnAppliedMap subscripts;
  CnValue *stored; /* nullptr for a load. */
} CnAffineAccess;

/* Whether `op` is an affine.load, store, vector_load or vector_store; if so, stores its access. */
bool cn_affine_match_access(const CnOp *op, CnAffineAccess *access);

/* The operands of affine.dma_start and affine.dma_wait; nullptr where the op has none. */
typedef struct CnAffineDma {
  CnAffineAccess source, destination, tag;
  CnValue *element_count, *stride, *elements_per_stride;
} CnAffineDma;

CnAffineDma cn_affine_dma(const CnOp *op);

/* Loops */

/* One dimension of a loop: from the greatest result of `lower` to before the least of `upper`. */
typedef struct CnAffineRange {
  CnValue *induction;
  CnAppliedMap lower, upper;
  int64_t step;
} CnAffineRange;

typedef CN_VEC(CnAffineRange) CnAffineRangeVec;

/* The affine.for or affine.parallel of which `value` is an induction variable, or nullptr. */
CnOp *cn_affine_induction_owner(const CnValue *value);

/* The dimension of an affine.for. */
CnAffineRange cn_affine_for_range(const CnOp *op);

/* Appends the dimensions of an affine.for or affine.parallel. */
void cn_affine_loop_ranges(const CnOp *op, CnAffineRangeVec *ranges);

/* Set a bound of an affine.for. */
void cn_affine_for_set_lower(CnOp *op, CnAppliedMap bound);
void cn_affine_for_set_upper(CnOp *op, CnAppliedMap bound);

/* Builds an affine.for with its block arguments. With no `inits` the body has its affine.yield;
 * otherwise it is empty. */
CnOp *cn_affine_build_loop(CnBuilder *builder, CnAppliedMap lower, CnAppliedMap upper, int64_t step,
                           CnValues inits);

/* The map whose least result, if that is positive, is the number of iterations; its operands go to
 * the empty `operands`. nullptr if there are several lower bounds or the step is not positive. */
CnAttr *cn_affine_trip_count_map(CnAffineRange range, CnValueVec *operands);

/* Whether the number of iterations is a constant that fits; if so, stores it. */
bool cn_affine_constant_trip_count(CnAffineRange range, int64_t *count);

/* The greatest number known to divide the number of iterations; 0 if there are none. */
int64_t cn_affine_trip_count_divisor(CnAffineRange range);

/* Bases */

/* Appends a size per component of an affine.linearize_index or affine.delinearize_index. The first
 * is all zeros if the op has no outer bound. */
void cn_affine_basis(const CnOp *op, CnMixedVec *basis);

CN_END_DECLS
