/* 16-bit floats, with the conversions that LLVM calls and older C libraries lack. */
#include "llvm/runtime/runtime.h"

#include <math.h>

typedef union Single {
  uint32_t bits;
  float value;
} Single;

float cn_runtime_f16_value(uint16_t bits) {
  int exponent = bits >> 10 & 0x1f, fraction = bits & 0x3ff;
  float magnitude = exponent == 0x1f ? (fraction ? NAN : INFINITY)
                    : exponent       ? ldexpf((float)(fraction | 0x400), exponent - 25)
                                     : ldexpf((float)fraction, -24);
  return copysignf(magnitude, bits >> 15 ? -1 : 1);
}

float cn_runtime_bf16_value(uint16_t bits) {
  return (Single){(uint32_t)bits << 16}.value;
}

/* A bf16 is returned in the low half of a float's register. */
EXPORT(float __truncsfbf2(float value)) {
  uint32_t bits = (Single){.value = value}.bits;
  uint32_t rounded = isnan(value) ? bits | 0x400000 : bits + 0x7fff + (bits >> 16 & 1);
  return (Single){rounded >> 16}.value;
}

/* Rounds to odd first, so that the second rounding gives what a single one would. */
EXPORT(float __truncdfbf2(double value)) {
  Single single = {.value = (float)value};
  if (!isnan(value) && single.value != value)
    single.bits = (single.bits - (fabsf(single.value) > fabs(value))) | 1;
  return __truncsfbf2(single.value);
}
