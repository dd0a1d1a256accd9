/* How an expression in a `.td` file passes values to C. Only generated code needs this. */
#pragma once

#include <cairn/range.h>

CN_BEGIN_DECLS

/* One value of any sort. A list is `size` words at `items`. */
typedef struct CnWord {
  union {
    int64_t number;
    double real;
    void *pointer;
    const char *text;
    const struct CnWord *items;
    CnLoc loc;
  };
  size_t size; /* Of a string or a list. */
} CnWord;

/* Calls a user's function with the arguments unpacked. */
typedef CnWord CnExprThunk(const CnWord *arguments);

/* Views of a list of values or of types. */
static inline CnValues cn_word_values(CnWord list) {
  CnValues values = {(const char *)list.items, (uint32_t)list.size, sizeof(CnWord), 1};
  return values;
}

static inline CnTypes cn_word_types(CnWord list) {
  CnTypes types = {(const char *)list.items, (uint32_t)list.size, sizeof(CnWord), 1};
  return types;
}

CN_END_DECLS
