/* Annotations and small macros that every header uses. */
#pragma once

#if !defined(__cplusplus) && __STDC_VERSION__ < 202311L
#error "Cairn's headers need C23: compile with -std=c23"
#endif

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

/* Declarations between these two are exported from the library and have C linkage. */
#ifdef __cplusplus
#define CN_BEGIN_DECLS _Pragma("GCC visibility push(default)") extern "C" {
#define CN_END_DECLS                                                                               \
  }                                                                                                \
  _Pragma("GCC visibility pop")
#else
#define CN_BEGIN_DECLS _Pragma("GCC visibility push(default)")
#define CN_END_DECLS _Pragma("GCC visibility pop")
#endif

/* The result reports failure and must be looked at. */
#define CN_CHECKED __attribute__((warn_unused_result))
#define CN_PRINTF(format_index) __attribute__((format(printf, format_index, format_index + 1)))
#define CN_CLEANUP(function) __attribute__((cleanup(function)))
#define CN_COLD __attribute__((cold, noinline))
#define CN_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define CN_UNLIKELY(condition) __builtin_expect(!!(condition), 0)

#define CN_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define CN_MIN(a, b) ((a) < (b) ? (a) : (b))
#define CN_MAX(a, b) ((a) > (b) ? (a) : (b))

/* Stores the sum in `*result`. Returns false if it does not fit. */
static inline bool cn_checked_add(int64_t a, int64_t b, int64_t *result) {
  return !__builtin_add_overflow(a, b, result);
}

/* Stores the difference in `*result`. Returns false if it does not fit. */
static inline bool cn_checked_sub(int64_t a, int64_t b, int64_t *result) {
  return !__builtin_sub_overflow(a, b, result);
}

/* Stores the product in `*result`. Returns false if it does not fit. */
static inline bool cn_checked_mul(int64_t a, int64_t b, int64_t *result) {
  return !__builtin_mul_overflow(a, b, result);
}
