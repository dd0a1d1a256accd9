/* A value or a constant, and lists such as `[4, %n, 1]` that mix the two. */
#pragma once

#include <cairn/range.h>

CN_BEGIN_DECLS

/* At most one member is set. */
typedef struct CnMixed {
  CnValue *value;
  CnAttr *attr;
} CnMixed;

typedef CN_VEC(CnMixed) CnMixedVec;

typedef struct CnMixedList {
  const CnMixed *data;
  size_t size;
} CnMixedList;

CnMixed cn_mixed_value(CnValue *value);
CnMixed cn_mixed_attr(CnAttr *attr);
CnMixed cn_mixed_index(CnContext *context, int64_t value);

/* The constant if `value` is one, otherwise `value`. */
CnMixed cn_mixed_of(CnValue *value);

/* Whether `mixed` is an integer attribute or a constant integer value; if so, stores it. */
bool cn_mixed_constant(CnMixed mixed, int64_t *result);

/* Whether `mixed` is the constant `value`. */
bool cn_mixed_is(CnMixed mixed, int64_t value);

/* Whether both are the same value or equal integer constants. */
bool cn_mixed_equal(CnMixed a, CnMixed b);

/* Appends `statics` as index attributes, with the next of `dynamics` for each CN_DYNAMIC. */
void cn_mixed_join(CnContext *context, CnI64s statics, CnValues dynamics, CnMixedVec *list);

/* The inverse of cn_mixed_join. `dynamics` may be nullptr. */
void cn_mixed_split(CnMixedList list, CnI64Vec *statics, CnValueVec *dynamics);

/* Turns the constant values of `list` that are at least `minimum` into attributes. Returns whether
 * there were any. */
bool cn_mixed_fold_constants(CnMixedVec *list, int64_t minimum);

CN_END_DECLS
