/* Affine maps and integer sets, which are attributes. Constructors assert that their arguments are
 * valid. The inputs of either are its dimensions followed by its symbols. */
#pragma once

#include <cairn/affine_expr.h>
#include <cairn/attr.h>

CN_BEGIN_DECLS

/* Construction */

CnAttr *cn_affine_map(CnContext *context, unsigned dim_count, unsigned symbol_count,
                      CnAffineExprs results);

/* The map with the one result `expr`. */
CnAttr *cn_affine_map_of(unsigned dim_count, unsigned symbol_count, CnAffineExpr *expr);

/* `(d0, d1) -> (d0, d1)`. */
CnAttr *cn_identity_map(CnContext *context, unsigned dim_count);

/* The last `result_count` dimensions: `(d0, d1, d2) -> (d1, d2)`. */
CnAttr *cn_minor_identity_map(CnContext *context, unsigned dim_count, unsigned result_count);

/* `() -> (value)`. */
CnAttr *cn_constant_map(CnContext *context, int64_t value);

/* `()[s0] -> (s0)`. */
CnAttr *cn_symbol_identity_map(CnContext *context);

/* The map whose results are the dimensions at `positions`. */
CnAttr *cn_projection_map(CnContext *context, unsigned dim_count, CnI64s positions);
CnAttr *cn_permutation_map(CnContext *context, CnI64s permutation);

/* An integer set: each constraint is `== 0` where its flag is set and `>= 0` elsewhere. */
CnAttr *cn_integer_set(CnContext *context, unsigned dim_count, unsigned symbol_count,
                       CnAffineExprs constraints, const bool *equalities);

/* The set whose one constraint is `1 == 0`. */
CnAttr *cn_empty_integer_set(CnContext *context, unsigned dim_count, unsigned symbol_count);

/* Integer sets */

CnAffineExprs cn_integer_set_constraints(const CnAttr *set);

/* A flag per constraint. */
const bool *cn_integer_set_equalities(const CnAttr *set);

/* Whether `set` is in the form that cn_empty_integer_set makes. */
bool cn_is_empty_integer_set(const CnAttr *set);

/* Maps and sets alike: the results of a set are its constraints. */

unsigned cn_affine_map_dim_count(const CnAttr *map);
unsigned cn_affine_map_symbol_count(const CnAttr *map);
unsigned cn_affine_map_input_count(const CnAttr *map);
unsigned cn_affine_map_result_count(const CnAttr *map);
CnAffineExprs cn_affine_map_results(const CnAttr *map);
CnAffineExpr *cn_affine_map_result(const CnAttr *map, unsigned index);

/* Sets, in an array with a flag per input, those that a result uses. */
void cn_affine_map_mark_used(const CnAttr *map, bool *inputs);

/* cn_affine_substitute on each result, giving a map with the stated inputs. */
CnAttr *cn_affine_map_substitute(const CnAttr *map, CnAffineExprs dims, CnAffineExprs symbols,
                                 unsigned dim_count, unsigned symbol_count);

/* cn_affine_replace on each result, giving a map with the stated inputs. */
CnAttr *cn_affine_map_replace(const CnAttr *map, CnAffineExprs from, CnAffineExprs to,
                              unsigned dim_count, unsigned symbol_count);

/* Inserts `count` unused dimensions, or symbols, before the one at `first`. */
CnAttr *cn_affine_map_shift_dims(const CnAttr *map, unsigned first, unsigned count);
CnAttr *cn_affine_map_shift_symbols(const CnAttr *map, unsigned first, unsigned count);

/* Removes the inputs whose flag is set and renumbers the rest. A use of a removed one becomes 0. */
CnAttr *cn_affine_map_drop_inputs(const CnAttr *map, const bool *dropped);

/* Removes the dimensions, or the symbols, that no result uses. */
CnAttr *cn_affine_map_compress_dims(const CnAttr *map);
CnAttr *cn_affine_map_compress_symbols(const CnAttr *map);

/* cn_affine_simplify on each result. */
CnAttr *cn_affine_map_simplify(const CnAttr *map);

/* Predicates. Each accepts any attribute or nullptr, and is false for what is not a map. */

bool cn_is_affine_map(const CnAttr *attr);

/* Whether the results are all the dimensions in order. There may be unused symbols. */
bool cn_is_identity_map(const CnAttr *attr);
bool cn_is_minor_identity_map(const CnAttr *attr);
bool cn_is_symbol_identity_map(const CnAttr *attr);

/* Whether the map is `() -> ()`. */
bool cn_is_empty_map(const CnAttr *attr);

/* Whether every result is a constant. */
bool cn_is_constant_map(const CnAttr *attr);

/* Whether the one result is a constant; if so, stores it unless `value` is nullptr. */
bool cn_is_single_constant_map(const CnAttr *attr, int64_t *value);

/* Whether there are no symbols and the results are distinct dimensions or, if `allow_zeros`, 0. */
bool cn_is_projected_permutation_map(const CnAttr *attr, bool allow_zeros);
bool cn_is_permutation_map(const CnAttr *attr);

/* Maps from maps */

/* The map with the same inputs and other results. */
CnAttr *cn_affine_map_with_results(const CnAttr *map, CnAffineExprs results);

/* `outer` applied to the results of `inner`. The symbols are those of `outer`, then of `inner`. */
CnAttr *cn_affine_map_compose(const CnAttr *outer, const CnAttr *inner);

/* Keeps the results at `positions`, in that order; or `count` of them from `first` on. */
CnAttr *cn_affine_map_submap(const CnAttr *map, CnI64s positions);
CnAttr *cn_affine_map_slice(const CnAttr *map, unsigned first, unsigned count);

/* Removes the results at `positions`, or those that repeat the one before. */
CnAttr *cn_affine_map_drop_results(const CnAttr *map, CnI64s positions);
CnAttr *cn_affine_map_drop_repeats(const CnAttr *map);

/* The map that takes each dimension of `map`, which has no symbols, from the first result that is
 * that dimension. nullptr if some dimension is no result. */
CnAttr *cn_affine_map_inverse_permutation(const CnAttr *map);

/* The results of all `maps`, which share their dimensions and each keep their own symbols. */
CnAttr *cn_affine_map_concat(CnContext *context, CnAttrs maps);

/* Folding. `operands` has an entry per input, which is known if it is an integer attribute. */

/* Appends the value of every result, or returns why one has none and appends nothing. */
CnAffineStatus cn_affine_map_evaluate(const CnAttr *map, CnI64s inputs, CnI64Vec *results);
CnAffineStatus cn_affine_map_fold(const CnAttr *map, CnAttrs operands, CnI64Vec *results);

/* The map with each result that has a value replaced by that constant. */
CnAttr *cn_affine_map_partial_fold(const CnAttr *map, CnAttrs operands);

CN_END_DECLS
