/* Views of values and types. */
#include <cairn/range.h>

CnValues cn_values_slice(CnValues values, size_t first, size_t count) {
  assert(first + count <= values.size);
  if (count)
    values.base += (ptrdiff_t)first * values.stride;
  values.size = (uint32_t)count;
  return values;
}

CnValues cn_values_drop(CnValues values, size_t count) {
  return cn_values_slice(values, count, values.size - count);
}

CnTypes cn_types_slice(CnTypes types, size_t first, size_t count) {
  assert(first + count <= types.size);
  if (count)
    types.base += (ptrdiff_t)first * types.stride;
  types.size = (uint32_t)count;
  return types;
}

bool cn_values_equal(CnValues a, CnValues b) {
  if (a.size != b.size)
    return false;
  for (uint32_t i = 0; i < a.size; i++)
    if (cn_value_at(a, i) != cn_value_at(b, i))
      return false;
  return true;
}

bool cn_types_equal(CnTypes a, CnTypes b) {
  if (a.size != b.size)
    return false;
  for (uint32_t i = 0; i < a.size; i++)
    if (cn_type_at(a, i) != cn_type_at(b, i))
      return false;
  return true;
}

int cn_values_find(CnValues values, const CnValue *value) {
  for (uint32_t i = 0; i < values.size; i++)
    if (cn_value_at(values, i) == value)
      return (int)i;
  return -1;
}

void cn_append_values(CnValueVec *vec, CnValues values) {
  for (uint32_t i = 0; i < values.size; i++)
    cn_vec_push(vec, cn_value_at(values, i));
}

void cn_append_types(CnTypeVec *vec, CnTypes types) {
  for (uint32_t i = 0; i < types.size; i++)
    cn_vec_push(vec, cn_type_at(types, i));
}
