/* The simulation, and a model of the noise that SEAL adds. */
#include "run/rehearsal.h"

#include "run/slots.h"

#include <cairn/map.h>

#include <float.h>

static Doubles run(Model *model, Doubles inputs, Observer observer) {
  CN_LOCAL_ARENA(arena);
  size_t count = model->program.result_count * model->program.slots;
  Slot *points = CN_NEW_ARRAY(&arena, Slot, inputs.size);
  Slot *results = CN_NEW_ARRAY(&arena, Slot, count);
  for (size_t i = 0; i < inputs.size; i++)
    points[i].value = inputs.data[i];
  run_on_slots(&model->program, points, results, observer);
  double *values = CN_NEW_ARRAY(&model->arena, double, count);
  for (size_t i = 0; i < count; i++)
    values[i] = isnan(results[i].value) ? INFINITY : results[i].value;
  return (Doubles){values, count};
}

bool simulate(Model *model, Doubles inputs, Doubles *results) {
  const Program *program = &model->program;
  *results = run(model, inputs, (Observer){});
  for (size_t i = 0; i < program->result_count; i++) {
    const Step *step = &program->data[program->results[i]];
    double largest = largest_of((Doubles){results->data + i * program->slots, program->slots});
    int64_t room = modulus_bits(&model->parameters, step->level) - step->scale;
    if (bits_to_hold(largest) > room)
      return cn_error(cn_op_context(model->function), cn_op_loc(model->function),
                      "this input would overflow: a result of %.3g needs %" PRId64 " bits, and the "
                      "parameters leave %" PRId64 "; compile with --input-bound=%.3g or "
                      "--output-val=%" PRId64,
                      largest, bits_to_hold(largest), room, 1.01 * largest_of(inputs),
                      bits_to_hold(largest));
  }
  return true;
}

/* Noise */

/* The estimate is this many times the worst of this many noisy runs. */
enum { SAFETY = 4, TRIALS = 3 };

/* The deviation of SEAL's error distribution. */
constexpr double SIGMA = 3.2;

/* How far a prime may be from its power of two, which the run takes it for. */
constexpr double PRIME_DRIFT = 0x1p-34;

typedef struct Noise {
  const Model *model;
  double *switching; /* In each slot, the deviation from switching keys with one prime. */
  uint64_t draws;
} Noise;

/* Uniform, with a deviation of 1. */
static double draw(Noise *noise) {
  return (double)(int64_t)cn_hash_mix(0, noise->draws++) * 0x1p-63 * sqrt(3);
}

/* Key switching multiplies errors by residues that are uniform from 0 up. Their mean is a
 * polynomial that is large at the roots near 1, and slot i belongs to the root number 3^i. */
static double *switching_noise(Model *model) {
  int64_t degree = model->parameters.degree, root = 1;
  double *deviations = CN_NEW_ARRAY(&model->arena, double, model->program.slots);
  for (size_t i = 0; i < model->program.slots; i++, root = root * 3 % (2 * degree)) {
    double mean = 0.5 / sin(M_PI * root / (2 * degree));
    deviations[i] = SIGMA * sqrt(degree / 2.0) * hypot(mean, sqrt(degree / 12.0));
  }
  return deviations;
}

/* The deviation, before scaling, from rounding coefficients. A ciphertext's meet the secret key. */
static double rounding_noise(const Step *step, double degree) {
  if (step->opcode == CONSTANT)
    return step->constant.size > 1 ? sqrt(degree / 24) : 0.5;
  return step->opcode == INPUT || step->opcode == RESCALE ? degree / 6 : 0;
}

static void add_noise(void *data, const Step *step, Slot *slots) {
  Noise *noise = data;
  const Program *program = &noise->model->program;
  double unit = ldexp(1, -step->scale), largest = 0;
  double spread = unit * rounding_noise(step, noise->model->parameters.degree);
  /* Encoding and decoding transform all slots together, in double precision. */
  if (step->opcode == INPUT || step->opcode == CONSTANT || step->last_use == program->size)
    for (size_t i = 0; i < program->slots; i++)
      largest = CN_MAX(largest, fabs(slots[i].value));
  spread += largest * DBL_EPSILON;
  bool switches = step->opcode == ROTATE ||
                  (step->opcode == MULTIPLY && program->data[step->rhs].opcode != CONSTANT);
  double switching = switches ? unit * sqrt(step->level) : 0;
  double drift = step->opcode == RESCALE ? 1 + PRIME_DRIFT * draw(noise) : 1;
  for (size_t i = 0; (spread || switching) && i < program->slots; i++)
    slots[i].value =
        slots[i].value * drift + draw(noise) * (spread + switching * noise->switching[i]);
}

static double distance(Doubles a, Doubles b) {
  double largest = 0;
  for (size_t i = 0; i < a.size; i++)
    largest = CN_MAX(largest, fabs(a.data[i] - b.data[i]));
  return largest;
}

bool check_noise(Model *model, Doubles inputs, Doubles exact, double tolerance, double *error) {
  Noise noise = {model, switching_noise(model)};
  *error = 0;
  for (int trial = 0; trial < TRIALS; trial++) {
    Doubles noisy = run(model, inputs, (Observer){add_noise, &noise});
    for (size_t i = 0; i < model->outputs.size; i++) {
      Doubles values = unpack_output(model, i, exact);
      double estimate = SAFETY * distance(values, unpack_output(model, i, noisy));
      if (estimate > CN_MAX(tolerance * largest_of(values), MIN_ERROR))
        return cn_error(cn_op_context(model->function), cn_op_loc(model->function),
                        "for this input, noise of about %.1e would spoil results of up to %.1e; "
                        "raise --waterline or --tolerance",
                        estimate, largest_of(values));
      *error = CN_MAX(*error, estimate);
    }
  }
  return true;
}
