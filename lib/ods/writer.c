/* Appending to an image, with equal things stored once. */
#include "ods/writer.h"

void cn_image_writer_free(CnImageWriter *writer) {
  cn_buffer_free(&writer->bytes);
  cn_vec_free(&writer->constraints);
  cn_vec_free(&writer->enums);
  cn_vec_free(&writer->natives);
  cn_vec_free(&writer->omissions);
  cn_str_map_free(&writer->blocks);
  cn_str_map_free(&writer->strings);
  cn_str_map_free(&writer->constraint_indices);
  cn_str_map_free(&writer->native_ids);
  cn_map_free(&writer->record_indices);
  cn_map_free(&writer->enum_indices);
  cn_map_free(&writer->unchecked);
  cn_map_free(&writer->interfaces);
}

uint32_t cn_image_add(CnImageWriter *writer, const void *data, size_t size) {
  if (!size)
    return 0;
  CnStrMapEntry *entry = cn_str_map_entry(&writer->blocks, cn_str_of(data, size));
  if (!entry->number) {
    cn_buffer_repeat(&writer->bytes, 0, -writer->bytes.size % 8);
    entry->number = (int64_t)writer->bytes.size;
    cn_buffer_str(&writer->bytes, entry->key);
  }
  return (uint32_t)entry->number;
}

CnImageStr cn_image_add_str(CnImageWriter *writer, CnStr str) {
  if (!str.size)
    return (CnImageStr){};
  CnStrMapEntry *entry = cn_str_map_entry(&writer->strings, str);
  if (!entry->number) {
    entry->number = (int64_t)writer->bytes.size;
    cn_buffer_str(&writer->bytes, entry->key);
    cn_buffer_char(&writer->bytes, 0);
  }
  return (CnImageStr){(uint32_t)entry->number, (uint32_t)str.size};
}

CnImageList cn_image_add_list(CnImageWriter *writer, const void *data, size_t count, size_t size) {
  return (CnImageList){cn_image_add(writer, data, count * size), (uint32_t)count};
}

uint32_t cn_image_add_constraint(CnImageWriter *writer, CnStr summary, CnImageExpr predicate) {
  CnImageConstraint constraint = {cn_image_add_str(writer, summary), predicate};
  CnStr key = cn_str_of((const char *)&constraint, sizeof constraint);
  CnStrMapEntry *entry = cn_str_map_entry(&writer->constraint_indices, key);
  if (!entry->number) {
    cn_vec_push(&writer->constraints, constraint);
    entry->number = writer->constraints.size;
  }
  return (uint32_t)entry->number - 1;
}

uint32_t cn_image_add_enum(CnImageWriter *writer, const CnOdsEnum *enumeration) {
  const CnMapEntry *known = cn_map_find(&writer->enum_indices, enumeration);
  if (known)
    return (uint32_t)known->number;
  uint32_t count = enumeration->cases.size;
  CnImageEnumCase *cases = CN_NEW_ARRAY(&writer->ods->arena, CnImageEnumCase, count);
  for (uint32_t i = 0; i < count; i++) {
    cases[i].value = enumeration->cases.data[i].value;
    cases[i].text = cn_image_add_str(writer, enumeration->cases.data[i].text);
    cases[i].symbol = cn_image_add_str(writer, enumeration->cases.data[i].symbol);
  }
  uint32_t index = writer->enums.size;
  cn_vec_resize(&writer->enums, index + 1);
  CnImageEnum *entry = &writer->enums.data[index];
  entry->cpp_name = cn_image_add_str(writer, enumeration->cpp_name);
  entry->separator = cn_image_add_str(writer, enumeration->separator);
  entry->cases = cn_image_add_list(writer, cases, count, sizeof *cases);
  entry->width = enumeration->width;
  entry->print_groups = enumeration->print_groups;
  cn_map_entry(&writer->enum_indices, enumeration)->number = index;
  return index;
}

CnImageNative cn_image_add_native(CnImageWriter *writer, CnOdsNative native) {
  CnArena *arena = &writer->ods->arena;
  CnStr bound = native.thunk_name.size ? native.thunk_name : native.name;
  CnStrMapEntry *entry = cn_str_map_entry(&writer->native_ids, bound);
  if (entry->number)
    return (CnImageNative)entry->number;
  if (!cn_ods_is_identifier(native.name))
    cn_ods_error(writer->ods, native.record, "expected the name of a C function, found '%.*s'",
                 CN_STR_ARG(native.name));
  native.name = cn_str_copy(arena, native.name);
  native.declaration = cn_str_copy(arena, native.declaration);
  native.thunk_name = cn_str_copy(arena, native.thunk_name);
  native.thunk = cn_str_copy(arena, native.thunk);
  cn_vec_push(&writer->natives, native);
  entry->number = writer->natives.size;
  return writer->natives.size;
}

void cn_image_omit(CnImageWriter *writer, const CnTdRecord *record, CnStr function,
                   const char *format, ...) {
  CnArena *arena = &writer->ods->arena;
  CN_LOCAL_BUFFER(what);
  va_list arguments;
  va_start(arguments, format);
  cn_buffer_vformat(&what, format, arguments);
  va_end(arguments);
  cn_vec_push(&writer->omissions, (CnOdsOmission){record, cn_str_copy(arena, cn_buffer_view(&what)),
                                                  cn_str_copy(arena, function)});
}
