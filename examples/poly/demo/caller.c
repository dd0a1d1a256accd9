/* Calls the machine code that squares.mlir becomes. */
#include <inttypes.h>
#include <stdio.h>

int32_t squares_at(int32_t a, int32_t b, int32_t x);

int main() {
  printf("%" PRId32 "\n", squares_at(5, 7, 2));
  return 0;
}
