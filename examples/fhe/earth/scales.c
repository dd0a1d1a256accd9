/* --waterline-rescaling and --proactive-rescaling: one forward walk that gives every value of an
 * unmanaged function a scale and a level. They follow the EVA and Hecate compilers. */
#include "earth/earth.h"
#include "run/slots.h"

#include <cairn/dialects/func.h>
#include <cairn/rewriter.h>

enum { MIN_WATERLINE = 10, MAX_WATERLINE = 100 };

typedef struct Manager {
  CnRewriter *rewriter;
  bool proactive;
  int64_t waterline;
  double input_bound;
  int64_t output_val;
} Manager;

/* Adjusting one ciphertext */

static CnValue *to_level(const Manager *manager, CnValue *value, int64_t level) {
  int64_t primes = level - level_of(value);
  return primes > 0 ? earth_modswitch(manager->rewriter, value, primes) : value;
}

static CnValue *to_scale(const Manager *manager, CnValue *value, int64_t scale) {
  int64_t bits = scale - scale_of(value);
  return bits > 0 ? earth_upscale(manager->rewriter, value, bits) : value;
}

/* Spends a prime to bring the scale to the waterline exactly. */
static CnValue *downscale(const Manager *manager, CnValue *value) {
  if (scale_of(value) == manager->waterline)
    return value;
  return earth_rescale(manager->rewriter,
                       to_scale(manager, value, manager->waterline + RESCALE_BITS));
}

/* Pairs of operands */

static void match_levels(const Manager *manager, CnValue *pair[2]) {
  bool fresher = level_of(pair[1]) < level_of(pair[0]);
  int64_t level = level_of(pair[!fresher]);
  if (manager->proactive && level_of(pair[fresher]) < level)
    pair[fresher] = downscale(manager, pair[fresher]);
  pair[fresher] = to_level(manager, pair[fresher], level);
}

static void match_ciphers(const Manager *manager, const CnOp *op, CnValue *pair[2]) {
  match_levels(manager, pair);
  bool is_large = scale_of(pair[0]) + scale_of(pair[1]) > 2 * manager->waterline + RESCALE_BITS;
  for (int i = 0; i < 2; i++)
    if (earth_is_add(op))
      pair[i] = to_scale(manager, pair[i], scale_of(pair[!i]));
    else if (manager->proactive && is_large)
      pair[i] = downscale(manager, pair[i]);
}

/* Each use of a constant gets a copy that suits its partner. */
static CnValue *match_constant(const Manager *manager, const CnOp *op, const CnValue *plain,
                               const CnValue *partner) {
  CnOp *constant = cn_value_defining_op(plain);
  int64_t scale = earth_is_add(op) ? scale_of(partner) : manager->waterline;
  return earth_constant(manager->rewriter, scaled_type(plain, scale, level_of(partner)),
                        earth_constant_value(constant), earth_constant_rms_var(constant));
}

static void match_operands(const Manager *manager, CnOp *op) {
  CnValue *pair[] = {cn_op_operand(op, 0), cn_op_operand(op, 1)};
  bool plain = is_cipher(pair[0]);
  if (is_cipher(pair[plain]))
    match_ciphers(manager, op, pair);
  else
    pair[plain] = match_constant(manager, op, pair[plain], pair[!plain]);
  for (int i = 0; i < 2; i++)
    cn_set_operand(manager->rewriter, op, i, pair[i]);
}

/* The walk */

/* Afterwards the users of `op` see a scale from the waterline up to a prime above it. */
static void manage_op(const Manager *manager, CnOp *op) {
  CnRewriter *rewriter = manager->rewriter;
  cn_insert_before(rewriter, op);
  rewriter->loc = cn_op_loc(op);
  if (cn_op_operand_count(op) == 2)
    match_operands(manager, op);
  update_type(op);
  cn_notify_modified(rewriter, op);
  cn_insert_after(rewriter, op);
  for (CnValue *value = cn_op_value(op); scale_of(value) >= manager->waterline + RESCALE_BITS;) {
    CnOp *rescale = earth_build_rescale(rewriter, value);
    cn_replace_uses_except(rewriter, value, cn_op_value(rescale), rescale);
    value = cn_op_value(rescale);
  }
}

static int64_t primes_to_hold(const Manager *manager, const CnValue *result) {
  return divide_up(scale_of(result) + manager->output_val, RESCALE_BITS);
}

/* Drops the primes that each result can spare, and returns how many the function starts with. */
static int64_t manage_results(const Manager *manager, CnOp *end) {
  int64_t primes = divide_up(manager->waterline + manager->output_val, RESCALE_BITS);
  CN_FOR_EACH_VALUE (result, cn_op_operands(end))
    primes = CN_MAX(primes, level_of(result) + primes_to_hold(manager, result));
  cn_insert_before(manager->rewriter, end);
  CN_FOR_EACH_VALUE (result, cn_op_operands(end))
    cn_set_operand(manager->rewriter, end, result_index,
                   to_level(manager, result, primes - primes_to_hold(manager, result)));
  return primes;
}

static void record_scales(CnOp *function, const char *name, CnValues values) {
  CN_LOCAL_VEC(CnI64Vec, scales);
  CN_FOR_EACH_VALUE (value, values)
    cn_vec_push(&scales, scale_of(value));
  cn_op_set_attr(function, name, cn_i64_array_attr(cn_op_context(function), cn_i64s_of(&scales)));
}

static void manage_function(const Manager *manager, CnOp *function) {
  CnContext *context = cn_op_context(function);
  CnBlock *body = cn_op_body(function);
  CnOp *end = cn_block_last_op(body);
  CN_FOR_EACH_VALUE (argument, cn_block_arguments(body))
    cn_value_set_type(argument, scaled_type(argument, manager->waterline, 0));
  CN_FOR_EACH_OP_SAFE (op, body)
    if (op != end && !earth_is_constant(op))
      manage_op(manager, op);
  CN_FOR_EACH_OP_SAFE (op, body)
    if (earth_is_constant(op) && !cn_op_is_used(op))
      cn_erase_op(manager->rewriter, op);
  cn_op_set_attr(function, "init_level", cn_i64_attr(context, manage_results(manager, end)));
  cn_op_set_attr(function, "output_val", cn_i64_attr(context, manager->output_val));
  record_scales(function, "arg_scale", cn_block_arguments(body));
  record_scales(function, "res_scale", cn_op_operands(end));
  update_signature(function);
}

/* The passes */

static bool check_ciphers(const CnOp *op, CnValues values) {
  CN_FOR_EACH_VALUE (value, values)
    if (!is_cipher(value))
      return cn_op_error(op, "expected ciphertexts, found '%s'",
                         cn_type_text(cn_value_type(value)));
  return true;
}

static bool check_unmanaged(CnOp *function) {
  CnBlock *body = cn_op_body(function);
  CnOp *end = cn_block_last_op(body);
  if (cn_block_next(body) || !cn_func_is_return(end))
    return cn_op_error(function, "needs a single block that ends in a return");
  CN_FOR_EACH_OP (op, body)
    if (op != end && (earth_op_kind(op) == EARTH_OP_NONE || earth_is_rescale(op) ||
                      earth_is_modswitch(op) || earth_is_upscale(op)))
      return cn_op_error(op, "has no place in an earth function whose scales are still open");
  return check_ciphers(function, cn_block_arguments(body)) &&
         check_ciphers(end, cn_op_operands(end));
}

/* Only results need room: arithmetic is modular, so a value may wrap around on the way. */
static bool make_room(Manager *manager, CnOp *function) {
  CN_LOCAL_ARENA(arena);
  Program program;
  if (!read_program(function, &arena, &program))
    return false;
  manager->output_val = bits_to_hold(bound_results(&program, manager->input_bound));
  return true;
}

static bool manage(Manager manager, CnOp *function) {
  if (manager.waterline < MIN_WATERLINE || manager.waterline > MAX_WATERLINE)
    return cn_error(cn_op_context(function), CN_UNKNOWN_LOC,
                    "expected a waterline from %d to %d, found %" PRId64, MIN_WATERLINE,
                    MAX_WATERLINE, manager.waterline);
  if (!(manager.input_bound > 0) || manager.output_val < 0 || manager.output_val > MAX_BITS)
    return cn_error(cn_op_context(function), CN_UNKNOWN_LOC,
                    "expected an input-bound above 0 and an output-val from 0 to %d", MAX_BITS);
  if (!cn_op_body(function))
    return true;
  if (!check_unmanaged(function) || (!manager.output_val && !make_room(&manager, function)))
    return false;
  manage_function(&manager, function);
  return true;
}

bool waterline_rescaling_run(CnPass *pass, CnOp *function) {
  const WaterlineRescalingOptions *options = waterline_rescaling_options(pass);
  return manage((Manager){cn_pass_rewriter(pass), false, options->waterline, options->input_bound,
                          options->output_val},
                function);
}

bool proactive_rescaling_run(CnPass *pass, CnOp *function) {
  const ProactiveRescalingOptions *options = proactive_rescaling_options(pass);
  return manage((Manager){cn_pass_rewriter(pass), true, options->waterline, options->input_bound,
                          options->output_val},
                function);
}
