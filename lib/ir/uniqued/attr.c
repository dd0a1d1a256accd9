/* The builtin attributes that hold one thing or a plain list. A typed one has its type as its first
 * part, but for a string of type none. */
#include "ir/definition.h"
#include "ir/uniqued/table.h"

#include <cairn/data.h>

CnAttrKind cn_attr_kind(const CnAttr *attr) {
  return attr->header.kind;
}

CnContext *cn_attr_context(const CnAttr *attr) {
  return attr->header.context;
}

bool cn_is_attr(const CnAttr *attr, CnAttrKind kind) {
  return attr && attr->header.kind == kind;
}

static CnType *self_type(const CnAttr *attr) {
  int32_t index = cn_attr_def(attr)->self_type_parameter;
  return index >= 0 && attr->parts[index] ? cn_type_attr_value(attr->parts[index]) : nullptr;
}

CnType *cn_attr_type(const CnAttr *attr) {
  switch (cn_attr_kind(attr)) {
  case CN_ATTR_INTEGER:
  case CN_ATTR_FLOAT:
  case CN_ATTR_OPAQUE:
  case CN_ATTR_DENSE_ELEMENTS:
  case CN_ATTR_DENSE_STRINGS:
  case CN_ATTR_DENSE_RESOURCE:
  case CN_ATTR_SPARSE_ELEMENTS:
    return attr->parts[0];
  case CN_ATTR_STRING:
    return attr->header.part_count ? attr->parts[0] : cn_none_type(cn_attr_context(attr));
  case CN_ATTR_DIALECT:
    return self_type(attr);
  default:
    return nullptr;
  }
}

CnAttr *cn_unit_attr(CnContext *context) {
  CnCacheSlot *slot = &context->uniquer->unit_attr;
  CnAttr *attr = cn_cached(slot);
  return attr ? attr : cn_unique_into(slot, context, &(CnKey){CN_ATTR_UNIT});
}

/* Integers */

static CnCacheSlot *integer_slot(const CnType *type, CnInt value) {
  CnUniquer *uniquer = cn_type_context(type)->uniquer;
  if (cn_type_signedness(type) != CN_SIGNLESS)
    return nullptr;
  switch (value.width) {
  case 1:
    return &uniquer->bool_attrs[value.word];
  case 32:
    return cn_small_int_slot(uniquer->i32_attrs, (int32_t)value.word);
  case 64:
    return cn_small_int_slot(cn_is_index(type) ? uniquer->index_attrs : uniquer->i64_attrs,
                             (int64_t)value.word);
  default:
    return nullptr;
  }
}

CnAttr *cn_integer_attr(CnType *type, CnInt value) {
  assert(cn_is_integer_or_index(type) && cn_type_width(type) == value.width);
  CnCacheSlot *slot = integer_slot(type, value);
  CnAttr *attr = slot ? cn_cached(slot) : nullptr;
  if (attr)
    return attr;
  size_t size = cn_int_word_count(value.width) * sizeof(uint64_t);
  CnKey key = {CN_ATTR_INTEGER, 0, &type, 1, cn_int_words(&value), size};
  CnContext *context = cn_type_context(type);
  return slot ? cn_unique_into(slot, context, &key) : cn_unique(context, &key);
}

CnAttr *cn_int_attr(CnType *type, int64_t value) {
  unsigned width = cn_type_width(type);
  if (width <= 64)
    return cn_integer_attr(type, cn_int_small(width, (uint64_t)value));
  CN_LOCAL_ARENA(scratch);
  return cn_integer_attr(type, cn_int_from_i64(&scratch, width, value));
}

CnAttr *cn_bool_attr(CnContext *context, bool value) {
  return cn_int_attr(cn_int_type(context, 1), value);
}

bool cn_is_bool_attr(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_INTEGER) && cn_is_int(attr->parts[0], 1);
}

CnAttr *cn_index_attr(CnContext *context, int64_t value) {
  return cn_int_attr(cn_index_type(context), value);
}

CnAttr *cn_i32_attr(CnContext *context, int32_t value) {
  return cn_int_attr(cn_int_type(context, 32), value);
}

CnAttr *cn_i64_attr(CnContext *context, int64_t value) {
  return cn_int_attr(cn_int_type(context, 64), value);
}

CnInt cn_integer_attr_value(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_INTEGER));
  unsigned width = cn_type_width(attr->parts[0]);
  const uint64_t *words = CN_BYTES_OF(attr);
  return width <= 64 ? (CnInt){width, .word = words[0]} : (CnInt){width, .words = words};
}

int64_t cn_int_attr_value(const CnAttr *attr) {
  CnInt value = cn_integer_attr_value(attr);
  CnSignedness signedness = cn_type_signedness(attr->parts[0]);
  bool is_unsigned = signedness == CN_UNSIGNED || (signedness == CN_SIGNLESS && value.width == 1);
  return is_unsigned ? (int64_t)cn_int_low_u64(value) : cn_int_low_i64(value);
}

/* Floats */

CnAttr *cn_float_attr(CnType *type, CnFloat value) {
  assert(cn_type_float_format(type) == value.format);
  uint64_t words[] = {value.low, value.high};
  size_t size = cn_int_word_count(cn_type_width(type)) * sizeof(uint64_t);
  return cn_unique_attr(cn_type_context(type), CN_ATTR_FLOAT, &type, 1, words, size);
}

CnAttr *cn_double_attr(CnType *type, double value) {
  return cn_float_attr(type, cn_float_from_double(cn_type_float_format(type), value));
}

CnFloat cn_float_attr_value(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_FLOAT));
  const uint64_t *words = CN_BYTES_OF(attr);
  uint64_t high = attr->header.byte_count > sizeof *words ? words[1] : 0;
  return (CnFloat){cn_type_float_format(attr->parts[0]), words[0], high};
}

/* Strings, types and arrays */

CnAttr *cn_string_attr(CnContext *context, CnStr text) {
  return cn_unique_attr(context, CN_ATTR_STRING, nullptr, 0, text.data, text.size);
}

CnAttr *cn_typed_string_attr(CnType *type, CnStr text) {
  size_t part_count = cn_type_kind(type) != CN_TYPE_NONE;
  return cn_unique_attr(cn_type_context(type), CN_ATTR_STRING, &type, part_count, text.data,
                        text.size);
}

CnStr cn_string_attr_value(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_STRING));
  return cn_str_of(CN_BYTES_OF(attr), attr->header.byte_count);
}

CnAttr *cn_type_attr(CnType *type) {
  return cn_unique_attr(cn_type_context(type), CN_ATTR_TYPE, &type, 1, nullptr, 0);
}

CnType *cn_type_attr_value(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_TYPE));
  return attr->parts[0];
}

CnAttr *cn_array_attr(CnContext *context, CnAttrs elements) {
  return cn_unique_attr(context, CN_ATTR_ARRAY, elements.data, elements.size, nullptr, 0);
}

CnAttrs cn_array_attr_elements(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_ARRAY));
  return cn_attr_parts(attr);
}

/* Symbol references */

CnAttr *cn_symbol_ref_attr(CnAttrs path) {
  assert(path.size > 0 && cn_is_attr(path.data[0], CN_ATTR_STRING));
  return cn_unique_attr(cn_attr_context(path.data[0]), CN_ATTR_SYMBOL_REF, path.data, path.size,
                        nullptr, 0);
}

CnAttr *cn_flat_symbol_ref_attr(CnAttr *name) {
  return cn_symbol_ref_attr(CN_ATTRS(name));
}

bool cn_is_flat_symbol_ref(const CnAttr *attr) {
  return cn_is_attr(attr, CN_ATTR_SYMBOL_REF) && attr->header.part_count == 1;
}

CnAttrs cn_symbol_ref_path(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_SYMBOL_REF));
  return cn_attr_parts(attr);
}

CnAttr *cn_symbol_ref_leaf(const CnAttr *attr) {
  CnAttrs path = cn_symbol_ref_path(attr);
  return path.data[path.size - 1];
}

/* Distinct and opaque attributes, and strided layouts */

CnAttr *cn_distinct_attr(CnAttr *referenced) {
  CnContext *context = cn_attr_context(referenced);
  uint64_t serial = context->uniquer->distinct_count++;
  return cn_unique_attr(context, CN_ATTR_DISTINCT, &referenced, 1, &serial, sizeof serial);
}

CnAttr *cn_distinct_attr_referenced(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_DISTINCT));
  return attr->parts[0];
}

CnAttr *cn_opaque_attr(CnType *type, CnStr dialect, CnStr body) {
  CnContext *context = cn_type_context(type);
  void *parts[] = {type, cn_string_attr(context, dialect)};
  return cn_unique_attr(context, CN_ATTR_OPAQUE, parts, CN_COUNT_OF(parts), body.data, body.size);
}

CnStr cn_opaque_attr_dialect(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_OPAQUE));
  return cn_string_attr_value(attr->parts[1]);
}

CnStr cn_opaque_attr_body(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_OPAQUE));
  return cn_str_of(CN_BYTES_OF(attr), attr->header.byte_count);
}

CnAttr *cn_strided_layout_attr(CnContext *context, CnI64s strides, int64_t offset) {
  CN_LOCAL_VEC(CnI64Vec, words);
  cn_vec_push(&words, offset);
  cn_vec_append(&words, strides.data, strides.size);
  return cn_unique_attr(context, CN_ATTR_STRIDED_LAYOUT, nullptr, 0, words.data,
                        words.size * sizeof *words.data);
}

CnI64s cn_strided_layout_strides(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_STRIDED_LAYOUT));
  const int64_t *words = CN_BYTES_OF(attr);
  return cn_i64s(words + 1, attr->header.byte_count / sizeof *words - 1);
}

int64_t cn_strided_layout_offset(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_STRIDED_LAYOUT));
  return *(const int64_t *)CN_BYTES_OF(attr);
}
