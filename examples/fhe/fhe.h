/* The limits and the small helpers that every stage shares. */
#pragma once

#include <cairn/ir.h>

#include <inttypes.h>
#include <math.h>

enum {
  RESCALE_BITS = 60,       /* The size of each prime that a rescale divides by. */
  MAX_SLOTS = 1 << 14,     /* In a ciphertext of the largest ring. */
  MAX_BITS = 1 << 20,      /* Of any scale, level or factor, so that sums of them fit an int. */
  MAX_RANK = 16,           /* Of a tensor. */
  MAX_ELEMENTS = 1 << 24,  /* In a tensor, and products in one node. */
  MAX_CONSTANTS = 1 << 27, /* Slots in all of the constants of a program. */
};

typedef struct Doubles {
  const double *data;
  size_t size;
} Doubles;

/* What dense f64 elements store: only one for a splat. */
static inline Doubles stored_doubles(const CnAttr *dense) {
  CnStr bytes = cn_dense_bytes(dense);
  return (Doubles){(const double *)bytes.data, bytes.size / sizeof(double)};
}

/* The element at `index` of dense f64 elements. */
static inline double double_at(const CnAttr *dense, size_t index) {
  Doubles stored = stored_doubles(dense);
  return stored.data[stored.size == 1 ? 0 : index];
}

/* The element at `index` of dense i64 elements. */
static inline int64_t integer_at(const CnAttr *dense, size_t index) {
  return ((const int64_t *)cn_dense_bytes(dense).data)[cn_is_splat(dense) ? 0 : index];
}

/* The largest magnitude among `values`, or 0. */
static inline double largest_of(Doubles values) {
  double largest = 0;
  CN_FOR_EACH_ITEM (value, values)
    largest = CN_MAX(largest, fabs(*value));
  return largest;
}

static inline CnType *f64_tensor(CnContext *context, CnI64s shape) {
  return cn_tensor_type(shape, cn_float_type(context, CN_F64), nullptr);
}

/* Whether `type`, which may be nullptr, is a tensor with a static shape within the limits. */
static inline bool is_small_tensor(const CnType *type) {
  return cn_is_ranked_tensor(type) && cn_type_rank(type) <= MAX_RANK &&
         cn_type_element_count(type) >= 1 && cn_type_element_count(type) <= MAX_ELEMENTS;
}

/* The same, for a tensor of f64. */
static inline bool is_data_tensor(const CnType *type) {
  return is_small_tensor(type) &&
         cn_element_type(type) == cn_float_type(cn_type_context(type), CN_F64);
}

static inline bool is_power_of_two(uint64_t number) {
  return number && !(number & (number - 1));
}

/* The least power of two that is at least `number`. */
static inline uint64_t power_of_two_above(uint64_t number) {
  return number <= 1 ? 1 : UINT64_C(2) << (63 - __builtin_clzll(number - 1));
}

static inline int64_t divide_up(int64_t dividend, int64_t divisor) {
  return (dividend + divisor - 1) / divisor;
}

/* `number` modulo the power of two `period`, from 0 up. */
static inline uint32_t wrap(int64_t number, uint32_t period) {
  return (uint32_t)number & (period - 1);
}

/* An input fills ciphertexts in row-major order, and each of them repeats with this period. */
static inline uint32_t input_period(size_t element_count) {
  return power_of_two_above(CN_MIN(element_count, MAX_SLOTS));
}
