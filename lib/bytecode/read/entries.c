/* The tables of attributes and types. An entry is text or is in its dialect's own encoding, and may
 * refer to entries on either side of it. */
#include "bytecode/read/file.h"

#include <cairn/diagnostic.h>
#include <cairn/limits.h>
#include <cairn/location.h>
#include <cairn/subelements.h>

static uintptr_t tagged(CnEntryTag tag, size_t number) {
  return (number * CN_ENTRY_TAG_COUNT) + tag;
}

static CnEntryTag tag_of(uintptr_t word) {
  return word % CN_ENTRY_TAG_COUNT;
}

static size_t number_of(uintptr_t word) {
  return word / CN_ENTRY_TAG_COUNT;
}

static void *pointer_of(uintptr_t word) {
  return (void *)word; /* NOLINT(performance-no-int-to-ptr) */
}

void *cn_unexpected_attr(CnCursor *cursor, const char *what, CnAttr *found) {
  cn_bytecode_error(cursor, "expected %s, but found '%s'", what, cn_attr_text(found));
  return nullptr;
}

void *cn_unexpected_type(CnCursor *cursor, const char *what, CnType *found) {
  cn_bytecode_error(cursor, "expected %s, but found '%s'", what, cn_type_text(found));
  return nullptr;
}

/* Making entries */

static void keep_first_error(void *data, CnContext *context, const CnDiagnostic *diagnostic) {
  CnBuffer *message = data;
  if (diagnostic->severity == CN_ERROR && !message->size)
    cn_buffer_str(message, diagnostic->message);
}

static void *parse_text(CnCursor *cursor, bool is_type) {
  enum { SHOWN = 80 };
  CnBytecode *file = cursor->file;
  CnCursor start = *cursor;
  CnStr text = cn_read_terminated(cursor);
  if (cursor->failed)
    return nullptr;
  CN_LOCAL_BUFFER(message);
  CnDiagnosticHandler outer =
      cn_set_diagnostic_handler(file->context, (CnDiagnosticHandler){keep_first_error, &message});
  void *made = cn_parse_embedded(file->context, text, is_type, &file->shared_names);
  cn_set_diagnostic_handler(file->context, outer);
  if (made)
    return made;
  cn_bytecode_error(&start, "in '%.*s%s': %s", (int)CN_MIN(text.size, SHOWN), text.data,
                    text.size > SHOWN ? "..." : "", cn_buffer_view(&message).data);
  cn_cursor_fail(cursor);
  return nullptr;
}

static void *decode(CnCursor *cursor, const CnEntry *entry, bool is_type) {
  CnStr dialect = cursor->file->dialects.data[entry->dialect];
  if (entry->is_text)
    return parse_text(cursor, is_type);
  if (cn_str_is(dialect, "builtin"))
    return is_type ? (void *)cn_decode_builtin_type(cursor) : cn_decode_builtin_attr(cursor);
  return cn_decode_by_dialect(cursor, dialect, is_type);
}

static bool report_too_deep(CnCursor *cursor) {
  return cn_bytecode_error(
      cursor, "types and attributes contain themselves, or nest deeper than the limit of %d",
      CN_MAX_NESTING_DEPTH);
}

/* Entries that share their parts could stand for more than can ever be printed or walked. */
static bool check_extent(CnCursor *cursor, const void *made, bool is_type) {
  if ((is_type ? cn_type_depth(made) : cn_attr_depth(made)) > CN_MAX_NESTING_DEPTH + 1)
    return report_too_deep(cursor);
  uint32_t size = is_type ? cn_type_expanded_size(made) : cn_attr_expanded_size(made);
  size_t own_size = cn_source_text(cursor->file->source).size;
  return size <= CN_MAX_ALIAS_EXPANSION + own_size ||
         cn_bytecode_error(cursor, "a type or an attribute has more parts than the limit of %d",
                           CN_MAX_ALIAS_EXPANSION);
}

static void *make_entry(CnCursor *user, uintptr_t *word, bool is_type) {
  CnBytecode *file = user->file;
  const CnEntry *entry = &file->entries.data[number_of(*word)];
  CnCursor cursor = {entry->begin, entry->end, file};
  /* An entry may refer to others that it does not hold, such as the parts of a symbol's path. */
  bool fits = ++file->depth <= 2 * CN_MAX_NESTING_DEPTH || report_too_deep(&cursor);
  void *made = fits ? decode(&cursor, entry, is_type) : nullptr;
  file->depth--;
  if (!cn_cursor_finish(&cursor, is_type ? "a type" : "an attribute") ||
      !check_extent(&cursor, made, is_type)) {
    cn_cursor_fail(user);
    return nullptr;
  }
  *word = (uintptr_t)made;
  if (!is_type && cn_is_attr(made, CN_ATTR_DISTINCT))
    cn_share_distinct(&file->shared_names, (uint32_t)(word - file->attrs.data), made);
  return made;
}

/* References */

static CnLoc position_at(CnCursor *user, uintptr_t word) {
  CnBytecode *file = user->file;
  CnCursor cursor = {file->begin + number_of(word), file->sections[CN_SECTION_ENTRIES].end, file};
  CnLoc loc = cn_decode_position(&cursor);
  if (CN_UNLIKELY(cursor.failed))
    cn_cursor_fail(user);
  return loc;
}

CnAttr *cn_attr_at(CnCursor *cursor, uint64_t index) {
  CnBytecode *file = cursor->file;
  if (!cn_check_index(cursor, index, file->attrs.size, "attributes"))
    return nullptr;
  uintptr_t *word = &file->attrs.data[index];
  if (CN_LIKELY(tag_of(*word) == CN_ENTRY_MADE))
    return pointer_of(*word);
  if (tag_of(*word) == CN_ENTRY_PENDING)
    return make_entry(cursor, word, false);
  CnLoc loc = position_at(cursor, *word);
  return cursor->failed ? nullptr : cn_location_attr(file->context, loc);
}

CnType *cn_type_at_index(CnCursor *cursor, uint64_t index) {
  CnBytecode *file = cursor->file;
  if (!cn_check_index(cursor, index, file->types.size, "types"))
    return nullptr;
  uintptr_t *word = &file->types.data[index];
  return CN_LIKELY(tag_of(*word) == CN_ENTRY_MADE) ? pointer_of(*word)
                                                   : make_entry(cursor, word, true);
}

CnAttr *cn_read_attr(CnCursor *cursor) {
  return cn_attr_at(cursor, cn_read_number(cursor));
}

CnType *cn_read_type(CnCursor *cursor) {
  return cn_type_at_index(cursor, cn_read_number(cursor));
}

CnAttr *cn_read_optional_attr(CnCursor *cursor) {
  CnFlagged index = cn_read_flagged(cursor);
  return index.flag ? cn_attr_at(cursor, index.value) : nullptr;
}

CnAttr *cn_read_attr_of_kind(CnCursor *cursor, CnAttrKind kind, const char *what) {
  CnAttr *attr = cn_read_attr(cursor);
  return cn_is_attr(attr, kind) ? attr : cn_unexpected_attr(cursor, what, attr);
}

void cn_read_type_list(CnCursor *cursor, CnTypeVec *types) {
  for (uint32_t left = cn_read_count(cursor, "types"); left && !cursor->failed; left--)
    cn_vec_push(types, cn_read_type(cursor));
}

static bool is_position(const CnBytecode *file, uint64_t index) {
  return index < file->attrs.size && tag_of(file->attrs.data[index]) == CN_ENTRY_POSITION;
}

CnLoc cn_read_loc(CnCursor *cursor) {
  uint64_t index = cn_read_number(cursor);
  if (CN_LIKELY(is_position(cursor->file, index) && !cursor->failed))
    return position_at(cursor, cursor->file->attrs.data[index]);
  CnAttr *attr = cn_attr_at(cursor, index);
  if (cn_is_attr(attr, CN_ATTR_LOCATION))
    return cn_location_attr_value(attr);
  cn_unexpected_attr(cursor, "a location", attr);
  return CN_UNKNOWN_LOC;
}

/* file line column. A position takes no part in the count of depth, so it must not name another. */
CnLoc cn_decode_position(CnCursor *cursor) {
  uint64_t index = cn_read_number(cursor);
  CnAttr *name = is_position(cursor->file, index) ? nullptr : cn_attr_at(cursor, index);
  uint64_t line = cn_read_number(cursor);
  uint64_t column = cn_read_number(cursor);
  if (CN_UNLIKELY(!cn_is_attr(name, CN_ATTR_STRING) || (line | column) > UINT32_MAX))
    cn_bytecode_error(cursor, "expected a string and two 32-bit numbers as a position in a file");
  return cursor->failed ? CN_UNKNOWN_LOC : cn_file_loc(name, (uint32_t)line, (uint32_t)column);
}

/* The tables */

/* dialect count (size is-encoded)*. Returns how many of the `room` words it has filled. */
static uint32_t list_group(CnCursor *list, uintptr_t *words, uint32_t room, bool of_types) {
  constexpr uint8_t position_code = (CN_CODE_POSITION_LOC << 1) | 1;
  CnBytecode *file = list->file;
  CnCursor *data = &file->sections[CN_SECTION_ENTRIES];
  uint64_t dialect = cn_read_number(list);
  uint64_t count = cn_read_number(list);
  if (!cn_check_index(list, dialect, file->dialects.size, "dialects") || count > room)
    return cn_bytecode_error(list, "a group has more types or attributes than the file");
  bool has_positions = !of_types && cn_str_is(file->dialects.data[dialect], "builtin");
  for (uint32_t i = 0; i < count; i++) {
    CnFlagged size = cn_read_flagged(list);
    if (CN_UNLIKELY(!size.value || size.value > cn_cursor_left(data)))
      return cn_bytecode_error(list, "expected the size of a type or an attribute in its section");
    const uint8_t *begin = data->at;
    data->at += size.value;
    if (has_positions && size.flag && *begin == position_code) {
      words[i] = tagged(CN_ENTRY_POSITION, (size_t)(begin + 1 - file->begin));
      continue;
    }
    words[i] = tagged(CN_ENTRY_PENDING, file->entries.size);
    cn_vec_push(&file->entries, (CnEntry){begin, data->at, (uint32_t)dialect, !size.flag});
  }
  return (uint32_t)count;
}

static void list_entries(CnCursor *list, CnEntryWords *words, uint32_t count, bool of_types) {
  cn_vec_reserve(words, count);
  while (words->size < count && !list->failed)
    words->size += list_group(list, words->data + words->size, count - words->size, of_types);
}

static bool make_entries(CnCursor *cursor, const CnEntryWords *words, bool of_types) {
  CN_FOR_EACH_ITEM (word, *words)
    if (tag_of(*word) == CN_ENTRY_PENDING && !make_entry(cursor, word, of_types))
      return false;
  return true;
}

/* attribute-count type-count group* */
bool cn_read_entries(CnBytecode *file) {
  CnCursor *list = &file->sections[CN_SECTION_ENTRY_SIZES];
  uint32_t attr_count = cn_read_count(list, "attributes");
  uint32_t type_count = cn_read_count(list, "types");
  list_entries(list, &file->attrs, attr_count, false);
  list_entries(list, &file->types, type_count, true);
  return cn_cursor_finish(list, "the sizes of attributes and types") &&
         make_entries(list, &file->attrs, false) && make_entries(list, &file->types, true);
}
