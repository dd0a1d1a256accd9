/* The elements of `dense<...>` and its kin, converted straight into their stored form. */
#pragma once

#include "text/parse/state.h"

typedef CN_VEC(CnStr) CnLiteralStringVec;

typedef struct CnLiteral {
  CnType *scalar; /* Of an element, or of each part of a complex one. nullptr for strings. */
  bool is_complex;
  bool check_only; /* Accept any element and store nothing. */
  bool is_float;
  CnFloatFormat format;
  size_t scalar_size;
  size_t count;
  CnBuffer bytes;
  CnLiteralStringVec strings;
  CnI64Vec shape;      /* Empty unless there are brackets. */
  uint32_t leaf_depth; /* Within how many the elements are, once there is one. */
} CnLiteral;

/* Declares a literal for elements of the type, or for nullptr one that only checks the syntax. */
#define CN_LOCAL_LITERAL(name, element)                                                            \
  CN_CLEANUP(cn_literal_free) CnLiteral name = cn_literal(element)

CnLiteral cn_literal(CnType *element);
void cn_literal_free(CnLiteral *literal);

/* One element, or lists of them within one another. */
CN_CHECKED bool cn_parse_literal(CnParser *p, CnLiteral *literal);

/* Elements with commas in between. */
CN_CHECKED bool cn_parse_flat_literal(CnParser *p, CnLiteral *literal);

/* The digits of the string token `"0x..."`, which are an even number but not checked. */
CN_CHECKED bool cn_hex_string_digits(CnParser *p, CnStr token, CnStr *digits);

/* Stores the bytes that the digits spell, or reports an error at `position`. */
CN_CHECKED bool cn_decode_hex(CnParser *p, const char *position, CnStr digits, void *bytes);
