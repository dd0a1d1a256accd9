/* From properties, or from a dictionary, to the slots of an op. */
#include "bytecode/read/file.h"
#include "ir/groups.h"

#include <cairn/data.h>

/* Native values */

static CnAttr *read_native(CnCursor *cursor, const CnImage *image, const CnImageEncoding *encoding);

static CnAttr *read_enum_attr(CnCursor *cursor, const CnImage *image,
                              const CnImageEncoding *encoding) {
  CnContext *context = cursor->file->context;
  CnStr mnemonic = cn_image_str(image, encoding->mnemonic);
  CnDialect *dialect = cn_find_dialect(context, cn_image_str(image, encoding->dialect));
  const CnDataDef *def = dialect ? cn_dialect_find_attr(dialect, mnemonic) : nullptr;
  CnAttr *value = cn_i64_attr(context, (int64_t)cn_read_number(cursor));
  if (def && !def->is_text)
    return cn_dialect_attr(def, CN_ATTRS(value));
  cn_bytecode_error(cursor, "a property needs the attribute '%s', which is not loaded",
                    mnemonic.data);
  return nullptr;
}

static CnAttr *read_integers(CnCursor *cursor, CnType *element) {
  CN_LOCAL_BUFFER(bytes);
  uint32_t count = cn_read_count(cursor, "integers");
  for (uint32_t i = 0; i < count; i++) {
    uint64_t value = cn_read_number(cursor);
    cn_buffer_str(&bytes, cn_str_of((const char *)&value, cn_scalar_size(element)));
  }
  return cn_dense_array_attr(element, bytes.data, count);
}

static CnAttr *read_list(CnCursor *cursor, uint32_t count, const CnImage *image,
                         const CnImageEncoding *element) {
  CN_LOCAL_VEC(CnAttrVec, elements);
  for (; count && !cursor->failed; count--) {
    CnAttr *attr = read_native(cursor, image, element);
    cn_vec_push(&elements, attr ? attr : cn_bool_attr(cursor->file->context, false));
  }
  return cn_array_attr(cursor->file->context, CN_SPAN(CnAttrs, elements));
}

/* nullptr also for a unit that is absent. */
static CnAttr *read_native(CnCursor *cursor, const CnImage *image,
                           const CnImageEncoding *encoding) {
  CnContext *context = cursor->file->context;
  switch (encoding->kind) {
  case CN_ENCODE_UNIT:
    return cn_read_bool(cursor) ? cn_unit_attr(context) : nullptr;
  case CN_ENCODE_BOOL:
    return cn_bool_attr(context, cn_read_bool(cursor));
  case CN_ENCODE_INTEGER:
    return cn_int_attr(cn_int_type(context, encoding->width), (int64_t)cn_read_number(cursor));
  case CN_ENCODE_ENUM_ATTR:
    return read_enum_attr(cursor, image, encoding);
  case CN_ENCODE_STRING:
    return cn_string_attr(context, cn_string_at(cursor, cn_read_number(cursor)));
  case CN_ENCODE_INTEGERS:
    return read_integers(cursor, cn_int_type(context, encoding->width));
  case CN_ENCODE_LIST:
    return read_list(cursor, cn_read_count(cursor, "elements"), image, encoding + 1);
  case CN_ENCODE_OPTIONAL:
    return read_list(cursor, cn_read_bool(cursor), image, encoding + 1);
  default:
    return cn_read_attr(cursor);
  }
}

/* (count is-sparse) (size* | index-bits (size index)*) */
static CnAttr *read_segments(CnCursor *cursor, uint32_t segment_count) {
  enum { MAX_INDEX_BITS = 8 };
  CN_LOCAL_VEC(CN_VEC(int32_t), sizes);
  cn_vec_resize(&sizes, segment_count);
  CnFlagged count = cn_read_flagged(cursor);
  uint64_t index_bits = count.flag && count.value ? cn_read_number(cursor) : 0;
  if (index_bits > MAX_INDEX_BITS || count.value > segment_count)
    cn_bytecode_error(cursor, "expected the sizes of %u segments", segment_count);
  for (uint64_t i = 0; i < count.value && !cursor->failed; i++) {
    uint64_t number = cn_read_number(cursor);
    uint64_t index = count.flag ? number & ((1U << index_bits) - 1) : i;
    if (cn_check_index(cursor, index, segment_count, "segments"))
      sizes.data[index] = (int32_t)(number >> index_bits);
  }
  return cn_i32_array_attr(cursor->file->context, CN_SPAN(CnI32s, sizes));
}

static CnAttr *read_field(CnCursor *cursor, const CnOpDef *def, const CnField *field) {
  switch (field->form) {
  case CN_FIELD_ATTR:
    return cn_read_attr(cursor);
  case CN_FIELD_OPTIONAL_ATTR:
    return cn_read_optional_attr(cursor);
  case CN_FIELD_SEGMENTS:
    return read_segments(cursor, field->segment_count);
  default:
    return read_native(cursor, def->image, field->encoding);
  }
}

/* Dictionaries */

static bool names_a_slot(const CnOpDef *def, CnNamedAttrs entries) {
  CN_FOR_EACH_ITEM (entry, entries)
    if (cn_find_written_slot(def, entry->name) >= 0)
      return true;
  return false;
}

CnAttr *cn_take_inherent(const CnOpDef *def, CnAttr *dictionary, CnAttr **slots) {
  CnNamedAttrs entries = cn_dictionary_entries(dictionary);
  if (!def->entry || !def->slot_count || !names_a_slot(def, entries))
    return dictionary;
  CN_LOCAL_VEC(CnNamedAttrVec, rest);
  CN_FOR_EACH_ITEM (entry, entries) {
    int slot = cn_find_written_slot(def, entry->name);
    if (slot < 0)
      cn_vec_push(&rest, *entry);
    else if (!slots[slot])
      slots[slot] = entry->value;
  }
  return rest.size ? cn_dictionary_attr(def->context, CN_SPAN(CnNamedAttrs, rest)) : nullptr;
}

/* A writer that did not know the op has stored one attribute. */
static void read_unregistered(CnCursor *cursor, const CnOpDef *def, CnAttr **slots) {
  if (!def->entry) {
    slots[0] = cn_read_attr(cursor);
    return;
  }
  CnAttr *dictionary =
      cn_read_attr_of_kind(cursor, CN_ATTR_DICTIONARY, "a dictionary of properties");
  CnNamedAttrs unknown = cn_dictionary_entries(cn_take_inherent(def, dictionary, slots));
  if (unknown.size)
    cn_bytecode_error(cursor, "'%s' op has no property '%s'", def->name.data,
                      cn_string_attr_value(unknown.data->name).data);
}

void cn_read_properties(CnCursor *cursor, const CnOpName *name, CnAttr **slots) {
  CnBytecode *file = cursor->file;
  uint64_t index = cn_read_number(cursor);
  if (!cn_check_index(cursor, index, file->properties.size, "sets of properties"))
    return;
  const uint8_t *begin = (const uint8_t *)file->properties.data[index].data;
  CnCursor fields = {begin, begin + file->properties.data[index].size, file};
  if (CN_UNLIKELY(!name->was_registered))
    read_unregistered(&fields, name->def, slots);
  else if (CN_UNLIKELY(!name->def->entry))
    cn_bytecode_error(&fields, "the properties of '%s' cannot be read without its definition",
                      name->def->name.data);
  else
    CN_FOR_EACH_ITEM (field, name->fields)
      slots[field->slot] = read_field(&fields, name->def, field);
  if (CN_UNLIKELY(cn_cursor_left(&fields)))
    cn_bytecode_error(&fields, "'%s' op has more properties than its definition",
                      name->def->name.data);
  if (CN_UNLIKELY(fields.failed))
    cn_cursor_fail(cursor);
}
