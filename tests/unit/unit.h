/* cmocka, with the headers that must precede it, and what the unit tests share. */
#pragma once

#include <cairn/buffer.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Asserts that the CnStr `str` is exactly `text`. */
#define assert_str(str, text)                                                                      \
  do {                                                                                             \
    CN_LOCAL_ARENA(scratch);                                                                       \
    assert_string_equal(cn_str_copy(&scratch, str).data, text);                                    \
  } while (0)

/* The next number of a repeatable random sequence. Start `*state` at any seed. */
static inline uint64_t next_random(uint64_t *state) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return *state ^ *state >> 32;
}
