/* Running a program on plain slots. Each holds an interval, so the same run that computes results
 * can bound them. */
#pragma once

#include "run/program.h"

typedef struct Slot {
  double value, radius;
} Slot;

/* May change what `step` has just computed. */
typedef struct Observer {
  void (*after_step)(void *data, const Step *step, Slot *slots);
  void *data;
} Observer;

/* `inputs` and `results` hold a period of slots for each ciphertext. */
void run_on_slots(const Program *program, const Slot *inputs, Slot *results, Observer observer);

/* A bound on every slot of the results, for all inputs up to `input_bound` in magnitude. */
double bound_results(const Program *program, double input_bound);

/* The bits above the scale that hold values up to `bound`, with a sign and a margin. */
int64_t bits_to_hold(double bound);
