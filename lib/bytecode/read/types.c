/* The encodings of the builtin types. */
#include "bytecode/read/file.h"

#include <cairn/limits.h>

/* width-and-signedness */
static CnType *decode_integer(CnCursor *cursor) {
  uint64_t number = cn_read_number(cursor);
  if (number >> 2 > CN_MAX_INTEGER_WIDTH)
    cn_bytecode_error(cursor, "an integer type has more bits than the limit of %d",
                      CN_MAX_INTEGER_WIDTH);
  if (!cn_check_index(cursor, number & 3, CN_UNSIGNED + 1, "kinds of signedness"))
    return nullptr;
  return cn_integer_type(cursor->file->context, (unsigned)(number >> 2), number & 3);
}

/* types types */
static CnType *decode_function(CnCursor *cursor) {
  CN_LOCAL_VEC(CnTypeVec, inputs);
  CN_LOCAL_VEC(CnTypeVec, results);
  cn_read_type_list(cursor, &inputs);
  cn_read_type_list(cursor, &results);
  if (cursor->failed)
    return nullptr;
  return cn_function_type(cursor->file->context, cn_types_of(&inputs), cn_types_of(&results));
}

/* types */
static CnType *decode_tuple(CnCursor *cursor) {
  CN_LOCAL_VEC(CnTypeVec, elements);
  cn_read_type_list(cursor, &elements);
  return cursor->failed ? nullptr : cn_tuple_type(cursor->file->context, cn_types_of(&elements));
}

static CnType *read_element(CnCursor *cursor, CnTypeKind container) {
  CnType *element = cn_read_type(cursor);
  return element && cn_is_valid_element(container, element)
             ? element
             : cn_unexpected_type(cursor, "a type that its container can hold", element);
}

/* count size* element. Returns the element. */
static CnType *read_shape(CnCursor *cursor, CnTypeKind container, CnI64Vec *shape) {
  for (uint32_t left = cn_read_count(cursor, "dimensions"); left && !cursor->failed; left--) {
    int64_t size = cn_read_signed(cursor);
    if (container == CN_TYPE_VECTOR ? size <= 0 : size < 0 && size != CN_DYNAMIC)
      cn_bytecode_error(cursor, "the type cannot have a dimension of size %lld", (long long)size);
    cn_vec_push(shape, size);
  }
  return read_element(cursor, container);
}

/* (count is-scalable*)? shape */
static CnType *decode_vector(CnCursor *cursor, bool has_flags) {
  CN_LOCAL_VEC(CnBoolVec, scalable);
  CN_LOCAL_VEC(CnI64Vec, shape);
  for (uint32_t left = has_flags ? cn_read_count(cursor, "flags") : 0; left; left--)
    cn_vec_push(&scalable, cn_read_bool(cursor));
  CnType *element = read_shape(cursor, CN_TYPE_VECTOR, &shape);
  if (has_flags && scalable.size != shape.size)
    cn_bytecode_error(cursor, "expected a flag for each dimension of a scalable vector");
  if (cursor->failed)
    return nullptr;
  return cn_vector_type(cn_i64s_of(&shape), element, has_flags ? scalable.data : nullptr);
}

/* encoding? shape */
static CnType *decode_tensor(CnCursor *cursor, bool has_encoding) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  CnAttr *encoding = has_encoding ? cn_read_attr(cursor) : nullptr;
  CnType *element = read_shape(cursor, CN_TYPE_RANKED_TENSOR, &shape);
  return element ? cn_tensor_type(cn_i64s_of(&shape), element, encoding) : nullptr;
}

static CnAttr *read_memory_space(CnCursor *cursor) {
  CnAttr *space = cn_read_attr(cursor);
  return cn_is_memory_space(space) ? space : cn_unexpected_attr(cursor, "a memory space", space);
}

/* space? shape layout */
static CnType *decode_memref(CnCursor *cursor, bool has_space) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  CnAttr *space = has_space ? read_memory_space(cursor) : nullptr;
  CnType *element = read_shape(cursor, CN_TYPE_MEMREF, &shape);
  CnAttr *layout = cn_read_attr(cursor);
  if (!cn_is_memref_layout(layout) || cn_memref_layout_rank(layout) != shape.size)
    return cn_unexpected_attr(cursor, "a layout of the memref's rank", layout);
  return cn_memref_type(cn_i64s_of(&shape), element, layout, space);
}

/* space? element */
static CnType *decode_unranked_memref(CnCursor *cursor, bool has_space) {
  CnAttr *space = has_space ? read_memory_space(cursor) : nullptr;
  CnType *element = read_element(cursor, CN_TYPE_UNRANKED_MEMREF);
  return element ? cn_unranked_memref_type(element, space) : nullptr;
}

/* element */
static CnType *decode_wrapper(CnCursor *cursor, CnTypeKind kind, CnType *(*make)(CnType *element)) {
  CnType *element = read_element(cursor, kind);
  return element ? make(element) : nullptr;
}

CnType *cn_decode_builtin_type(CnCursor *cursor) {
  CnContext *context = cursor->file->context;
  uint64_t code = cn_read_number(cursor);
  if (!cn_check_index(cursor, code, CN_TYPE_CODE_COUNT, "kinds of type"))
    return nullptr;
  switch (code) {
  case CN_CODE_INTEGER_TYPE:
    return decode_integer(cursor);
  case CN_CODE_INDEX:
    return cn_index_type(context);
  case CN_CODE_NONE:
    return cn_none_type(context);
  case CN_CODE_FUNCTION:
    return decode_function(cursor);
  case CN_CODE_TUPLE:
    return decode_tuple(cursor);
  case CN_CODE_COMPLEX:
    return decode_wrapper(cursor, CN_TYPE_COMPLEX, cn_complex_type);
  case CN_CODE_UNRANKED_TENSOR:
    return decode_wrapper(cursor, CN_TYPE_UNRANKED_TENSOR, cn_unranked_tensor_type);
  case CN_CODE_VECTOR:
  case CN_CODE_SCALABLE_VECTOR:
    return decode_vector(cursor, code == CN_CODE_SCALABLE_VECTOR);
  case CN_CODE_TENSOR:
  case CN_CODE_TENSOR_WITH_ENCODING:
    return decode_tensor(cursor, code == CN_CODE_TENSOR_WITH_ENCODING);
  case CN_CODE_MEMREF:
  case CN_CODE_MEMREF_WITH_SPACE:
    return decode_memref(cursor, code == CN_CODE_MEMREF_WITH_SPACE);
  case CN_CODE_UNRANKED_MEMREF:
  case CN_CODE_UNRANKED_MEMREF_WITH_SPACE:
    return decode_unranked_memref(cursor, code == CN_CODE_UNRANKED_MEMREF_WITH_SPACE);
  default:
    return cn_float_type(context, cn_coded_floats[code - CN_CODE_FIRST_FLOAT]);
  }
}
