/* The builtin types. Constructors assert that their arguments are valid. Every `cn_is_*` accepts
 * nullptr and says false. */
#pragma once

#include <cairn/float.h>
#include <cairn/range.h>

CN_BEGIN_DECLS

typedef enum CnTypeKind {
  CN_TYPE_INTEGER,
  CN_TYPE_INDEX,
  CN_TYPE_FLOAT,
  CN_TYPE_COMPLEX,
  CN_TYPE_NONE,
  CN_TYPE_FUNCTION,
  CN_TYPE_TUPLE,
  CN_TYPE_VECTOR,
  CN_TYPE_RANKED_TENSOR,
  CN_TYPE_UNRANKED_TENSOR,
  CN_TYPE_MEMREF,
  CN_TYPE_UNRANKED_MEMREF,
  CN_TYPE_OPAQUE,  /* Of an unknown dialect, kept as text. */
  CN_TYPE_DIALECT, /* Defined by a TypeDef; see <cairn/data.h>. */
} CnTypeKind;

typedef enum CnSignedness { CN_SIGNLESS, CN_SIGNED, CN_UNSIGNED } CnSignedness;

/* The width in which constants of type index are stored. */
enum { CN_INDEX_WIDTH = 64 };

CnTypeKind cn_type_kind(const CnType *type);
CnContext *cn_type_context(const CnType *type);

/* The signless integer type of `width` bits. */
CnType *cn_int_type(CnContext *context, unsigned width);

/* The integer type of `width` bits and any signedness. */
CnType *cn_integer_type(CnContext *context, unsigned width, CnSignedness signedness);

CnType *cn_index_type(CnContext *context);
CnType *cn_float_type(CnContext *context, CnFloatFormat format);
CnType *cn_none_type(CnContext *context);
CnType *cn_complex_type(CnType *element);
CnType *cn_function_type(CnContext *context, CnTypes inputs, CnTypes results);
CnType *cn_tuple_type(CnContext *context, CnTypes elements);

/* `!dialect<body>`, as text. */
CnType *cn_opaque_type(CnContext *context, CnStr dialect, CnStr body);

bool cn_is_integer(const CnType *type);
bool cn_is_signless(const CnType *type);
bool cn_is_index(const CnType *type);
bool cn_is_float(const CnType *type);
bool cn_is_complex(const CnType *type);
bool cn_is_function_type(const CnType *type);
bool cn_is_tuple(const CnType *type);
bool cn_is_integer_or_index(const CnType *type);
bool cn_is_integer_or_float(const CnType *type);

/* Whether `type` is the signless integer of `width` bits. */
bool cn_is_int(const CnType *type, unsigned width);

/* The bits in an integer or a float, or CN_INDEX_WIDTH for index. */
unsigned cn_type_width(const CnType *type);

/* Of an integer type; index counts as signless. */
CnSignedness cn_type_signedness(const CnType *type);

CnFloatFormat cn_type_float_format(const CnType *type);
CnType *cn_complex_type_element(const CnType *type);
CnTypes cn_function_type_inputs(const CnType *type);
CnTypes cn_function_type_results(const CnType *type);
CnTypes cn_tuple_type_elements(const CnType *type);
CnStr cn_opaque_type_dialect(const CnType *type);
CnStr cn_opaque_type_body(const CnType *type);

CN_END_DECLS
