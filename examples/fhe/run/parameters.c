/* Choosing parameters. */
#include "run/parameters.h"

#include "Ckks.td.h"
#include "run/slots.h"

/* The Homomorphic Encryption Standard's table for 128-bit classical security and ternary secrets.
 */
static const struct {
  int64_t degree, modulus_bits;
} rings[] = {{1024, 27}, {2048, 54}, {4096, 109}, {8192, 218}, {16384, 438}, {32768, 881}};

/* Smaller sizes have few primes that suit a ring. */
enum { MIN_PRIME_BITS = 30 };

int64_t modulus_bits(const Parameters *parameters, int64_t level) {
  return parameters->first_bits + (level - 1) * RESCALE_BITS;
}

/* Scales and levels */

static bool read_inputs(const CnOp *function, Program *program, Parameters *parameters) {
  CnAttr *scales = cn_op_attr(function, "arg_scale");
  if (!read_count(function, "init_level", MAX_BITS, &parameters->levels) ||
      !read_count(function, "output_val", MAX_BITS, &parameters->output_val))
    return false;
  if (!parameters->levels || !parameters->output_val || !cn_is_int_array(scales, 64) ||
      cn_dense_array_size(scales) != program->input_count)
    return cn_op_error(function,
                       "needs an init_level, an output_val and an arg_scale for each argument");
  CnType *fresh = ckks_poly_type(cn_op_context(function), 2, parameters->levels);
  for (size_t i = 0; i < program->input_count; i++) {
    Step *step = &program->data[i];
    step->scale = cn_i64_array_values(scales).data[i];
    if (cn_element_type(cn_value_type(step->value)) != fresh || step->scale < 1 ||
        step->scale > MAX_BITS)
      return cn_op_error(function, "expected argument %zu to hold '%s' with a scale from 1 to %d",
                         i, cn_type_text(fresh), MAX_BITS);
  }
  return true;
}

static int64_t scale_after(const Step *step, const Step *lhs, const Step *rhs) {
  switch (step->opcode) {
  case CONSTANT:
    return ckks_encode_scale(cn_value_defining_op(step->value));
  case MULTIPLY:
    return lhs->scale + rhs->scale;
  case RESCALE:
    return lhs->scale - RESCALE_BITS;
  case UPSCALE:
    return lhs->scale + step->amount;
  default:
    return lhs->scale;
  }
}

static bool trace_step(const Program *program, Step *step, int64_t levels) {
  CnOp *op = cn_value_defining_op(step->value);
  if (op && ckks_op_kind(op) == CKKS_OP_NONE)
    return cn_op_error(op, "cannot be run");
  const Step *lhs = &program->data[step->lhs], *rhs = &program->data[step->rhs];
  step->scale = scale_after(step, lhs, rhs);
  step->level = ckks_poly_type_level(cn_element_type(cn_value_type(step->value)));
  if (step->opcode == ADD && lhs->scale != rhs->scale)
    return cn_op_error(op, "expected equal scales, found %" PRId64 " and %" PRId64, lhs->scale,
                       rhs->scale);
  return (step->level >= 1 && step->level <= levels && (uint64_t)step->scale <= MAX_BITS) ||
         cn_op_error(op, "has the impossible scale %" PRId64 " or level %" PRId64, step->scale,
                     step->level);
}

/* The chain and the ring */

/* How large the first prime must be for `step` to fit in its modulus. */
static int64_t first_bits_for(const Program *program, const Step *step,
                              const Parameters *parameters) {
  int64_t room = step->last_use == program->size ? parameters->output_val : bits_to_hold(1);
  return step->scale + room - (step->level - 1) * RESCALE_BITS;
}

static int64_t total_bits(const Parameters *parameters) {
  return modulus_bits(parameters, parameters->levels) + parameters->special_bits;
}

/* Key switching is accurate if its prime is as large as any other. */
static void set_first_bits(Parameters *parameters, int64_t bits) {
  parameters->first_bits = bits;
  parameters->special_bits = parameters->levels > 1 ? RESCALE_BITS : bits;
}

static bool report_too_deep(const CnOp *function, const Program *program,
                            const Parameters *parameters) {
  int64_t most = rings[CN_COUNT_OF(rings) - 1].modulus_bits;
  CN_FOR_EACH_ITEM (step, *program)
    if ((parameters->levels - step->level + 1) * RESCALE_BITS + step->scale > most)
      return cn_error(cn_op_context(function), cn_value_loc(step->value),
                      "the model is too deep: by here it has used up the %" PRId64
                      " bits of modulus that 128-bit security allows",
                      most);
  return cn_error(cn_op_context(function), cn_op_loc(function),
                  "the model is too deep: it needs %" PRId64
                  " bits of modulus, and 128-bit security "
                  "allows %" PRId64 "; %" PRId64 " are room for the results, which a smaller "
                  "--input-bound or --output-val reduces",
                  total_bits(parameters), most, parameters->output_val);
}

/* A larger first prime is no slower, so it takes what the ring can spare as room for the results.
 */
static bool choose_ring(const CnOp *function, const Program *program, Parameters *parameters) {
  for (size_t i = 0; i < CN_COUNT_OF(rings); i++) {
    int64_t spare = rings[i].modulus_bits - total_bits(parameters);
    if (spare < 0 || rings[i].degree / 2 < program->slots)
      continue;
    parameters->degree = rings[i].degree;
    spare /= parameters->levels > 1 ? 1 : 2;
    set_first_bits(parameters, CN_MIN(parameters->first_bits + spare, RESCALE_BITS));
    return true;
  }
  return report_too_deep(function, program, parameters);
}

static void list_keys(const Program *program, CnArena *arena, Parameters *parameters) {
  CN_LOCAL_VEC(CnI64Vec, rotations);
  CN_FOR_EACH_ITEM (step, *program) {
    if (step->opcode == ROTATE && step->amount &&
        !cn_i64s_contain(cn_i64s_of(&rotations), step->amount))
      cn_vec_push(&rotations, step->amount);
    parameters->relinearizes |=
        step->opcode == MULTIPLY && program->data[step->rhs].opcode != CONSTANT;
  }
  parameters->rotations = cn_i64s(
      cn_arena_copy(arena, rotations.data, rotations.size * sizeof(int64_t)), rotations.size);
}

bool choose_parameters(const CnOp *function, Program *program, CnArena *arena,
                       Parameters *parameters) {
  *parameters = (Parameters){};
  if (!read_inputs(function, program, parameters))
    return false;
  int64_t first_bits = MIN_PRIME_BITS;
  CN_FOR_EACH_ITEM (step, *program) {
    if (!trace_step(program, step, parameters->levels))
      return false;
    first_bits = CN_MAX(first_bits, first_bits_for(program, step, parameters));
    if (first_bits > RESCALE_BITS)
      return cn_error(cn_op_context(function), cn_value_loc(step->value),
                      "%" PRId64 " primes leave no room for a value of scale %" PRId64, step->level,
                      step->scale);
  }
  set_first_bits(parameters, first_bits);
  list_keys(program, arena, parameters);
  return choose_ring(function, program, parameters);
}
