/* Clocks, and what cairn-run calls around a program's entry. */
#include "llvm/runtime/runtime.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>

EXPORT(int64_t _mlir_ciface_nanoTime(void)) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

EXPORT(double rtclock(void)) {
  return (double)_mlir_ciface_nanoTime() / 1e9;
}

/* Flushing is not safe in a handler, but the process is lost anyway, and what it printed last, such
 * as the message of an assertion, is what explains that. */
static void flush_and_die(int number) {
  fflush(stdout);
  raise(number);
}

/* Sees to it that a crash, even from a full stack, loses no output. */
EXPORT(void cn_runtime_begin(void)) {
  static const int crashes[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};
  static char handler_stack[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, nullptr);
  struct sigaction action = {.sa_handler = flush_and_die, .sa_flags = SA_ONSTACK | SA_RESETHAND};
  for (size_t i = 0; i < CN_COUNT_OF(crashes); i++)
    sigaction(crashes[i], &action, nullptr);
}

void cn_runtime_print_float(double value, int32_t exact) {
  char text[32];
  snprintf(text, sizeof text, "%e", value);
  printf("%.*e\n", exact && strtod(text, nullptr) != value ? 16 : 6, value);
}

int32_t cn_runtime_end() {
  if (fflush(stdout) == 0 && !ferror(stdout))
    return 0;
  perror("error: cannot write the program's output");
  return 1;
}
