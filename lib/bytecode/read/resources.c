/* Resources: one section lists their keys, kinds and sizes, and another holds their values. */
#include "bytecode/blob_text.h"
#include "bytecode/read/file.h"

#include <cairn/diagnostic.h>

typedef struct Listed {
  CnStr key;
  CnResourceKind kind;
  CnCursor value;
} Listed;

/* key size kind */
static Listed read_listed(CnCursor *list) {
  Listed listed = {cn_read_string(list)};
  uint64_t size = cn_read_number(list);
  uint8_t kind = cn_read_byte(list);
  listed.value = *list;
  if (cn_check_index(list, kind, CN_RESOURCE_STRING + 1, "kinds of resource")) {
    listed.kind = kind;
    listed.value = cn_read_part(&list->file->sections[CN_SECTION_RESOURCES], size);
  }
  listed.value.failed |= list->failed;
  return listed;
}

/* alignment size padding bytes */
static CnBlob read_blob(CnCursor *cursor) {
  uint32_t alignment = cn_read_alignment(cursor);
  uint64_t size = cn_read_number(cursor);
  cn_skip_padding(cursor, alignment);
  CnStr bytes = cn_read_bytes(cursor, size);
  return (CnBlob){bytes.data, bytes.size, alignment};
}

/* An external blob is kept as the string that text has for it. */
static CnAttr *blob_as_string(CnContext *context, CnBlob blob) {
  CN_LOCAL_BUFFER(text);
  cn_blob_to_text(blob, &text);
  return cn_string_attr(context, cn_buffer_view(&text));
}

static bool read_external(CnCursor *list, CnAttr *group) {
  CnContext *context = list->file->context;
  Listed listed = read_listed(list);
  CnExternalResource resource = {group, cn_string_attr(context, listed.key)};
  if (listed.kind == CN_RESOURCE_BOOL)
    resource.value = cn_bool_attr(context, cn_read_bool(&listed.value));
  else if (listed.kind == CN_RESOURCE_STRING)
    resource.value = cn_string_attr(context, cn_read_string(&listed.value));
  else
    resource.value = blob_as_string(context, read_blob(&listed.value));
  if (!cn_cursor_finish(&listed.value, "a resource"))
    return false;
  cn_add_external_resource(context, resource);
  return true;
}

static bool keep_blob(CnCursor *cursor, CnResource *resource, CnBlob blob) {
  const CnBytecode *file = cursor->file;
  size_t alignment = CN_MIN(blob.alignment, CN_MAX_BLOB_ALIGNMENT);
  if ((uintptr_t)blob.data % alignment == 0 && cn_context_has_source(file->context, file->source)) {
    cn_resource_set_blob(resource, blob, nullptr);
    return true;
  }
  if (!cn_spend(cursor, alignment))
    return false;
  memcpy(cn_resource_allocate_blob(resource, blob.size, blob.alignment), blob.data, blob.size);
  return true;
}

/* A resource with no bytes at all has only been named. */
static bool read_builtin(CnCursor *list) {
  CnBytecode *file = list->file;
  Listed listed = read_listed(list);
  CnResource *resource = cn_resource_create(file->context, listed.key);
  cn_vec_push(&file->resources, resource);
  cn_str_map_entry(&file->shared_names.resources, listed.key)->value = resource;
  if (!cn_cursor_left(&listed.value))
    return !listed.value.failed;
  if (listed.kind != CN_RESOURCE_BLOB)
    return cn_bytecode_error(list, "expected a blob as the resource '%.*s'",
                             CN_STR_ARG(listed.key));
  CnBlob blob = read_blob(&listed.value);
  return cn_cursor_finish(&listed.value, "a resource") && keep_blob(list, resource, blob);
}

/* key count resource* */
static bool read_external_group(CnCursor *list) {
  CnAttr *group = cn_string_attr(list->file->context, cn_read_string(list));
  for (uint32_t left = cn_read_count(list, "resources"); left; left--)
    if (!read_external(list, group))
      return false;
  return !list->failed;
}

/* dialect count resource* */
static bool read_dialect_group(CnCursor *list) {
  const CnBytecode *file = list->file;
  uint64_t dialect = cn_read_number(list);
  if (!cn_check_index(list, dialect, file->dialects.size, "dialects"))
    return false;
  if (!cn_str_is(file->dialects.data[dialect], "builtin"))
    return cn_bytecode_error(list, "expected resources of 'builtin', but found those of '%.*s'",
                             CN_STR_ARG(file->dialects.data[dialect]));
  for (uint32_t left = cn_read_count(list, "resources"); left; left--)
    if (!read_builtin(list))
      return false;
  return !list->failed;
}

/* count external-group* dialect-group* */
bool cn_read_resources(CnBytecode *file) {
  CnCursor *list = &file->sections[CN_SECTION_RESOURCE_SIZES];
  if (!list->file)
    return true;
  for (uint32_t left = cn_read_count(list, "groups of resources"); left; left--)
    if (!read_external_group(list))
      return false;
  while (cn_cursor_left(list))
    if (!read_dialect_group(list))
      return false;
  return !list->failed;
}
