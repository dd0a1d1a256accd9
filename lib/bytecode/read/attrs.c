/* The encodings of the builtin attributes and locations. */
#include "bytecode/read/file.h"

#include <cairn/location.h>
#include <cairn/map.h>

static CnAttr *read_name(CnCursor *cursor) {
  return cn_read_attr_of_kind(cursor, CN_ATTR_STRING, "a string");
}

/* count attribute* */
static CnAttr *decode_array(CnCursor *cursor) {
  CN_LOCAL_VEC(CnAttrVec, elements);
  for (uint32_t left = cn_read_count(cursor, "attributes"); left && !cursor->failed; left--)
    cn_vec_push(&elements, cn_read_attr(cursor));
  return cursor->failed ? nullptr
                        : cn_array_attr(cursor->file->context, CN_SPAN(CnAttrs, elements));
}

/* count (name attribute)* */
static CnAttr *decode_dictionary(CnCursor *cursor) {
  CN_LOCAL_VEC(CnNamedAttrVec, entries);
  CN_LOCAL_MAP(seen);
  for (uint32_t left = cn_read_count(cursor, "named attributes"); left; left--) {
    CnAttr *name = read_name(cursor);
    if (!name || !cn_string_attr_value(name).size ||
        cn_type_kind(cn_attr_type(name)) != CN_TYPE_NONE || !cn_map_add(&seen, name))
      return cn_unexpected_attr(cursor, "a new name in a dictionary", name);
    cn_vec_push(&entries, (CnNamedAttr){name, cn_read_attr(cursor)});
  }
  return cursor->failed ? nullptr
                        : cn_dictionary_attr(cursor->file->context, CN_SPAN(CnNamedAttrs, entries));
}

/* string type? */
static CnAttr *decode_string(CnCursor *cursor, bool has_type) {
  CnStr text = cn_read_string(cursor);
  CnType *type = has_type ? cn_read_type(cursor) : cn_none_type(cursor->file->context);
  return cursor->failed ? nullptr : cn_typed_string_attr(type, text);
}

/* name (count flat-symbol-reference*)? */
static CnAttr *decode_symbol_ref(CnCursor *cursor, bool is_nested) {
  CN_LOCAL_VEC(CnAttrVec, path);
  cn_vec_push(&path, read_name(cursor));
  for (uint32_t left = is_nested ? cn_read_count(cursor, "symbols") : 0; left; left--) {
    CnAttr *symbol = cn_read_attr(cursor);
    if (!cn_is_flat_symbol_ref(symbol))
      return cn_unexpected_attr(cursor, "a reference to one symbol", symbol);
    cn_vec_push(&path, cn_symbol_ref_leaf(symbol));
  }
  return cursor->failed ? nullptr : cn_symbol_ref_attr(CN_SPAN(CnAttrs, path));
}

/* A byte up to 8 bits, a signed number up to 64, and otherwise a count of such words. */
static CnInt read_bits(CnCursor *cursor, unsigned width, CnArena *scratch) {
  if (width <= 64)
    return cn_int_small(width,
                        width <= 8 ? cn_read_byte(cursor) : (uint64_t)cn_read_signed(cursor));
  uint32_t count = cn_read_count(cursor, "words");
  int64_t *words = CN_NEW_ARRAY(scratch, int64_t, count);
  for (uint32_t i = 0; i < count; i++)
    words[i] = cn_read_signed(cursor);
  cn_spend(cursor, width / 8);
  return cn_int_from_bytes(scratch, width, words, count * sizeof *words);
}

/* type bits */
static CnAttr *decode_number(CnCursor *cursor, bool is_float) {
  CnType *type = cn_read_type(cursor);
  if (!(is_float ? cn_is_float(type) : cn_is_integer_or_index(type)))
    return cn_unexpected_type(cursor, is_float ? "a float type" : "an integer type", type);
  CN_LOCAL_ARENA(scratch);
  CnInt bits = read_bits(cursor, cn_type_width(type), &scratch);
  if (cursor->failed)
    return nullptr;
  return is_float ? cn_float_attr(type, cn_float_from_bits(cn_type_float_format(type), bits))
                  : cn_integer_attr(type, bits);
}

/* Locations */

/* count location* metadata? */
static CnLoc decode_fused(CnCursor *cursor, bool has_metadata) {
  CN_LOCAL_VEC(CnLocVec, parts);
  for (uint32_t left = cn_read_count(cursor, "locations"); left && !cursor->failed; left--) {
    cn_vec_push(&parts, cn_read_loc(cursor));
    /* Fusing may copy the children of a part. */
    cn_spend(cursor, cn_loc_child_count(cn_vec_last(&parts)));
  }
  CnAttr *metadata = has_metadata ? cn_read_attr(cursor) : nullptr;
  return cursor->failed ? CN_UNKNOWN_LOC
                        : cn_fused_loc(cursor->file->context, parts.data, parts.size, metadata);
}

/* file count (line (column (end-line? end-column)?)?)? */
static CnLoc decode_range(CnCursor *cursor) {
  CnAttr *file = read_name(cursor);
  uint32_t numbers[4] = {};
  uint64_t count = cn_read_number(cursor);
  cn_check_index(cursor, count, CN_COUNT_OF(numbers) + 1, "forms of range");
  for (size_t i = 0; i < count && !cursor->failed; i++) {
    uint64_t number = cn_read_number(cursor);
    if (number > UINT32_MAX)
      cn_bytecode_error(cursor, "expected a line or a column that fits in 32 bits");
    numbers[i] = (uint32_t)number;
  }
  if (cursor->failed)
    return CN_UNKNOWN_LOC;
  return cn_file_range_loc((CnFileRange){file, numbers[0], numbers[1], numbers[count == 4 ? 2 : 0],
                                         numbers[count > 2 ? count - 1 : 1]});
}

CnLoc cn_decode_loc(CnCursor *cursor, CnAttrCode code) {
  switch (code) {
  case CN_CODE_CALL_SITE_LOC: {
    CnLoc callee = cn_read_loc(cursor);
    return cn_call_site_loc(cursor->file->context, callee, cn_read_loc(cursor));
  }
  case CN_CODE_NAME_LOC: {
    CnAttr *name = read_name(cursor);
    return name ? cn_name_loc(name, cn_read_loc(cursor)) : CN_UNKNOWN_LOC;
  }
  case CN_CODE_FUSED_LOC:
  case CN_CODE_FUSED_LOC_WITH_METADATA:
    return decode_fused(cursor, code == CN_CODE_FUSED_LOC_WITH_METADATA);
  case CN_CODE_POSITION_LOC:
    return cn_decode_position(cursor);
  case CN_CODE_RANGE_LOC:
    return decode_range(cursor);
  default:
    return CN_UNKNOWN_LOC;
  }
}

/* Any attribute */

static CnAttr *decode_coded(CnCursor *cursor, CnAttrCode code) {
  switch (code) {
  case CN_CODE_ARRAY:
    return decode_array(cursor);
  case CN_CODE_DICTIONARY:
    return decode_dictionary(cursor);
  case CN_CODE_STRING:
  case CN_CODE_TYPED_STRING:
    return decode_string(cursor, code == CN_CODE_TYPED_STRING);
  case CN_CODE_FLAT_SYMBOL_REF:
  case CN_CODE_SYMBOL_REF:
    return decode_symbol_ref(cursor, code == CN_CODE_SYMBOL_REF);
  case CN_CODE_TYPE: {
    CnType *type = cn_read_type(cursor);
    return type ? cn_type_attr(type) : nullptr;
  }
  case CN_CODE_UNIT:
    return cn_unit_attr(cursor->file->context);
  case CN_CODE_INTEGER:
  case CN_CODE_FLOAT:
    return decode_number(cursor, code == CN_CODE_FLOAT);
  case CN_CODE_DISTINCT: {
    CnAttr *referenced = cn_read_attr(cursor);
    return referenced ? cn_distinct_attr(referenced) : nullptr;
  }
  case CN_CODE_DENSE_RESOURCE:
  case CN_CODE_DENSE_ARRAY:
  case CN_CODE_DENSE_ELEMENTS:
  case CN_CODE_DENSE_STRINGS:
  case CN_CODE_SPARSE_ELEMENTS:
    return cn_decode_elements(cursor, code);
  default:
    return cn_location_attr(cursor->file->context, cn_decode_loc(cursor, code));
  }
}

CnAttr *cn_decode_builtin_attr(CnCursor *cursor) {
  uint64_t code = cn_read_number(cursor);
  bool is_known = cn_check_index(cursor, code, CN_ATTR_CODE_COUNT, "kinds of attribute");
  CnAttr *attr = is_known ? decode_coded(cursor, (CnAttrCode)code) : nullptr;
  return cursor->failed ? nullptr : attr;
}
