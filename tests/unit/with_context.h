/* A group fixture that gives each test a context in `*state`. */
#pragma once

#include <cairn/context.h>

static inline int create_context(void **state) {
  *state = cn_context_create();
  return 0;
}

static inline int destroy_context(void **state) {
  cn_context_destroy(*state);
  return 0;
}
