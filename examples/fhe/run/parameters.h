/* The ring, the primes and the keys that a ckks program needs. */
#pragma once

#include "run/program.h"

typedef struct Parameters {
  int64_t degree;       /* Of the ring, which has half as many slots. */
  int64_t levels;       /* The primes of a fresh ciphertext. */
  int64_t first_bits;   /* Of the prime that is left at the end. The others have RESCALE_BITS. */
  int64_t special_bits; /* Of one more, for switching keys. */
  int64_t output_val;   /* The bits above its scale that each result is promised. */
  bool relinearizes;
  CnI64s rotations;
} Parameters;

/* Sets the scale and the level of each step, and chooses the smallest ring and chain that hold them
 * with 128-bit security. Returns false after an error. */
bool choose_parameters(const CnOp *function, Program *program, CnArena *arena,
                       Parameters *parameters);

/* The size of the modulus that has `level` primes left. */
int64_t modulus_bits(const Parameters *parameters, int64_t level);
