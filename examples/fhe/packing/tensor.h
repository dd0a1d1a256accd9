/* Tensors whose elements are affine in the slots of ciphertexts.
 *
 * A linear op only rewrites these sums, so adjacent layers merge and moving elements costs nothing.
 * Ops are built when a product or a result needs each element in a slot of its own. */
#pragma once

#include "fhe.h"

typedef struct Term {
  uint32_t cipher, slot;
  double weight;
} Term;

enum { NO_ANCHOR = -1 };

typedef struct Element {
  const Term *terms; /* Of distinct slots. */
  uint32_t count;
  /* The position that the element descends from. A convolution that leaves each result there needs
   * only one diagonal for each tap. Only constants have none. */
  int32_t anchor;
  double constant;
} Element;

typedef struct Tensor {
  Element *data; /* In row-major order. */
  size_t size;
} Tensor;

/* Its slots repeat with the period, which is a power of two. Those that hold no element hold
 * anything. */
typedef struct Cipher {
  CnValue *value;
  uint32_t period;
  uint32_t *marks; /* One for each slot, for merging terms; all 0 between uses. */
} Cipher;

typedef struct Packer {
  CnBuilder *builder;
  bool plain;  /* The option of the pass. */
  bool failed; /* An error is out. Tensors keep their sizes, but mean nothing. */
  CnArena arena;
  CN_VEC(Cipher) ciphers;
  uint32_t slots;        /* The longest period so far. */
  size_t constant_slots; /* In all of the constants so far. */
} Packer;

/* A sparse linear map. With a second operand, each entry is also multiplied by its `partner`. */
typedef struct Entry {
  uint32_t element, partner;
  double weight;
} Entry;

typedef struct Row {
  uint32_t first, count;
  uint32_t anchor; /* The index of the entry whose anchor the result should take. */
} Row;

typedef struct Matrix {
  CN_VEC(Entry) entries;
  CN_VEC(Row) rows;
} Matrix;

void free_matrix(Matrix *matrix);
#define LOCAL_MATRIX(name) CN_CLEANUP(free_matrix) Matrix name = {}

/* Makes a row of the entries that were added since the last. */
void end_row(Matrix *matrix);

/* A tensor of zeros. */
Tensor *new_tensor(Packer *packer, size_t size);

/* Whether no element depends on a ciphertext. */
bool is_constant(const Tensor *tensor);

/* The elements of `a` and then those of `b`. */
Tensor *concatenate(Packer *packer, const Tensor *a, const Tensor *b);

/* The functions below may pack their operands in place, which keeps their values. */

/* The matrix times `x`. */
Tensor *apply(Packer *packer, const Matrix *matrix, Tensor *x);

/* Row by row, the sum of weight * a[element] * b[partner]. Uses up the matrix. */
Tensor *contract(Packer *packer, Matrix *matrix, Tensor *a, Tensor *b);

/* a + factor * b and a * b, for tensors of one size. */
Tensor *add(Packer *packer, Tensor *a, double factor, Tensor *b);
Tensor *multiply(Packer *packer, Tensor *a, Tensor *b);
