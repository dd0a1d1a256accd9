/* Lists of words. */
#include "ir/expr/lists.h"

#include <cairn/elements.h>
#include <cairn/region.h>

CnWord *cn_new_words(CnArena *scratch, size_t size, CnWord *list) {
  CnWord *items = cn_arena_alloc(scratch, size * sizeof *items);
  *list = (CnWord){.items = items, .size = size};
  return items;
}

/* The body of a function that returns the words `element`, for each `i` below `count`. */
#define RETURN_WORDS(count, ...)                                                                   \
  CnWord list;                                                                                     \
  CnWord *items = cn_new_words(scratch, count, &list);                                             \
  for (size_t i = 0; i < list.size; i++)                                                           \
    items[i] = (CnWord){__VA_ARGS__};                                                              \
  return list

CnWord cn_words_of_numbers(CnArena *scratch, CnI64s numbers) {
  RETURN_WORDS(numbers.size, .number = numbers.data[i]);
}

CnWord cn_words_of_types(CnArena *scratch, CnTypes types) {
  RETURN_WORDS(types.size, .pointer = cn_type_at(types, i));
}

CnWord cn_words_of_values(CnArena *scratch, CnValues values) {
  RETURN_WORDS(values.size, .pointer = cn_value_at(values, i));
}

CnWord cn_words_of_attrs(CnArena *scratch, CnAttrs attrs) {
  RETURN_WORDS(attrs.size, .pointer = attrs.data[i]);
}

CnWord cn_words_of_blocks(CnArena *scratch, const CnRegion *region) {
  CN_LOCAL_VEC(CnBlockVec, blocks);
  CN_FOR_EACH_BLOCK (block, region)
    cn_vec_push(&blocks, block);
  RETURN_WORDS(blocks.size, .pointer = blocks.data[i]);
}

static int64_t array_element(const CnAttr *array, size_t index) {
  CnInt element = cn_dense_array_scalar(array, index, nullptr).integer;
  return element.width == 1 ? (int64_t)cn_int_low_u64(element) : cn_int_low_i64(element);
}

CnWord cn_words_of_int_array(CnArena *scratch, const CnAttr *array) {
  RETURN_WORDS(cn_dense_array_size(array), .number = array_element(array, i));
}

CnI64s cn_words_to_numbers(CnArena *scratch, CnWord list) {
  int64_t *numbers = CN_NEW_ARRAY(scratch, int64_t, list.size);
  for (size_t i = 0; i < list.size; i++)
    numbers[i] = list.items[i].number;
  return cn_i64s(numbers, list.size);
}

const bool *cn_words_to_flags(CnArena *scratch, CnWord list) {
  bool *flags = CN_NEW_ARRAY(scratch, bool, list.size);
  for (size_t i = 0; i < list.size; i++)
    flags[i] = list.items[i].number;
  return flags;
}

CnAttrs cn_words_to_attrs(CnArena *scratch, CnWord list) {
  CnAttr **attrs = CN_NEW_ARRAY(scratch, CnAttr *, list.size);
  for (size_t i = 0; i < list.size; i++)
    attrs[i] = list.items[i].pointer;
  return (CnAttrs){attrs, list.size};
}

CnAttr *cn_words_to_int_array(CnArena *scratch, CnType *type, CnWord list) {
  size_t size = cn_scalar_size(type);
  char *bytes = cn_arena_alloc_zeroed(scratch, list.size, size);
  for (size_t i = 0; i < list.size; i++) {
    CnScalar element = {cn_int_from_i64(scratch, cn_type_width(type), list.items[i].number)};
    cn_scalar_store(type, element, bytes + (i * size));
  }
  return cn_dense_array_attr(type, bytes, list.size);
}

CnAttr *cn_words_to_number_attrs(CnArena *scratch, CnType *type, CnWord list) {
  CN_LOCAL_VEC(CnAttrVec, attrs);
  for (size_t i = 0; i < list.size; i++)
    cn_vec_push(&attrs, cn_int_attr(type, list.items[i].number));
  return cn_array_attr(cn_type_context(type), CN_SPAN(CnAttrs, attrs));
}
