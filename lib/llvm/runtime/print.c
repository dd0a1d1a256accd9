/* Printing numbers and punctuation, mostly for vector.print. */
#include "llvm/runtime/runtime.h"

#include <inttypes.h>

EXPORT(void printI64(int64_t value)) {
  printf("%" PRId64, value);
}

EXPORT(void printU64(uint64_t value)) {
  printf("%" PRIu64, value);
}

EXPORT(void printF64(double value)) {
  printf("%g", value);
}

EXPORT(void printF32(float value)) {
  printF64(value);
}

EXPORT(void printF16(uint16_t bits)) {
  printF64(cn_runtime_f16_value(bits));
}

EXPORT(void printBF16(uint16_t bits)) {
  printF64(cn_runtime_bf16_value(bits));
}

EXPORT(void printString(const char *text)) {
  fputs(text, stdout);
}

EXPORT(void printOpen(void)) {
  printString("( ");
}

EXPORT(void printClose(void)) {
  printString(" )");
}

EXPORT(void printComma(void)) {
  printString(", ");
}

EXPORT(void printNewline(void)) {
  putchar('\n');
}

EXPORT(void printFlops(double flops)) {
  fprintf(stderr, "%f GFLOPS\n", flops / 1e9);
}
