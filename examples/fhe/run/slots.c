/* The meaning of each step, in interval arithmetic. */
#include "run/slots.h"

#include <float.h>

/* For noise, and for primes that are a little below their power of two. */
constexpr double MARGIN = 1.125;

static Slot product(Slot a, Slot b) {
  return (Slot){a.value * b.value,
                fabs(a.value) * b.radius + a.radius * (fabs(b.value) + b.radius)};
}

static Slot square(Slot a) {
  double near = CN_MAX(fabs(a.value) - a.radius, 0), far = fabs(a.value) + a.radius;
  return (Slot){(far * far + near * near) / 2, (far * far - near * near) / 2};
}

static void compute(const Step *step, const Slot *a, const Slot *b, Slot *result, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    switch (step->opcode) {
    case CONSTANT:
      result[i] = (Slot){step->constant.data[wrap(i, step->constant.size)]};
      break;
    case ADD:
      result[i] = (Slot){a[i].value + b[i].value, a[i].radius + b[i].radius};
      break;
    case MULTIPLY:
      result[i] = a == b ? square(a[i]) : product(a[i], b[i]);
      break;
    case NEGATE:
      result[i] = (Slot){-a[i].value, a[i].radius};
      break;
    case ROTATE:
      result[i] = a[wrap(i + step->amount, count)];
      break;
    default:
      result[i] = a[i];
    }
}

typedef CN_VEC(Slot *) Spares;

void run_on_slots(const Program *program, const Slot *inputs, Slot *results, Observer observer) {
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_VEC(Spares, spares);
  size_t count = program->slots;
  Slot **vectors = CN_NEW_ARRAY(&arena, Slot *, program->size);
  for (size_t i = 0; i < program->size; i++) {
    const Step *step = &program->data[i];
    vectors[i] = spares.size ? cn_vec_pop(&spares) : CN_NEW_ARRAY(&arena, Slot, count);
    compute(step, step->opcode == INPUT ? inputs + i * count : vectors[step->lhs],
            vectors[step->rhs], vectors[i], count);
    if (observer.after_step)
      observer.after_step(observer.data, step, vectors[i]);
    if (program->data[step->lhs].last_use == i)
      cn_vec_push(&spares, vectors[step->lhs]);
    if (program->data[step->rhs].last_use == i && step->rhs != step->lhs)
      cn_vec_push(&spares, vectors[step->rhs]);
  }
  for (size_t i = 0; i < program->result_count; i++)
    memcpy(results + i * count, vectors[program->results[i]], count * sizeof(Slot));
}

double bound_results(const Program *program, double input_bound) {
  CN_LOCAL_ARENA(arena);
  size_t input_slots = program->input_count * program->slots;
  size_t result_slots = program->result_count * program->slots;
  Slot *inputs = CN_NEW_ARRAY(&arena, Slot, input_slots);
  Slot *results = CN_NEW_ARRAY(&arena, Slot, result_slots);
  for (size_t i = 0; i < input_slots; i++)
    inputs[i].radius = input_bound;
  run_on_slots(program, inputs, results, (Observer){});
  double bound = 0;
  for (size_t i = 0; i < result_slots; i++) {
    double reach = fabs(results[i].value) + results[i].radius;
    bound = isnan(reach) ? INFINITY : CN_MAX(bound, reach);
  }
  return bound;
}

int64_t bits_to_hold(double bound) {
  double bits = ceil(log2(MARGIN * CN_MAX(bound, 1)));
  return 1 + (int64_t)CN_MIN(bits, DBL_MAX_EXP);
}
