/* Borrowed views of values and of types.
 *
 * One view covers an op's operands, its results, a block's arguments or a plain array, and the
 * types of any of them, without a copy. It is valid until what it views changes size. All zeros is
 * an empty view. */
#pragma once

#include <cairn/handles.h>

CN_BEGIN_DECLS

/* Only `size` is public. Element i is reached from `base + i * stride` through `hops` pointers. */
typedef struct CnValues {
  const char *base;
  uint32_t size;
  int16_t stride;
  uint16_t hops;
} CnValues;

/* Like CnValues. A value starts with its type, so its types are one hop further. */
typedef struct CnTypes {
  const char *base;
  uint32_t size;
  int16_t stride;
  uint16_t hops;
} CnTypes;

#define CN_NO_VALUES ((CnValues){})
#define CN_NO_TYPES ((CnTypes){})

/* The view of `size` values at `array`. */
static inline CnValues cn_values(CnValue *const *array, size_t size) {
  CnValues values = {(const char *)array, (uint32_t)size, sizeof(CnValue *), 1};
  return values;
}

/* The view of `size` types at `array`. */
static inline CnTypes cn_types(CnType *const *array, size_t size) {
  CnTypes types = {(const char *)array, (uint32_t)size, sizeof(CnType *), 1};
  return types;
}

/* The view of a vector's values. */
static inline CnValues cn_values_of(const CnValueVec *vec) {
  return cn_values(vec->data, vec->size);
}

/* The view of a vector's types. */
static inline CnTypes cn_types_of(const CnTypeVec *vec) {
  return cn_types(vec->data, vec->size);
}

/* Views of the listed values or types, valid to the end of the scope. */
#define CN_VALUES(...)                                                                             \
  cn_values((CnValue *const[]){__VA_ARGS__}, CN_COUNT_OF(((CnValue *const[]){__VA_ARGS__})))
#define CN_TYPES(...)                                                                              \
  cn_types((CnType *const[]){__VA_ARGS__}, CN_COUNT_OF(((CnType *const[]){__VA_ARGS__})))

/* The value at `index`. */
static inline CnValue *cn_value_at(CnValues values, size_t index) {
  assert(index < values.size);
  const char *at = values.base + (ptrdiff_t)index * values.stride;
  return values.hops ? *(CnValue *const *)at : (CnValue *)at;
}

/* The type at `index`. */
static inline CnType *cn_type_at(CnTypes types, size_t index) {
  assert(index < types.size);
  const char *at = types.base + (ptrdiff_t)index * types.stride;
  return types.hops == 1 ? *(CnType *const *)at : *(CnType **)*(CnValue *const *)at;
}

/* The types of `values`. */
static inline CnTypes cn_values_types(CnValues values) {
  CnTypes types = {values.base, values.size, values.stride, (uint16_t)(values.hops + 1)};
  return types;
}

/* `count` values from `first` on. */
CnValues cn_values_slice(CnValues values, size_t first, size_t count);

/* The values after the first `count`. */
CnValues cn_values_drop(CnValues values, size_t count);

/* `count` types from `first` on. */
CnTypes cn_types_slice(CnTypes types, size_t first, size_t count);

/* Whether both views hold the same elements in the same order. */
bool cn_values_equal(CnValues a, CnValues b);
bool cn_types_equal(CnTypes a, CnTypes b);

/* The index of the first `value`, or -1. */
int cn_values_find(CnValues values, const CnValue *value);

/* Appends the elements of a view of something other than `vec`. */
void cn_append_values(CnValueVec *vec, CnValues values);
void cn_append_types(CnTypeVec *vec, CnTypes types);

/* Loops with `value` set to each element of a view; `value##_index` is its position. */
#define CN_FOR_EACH_VALUE(value, values)                                                           \
  CN_FOR_EACH_IN_VIEW(CnValues, CnValue, cn_value_at, value, values)

/* Loops with `type` set to each element of a view; `type##_index` is its position. */
#define CN_FOR_EACH_TYPE(type, types) CN_FOR_EACH_IN_VIEW(CnTypes, CnType, cn_type_at, type, types)

/* The outer loops run once and only declare, so that `break` and `continue` work as usual. */
#define CN_FOR_EACH_IN_VIEW(View, Element, at, name, view)                                         \
  for (View name##_view = (view), *name##_once = &name##_view; name##_once; name##_once = nullptr) \
    for (Element *name = nullptr; name##_once; name##_once = nullptr)                              \
      for (uint32_t name##_index = 0;                                                              \
           name##_index < name##_view.size && (name = at(name##_view, name##_index), true);        \
           name##_index++)

CN_END_DECLS
