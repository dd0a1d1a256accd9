/* The patterns of the built-in lowerings, to mix with your own. Each function adds those of the
 * pass that it names to a set, for the conversion driver or the greedy one. No type changes. */
#pragma once

#include <cairn/pattern.h>

CN_BEGIN_DECLS

/* --lower-affine */
void cn_add_lower_affine_patterns(CnPatternSet *set);

/* --convert-scf-to-cf. These split blocks, so convert `backwards`. */
void cn_add_scf_to_cf_patterns(CnPatternSet *set);

/* --convert-vector-to-scf */
void cn_add_vector_to_scf_patterns(CnPatternSet *set);

/* --arith-expand, with no options. */
void cn_add_arith_expand_patterns(CnPatternSet *set);

/* Of those, the ones for arith.ceildivsi, ceildivui and floordivsi. */
void cn_add_arith_division_patterns(CnPatternSet *set);

/* What its options add: casts to and from bf16, f8E8M0FNU and f4E2M1FN as integer ops. */
void cn_add_arith_small_float_patterns(CnPatternSet *set);

/* --expand-strided-metadata. For the greedy driver only. */
void cn_add_expand_strided_metadata_patterns(CnPatternSet *set);

/* --convert-complex-to-standard, with no options. */
void cn_add_complex_to_standard_patterns(CnPatternSet *set);

/* --convert-math-to-libm. These declare functions, so do not use `split_isolated`. */
void cn_add_math_to_libm_patterns(CnPatternSet *set);

CN_END_DECLS
