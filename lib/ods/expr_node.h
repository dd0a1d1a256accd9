/* Expression trees as they lie in an image. Equal subtrees are shared. */
#pragma once

#include "ods/image.h"

/* The static type of an expression. The letters are those of the signatures in
 * "ods/expr_names.inc". */
typedef enum CnSort {
  CN_SORT_ANY = 0,
  CN_SORT_VOID = 'v',
  CN_SORT_NULL = '0',
  CN_SORT_BOOL = 'b',
  CN_SORT_INT = 'i', /* Enums too. */
  CN_SORT_DOUBLE = 'd',
  CN_SORT_STRING = 's',
  CN_SORT_APINT = 'N',   /* Held as an integer attribute. */
  CN_SORT_APFLOAT = 'F', /* Held as a float attribute. */
  CN_SORT_MAP = 'M',     /* Held as an affine map attribute. */
  CN_SORT_TYPE = 'T',
  CN_SORT_ATTR = 'A',
  CN_SORT_VALUE = 'V',
  CN_SORT_OP = 'O',
  CN_SORT_REGION = 'R',
  CN_SORT_BLOCK = 'B',
  CN_SORT_LOC = 'L',
  CN_SORT_BUILDER = 'U',
  CN_SORT_CONTEXT = 'C',
  CN_SORT_LIST = 0x80, /* A flag on the sort of the elements. */
} CnSort;

typedef enum CnExprCode {
  CN_EXPR_CONSTANT, /* `number`, as the bits of any sort that fits a word. */
  CN_EXPR_STRING,   /* `text`. */
  CN_EXPR_LIST,     /* Of the arguments. */
  CN_EXPR_INPUT,    /* The input at `number`. */
  CN_EXPR_LOCAL,    /* The local at `number`. */
  CN_EXPR_CONTEXT,
  CN_EXPR_BUILDER, /* nullptr unless the evaluation has one. */
  CN_EXPR_AND,
  CN_EXPR_OR,
  CN_EXPR_CHOOSE,
  /* These evaluate the second argument with the local at `number` set to each element of the first.
   */
  CN_EXPR_COUNT_IF,
  CN_EXPR_MAP,
  /* The types of a group, or the attribute in a slot, at `number` in the CnExprSubject. */
  CN_EXPR_OPERAND_TYPES,
  CN_EXPR_RESULT_TYPES,
  CN_EXPR_SUBJECT_SLOT,
  CN_EXPR_NATIVE, /* Calls the CnExprThunk at the CnImageNative `number`. */
#define CN_EXPR_NAME(code, names, signature, guard, result) CN_EXPR_##code,
#include "ods/expr_names.inc"
#undef CN_EXPR_NAME
} CnExprCode;

enum { CN_EXPR_MAX_LOCALS = 16, CN_EXPR_MAX_ARGUMENTS = 8 };

typedef struct CnExprNode {
  uint16_t code;     /* CnExprCode. */
  uint16_t non_null; /* A bit per argument: the evaluation fails if that one is nullptr. */
  uint32_t argument_count;
  union {
    int64_t number;
    CnImageStr text;
  };
  CnImageExpr arguments[];
} CnExprNode;
