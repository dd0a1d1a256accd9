/* An earth or ckks function as a flat list of steps, for those who analyse or run it. */
#pragma once

#include "fhe.h"

typedef enum Opcode {
  INPUT,
  CONSTANT,
  ADD,
  MULTIPLY,
  NEGATE,
  ROTATE,
  RESCALE,
  MODSWITCH,
  UPSCALE,
} Opcode;

typedef struct Step {
  Opcode opcode;
  CnValue *value;
  /* Indices of steps. Only `rhs` may be a constant. With one operand they are equal, and with none
   * they are the step's own. */
  uint32_t lhs, rhs;
  uint32_t last_use;    /* Past the last step for a result. */
  int64_t amount;       /* Of a rotation, as short as it can be, or of an upscale. */
  Doubles constant;     /* Their number is a power of two. */
  int64_t scale, level; /* Set by choose_parameters. The level counts the primes that are left. */
} Step;

typedef struct Program {
  Step *data; /* The inputs come first. */
  size_t size;
  size_t input_count, result_count;
  uint32_t *results;
  uint32_t slots; /* Every vector repeats with this period. */
} Program;

/* Reads the verified `function` into `arena`. Returns false after an error. */
bool read_program(CnOp *function, CnArena *arena, Program *program);

/* Stores the attribute `name` of `op` if it is an integer from 1 to `most`, and leaves `*value`
 * alone if there is none. Returns false after an error. */
bool read_count(const CnOp *op, const char *name, int64_t most, int64_t *value);
