/* The untyped side of vectors, and spans of integers. */
#include <cairn/vec.h>

#include <string.h>

enum { MIN_CAPACITY = 4, MAX_CAPACITY = CN_VEC_BORROWED - 1 };

static char *element(const CnRawVec *vec, size_t index, size_t element_size) {
  return (char *)vec->data + index * element_size;
}

[[gnu::noinline]] void cn_raw_vec_grow(CnRawVec *vec, size_t count, size_t element_size) {
  if (count > MAX_CAPACITY)
    cn_out_of_memory();
  size_t doubled = (size_t)(vec->capacity & ~CN_VEC_BORROWED) * 2;
  size_t capacity = CN_MAX(CN_MIN(doubled, (size_t)MAX_CAPACITY), count);
  capacity = CN_MAX(capacity, (size_t)MIN_CAPACITY);
  if (vec->capacity & CN_VEC_BORROWED) {
    void *heap = cn_realloc(nullptr, capacity, element_size);
    vec->data = vec->size ? memcpy(heap, vec->data, vec->size * element_size) : heap;
  } else {
    vec->data = cn_realloc(vec->data, capacity, element_size);
  }
  vec->capacity = (uint32_t)capacity;
}

void cn_raw_vec_insert(CnRawVec *vec, size_t index, const void *items, size_t count,
                       size_t element_size) {
  assert(index <= vec->size);
  if (count == 0)
    return;
  cn_raw_vec_reserve(vec, vec->size + count, element_size);
  char *gap = element(vec, index, element_size);
  if (index < vec->size)
    memmove(gap + count * element_size, gap, (vec->size - index) * element_size);
  memcpy(gap, items, count * element_size);
  vec->size += (uint32_t)count;
}

void cn_raw_vec_erase(CnRawVec *vec, size_t index, size_t count, size_t element_size) {
  assert(index + count <= vec->size);
  if (count == 0)
    return;
  vec->size -= (uint32_t)count;
  char *gap = element(vec, index, element_size);
  memmove(gap, gap + count * element_size, (vec->size - index) * element_size);
}

void cn_raw_vec_resize(CnRawVec *vec, size_t count, size_t element_size) {
  cn_raw_vec_reserve(vec, count, element_size);
  if (count > vec->size)
    memset(element(vec, vec->size, element_size), 0, (count - vec->size) * element_size);
  vec->size = (uint32_t)count;
}

void cn_raw_vec_free(void *vec) {
  CnRawVec *raw = vec;
  if (!(raw->capacity & CN_VEC_BORROWED))
    cn_free(raw->data);
  *raw = (CnRawVec){};
}

bool cn_i64s_equal(CnI64s a, CnI64s b) {
  return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size * sizeof *a.data) == 0);
}

bool cn_i64s_contain(CnI64s span, int64_t value) {
  for (size_t i = 0; i < span.size; i++)
    if (span.data[i] == value)
      return true;
  return false;
}
