/* Fusing a linalg.generic on tensors into the one that reads its result. */
#include "dialects/linalg/linalg.h"

#include <cairn/passes/linalg_passes.h>

/* Each fusion moves the producer's body and lists its operands again. Without these limits a long
 * chain would take quadratic time. */
enum { MAX_PRODUCER_OPS = 64, MAX_FUSED_OPERANDS = 32 };

/* The inputs of an op that is being made. None is listed twice with the same map. */
typedef struct Inputs {
  CnValueVec values;
  CnAttrVec maps;
} Inputs;

static void free_inputs(Inputs *inputs) {
  cn_vec_free(&inputs->values);
  cn_vec_free(&inputs->maps);
}

#define LOCAL_INPUTS(name) CN_CLEANUP(free_inputs) Inputs name = {}

/* Returns the position of the input. */
static uint32_t add_input(Inputs *inputs, CnValue *value, CnAttr *map) {
  for (uint32_t i = 0; i < inputs->values.size; i++)
    if (inputs->values.data[i] == value && inputs->maps.data[i] == map)
      return i;
  cn_vec_push(&inputs->values, value);
  cn_vec_push(&inputs->maps, map);
  return (uint32_t)inputs->values.size - 1;
}

/* Builds an op with the loops and inits of `op`, and an empty body. Returns nullptr if the extent
 * of some loop would be lost. */
static CnOp *build_with_inputs(CnBuilder *builder, CnOp *op, Inputs *inputs) {
  CnOperandRange inits = cn_op_inits(op);
  cn_vec_append(&inputs->maps, cn_linalg_maps(op).data + inits.first, inits.size);
  CnAttrs maps = {inputs->maps.data, inputs->maps.size};
  CN_LOCAL_VEC(CnBoolVec, reductions);
  cn_linalg_reductions(op, &reductions);
  if (reductions.size &&
      !cn_affine_map_inverse_permutation(cn_affine_map_concat(builder->context, maps)))
    return nullptr;
  CnOp *built = cn_linalg_build_nest(builder, cn_values_of(&inputs->values),
                                     cn_operand_range_values(inits), maps, reductions.data);
  cn_op_set_discardable(built, cn_op_discardable(op));
  return built;
}

/* Moves the body of `op` to the end of that of `target`. `positions` has the argument of that for
 * each of the first arguments; the rest are the inits. Unused arguments get no value. */
static void move_body(CnRewriter *rewriter, CnOp *op, CnOp *target, const CnIndexVec *positions) {
  CnBlock *body = cn_op_body(target);
  unsigned count = cn_op_operand_count(op), last = cn_op_operand_count(target);
  CN_LOCAL_VEC(CnValueVec, arguments);
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(cn_op_body(op))) {
    unsigned position = argument_index < positions->size ? positions->data[argument_index]
                                                         : last - (count - argument_index);
    cn_vec_push(&arguments,
                cn_value_is_used(argument) ? cn_block_argument(body, position) : argument);
  }
  cn_inline_block(rewriter, cn_op_body(op), body, nullptr, cn_values_of(&arguments));
}

/* Adds the first `count` operands of `op` that its body reads, but for the one at `except`. Their
 * maps take the results of `counters`, unless that is nullptr. */
static void add_read_operands(Inputs *inputs, CnOp *op, unsigned count, unsigned except,
                              const CnAttr *counters, CnIndexVec *positions) {
  CnAttrs maps = cn_linalg_maps(op);
  for (unsigned i = 0; i < count; i++) {
    bool is_read = i != except && cn_linalg_reads_operand(op, i);
    CnAttr *map = counters ? cn_affine_map_compose(maps.data[i], counters) : maps.data[i];
    cn_vec_push(positions, is_read ? add_input(inputs, cn_op_operand(op, i), map) : 0);
  }
}

static bool is_used_only_by(const CnValue *value, const CnOp *user) {
  CN_FOR_EACH_USE (use, value)
    if (cn_use_owner(use) != user)
      return false;
  return true;
}

static bool can_fuse(CnOp *producer, CnOp *consumer) {
  return cn_linalg_is_generic(producer) && producer != consumer &&
         cn_op_result_count(producer) == 1 && cn_op_block(producer) == cn_op_block(consumer) &&
         cn_value_has_one_use(cn_op_value(producer)) &&
         cn_op_operand_count(producer) + cn_op_operand_count(consumer) <= MAX_FUSED_OPERANDS &&
         cn_count_ops(producer, MAX_PRODUCER_OPS) < MAX_PRODUCER_OPS &&
         cn_linalg_is_parallel(producer) &&
         cn_is_permutation_map(cn_linalg_maps(producer).data[cn_op_inits(producer).first]) &&
         !cn_op_effect_summary(producer);
}

/* Gives the producer's linalg.index ops the values of `counters` on those of `fused`. */
static void translate_counters(CnRewriter *rewriter, CnOp *producer, CnOp *fused,
                               CnAttr *counters) {
  bool has_index = false;
  CN_FOR_EACH_OP (op, cn_op_body(producer))
    has_index |= cn_linalg_is_index(op);
  if (!has_index)
    return;
  CnBuilder body = cn_linalg_builder_in(rewriter, fused);
  CN_LOCAL_VEC(CnValueVec, own);
  CN_LOCAL_VEC(CnValueVec, translated);
  for (unsigned loop = 0; loop < cn_affine_map_dim_count(counters); loop++)
    cn_vec_push(&own, cn_linalg_index(&body, loop));
  cn_linalg_apply_map(&body, counters, cn_values_of(&own), &translated);
  cn_linalg_replace_counters(rewriter, cn_op_body(producer), cn_values_of(&translated));
}

/* The map from the counters of `consumer` to those at which `producer` makes its input `index`. */
static CnAttr *producer_counters(CnOp *producer, CnOp *consumer, unsigned index) {
  CnAttr *written = cn_linalg_maps(producer).data[cn_op_inits(producer).first];
  CnAttr *read = cn_linalg_maps(consumer).data[index];
  return cn_affine_map_result_count(read)
             ? cn_affine_map_compose(cn_affine_map_inverse_permutation(written), read)
             : read;
}

static bool fuse_input(CnRewriter *rewriter, CnOp *producer, CnOp *consumer, unsigned index) {
  CnAttr *counters = producer_counters(producer, consumer, index);
  LOCAL_INPUTS(inputs);
  CN_LOCAL_VEC(CnIndexVec, for_producer);
  CN_LOCAL_VEC(CnIndexVec, for_consumer);
  add_read_operands(&inputs, producer, cn_op_operand_count(producer), UINT32_MAX, counters,
                    &for_producer);
  add_read_operands(&inputs, consumer, cn_op_inits(consumer).first, index, nullptr, &for_consumer);
  CnOp *fused = build_with_inputs(rewriter, consumer, &inputs);
  if (!fused)
    return cn_decline(rewriter, "only the fused tensor gives the extent of a loop");
  translate_counters(rewriter, producer, fused, counters);
  move_body(rewriter, producer, fused, &for_producer);
  CnOp *yield = cn_block_last_op(cn_op_body(fused));
  cn_replace_uses(rewriter, cn_block_argument(cn_op_body(consumer), index),
                  cn_op_operand(yield, 0));
  cn_erase_op(rewriter, yield);
  move_body(rewriter, consumer, fused, &for_consumer);
  cn_replace_op_with_op(rewriter, consumer, fused);
  cn_erase_op(rewriter, producer);
  return true;
}

static bool fuse_producer(CnOp *op, CnRewriter *rewriter) {
  CN_FOR_EACH_VALUE (input, cn_linalg_inputs(op)) {
    CnOp *producer = cn_value_defining_op(input);
    if (can_fuse(producer, op) && fuse_input(rewriter, producer, op, input_index))
      return true;
  }
  return false;
}

/* The body takes the scalar that an input holds everywhere, instead of its elements. */
static bool use_uniform_scalar(CnOp *op, CnRewriter *rewriter) {
  bool changed = false;
  CN_FOR_EACH_VALUE (input, cn_linalg_inputs(op)) {
    CnOp *fill = cn_linalg_defined_by(input, CN_LINALG_OP_FILL);
    CnAttr *constant = cn_value_constant(input);
    bool is_splat = cn_is_ranked_tensor(cn_value_type(input)) && cn_is_splat(constant) &&
                    cn_is_integer_or_float(cn_linalg_element_of(input));
    if (!cn_linalg_reads_operand(op, input_index) || !(fill || is_splat))
      continue;
    cn_replace_uses(rewriter, cn_block_argument(cn_op_body(op), input_index),
                    fill ? cn_op_operand(fill, 0)
                         : cn_arith_constant_of(rewriter, cn_splat_value(constant)));
    changed = true;
  }
  return changed;
}

/* Drops the inputs that are unread or repeated. */
static bool drop_inputs(CnOp *op, CnRewriter *rewriter) {
  unsigned count = cn_op_inits(op).first;
  if (count > MAX_FUSED_OPERANDS || !cn_op_result_count(op))
    return false;
  LOCAL_INPUTS(inputs);
  CN_LOCAL_VEC(CnIndexVec, positions);
  add_read_operands(&inputs, op, count, UINT32_MAX, nullptr, &positions);
  CnOp *reduced = inputs.values.size < count ? build_with_inputs(rewriter, op, &inputs) : nullptr;
  if (!reduced)
    return false;
  move_body(rewriter, op, reduced, &positions);
  cn_replace_op_with_op(rewriter, op, reduced);
  return true;
}

/* An init that is unread and wholly overwritten only gives its shape. */
static bool drop_init_contents(CnOp *op, CnRewriter *rewriter) {
  bool changed = false;
  CN_FOR_EACH_VALUE (result, cn_op_results(op)) {
    unsigned index = cn_use_index(cn_tied_init(result));
    CnValue *init = cn_op_operand(op, index);
    if (!cn_linalg_is_structured(cn_value_defining_op(init)) ||
        cn_linalg_reads_operand(op, index) ||
        !cn_is_permutation_map(cn_linalg_maps(op).data[index]) || !is_used_only_by(init, op))
      continue;
    cn_set_operand(rewriter, op, index,
                   cn_linalg_empty_like(rewriter, init, cn_linalg_element_of(init)));
    changed = true;
  }
  return changed;
}

bool cn_linalg_fuse_elementwise_ops_prepare(CnPass *pass) {
  static const CnPattern patterns[] = {CN_PATTERN(drop_init_contents, .root = CN_LINALG_GENERIC),
                                       CN_PATTERN(use_uniform_scalar, .root = CN_LINALG_GENERIC),
                                       CN_PATTERN(drop_inputs, .root = CN_LINALG_GENERIC),
                                       CN_PATTERN(fuse_producer, .root = CN_LINALG_GENERIC),
                                       CN_END_PATTERNS};
  CnPatternSet *set = cn_pass_make_patterns(pass);
  cn_pattern_set_add_all(set, patterns);
  cn_linalg_add_size_patterns(set);
  return true;
}

bool cn_linalg_fuse_elementwise_ops_run(CnPass *pass, CnOp *op) {
  return cn_pass_apply_local_patterns(pass, op);
}
