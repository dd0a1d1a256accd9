/* What the files of the affine dialect share. */
#pragma once

#include <cairn/behaviour.h>
#include <cairn/dialects/affine_utils.h>

extern const CnInterpretMethods cn_affine_behaviours;

/* Roles */

/* Whether `value` is a symbol in its own scope. To take constant time, this gives up on a value
 * that is computed by very many ops. */
bool cn_affine_is_evident_symbol(CnValue *value);

/* Whether `value` is a dimension in its own scope, but no symbol. */
bool cn_affine_is_only_dim(CnValue *value);

/* Checks that there is an operand per input and that each has at least the role of a dimension, or
 * for the inputs that are symbols, `symbol_role`. */
bool cn_affine_verify_operands(const CnOp *op, CnAppliedMap applied, CnAffineRole symbol_role);

/* Checks just the number of operands. */
bool cn_affine_verify_operand_count(const CnOp *op, CnAppliedMap applied);

/* Maps */

static inline CnAppliedMap cn_applied_map(CnAttr *map, const CnValueVec *operands) {
  return (CnAppliedMap){map, cn_values_of(operands)};
}

static inline CnValues cn_applied_dims(CnAppliedMap applied) {
  return cn_values_slice(applied.operands, 0, cn_affine_map_dim_count(applied.map));
}

static inline CnValues cn_applied_symbols(CnAppliedMap applied) {
  return cn_values_drop(applied.operands, cn_affine_map_dim_count(applied.map));
}

static inline bool cn_applied_maps_equal(CnAppliedMap a, CnAppliedMap b) {
  return a.map == b.map && cn_values_equal(a.operands, b.operands);
}

/* The operand that `expr` is, if it is a lone dimension or symbol; otherwise nullptr. */
CnValue *cn_applied_operand(CnAppliedMap applied, const CnAffineExpr *expr);

/* The expression for the input of `map` at `position`, if the first `dim_count` are dimensions. */
CnAffineExpr *cn_affine_input(const CnAttr *map, unsigned position, unsigned dim_count);

/* `map` with each input replaced by its entry in `exprs`, over the stated new inputs. */
CnAttr *cn_affine_with_inputs(const CnAttr *map, const CnAffineExprVec *exprs, unsigned dim_count,
                              unsigned input_count);

/* The operands of a map that is being put together from others. */
typedef struct CnMapInputs {
  CnValueVec dims, symbols;
} CnMapInputs;

void cn_map_inputs_free(CnMapInputs *inputs);

#define CN_LOCAL_MAP_INPUTS(name) CN_CLEANUP(cn_map_inputs_free) CnMapInputs name = {}

/* Appends the operands of `applied`, and returns its map over all the inputs. */
CnAttr *cn_map_inputs_add(CnMapInputs *inputs, CnAppliedMap applied);

/* The map from the inputs to `results`. Its operands replace the contents of `operands`. */
CnAttr *cn_map_inputs_finish(const CnMapInputs *inputs, CnContext *context, CnAffineExprs results,
                             CnValueVec *operands);

/* Whether `map` is small enough to be the outcome of a rewrite. */
bool cn_affine_is_modest(const CnAttr *map);

/* Replaces `op`, which has an applied map and no region, by one with `applied`, if that differs. */
bool cn_affine_replace_map(CnRewriter *rewriter, CnOp *op, CnAppliedMap applied);

/* The greatest number known to divide `divisor`, which is not negative, and each of `exprs`. */
int64_t cn_affine_common_divisor(CnAffineExprs exprs, int64_t divisor);

/* Like cn_affine_constant_trip_count, but only for bounds that are each one constant. */
bool cn_affine_literal_trip_count(CnAffineRange range, int64_t *count);

/* What the ranges of induction variables allow */

/* Whether `value` counts in an affine.for with constant bounds; if so, stores its first and last.
 */
bool cn_affine_induction_limits(const CnValue *value, int64_t *first, int64_t *last);

/* Simplifies the quotients and remainders in a map. */
CnAttr *cn_affine_simplify_divisions(CnAppliedMap applied);

/* Drops the results that cannot decide the greatest, or the least, of them. */
CnAttr *cn_affine_drop_dominated(CnAppliedMap applied, bool is_max);

/* Whether all results are known from `constants`; if so, stores the greatest or the least. */
bool cn_affine_evaluate_extremum(const CnAttr *map, CnAttrs constants, bool is_max, int64_t *value);

/* Syntax */

/* A map or a set, as `kind` says, written as an attribute. */
bool cn_affine_parse_map_attr(CnParser *parser, CnAttrKind kind, CnAttr **map);

/* `(%dim, ...)[%symbol, ...]`. The counts must be those of `map`, unless that is nullptr. */
bool cn_affine_parse_inputs(CnParser *parser, CnOpState *state, const CnAttr *map);

/* `#map(%dim, ...)[%symbol, ...]` */
void cn_affine_print_applied(CnPrinter *printer, CnAppliedMap applied);

/* `%memref[%i + 1, ...]` */
typedef struct CnParsedAccess {
  CnParsedOperand memref;
  CnParsedOperandVec indices;
  CnAttr *map;
} CnParsedAccess;

void cn_parsed_access_free(CnParsedAccess *access);

#define CN_LOCAL_PARSED_ACCESS(name) CN_CLEANUP(cn_parsed_access_free) CnParsedAccess name = {}

bool cn_affine_parse_subscripted(CnParser *parser, CnParsedAccess *access);
bool cn_affine_resolve_access(CnParser *parser, CnOpState *state, const CnParsedAccess *access,
                              CnType *type);
void cn_affine_print_subscripted(CnPrinter *printer, CnAffineAccess access);

/* The type of a ranked memref. */
bool cn_affine_parse_memref_type(CnParser *parser, CnType **type);

/* `{ ... }` as a new region with its affine.yield, and ` { ... }` without one that is implied. */
bool cn_affine_parse_body(CnParser *parser, CnOpState *state, CnParsedArguments arguments);
void cn_affine_print_body(CnPrinter *printer, CnRegion *region);

/* Bases */

/* Whether a basis from cn_affine_basis has a size in this entry. */
static inline bool cn_affine_has_size(CnMixed entry) {
  return entry.value || entry.attr;
}
