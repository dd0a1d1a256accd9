/* A whole file: its header, its sections, and its tables of strings, names and properties. */
#include "bytecode/read/file.h"

#include <cairn/bytecode.h>
#include <cairn/context.h>
#include <cairn/limits.h>
#include <cairn/region.h>

bool cn_spend(CnCursor *cursor, uint64_t size) {
  CnBytecode *file = cursor->file;
  if (size > file->allowance)
    return cn_bytecode_error(cursor,
                             "the strings and attributes expand to more than the limit of %d times "
                             "the file's size plus %d bytes",
                             CN_MAX_BYTECODE_EXPANSION_FACTOR, CN_MAX_ALIAS_EXPANSION);
  file->allowance -= size;
  return !cursor->failed;
}

/* Strings */

CnStr cn_string_at(CnCursor *cursor, uint64_t index) {
  const CnBytecode *file = cursor->file;
  return cn_check_index(cursor, index, file->strings.size, "strings") ? file->strings.data[index]
                                                                      : cn_str("");
}

static CnStr paid_string_at(CnCursor *cursor, uint64_t index) {
  CnStr string = cn_string_at(cursor, index);
  return cn_spend(cursor, string.size) ? string : cn_str("");
}

CnStr cn_read_string(CnCursor *cursor) {
  return paid_string_at(cursor, cn_read_number(cursor));
}

/* count size* (bytes NUL)*, with the sizes from last to first */
static bool read_strings(CnBytecode *file) {
  CnCursor *cursor = &file->sections[CN_SECTION_STRINGS];
  cn_vec_resize(&file->strings, cn_read_count(cursor, "strings"));
  for (uint32_t i = file->strings.size; i-- > 0;)
    file->strings.data[i].size = cn_read_number(cursor);
  CN_FOR_EACH_ITEM (string, file->strings) {
    *string = cn_read_bytes(cursor, string->size);
    if (!string->size)
      return cn_bytecode_error(cursor, "expected a string that ends in a NUL");
    string->size--;
  }
  return cn_cursor_finish(cursor, "the strings");
}

/* Dialects and the names of ops */

/* A string, with a flag from the version `since` on. */
static CnStr read_flagged_string(CnCursor *cursor, unsigned since, bool *flag) {
  CnFlagged index = cursor->file->version >= since ? cn_read_flagged(cursor)
                                                   : (CnFlagged){cn_read_number(cursor)};
  *flag = index.flag;
  return paid_string_at(cursor, index.value);
}

/* Only a dialect's own C++ knows what its version means, so that is passed over. */
static void read_dialect(CnCursor *cursor) {
  bool has_version;
  CnStr name = read_flagged_string(cursor, CN_SINCE_DIALECT_VERSIONS, &has_version);
  cn_vec_push(&cursor->file->dialects, name);
  if (has_version)
    cn_read_nested_section(cursor, CN_SECTION_DIALECT_VERSION);
}

static bool check_op_name(CnCursor *cursor, CnStr name) {
  CnContext *context = cursor->file->context;
  if (!name.size || memchr(name.data, '\0', name.size))
    return cn_bytecode_error(cursor, "the name of an op cannot be empty or hold a NUL");
  CnStr rest = name;
  CnStr dialect = cn_str_split(&rest, '.');
  return cn_context_allows_unregistered(context) || cn_find_dialect(context, dialect) ||
         cn_bytecode_error(
             cursor,
             "unknown op '%s': the dialect '%.*s' is not registered; load it, or pass "
             "--allow-unregistered-dialect",
             name.data, CN_STR_ARG(dialect));
}

static void read_op_name(CnCursor *cursor, CnStr dialect) {
  CnBytecode *file = cursor->file;
  CnOpName name = {};
  CnStr suffix = read_flagged_string(cursor, CN_SINCE_PROPERTIES, &name.was_registered);
  CN_LOCAL_BUFFER(full);
  cn_buffer_str(&full, dialect);
  cn_buffer_text(&full, suffix.size ? "." : "");
  cn_buffer_str(&full, suffix);
  if (!check_op_name(cursor, cn_buffer_view(&full)))
    return;
  name.def = cn_find_op_def(file->context, cn_buffer_view(&full));
  name.fields = cn_property_fields(name.def, file->version, &file->arena);
  cn_spend(cursor, dialect.size + (name.fields.size * sizeof(CnField)));
  cn_vec_push(&file->op_names, name);
}

/* count dialect* count? (dialect-index count op-name*)* */
static bool read_dialects(CnBytecode *file) {
  CnCursor *cursor = &file->sections[CN_SECTION_DIALECTS];
  for (uint32_t left = cn_read_count(cursor, "dialects"); left && !cursor->failed; left--)
    read_dialect(cursor);
  if (file->version >= CN_SINCE_OP_NAME_COUNT)
    cn_read_number(cursor);
  while (cn_cursor_left(cursor)) {
    uint64_t dialect = cn_read_number(cursor);
    cn_check_index(cursor, dialect, file->dialects.size, "dialects");
    for (uint32_t left = cn_read_count(cursor, "names of ops"); left && !cursor->failed; left--)
      read_op_name(cursor, file->dialects.data[dialect]);
  }
  return !cursor->failed;
}

/* count (size bytes)* */
static bool read_property_table(CnBytecode *file) {
  CnCursor *cursor = &file->sections[CN_SECTION_PROPERTIES];
  if (!cn_cursor_left(cursor))
    return true;
  cn_vec_resize(&file->properties, cn_read_count(cursor, "sets of properties"));
  CN_FOR_EACH_ITEM (bytes, file->properties)
    *bytes = cn_read_bytes(cursor, cn_read_number(cursor));
  return cn_cursor_finish(cursor, "the properties");
}

/* The file */

static bool check_sections(CnCursor *cursor) {
  static const char *const required[] = {[CN_SECTION_STRINGS] = "strings",
                                         [CN_SECTION_DIALECTS] = "dialects",
                                         [CN_SECTION_ENTRIES] = "attributes and types",
                                         [CN_SECTION_ENTRY_SIZES] = "sizes of attributes and types",
                                         [CN_SECTION_OPS] = "ops"};
  const CnCursor *sections = cursor->file->sections;
  for (size_t id = 0; id < CN_COUNT_OF(required); id++)
    if (!sections[id].file)
      return cn_bytecode_error(cursor, "expected a section of %s, but the file ends", required[id]);
  if (!sections[CN_SECTION_RESOURCES].file != !sections[CN_SECTION_RESOURCE_SIZES].file)
    return cn_bytecode_error(cursor, "expected both sections of resources, but found one");
  return !cursor->failed;
}

/* magic version producer NUL section* */
static bool read_sections(CnCursor *cursor) {
  CnBytecode *file = cursor->file;
  cn_read_bytes(cursor, strlen(CN_BYTECODE_MAGIC));
  uint64_t version = cn_read_number(cursor);
  if (version > CN_BYTECODE_VERSION)
    return cn_bytecode_error(cursor, "expected a version of at most %d, but found %llu",
                             CN_BYTECODE_VERSION, (unsigned long long)version);
  file->version = (unsigned)version;
  cn_read_terminated(cursor);
  while (cn_cursor_left(cursor)) {
    CnSectionId id;
    CnCursor section = cn_read_section(cursor, &id);
    if (file->sections[id].file)
      return cn_bytecode_error(cursor, "a second section of kind %u ends here", id);
    file->sections[id] = section;
  }
  return check_sections(cursor);
}

static void free_file(CnBytecode *file) {
  CnRawVec *tables[] = {&file->strings.raw,  &file->dialects.raw,  &file->properties.raw,
                        &file->op_names.raw, &file->resources.raw, &file->attrs.raw,
                        &file->types.raw,    &file->entries.raw};
  for (size_t i = 0; i < CN_COUNT_OF(tables); i++)
    cn_raw_vec_free(tables[i]);
  cn_shared_names_free(&file->shared_names);
  cn_arena_free(&file->arena);
}

static CnOp *read_root(CnBytecode *file, bool implicit_module) {
  CnRegion *top = cn_region_create(file->context);
  CnBlock *block = cn_block_create(file->context);
  cn_block_move(block, top, nullptr);
  CnOp *root =
      cn_read_ops(file, block) ? cn_take_root(block, file->name, implicit_module) : nullptr;
  cn_region_destroy(top);
  return root;
}

CnOp *cn_read_source(CnContext *context, const CnSource *source, CnParseOptions options) {
  if (!cn_source_is_bytecode(source))
    return cn_parse_source(context, source, options);
  CnStr bytes = cn_source_text(source);
  CN_CLEANUP(free_file)
  CnBytecode file = {
      context, source, cn_string_attr(context, cn_source_name(source)), (const uint8_t *)bytes.data,
      .allowance = CN_MAX_ALIAS_EXPANSION + (CN_MAX_BYTECODE_EXPANSION_FACTOR * bytes.size)};
  CnCursor cursor = {file.begin, file.begin + bytes.size, &file};
  bool has_tables = read_sections(&cursor) && read_strings(&file) && read_dialects(&file) &&
                    read_property_table(&file) && cn_read_resources(&file) &&
                    cn_read_entries(&file);
  CnOp *root = has_tables ? read_root(&file, !options.no_implicit_module) : nullptr;
  cn_source_release(source, bytes);
  return root;
}
