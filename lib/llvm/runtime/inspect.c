/* Printing and comparing memrefs. */
#include "llvm/runtime/runtime.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct Element {
  size_t size;
  void (*print)(FILE *out, const void *element);
  bool (*matches)(const void *actual, const void *expected);
} Element;

/* Defines `NAME_element`. The test sees the values `a` and `b`, and the format's arguments `a`. */
#define ELEMENT(NAME, Type, test, ...)                                                             \
  static void print_##NAME(FILE *out, const void *element) {                                       \
    Type a = *(const Type *)element;                                                               \
    fprintf(out, __VA_ARGS__);                                                                     \
  }                                                                                                \
  static bool matches_##NAME(const void *actual, const void *expected) {                           \
    Type a = *(const Type *)actual, b = *(const Type *)expected;                                   \
    return test;                                                                                   \
  }                                                                                                \
  static const Element NAME##_element = {sizeof(Type), print_##NAME, matches_##NAME};

typedef struct Complex32 {
  float re, im;
} Complex32;

typedef struct Complex64 {
  double re, im;
} Complex64;

static bool is_near(double actual, double expected, double tolerance) {
  return isfinite(actual) && isfinite(expected) &&
         fabs(actual - expected) <= tolerance * fabs(expected);
}

ELEMENT(I8, char, a == b, "%c", a)
ELEMENT(I16, int16_t, a == b, "%d", a)
ELEMENT(I32, int32_t, a == b, "%" PRId32, a)
ELEMENT(I64, int64_t, a == b, "%" PRId64, a)
ELEMENT(Ind, uint64_t, a == b, "%" PRIu64, a)
ELEMENT(F16, uint16_t, a == b, "%g", cn_runtime_f16_value(a))
ELEMENT(BF16, uint16_t, a == b, "%g", cn_runtime_bf16_value(a))
ELEMENT(F32, float, is_near(a, b, 1e-6), "%g", a)
ELEMENT(F64, double, is_near(a, b, 1e-12), "%g", a)
ELEMENT(C32, Complex32, a.re == b.re && a.im == b.im, "(%g,%g)", a.re, a.im)
ELEMENT(C64, Complex64, a.re == b.re && a.im == b.im, "(%g,%g)", a.re, a.im)

static void print_four_by_four(FILE *out, const void *element) {
  static const char *const before[] = {"(", ",   ", ",   ", ",  "};
  const float *row = element;
  for (int i = 0; i < 4; i++, row += 4)
    fprintf(out, "%s(%g, %g, %g, %g)", before[i], row[0], row[1], row[2], row[3]);
  fputc(')', out);
}

static const Element four_by_four_element = {16 * sizeof(float), print_four_by_four, nullptr};

/* Printing */

static void print_list(FILE *out, const char *name, const int64_t *items, int64_t count) {
  fprintf(out, " %s = [", name);
  for (int64_t i = 0; i < count; i++)
    fprintf(out, "%s%" PRId64, i ? ", " : "", items[i]);
  fputc(']', out);
}

static void print_shape(FILE *out, const char *title, Unranked memref, const char *end) {
  fprintf(out, "%sbase@ = %#" PRIxPTR " rank = %" PRId64 " offset = %" PRId64, title,
          (uintptr_t)memref.ranked->data, memref.rank, memref.ranked->offset);
  print_list(out, "sizes", sizes_of(memref), memref.rank);
  print_list(out, "strides", strides_of(memref), memref.rank);
  fputs(end, out);
}

static void print_from(const Element *element, Unranked memref, int dimension, int64_t offset) {
  if (dimension == memref.rank) {
    element->print(stdout, element_at(memref.ranked, offset, element->size));
    return;
  }
  putchar('[');
  for (int64_t i = 0; i < sizes_of(memref)[dimension]; i++) {
    if (i)
      printf(", %s%*s", dimension + 1 < memref.rank ? "\n" : "", dimension + 1, "");
    print_from(element, memref, dimension + 1, offset + i * strides_of(memref)[dimension]);
  }
  putchar(']');
}

static void print_memref(const char *title, const Element *element, Unranked memref) {
  print_shape(stdout, title, memref, memref.rank ? " data = \n" : " data = \n[");
  print_from(element, memref, 0, memref.ranked->offset);
  puts(memref.rank ? "" : "]");
  fflush(stdout);
}

/* Comparing */

enum { REPORTED_DIFFERENCES = 10 };

typedef struct Comparison {
  const Element *element;
  Unranked actual, expected;
  int64_t differences;
} Comparison;

static void compare_element(Comparison *comparison, int64_t offset) {
  const Element *element = comparison->element;
  const void *actual = element_at(comparison->actual.ranked, offset, element->size);
  const void *expected = element_at(comparison->expected.ranked, offset, element->size);
  if (element->matches(actual, expected) || comparison->differences++ >= REPORTED_DIFFERENCES)
    return;
  element->print(stderr, actual);
  fputs(" != ", stderr);
  element->print(stderr, expected);
  fprintf(stderr, " offset = %" PRId64 "\n", offset);
}

static void compare_from(Comparison *comparison, int dimension, int64_t offset) {
  Unranked shape = comparison->actual;
  if (dimension == shape.rank)
    compare_element(comparison, offset);
  else
    for (int64_t i = 0; i < sizes_of(shape)[dimension]; i++)
      compare_from(comparison, dimension + 1, offset + i * strides_of(shape)[dimension]);
}

static bool have_same_layout(Unranked a, Unranked b) {
  return a.rank == b.rank && a.ranked->offset == b.ranked->offset &&
         memcmp(a.ranked->extents, b.ranked->extents, 2 * (size_t)a.rank * sizeof(int64_t)) == 0;
}

/* The number of elements that differ, or -1 if the layouts do. */
static int64_t compare(const Element *element, Unranked actual, Unranked expected) {
  if (!have_same_layout(actual, expected)) {
    print_shape(stderr, "", actual, "\n");
    print_shape(stderr, "", expected, "\n");
    return -1;
  }
  Comparison comparison = {element, actual, expected, 0};
  compare_from(&comparison, 0, actual.ranked->offset);
  return comparison.differences;
}

/* The functions that programs call */

#define UNRANKED_FUNCTIONS(NAME)                                                                   \
  EXPORT(void printMemref##NAME(int64_t rank, Ranked *ranked)) {                                   \
    print_memref("Unranked Memref ", &NAME##_element, (Unranked){rank, ranked});                   \
  }                                                                                                \
  EXPORT(void _mlir_ciface_printMemref##NAME(const Unranked *memref)) {                            \
    printMemref##NAME(memref->rank, memref->ranked);                                               \
  }                                                                                                \
  EXPORT(void _mlir_ciface_printMemrefShape##NAME(const Unranked *memref)) {                       \
    print_shape(stdout, "Unranked Memref ", *memref, "\n");                                        \
  }                                                                                                \
  EXPORT(int64_t verifyMemRef##NAME(int64_t rank, Ranked *actual, Ranked *expected)) {             \
    return compare(&NAME##_element, (Unranked){rank, actual}, (Unranked){rank, expected});         \
  }                                                                                                \
  EXPORT(                                                                                          \
      int64_t _mlir_ciface_verifyMemRef##NAME(const Unranked *actual, const Unranked *expected)) { \
    return compare(&NAME##_element, *actual, *expected);                                           \
  }

UNRANKED_FUNCTIONS(I8)
UNRANKED_FUNCTIONS(I16)
UNRANKED_FUNCTIONS(I32)
UNRANKED_FUNCTIONS(I64)
UNRANKED_FUNCTIONS(Ind)
UNRANKED_FUNCTIONS(F16)
UNRANKED_FUNCTIONS(BF16)
UNRANKED_FUNCTIONS(F32)
UNRANKED_FUNCTIONS(F64)
UNRANKED_FUNCTIONS(C32)
UNRANKED_FUNCTIONS(C64)

#define RANKED_FUNCTION(suffix, rank, NAME)                                                        \
  EXPORT(void _mlir_ciface_printMemref##suffix(Ranked *memref)) {                                  \
    print_memref("Memref ", &NAME##_element, (Unranked){rank, memref});                            \
  }

RANKED_FUNCTION(0dF32, 0, F32)
RANKED_FUNCTION(1dF32, 1, F32)
RANKED_FUNCTION(2dF32, 2, F32)
RANKED_FUNCTION(3dF32, 3, F32)
RANKED_FUNCTION(4dF32, 4, F32)
RANKED_FUNCTION(1dI8, 1, I8)
RANKED_FUNCTION(1dI32, 1, I32)
RANKED_FUNCTION(1dI64, 1, I64)
RANKED_FUNCTION(1dInd, 1, Ind)
RANKED_FUNCTION(1dF64, 1, F64)
RANKED_FUNCTION(1dC32, 1, C32)
RANKED_FUNCTION(1dC64, 1, C64)
RANKED_FUNCTION(Vector4x4xf32, 2, four_by_four)
