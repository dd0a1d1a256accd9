/* The encodings of the attributes that hold many elements. Each starts with a type. */
#include "bytecode/read/file.h"

static CnStr read_blob(CnCursor *cursor) {
  return cn_read_bytes(cursor, cn_read_number(cursor));
}

/* resource-index */
static CnAttr *decode_resource(CnCursor *cursor, CnType *type) {
  const CnBytecode *file = cursor->file;
  if (!cn_is_shaped(type))
    return cn_unexpected_type(cursor, "a shaped type", type);
  uint64_t index = cn_read_number(cursor);
  return cn_check_index(cursor, index, file->resources.size, "resources")
             ? cn_dense_resource_attr(type, file->resources.data[index])
             : nullptr;
}

static bool are_bools(CnStr bytes) {
  for (size_t i = 0; i < bytes.size; i++)
    if ((uint8_t)bytes.data[i] > 1)
      return false;
  return true;
}

/* count blob */
static CnAttr *decode_array(CnCursor *cursor, CnType *element) {
  if (!cn_is_dense_array_element(element))
    return cn_unexpected_type(cursor, "i1, or an integer or float type of whole bytes", element);
  uint64_t count = cn_read_number(cursor);
  CnStr bytes = read_blob(cursor);
  size_t size = cn_scalar_size(element);
  if (size ? bytes.size % size || bytes.size / size != count : bytes.size)
    return cn_unexpected_type(cursor, "a type that suits the bytes of the array", element);
  if (cn_type_width(element) == 1 && !are_bools(bytes))
    cn_bytecode_error(cursor, "expected only 0 and 1 in an array of i1");
  return cn_spend(cursor, count) ? cn_dense_array_attr(element, bytes.data, count) : nullptr;
}

/* Elements are seldom aligned in the file, so they are copied. The file's memory goes back as they
 * are, so that they are never held twice. */
static void *move_out(const CnSource *source, CnStr bytes) {
  enum { PIECE = 2 << 20 };
  char *block = cn_alloc(bytes.size);
  for (size_t done = 0; done < bytes.size; done += PIECE) {
    CnStr piece = cn_str_slice(bytes, done, done + PIECE);
    memcpy(block + done, piece.data, piece.size);
    cn_source_release(source, piece);
  }
  return block;
}

/* blob */
static CnAttr *decode_dense(CnCursor *cursor, CnType *type) {
  if (!cn_is_scalar_type(cn_element_type(type)))
    return cn_unexpected_type(cursor, "a type with numbers as its elements", type);
  CnStr bytes = read_blob(cursor);
  if (cursor->failed)
    return nullptr;
  CnAttr *attr = cn_dense_from_packed(type, move_out(cursor->file->source, bytes), bytes.size);
  return attr ? attr : cn_unexpected_type(cursor, "a type that suits the elements' bytes", type);
}

/* is-splat string* */
static CnAttr *decode_strings(CnCursor *cursor, CnType *type) {
  if (cn_is_scalar_type(cn_element_type(type)))
    return cn_unexpected_type(cursor, "a type with strings as its elements", type);
  uint64_t count = cn_read_number(cursor) ? 1 : (uint64_t)cn_type_element_count(type);
  CN_LOCAL_VEC(CN_VEC(CnStr), strings);
  for (uint32_t left = cn_check_count(cursor, count, "strings"); left; left--)
    cn_vec_push(&strings, cn_read_string(cursor));
  return cursor->failed ? nullptr : cn_dense_strings_attr(type, strings.data, strings.size);
}

static CnAttr *read_dense_of(CnCursor *cursor, const CnType *element, const char *what) {
  CnAttr *attr = cn_read_attr(cursor);
  bool suits = cn_is_dense(attr) && cn_element_type(cn_attr_type(attr)) == element;
  return suits ? attr : cn_unexpected_attr(cursor, what, attr);
}

/* indices values */
static CnAttr *decode_sparse(CnCursor *cursor, CnType *type) {
  CnAttr *indices = read_dense_of(cursor, cn_int_type(cursor->file->context, 64), "i64 indices");
  CnAttr *values = read_dense_of(cursor, cn_element_type(type), "values of the element type");
  if (!values || !cn_spend(cursor, cn_dense_bytes(indices).size + cn_type_rank(type)))
    return nullptr;
  const char *problem = cn_sparse_problem(type, indices, values);
  if (!problem)
    return cn_sparse_attr(type, indices, values);
  cn_bytecode_error(cursor, "%s", problem);
  return nullptr;
}

CnAttr *cn_decode_elements(CnCursor *cursor, CnAttrCode code) {
  CnType *type = cn_read_type(cursor);
  if (code == CN_CODE_DENSE_RESOURCE)
    return decode_resource(cursor, type);
  if (code == CN_CODE_DENSE_ARRAY)
    return decode_array(cursor, type);
  if (!cn_is_elements_type(type))
    return cn_unexpected_type(cursor, "a type with a static shape", type);
  if (code == CN_CODE_DENSE_ELEMENTS)
    return decode_dense(cursor, type);
  return code == CN_CODE_DENSE_STRINGS ? decode_strings(cursor, type) : decode_sparse(cursor, type);
}
