/* The builtin types that have no shape. */
#include "ir/uniqued/table.h"

#include <cairn/limits.h>
#include <cairn/shaped.h>

/* The bytes of an integer, index or float type. */
typedef struct Number {
  uint32_t width;
  uint32_t variant; /* A CnSignedness or a CnFloatFormat. */
} Number;

static const Number *number_of(const CnType *type) {
  assert(cn_is_integer_or_float(type) || cn_is_index(type));
  return (const Number *)type->parts;
}

CN_COLD static CnType *cache_number(CnCacheSlot *slot, CnContext *context, CnTypeKind kind,
                                    Number number) {
  return cn_unique_into(slot, context,
                        &(CnKey){kind, CN_IS_TYPE, nullptr, 0, &number, sizeof number});
}

static CnTypes parts_as_types(const CnType *type, size_t first, size_t count) {
  return cn_types((CnType *const *)type->parts + first, count);
}

CnTypeKind cn_type_kind(const CnType *type) {
  return type->header.kind;
}

CnContext *cn_type_context(const CnType *type) {
  return type->header.context;
}

CnType *cn_int_type(CnContext *context, unsigned width) {
  return cn_integer_type(context, width, CN_SIGNLESS);
}

CnType *cn_integer_type(CnContext *context, unsigned width, CnSignedness signedness) {
  assert(width <= CN_MAX_INTEGER_WIDTH);
  Number number = {width, signedness};
  if (signedness != CN_SIGNLESS || width >= CN_CACHED_WIDTH_COUNT)
    return cn_unique_type(context, CN_TYPE_INTEGER, nullptr, 0, &number, sizeof number);
  CnCacheSlot *slot = &context->uniquer->signless_types[width];
  CnType *type = cn_cached(slot);
  return type ? type : cache_number(slot, context, CN_TYPE_INTEGER, number);
}

CnType *cn_index_type(CnContext *context) {
  CnCacheSlot *slot = &context->uniquer->index_type;
  CnType *type = cn_cached(slot);
  Number number = {CN_INDEX_WIDTH, CN_SIGNLESS};
  return type ? type : cache_number(slot, context, CN_TYPE_INDEX, number);
}

CnType *cn_float_type(CnContext *context, CnFloatFormat format) {
  CnCacheSlot *slot = &context->uniquer->float_types[format];
  CnType *type = cn_cached(slot);
  if (type)
    return type;
  Number number = {cn_float_format_width(format), format};
  return cache_number(slot, context, CN_TYPE_FLOAT, number);
}

CnType *cn_none_type(CnContext *context) {
  CnCacheSlot *slot = &context->uniquer->none_type;
  CnType *type = cn_cached(slot);
  return type ? type : cn_unique_into(slot, context, &(CnKey){CN_TYPE_NONE, CN_IS_TYPE});
}

CnType *cn_complex_type(CnType *element) {
  assert(cn_is_valid_element(CN_TYPE_COMPLEX, element));
  return cn_unique_type(cn_type_context(element), CN_TYPE_COMPLEX, &element, 1, nullptr, 0);
}

CnType *cn_function_type(CnContext *context, CnTypes inputs, CnTypes results) {
  CN_LOCAL_VEC(CnTypeVec, parts);
  cn_append_types(&parts, inputs);
  cn_append_types(&parts, results);
  size_t input_count = inputs.size;
  return cn_unique_type(context, CN_TYPE_FUNCTION, parts.data, parts.size, &input_count,
                        sizeof input_count);
}

CnType *cn_tuple_type(CnContext *context, CnTypes elements) {
  CN_LOCAL_VEC(CnTypeVec, parts);
  cn_append_types(&parts, elements);
  return cn_unique_type(context, CN_TYPE_TUPLE, parts.data, parts.size, nullptr, 0);
}

CnType *cn_opaque_type(CnContext *context, CnStr dialect, CnStr body) {
  CnAttr *name = cn_string_attr(context, dialect);
  return cn_unique_type(context, CN_TYPE_OPAQUE, &name, 1, body.data, body.size);
}

bool cn_is_integer(const CnType *type) {
  return cn_is_type_kind(type, CN_TYPE_INTEGER);
}

bool cn_is_signless(const CnType *type) {
  return cn_is_integer(type) && number_of(type)->variant == CN_SIGNLESS;
}

bool cn_is_index(const CnType *type) {
  return cn_is_type_kind(type, CN_TYPE_INDEX);
}

bool cn_is_float(const CnType *type) {
  return cn_is_type_kind(type, CN_TYPE_FLOAT);
}

bool cn_is_complex(const CnType *type) {
  return cn_is_type_kind(type, CN_TYPE_COMPLEX);
}

bool cn_is_function_type(const CnType *type) {
  return cn_is_type_kind(type, CN_TYPE_FUNCTION);
}

bool cn_is_tuple(const CnType *type) {
  return cn_is_type_kind(type, CN_TYPE_TUPLE);
}

bool cn_is_integer_or_index(const CnType *type) {
  return cn_is_integer(type) || cn_is_index(type);
}

bool cn_is_integer_or_float(const CnType *type) {
  return cn_is_integer(type) || cn_is_float(type);
}

bool cn_is_int(const CnType *type, unsigned width) {
  return cn_is_signless(type) && number_of(type)->width == width;
}

unsigned cn_type_width(const CnType *type) {
  return number_of(type)->width;
}

CnSignedness cn_type_signedness(const CnType *type) {
  assert(cn_is_integer_or_index(type));
  return number_of(type)->variant;
}

CnFloatFormat cn_type_float_format(const CnType *type) {
  assert(cn_is_float(type));
  return number_of(type)->variant;
}

CnType *cn_complex_type_element(const CnType *type) {
  assert(cn_is_complex(type));
  return type->parts[0];
}

CnTypes cn_function_type_inputs(const CnType *type) {
  assert(cn_is_function_type(type));
  return parts_as_types(type, 0, *(const size_t *)CN_BYTES_OF(type));
}

CnTypes cn_function_type_results(const CnType *type) {
  size_t input_count = cn_function_type_inputs(type).size;
  return parts_as_types(type, input_count, type->header.part_count - input_count);
}

CnTypes cn_tuple_type_elements(const CnType *type) {
  assert(cn_is_tuple(type));
  return parts_as_types(type, 0, type->header.part_count);
}

CnStr cn_opaque_type_dialect(const CnType *type) {
  assert(cn_is_type_kind(type, CN_TYPE_OPAQUE));
  return cn_string_attr_value(type->parts[0]);
}

CnStr cn_opaque_type_body(const CnType *type) {
  assert(cn_is_type_kind(type, CN_TYPE_OPAQUE));
  return cn_str_of(CN_BYTES_OF(type), type->header.byte_count);
}
