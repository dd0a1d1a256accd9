/* Growable arrays of any element type. */
#pragma once

#include <cairn/memory.h>

CN_BEGIN_DECLS

/* The untyped view of a vector. The top bit of `capacity` marks storage that is not on the heap. */
typedef struct CnRawVec {
  void *data;
  uint32_t size;
  uint32_t capacity;
} CnRawVec;

#define CN_VEC_BORROWED 0x80000000U

/* A vector of `Type`: `typedef CN_VEC(CnOp *) CnOpVec;`. All zeros is empty. Read `data` and
 * `size` directly; lowering `size` drops elements. The macros evaluate `vec` more than once. */
#define CN_VEC(Type)                                                                               \
  union {                                                                                          \
    CnRawVec raw;                                                                                  \
    struct {                                                                                       \
      Type *data;                                                                                  \
      uint32_t size;                                                                               \
    };                                                                                             \
  }

/* Declares an empty vector of the type `Vec` whose first 16 elements are on the stack and which is
 * freed at the end of the scope. */
#define CN_LOCAL_VEC(Vec, name)                                                                    \
  CN_CLEANUP(cn_raw_vec_free) Vec name;                                                            \
  __typeof__(*(name).data) name##_storage[16];                                                     \
  (name).raw = (CnRawVec) {                                                                        \
    name##_storage, 0, 16 | CN_VEC_BORROWED                                                        \
  }

/* Makes room for `count` elements in all. */
#define cn_vec_reserve(vec, count) cn_raw_vec_reserve(&(vec)->raw, count, sizeof *(vec)->data)

/* Appends an element, which may be one of the vector's own. */
#define cn_vec_push(vec, ...)                                                                      \
  do {                                                                                             \
    __typeof__(*(vec)->data) cn_pushed = (__VA_ARGS__);                                            \
    cn_vec_reserve(vec, (size_t)(vec)->size + 1);                                                  \
    (vec)->data[(vec)->size++] = cn_pushed;                                                        \
  } while (0)

/* Removes and returns the last element. */
#define cn_vec_pop(vec) ((vec)->data[--(vec)->size])

/* The last element, as an lvalue. */
#define cn_vec_last(vec) ((vec)->data[(vec)->size - 1])

/* Inserts `count` elements from elsewhere before `index`. */
#define cn_vec_insert(vec, index, items, count)                                                    \
  cn_raw_vec_insert(&(vec)->raw, index, 1 ? (items) : (vec)->data, count, sizeof *(vec)->data)

/* Appends `count` elements from elsewhere. */
#define cn_vec_append(vec, items, count) cn_vec_insert(vec, (vec)->size, items, count)

/* Removes `count` elements from `index` on, keeping the order of the rest. */
#define cn_vec_erase(vec, index, count)                                                            \
  cn_raw_vec_erase(&(vec)->raw, index, count, sizeof *(vec)->data)

/* Sets the size; new elements are zeroed. */
#define cn_vec_resize(vec, count) cn_raw_vec_resize(&(vec)->raw, count, sizeof *(vec)->data)

/* Frees the storage and leaves the vector empty. */
#define cn_vec_free(vec) cn_raw_vec_free(&(vec)->raw)

/* Loops with `item` pointing at each element of a vector or span, which must not grow meanwhile. */
#define CN_FOR_EACH_ITEM(item, items)                                                              \
  for (__typeof__(*(items).data) *item = (items).data,                                             \
                                 *item##_end = item ? item + (items).size : item;                  \
       item != item##_end; item++)

/* The functions behind the macros above. */
void cn_raw_vec_grow(CnRawVec *vec, size_t count, size_t element_size);
void cn_raw_vec_insert(CnRawVec *vec, size_t index, const void *items, size_t count,
                       size_t element_size);
void cn_raw_vec_erase(CnRawVec *vec, size_t index, size_t count, size_t element_size);
void cn_raw_vec_resize(CnRawVec *vec, size_t count, size_t element_size);
void cn_raw_vec_free(void *vec);

static inline void cn_raw_vec_reserve(CnRawVec *vec, size_t count, size_t element_size) {
  if (CN_UNLIKELY(count > (vec->capacity & ~CN_VEC_BORROWED)))
    cn_raw_vec_grow(vec, count, element_size);
}

typedef CN_VEC(bool) CnBoolVec;
typedef CN_VEC(uint32_t) CnIndexVec;
typedef CN_VEC(int64_t) CnI64Vec;

/* Borrowed 64-bit integers: a shape, strides, a permutation. */
typedef struct CnI64s {
  const int64_t *data;
  size_t size;
} CnI64s;

/* The span of `size` integers at `data`. */
static inline CnI64s cn_i64s(const int64_t *data, size_t size) {
  CnI64s span = {data, size};
  return span;
}

/* The span of a vector's elements, valid until the vector changes. */
static inline CnI64s cn_i64s_of(const CnI64Vec *vec) {
  return cn_i64s(vec->data, vec->size);
}

/* The span of the listed integers, valid to the end of the scope. */
#define CN_I64S(...)                                                                               \
  cn_i64s((const int64_t[]){__VA_ARGS__}, CN_COUNT_OF(((const int64_t[]){__VA_ARGS__})))

/* Whether both spans hold the same integers. */
bool cn_i64s_equal(CnI64s a, CnI64s b);

/* Whether `value` is one of the integers. */
bool cn_i64s_contain(CnI64s span, int64_t value);

CN_END_DECLS
