/* The encodings of the builtin attributes and locations. The reader gives their grammar. */
#include "bytecode/write/writer.h"

#include <cairn/location.h>

static void encode_array(CnWriter *w, CnAttrs elements) {
  cn_push_number(w, CN_CODE_ARRAY);
  cn_push_number(w, elements.size);
  CN_FOR_EACH_ITEM (element, elements)
    cn_push_attr(w, *element);
}

static void encode_dictionary(CnWriter *w, CnNamedAttrs entries) {
  cn_push_number(w, CN_CODE_DICTIONARY);
  cn_push_number(w, entries.size);
  CN_FOR_EACH_ITEM (entry, entries) {
    cn_push_attr(w, entry->name);
    cn_push_attr(w, entry->value);
  }
}

static void encode_string(CnWriter *w, CnAttr *attr) {
  bool has_type = cn_type_kind(cn_attr_type(attr)) != CN_TYPE_NONE;
  cn_push_number(w, has_type ? CN_CODE_TYPED_STRING : CN_CODE_STRING);
  cn_push_string(w, cn_string_attr_value(attr));
  if (has_type)
    cn_push_type(w, cn_attr_type(attr));
}

static void encode_symbol_ref(CnWriter *w, CnAttrs path) {
  cn_push_number(w, path.size > 1 ? CN_CODE_SYMBOL_REF : CN_CODE_FLAT_SYMBOL_REF);
  cn_push_attr(w, path.data[0]);
  if (path.size > 1)
    cn_push_number(w, path.size - 1);
  for (size_t i = 1; i < path.size; i++)
    cn_push_attr(w, cn_flat_symbol_ref_attr(path.data[i]));
}

static void start_typed(CnWriter *w, CnAttrCode code, const CnAttr *attr) {
  cn_push_number(w, code);
  cn_push_type(w, cn_attr_type(attr));
}

static void encode_number(CnWriter *w, CnAttrCode code, const CnAttr *attr, CnInt bits) {
  start_typed(w, code, attr);
  if (bits.width <= 8) {
    cn_buffer_char(&w->stack, (char)bits.word);
    return;
  }
  size_t count = cn_int_word_count(cn_int_unsigned_bits(bits));
  if (bits.width > 64)
    cn_push_number(w, count);
  for (size_t i = 0; i < count; i++)
    cn_put_signed(&w->stack, (int64_t)cn_int_words(&bits)[i]);
}

/* Elements */

static CnStr start_blob(CnWriter *w, CnStr bytes) {
  cn_push_number(w, bytes.size);
  return bytes;
}

static CnStr encode_dense_array(CnWriter *w, const CnAttr *attr) {
  CnType *element = cn_dense_array_element_type(attr);
  cn_push_number(w, CN_CODE_DENSE_ARRAY);
  cn_push_type(w, element);
  cn_push_number(w, cn_dense_array_size(attr));
  return start_blob(w, cn_scalar_size(element) ? cn_dense_array_bytes(attr) : (CnStr){});
}

static void encode_dense_strings(CnWriter *w, const CnAttr *attr) {
  start_typed(w, CN_CODE_DENSE_STRINGS, attr);
  cn_push_number(w, cn_is_splat(attr));
  for (size_t i = 0, count = cn_is_splat(attr) ? 1 : cn_elements_count(attr); i < count; i++)
    cn_push_string(w, cn_dense_string(attr, i));
}

static bool encode_elements(CnWriter *w, CnAttr *attr, CnStr *tail) {
  switch (cn_attr_kind(attr)) {
  case CN_ATTR_DENSE_ARRAY:
    *tail = encode_dense_array(w, attr);
    return true;
  case CN_ATTR_DENSE_ELEMENTS:
    start_typed(w, CN_CODE_DENSE_ELEMENTS, attr);
    *tail = start_blob(w, cn_dense_packed_bytes(attr, &w->arena));
    return true;
  case CN_ATTR_DENSE_STRINGS:
    encode_dense_strings(w, attr);
    return true;
  case CN_ATTR_DENSE_RESOURCE:
    start_typed(w, CN_CODE_DENSE_RESOURCE, attr);
    cn_push_number(w, cn_number_resource(w, cn_dense_resource(attr)));
    return true;
  case CN_ATTR_SPARSE_ELEMENTS:
    start_typed(w, CN_CODE_SPARSE_ELEMENTS, attr);
    cn_push_attr(w, cn_sparse_indices(attr));
    cn_push_attr(w, cn_sparse_values(attr));
    return true;
  default:
    return false;
  }
}

bool cn_encode_attr(CnWriter *w, CnAttr *attr, CnStr *tail) {
  switch (cn_attr_kind(attr)) {
  case CN_ATTR_UNIT:
    cn_push_number(w, CN_CODE_UNIT);
    return true;
  case CN_ATTR_INTEGER:
    encode_number(w, CN_CODE_INTEGER, attr, cn_integer_attr_value(attr));
    return true;
  case CN_ATTR_FLOAT:
    encode_number(w, CN_CODE_FLOAT, attr, cn_float_to_bits(&w->arena, cn_float_attr_value(attr)));
    return true;
  case CN_ATTR_STRING:
    encode_string(w, attr);
    return true;
  case CN_ATTR_TYPE:
    cn_push_number(w, CN_CODE_TYPE);
    cn_push_type(w, cn_type_attr_value(attr));
    return true;
  case CN_ATTR_ARRAY:
    encode_array(w, cn_array_attr_elements(attr));
    return true;
  case CN_ATTR_DICTIONARY:
    encode_dictionary(w, cn_dictionary_entries(attr));
    return true;
  case CN_ATTR_SYMBOL_REF:
    encode_symbol_ref(w, cn_symbol_ref_path(attr));
    return true;
  case CN_ATTR_DISTINCT:
    cn_push_number(w, CN_CODE_DISTINCT);
    cn_push_attr(w, cn_distinct_attr_referenced(attr));
    return true;
  default:
    return encode_elements(w, attr, tail);
  }
}

/* Locations */

static void encode_file_loc(CnWriter *w, CnFileRange range) {
  bool is_position = range.line == range.end_line && range.column == range.end_column;
  cn_push_number(w, is_position ? CN_CODE_POSITION_LOC : CN_CODE_RANGE_LOC);
  cn_push_attr(w, range.file);
  if (!is_position)
    cn_push_number(w, 4);
  cn_push_number(w, range.line);
  cn_push_number(w, range.column);
  if (is_position)
    return;
  cn_push_number(w, range.end_line);
  cn_push_number(w, range.end_column);
}

static void push_children(CnWriter *w, CnLoc loc) {
  for (unsigned i = 0; i < cn_loc_child_count(loc); i++)
    cn_push_number(w, cn_number_loc(w, cn_loc_child(loc, i)));
}

static void encode_fused_loc(CnWriter *w, CnLoc loc) {
  CnAttr *metadata = cn_fused_loc_metadata(loc);
  cn_push_number(w, metadata ? CN_CODE_FUSED_LOC_WITH_METADATA : CN_CODE_FUSED_LOC);
  cn_push_number(w, cn_loc_child_count(loc));
  push_children(w, loc);
  if (metadata)
    cn_push_attr(w, metadata);
}

void cn_encode_loc(CnWriter *w, CnLoc loc) {
  switch (cn_loc_kind(loc)) {
  case CN_LOC_UNKNOWN:
    cn_push_number(w, CN_CODE_UNKNOWN_LOC);
    break;
  case CN_LOC_FILE:
    encode_file_loc(w, cn_file_loc_range(w->context, loc));
    break;
  case CN_LOC_NAME:
    cn_push_number(w, CN_CODE_NAME_LOC);
    cn_push_attr(w, cn_name_loc_name(loc));
    push_children(w, loc);
    break;
  case CN_LOC_CALL_SITE:
    cn_push_number(w, CN_CODE_CALL_SITE_LOC);
    push_children(w, loc);
    break;
  case CN_LOC_FUSED:
    encode_fused_loc(w, loc);
    break;
  }
}
