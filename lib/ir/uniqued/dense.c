/* Dense elements and dense strings. The first part of either is its type. The bytes of dense
 * elements are a CnStr of their contents, which are uniqued apart so that attributes can share
 * them. The other parts of dense strings are their string attributes. */
#include "ir/uniqued/elements.h"
#include "ir/uniqued/table.h"
#include <stdckdint.h>

static CnType *element_of(const CnAttr *attr) {
  return cn_element_type(attr->parts[0]);
}

bool cn_is_elements_type(const CnType *type) {
  return cn_type_element_count(type) != CN_DYNAMIC;
}

/* Whether `size` bytes are one element of `type`, or all of them. */
static bool suits_type(const CnType *type, size_t size) {
  assert(cn_is_elements_type(type));
  size_t element_size = cn_scalar_size(cn_element_type(type));
  size_t total;
  return size == element_size ||
         (!ckd_mul(&total, cn_type_element_count(type), element_size) && size == total);
}

static CnAttr *with_contents(CnType *type, CnStr contents) {
  assert(suits_type(type, contents.size));
  return cn_unique_attr(cn_type_context(type), CN_ATTR_DENSE_ELEMENTS, &type, 1, &contents,
                        sizeof contents);
}

static CnAttr *dense_elements(CnType *type, CnStr bytes, void *block) {
  assert(suits_type(type, bytes.size));
  size_t size = cn_scalar_size(cn_element_type(type));
  /* All elements are equal exactly when the bytes equal themselves shifted by one element. */
  if (bytes.size > size && memcmp(bytes.data, bytes.data + size, bytes.size - size) == 0)
    bytes.size = size;
  return with_contents(type, cn_unique_bytes(cn_type_context(type), bytes, block));
}

CnAttr *cn_dense_from_bytes(CnType *type, const void *bytes, size_t size) {
  return dense_elements(type, cn_str_of(bytes, size), nullptr);
}

CnAttr *cn_dense_from_block(CnType *type, void *block, size_t size) {
  return dense_elements(type, cn_str_of(block, size), block);
}

CnAttr *cn_dense_from_scalars(CnType *type, const CnScalar *scalars, size_t count) {
  CnType *element = cn_element_type(type);
  size_t size = cn_scalar_size(element);
  char *block = cn_realloc(nullptr, count, size);
  for (size_t i = 0; i < count; i++)
    cn_scalar_store(element, scalars[i], block + i * size);
  return cn_dense_from_block(type, block, count * size);
}

static void store_attr(const CnType *element, const CnAttr *attr, char *bytes) {
  if (cn_is_complex(element)) {
    CnType *part = cn_complex_type_element(element);
    CnAttrs parts = cn_array_attr_elements(attr);
    assert(parts.size == 2);
    store_attr(part, parts.data[0], bytes);
    store_attr(part, parts.data[1], bytes + cn_scalar_size(part));
  } else if (cn_is_float(element)) {
    cn_scalar_store(element, (CnScalar){.real = cn_float_attr_value(attr)}, bytes);
  } else {
    cn_scalar_store(element, (CnScalar){.integer = cn_integer_attr_value(attr)}, bytes);
  }
}

CnAttr *cn_stored_element_attr(CnType *element, const char *bytes) {
  if (cn_is_complex(element)) {
    CnType *part = cn_complex_type_element(element);
    CnAttr *real = cn_stored_element_attr(part, bytes);
    CnAttr *imaginary = cn_stored_element_attr(part, bytes + cn_scalar_size(part));
    return cn_array_attr(cn_type_context(element), CN_ATTRS(real, imaginary));
  }
  CN_LOCAL_ARENA(scratch);
  CnScalar scalar = cn_scalar_load(element, bytes, &scratch);
  return cn_is_float(element) ? cn_float_attr(element, scalar.real)
                              : cn_integer_attr(element, scalar.integer);
}

static CnAttr *strings_from_attrs(CnType *type, CnAttrs elements) {
  CN_LOCAL_ARENA(scratch);
  CnStr *strings = CN_NEW_ARRAY(&scratch, CnStr, elements.size);
  for (size_t i = 0; i < elements.size; i++)
    strings[i] = cn_string_attr_value(elements.data[i]);
  return cn_dense_strings_attr(type, strings, elements.size);
}

CnAttr *cn_dense_from_attrs(CnType *type, CnAttrs elements) {
  CnType *element = cn_element_type(type);
  if (!cn_is_scalar_type(element))
    return strings_from_attrs(type, elements);
  size_t size = cn_scalar_size(element);
  char *block = cn_realloc(nullptr, elements.size, size);
  for (size_t i = 0; i < elements.size; i++)
    store_attr(element, elements.data[i], block + i * size);
  return cn_dense_from_block(type, block, elements.size * size);
}

CnAttr *cn_splat_attr(CnType *type, CnAttr *element) {
  return cn_dense_from_attrs(type, CN_ATTRS(element));
}

CnStr cn_dense_bytes(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_DENSE_ELEMENTS));
  return *(const CnStr *)CN_BYTES_OF(attr);
}

static const char *stored_element(const CnAttr *attr, size_t index) {
  CnStr bytes = cn_dense_bytes(attr);
  size_t size = cn_scalar_size(element_of(attr));
  assert(bytes.size == size || index < cn_elements_count(attr));
  return bytes.size == size ? bytes.data : bytes.data + index * size;
}

CnScalar cn_dense_scalar(const CnAttr *attr, size_t index, CnArena *scratch) {
  return cn_scalar_load(element_of(attr), stored_element(attr, index), scratch);
}

/* The packed form */

static bool is_one_bit(const CnType *element) {
  return cn_is_integer(element) && cn_type_width(element) == 1;
}

/* One byte with all its bits alike is a splat, as is any one byte for a single element. */
static CnAttr *unpack_bits(CnType *type, const uint8_t *packed, size_t size) {
  size_t count = (size_t)cn_type_element_count(type);
  if (size == 1 && (packed[0] == 0 || packed[0] == UINT8_MAX || count == 1))
    return cn_dense_from_bytes(type, &(bool){packed[0] & 1}, 1);
  if (size != (count + 7) / 8)
    return nullptr;
  bool *bits = cn_alloc(count);
  for (size_t i = 0; i < count; i++)
    bits[i] = (packed[i / 8] >> (i % 8)) & 1;
  return cn_dense_from_block(type, bits, count);
}

static void clear_spare_bits(const CnType *element, uint8_t *bytes, size_t size) {
  const CnType *number = cn_is_complex(element) ? cn_complex_type_element(element) : element;
  unsigned used = cn_type_width(number) % 8;
  size_t stride = cn_scalar_size(number);
  for (size_t end = stride; used && end <= size; end += stride)
    bytes[end - 1] &= (uint8_t)((1U << used) - 1);
}

CnAttr *cn_dense_from_packed(CnType *type, void *block, size_t size) {
  assert(cn_is_elements_type(type));
  CnType *element = cn_element_type(type);
  if (!is_one_bit(element) && suits_type(type, size)) {
    clear_spare_bits(element, block, size);
    return cn_dense_from_block(type, block, size);
  }
  CnAttr *attr = is_one_bit(element) ? unpack_bits(type, block, size) : nullptr;
  cn_free(block);
  return attr;
}

CnStr cn_dense_packed_bytes(const CnAttr *attr, CnArena *scratch) {
  CnStr bytes = cn_dense_bytes(attr);
  if (!is_one_bit(element_of(attr)))
    return bytes;
  if (cn_is_splat(attr))
    return cn_str_of(bytes.data[0] ? "\xFF" : "", 1);
  size_t size = (bytes.size + 7) / 8;
  uint8_t *packed = CN_NEW_ARRAY(scratch, uint8_t, size);
  for (size_t i = 0; i < bytes.size; i++)
    packed[i / 8] |= (uint8_t)(bytes.data[i] << (i % 8));
  return cn_str_of((const char *)packed, size);
}

/* Dense strings */

static CnAttr *with_strings(CnType *type, CnAttrs strings) {
  assert(strings.size == 1 || (int64_t)strings.size == cn_type_element_count(type));
  CN_LOCAL_VEC(CN_VEC(void *), parts);
  cn_vec_push(&parts, type);
  CN_FOR_EACH_ITEM (string, strings)
    cn_vec_push(&parts, *string);
  return cn_unique_attr(cn_type_context(type), CN_ATTR_DENSE_STRINGS, parts.data, parts.size,
                        nullptr, 0);
}

static CnAttrs strings_of(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_DENSE_STRINGS));
  return (CnAttrs){(CnAttr *const *)attr->parts + 1, attr->header.part_count - 1};
}

CnAttr *cn_dense_strings_attr(CnType *type, const CnStr *strings, size_t count) {
  assert(cn_is_elements_type(type));
  CN_LOCAL_VEC(CnAttrVec, attrs);
  bool all_equal = true;
  for (size_t i = 0; i < count; i++) {
    cn_vec_push(&attrs, cn_string_attr(cn_type_context(type), strings[i]));
    all_equal &= attrs.data[i] == attrs.data[0];
  }
  return with_strings(type, (CnAttrs){attrs.data, all_equal ? CN_MIN(count, 1) : count});
}

CnStr cn_dense_string(const CnAttr *attr, size_t index) {
  CnAttrs strings = strings_of(attr);
  assert(strings.size == 1 || index < strings.size);
  return cn_string_attr_value(strings.data[strings.size == 1 ? 0 : index]);
}

/* Either */

bool cn_is_dense(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_DENSE_ELEMENTS) || cn_is_attr(attr, CN_ATTR_DENSE_STRINGS);
}

bool cn_is_splat(const CnAttr *attr) {
  if (cn_is_attr(attr, CN_ATTR_DENSE_STRINGS))
    return strings_of(attr).size == 1;
  return cn_is_attr(attr, CN_ATTR_DENSE_ELEMENTS) &&
         cn_dense_bytes(attr).size == cn_scalar_size(element_of(attr));
}

CnAttr *cn_dense_element(const CnAttr *attr, size_t index) {
  if (cn_is_attr(attr, CN_ATTR_DENSE_STRINGS))
    return cn_typed_string_attr(element_of(attr), cn_dense_string(attr, index));
  return cn_stored_element_attr(element_of(attr), stored_element(attr, index));
}

CnAttr *cn_splat_value(const CnAttr *attr) {
  return cn_is_splat(attr) ? cn_dense_element(attr, 0) : nullptr;
}

CnAttr *cn_dense_reshape(const CnAttr *attr, CnType *type) {
  if (cn_is_attr(attr, CN_ATTR_DENSE_STRINGS))
    return with_strings(type, strings_of(attr));
  assert(cn_scalar_size(cn_element_type(type)) == cn_scalar_size(element_of(attr)));
  return with_contents(type, cn_dense_bytes(attr));
}
