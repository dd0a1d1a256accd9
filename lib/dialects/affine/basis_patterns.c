/* The canonical forms of affine.delinearize_index and affine.linearize_index. */
#include "dialects/affine/affine.h"

#include <cairn/dialects/arith_utils.h>

/* Digits and the size of each, as in cn_affine_basis. */
typedef struct Number {
  CnValueVec digits;
  CnMixedVec basis;
} Number;

static void free_number(Number *number) {
  cn_vec_free(&number->digits);
  cn_vec_free(&number->basis);
}

#define LOCAL_NUMBER(name, ...) CN_CLEANUP(free_number) Number name = __VA_ARGS__

static Number number_of(const CnOp *op) {
  Number number = {};
  cn_append_values(&number.digits, cn_affine_is_linearize_index(op)
                                       ? cn_affine_linearize_index_multi_index(op)
                                       : cn_op_results(op));
  cn_affine_basis(op, &number.basis);
  return number;
}

static void push_digit(Number *number, CnValue *digit, CnMixed size) {
  cn_vec_push(&number->digits, digit);
  cn_vec_push(&number->basis, size);
}

static void drop_last_digits(Number *number, uint32_t count) {
  number->digits.size -= count;
  number->basis.size -= count;
}

static CnMixedList basis_slice(const Number *number, size_t first, size_t count) {
  return (CnMixedList){count ? number->basis.data + first : nullptr, count};
}

static bool same_size(CnMixed a, CnMixed b) {
  return a.value == b.value && a.attr == b.attr;
}

static bool is_unit(CnMixed size) {
  return cn_affine_has_size(size) && cn_mixed_is(size, 1);
}

/* Building */

static void split_basis(CnMixedList basis, CnI64Vec *statics, CnValueVec *dynamics) {
  if (basis.size && !cn_affine_has_size(basis.data[0]))
    basis = (CnMixedList){basis.data + 1, basis.size - 1};
  cn_mixed_split(basis, statics, dynamics);
}

static CnValue *linearize(CnBuilder *builder, const Number *number, bool disjoint) {
  if (number->digits.size <= 1)
    return number->digits.size ? number->digits.data[0] : cn_arith_index(builder, 0);
  CN_LOCAL_VEC(CnI64Vec, statics);
  CN_LOCAL_VEC(CnValueVec, dynamics);
  split_basis(CN_SPAN(CnMixedList, number->basis), &statics, &dynamics);
  CnOp *op = cn_affine_build_linearize_index(builder, cn_values_of(&number->digits),
                                             cn_values_of(&dynamics), cn_i64s_of(&statics));
  cn_affine_linearize_index_set_disjoint(op, disjoint);
  return cn_op_value(op);
}

static CnValues delinearize(CnBuilder *builder, CnValue *index, CnMixedList basis) {
  if (basis.size == 0)
    return CN_NO_VALUES;
  CN_LOCAL_VEC(CnI64Vec, statics);
  CN_LOCAL_VEC(CnValueVec, dynamics);
  CN_LOCAL_VEC(CnTypeVec, types);
  split_basis(basis, &statics, &dynamics);
  while (types.size < basis.size)
    cn_vec_push(&types, cn_value_type(index));
  return cn_op_results(cn_affine_build_delinearize_index(
      builder, cn_types_of(&types), index, cn_values_of(&dynamics), cn_i64s_of(&statics)));
}

/* Whether `op` and the op that defines one of its operands, `source`, use each other. */
static bool is_cyclic(const CnOp *op, const CnOp *source) {
  CN_FOR_EACH_VALUE (operand, cn_op_operands(source))
    if (cn_value_defining_op(operand) == op)
      return true;
  return false;
}

/* affine.delinearize_index */

static CnOp *disjoint_source(const CnOp *op) {
  CnOp *source = cn_value_defining_op(cn_affine_delinearize_index_linear_index(op));
  return cn_affine_is_linearize_index(source) && cn_affine_linearize_index_disjoint(source) &&
                 !is_cyclic(op, source)
             ? source
             : nullptr;
}

/* Replaces `op` by the digits of `input` in the basis of `output`, followed by `tail`. */
static bool replace_with_head(CnRewriter *rewriter, CnOp *op, const Number *input,
                              const Number *output, CnValues tail) {
  CN_LOCAL_VEC(CnValueVec, results);
  if (output->basis.size) {
    CnValue *head = linearize(rewriter, input, true);
    cn_append_values(&results, delinearize(rewriter, head, CN_SPAN(CnMixedList, output->basis)));
  }
  cn_append_values(&results, tail);
  cn_replace_op(rewriter, op, cn_values_of(&results));
  return true;
}

/* delinearize(linearize disjoint [a, b, c] by (2, 6, 8)) into (3, 4, 8)
 *   -> delinearize(linearize disjoint [a, b] by (2, 6)) into (3, 4), c */
static bool cancel_common_tail(CnOp *op, CnRewriter *rewriter) {
  CnOp *source = disjoint_source(op);
  if (!source)
    return false;
  LOCAL_NUMBER(input, number_of(source));
  LOCAL_NUMBER(output, number_of(op));
  while (input.basis.size && output.basis.size && cn_affine_has_size(cn_vec_last(&input.basis)) &&
         same_size(cn_vec_last(&input.basis), cn_vec_last(&output.basis))) {
    drop_last_digits(&input, 1);
    drop_last_digits(&output, 1);
  }
  CnValues tail = cn_values_drop(cn_affine_linearize_index_multi_index(source), input.digits.size);
  return tail.size && replace_with_head(rewriter, op, &input, &output, tail);
}

/* delinearize(x) into (4, 1, 8) -> a, 0, b where a, b = delinearize(x) into (4, 8) */
static bool drop_unit_results(CnOp *op, CnRewriter *rewriter) {
  LOCAL_NUMBER(output, number_of(op));
  CN_LOCAL_VEC(CnMixedVec, basis);
  CN_FOR_EACH_ITEM (size, output.basis)
    if (!is_unit(*size))
      cn_vec_push(&basis, *size);
  if (basis.size == output.basis.size)
    return false;
  CnValue *zero = cn_arith_index(rewriter, 0);
  CnValues kept = delinearize(rewriter, cn_affine_delinearize_index_linear_index(op),
                              CN_SPAN(CnMixedList, basis));
  for (uint32_t i = 0, next = 0; i < output.digits.size; i++)
    output.digits.data[i] = is_unit(output.basis.data[i]) ? zero : cn_value_at(kept, next++);
  cn_replace_op(rewriter, op, cn_values_of(&output.digits));
  return true;
}

/* How many of the last `sizes` are static and multiply to `product`; 0 if none do. */
static uint32_t count_factors(CnI64s sizes, int64_t product) {
  int64_t found = 1;
  for (uint32_t count = 1; count <= sizes.size; count++) {
    int64_t size = sizes.data[sizes.size - count];
    if (size == CN_DYNAMIC || !cn_checked_mul(found, size, &found))
      return 0;
    if (found == product)
      return count;
  }
  return 0;
}

/* delinearize(linearize disjoint [a, b] by (3, 32)) into (3, 4, 8)
 *   -> delinearize(a) into (3), delinearize(b) into (4, 8) */
static bool split_last_digit(CnOp *op, CnRewriter *rewriter) {
  CnOp *source = disjoint_source(op);
  CnI64s sizes = source ? cn_affine_linearize_index_static_basis(source) : (CnI64s){};
  uint32_t count = sizes.size ? count_factors(cn_affine_delinearize_index_static_basis(op),
                                              sizes.data[sizes.size - 1])
                              : 0;
  if (count < 2)
    return false;
  LOCAL_NUMBER(input, number_of(source));
  LOCAL_NUMBER(output, number_of(op));
  CnValues tail = delinearize(rewriter, cn_vec_last(&input.digits),
                              basis_slice(&output, output.basis.size - count, count));
  drop_last_digits(&input, 1);
  drop_last_digits(&output, count);
  cn_insert_before(rewriter, cn_value_defining_op(cn_value_at(tail, 0)));
  return replace_with_head(rewriter, op, &input, &output, tail);
}

const CnPattern cn_affine_delinearize_index_patterns[] = {
    CN_PATTERN(cancel_common_tail),
    CN_PATTERN(drop_unit_results),
    CN_PATTERN(split_last_digit),
    CN_END_PATTERNS,
};

/* affine.linearize_index */

static bool replace_linearize(CnRewriter *rewriter, CnOp *op, const Number *number) {
  if (number->digits.size == 1 && number->digits.data[0] == cn_op_value(op))
    return cn_decline(rewriter, "the op would be replaced by its own result");
  cn_replace_op_with_value(rewriter, op,
                           linearize(rewriter, number, cn_affine_linearize_index_disjoint(op)));
  return true;
}

/* Consecutive digits of a linearization that are consecutive results of `source`. */
typedef struct Run {
  CnOp *source;
  uint32_t first, first_result, length;
} Run;

typedef CN_VEC(Run) RunVec;

/* The longest run with equal sizes from the digit `first` on. Its first size need not agree where
 * that takes no part in either op's arithmetic, or where `op` promises what `source` does not. */
static Run find_run(const CnOp *op, const Number *input, uint32_t first) {
  CnValue *digit = input->digits.data[first];
  Run run = {cn_value_defining_op(digit), first, cn_value_index(digit)};
  if (!cn_affine_is_delinearize_index(run.source) || is_cyclic(op, run.source))
    return run;
  LOCAL_NUMBER(output, number_of(run.source));
  CnMixed size = input->basis.data[first], source_size = output.basis.data[run.first_result];
  bool is_promised = cn_affine_linearize_index_disjoint(op) && !cn_affine_has_size(source_size);
  if (!same_size(size, source_size) && !(first == 0 && run.first_result == 0) && !is_promised)
    return run;
  if (size.value && !cn_value_dominates(size.value, run.source))
    return run;
  run.length = 1;
  for (uint32_t i = first + 1, j = run.first_result + 1;
       i < input->digits.size && j < output.digits.size &&
       input->digits.data[i] == output.digits.data[j] &&
       same_size(input->basis.data[i], output.basis.data[j]);
       i++, j++)
    run.length++;
  return run;
}

/* Whether the constants among `sizes` multiply to a valid size. */
static bool has_valid_product(CnMixedList sizes) {
  int64_t product = 1, factor;
  CN_FOR_EACH_ITEM (size, sizes)
    if (cn_affine_has_size(*size) && cn_mixed_constant(*size, &factor) &&
        (factor <= 0 || !cn_checked_mul(product, factor, &product)))
      return false;
  return true;
}

static CnMixed multiply(CnBuilder *builder, CnMixedList sizes) {
  if (!cn_affine_has_size(sizes.data[0]))
    return sizes.data[0];
  CnAffineExpr *product = cn_affine_constant(builder->context, 1);
  CN_LOCAL_VEC(CnValueVec, symbols);
  CN_FOR_EACH_ITEM (size, sizes) {
    int64_t factor;
    if (cn_mixed_constant(*size, &factor)) {
      product = cn_affine_mul_int(product, factor);
    } else {
      product = cn_affine_mul(product, cn_affine_symbol(builder->context, symbols.size));
      cn_vec_push(&symbols, size->value);
    }
  }
  if (symbols.size == 0)
    return cn_mixed_index(builder->context, cn_affine_value(product));
  return cn_mixed_value(
      cn_affine_apply(builder, cn_affine_map_of(0, symbols.size, product), cn_values_of(&symbols)));
}

/* Whether affine.apply can take each of `sizes` as a symbol. */
static bool can_multiply(CnMixedList sizes) {
  CN_FOR_EACH_ITEM (size, sizes)
    if (size->value && cn_affine_is_only_dim(size->value))
      return false;
  return has_valid_product(sizes);
}

static void find_runs(const CnOp *op, const Number *input, RunVec *runs) {
  CN_LOCAL_MAP(sources);
  for (uint32_t i = 0; i < input->digits.size; i++) {
    Run run = find_run(op, input, i);
    if (run.length > 1 && can_multiply(basis_slice(input, i, run.length)) &&
        cn_map_add(&sources, run.source)) {
      cn_vec_push(runs, run);
      i += run.length - 1;
    }
  }
}

/* Builds the run as one digit of size `merged`. Appends what replaces the results of its source,
 * unless that stays. */
static CnValue *merge_run(CnBuilder *builder, Run run, CnMixedList sizes, CnMixed merged,
                          CnValueVec *replacements) {
  CnValue *index = cn_affine_delinearize_index_linear_index(run.source);
  if (run.length == cn_op_result_count(run.source))
    return index;
  LOCAL_NUMBER(output, number_of(run.source));
  cn_vec_erase(&output.basis, run.first_result + 1, run.length - 1);
  output.basis.data[run.first_result] = merged;
  builder->loc = cn_op_loc(run.source);
  CnValues digits = delinearize(builder, index, CN_SPAN(CnMixedList, output.basis));
  CnValue *digit = cn_value_at(digits, run.first_result);
  cn_append_values(replacements, cn_values_slice(digits, 0, run.first_result));
  cn_append_values(replacements, delinearize(builder, digit, sizes));
  cn_append_values(replacements, cn_values_drop(digits, run.first_result + 1));
  return digit;
}

/* linearize [y, a, b] by (2, 4, 8), where a, b = delinearize(x) into (4, 8)
 *   -> linearize [y, x] by (2, 32) */
static bool merge_delinearized_runs(CnOp *op, CnRewriter *rewriter) {
  LOCAL_NUMBER(input, number_of(op));
  CN_LOCAL_VEC(RunVec, runs);
  find_runs(op, &input, &runs);
  if (runs.size == 0)
    return false;
  CN_LOCAL_VEC(CnValueVec, replacements);
  uint32_t dropped = 0;
  CN_FOR_EACH_ITEM (run, runs) {
    uint32_t first = run->first - dropped;
    CnBuilder builder = *rewriter;
    cn_insert_before(&builder, run->source);
    CnMixedList sizes = basis_slice(&input, first, run->length);
    CnMixed merged = multiply(&builder, sizes);
    input.digits.data[first] = merge_run(&builder, *run, sizes, merged, &replacements);
    input.basis.data[first] = merged;
    cn_vec_erase(&input.digits, first + 1, run->length - 1);
    cn_vec_erase(&input.basis, first + 1, run->length - 1);
    dropped += run->length - 1;
  }
  replace_linearize(rewriter, op, &input);
  CnValues rest = cn_values_of(&replacements);
  CN_FOR_EACH_ITEM (run, runs) {
    unsigned count = cn_op_result_count(run->source);
    if (run->length < count) {
      cn_replace_op(rewriter, run->source, cn_values_slice(rest, 0, count));
      rest = cn_values_drop(rest, count);
    }
  }
  return true;
}

/* linearize [0, a, b] by (2, 4, 8) -> linearize [a, b] by (4, 8) */
static bool drop_leading_zero(CnOp *op, CnRewriter *rewriter) {
  CnValue *first = cn_optional_value(cn_affine_linearize_index_multi_index(op));
  if (!cn_attr_equals_int(cn_value_constant(first), 0))
    return false;
  LOCAL_NUMBER(input, number_of(op));
  cn_vec_erase(&input.digits, 0, 1);
  cn_vec_erase(&input.basis, 0, 1);
  return replace_linearize(rewriter, op, &input);
}

/* linearize [a, z, b] by (4, 1, 8) -> linearize [a, b] by (4, 8), if z is known to be 0 */
static bool drop_unit_digits(CnOp *op, CnRewriter *rewriter) {
  LOCAL_NUMBER(input, number_of(op));
  LOCAL_NUMBER(kept, {});
  for (uint32_t i = 0; i < input.digits.size; i++) {
    CnValue *digit = input.digits.data[i];
    if (!is_unit(input.basis.data[i]) || !(cn_affine_linearize_index_disjoint(op) ||
                                           cn_attr_equals_int(cn_value_constant(digit), 0)))
      push_digit(&kept, digit, input.basis.data[i]);
  }
  return kept.digits.size < input.digits.size && replace_linearize(rewriter, op, &kept);
}

const CnPattern cn_affine_linearize_index_patterns[] = {
    CN_PATTERN(merge_delinearized_runs),
    CN_PATTERN(drop_leading_zero),
    CN_PATTERN(drop_unit_digits),
    CN_END_PATTERNS,
};
