/* The two sections of resources. The reader gives their grammar. */
#include "bytecode/blob_text.h"
#include "bytecode/write/writer.h"

#include <cairn/diagnostic.h>
#include <cairn/limits.h>

typedef struct Sections {
  CnWriter *w;
  CnBuffer *list;
  CnPieces *values;
  size_t listed_size; /* Of the values. */
  uint32_t alignment;
} Sections;

/* Lists the value that was just written. */
static void list_value(Sections *s, CnStr key, CnResourceKind kind) {
  cn_put_number(s->list, cn_number_in(&s->w->strings, key));
  cn_put_number(s->list, cn_pieces_size(s->values) - s->listed_size);
  cn_buffer_char(s->list, (char)kind);
  s->listed_size = cn_pieces_size(s->values);
}

static void write_blob(Sections *s, CnStr key, CnBlob blob) {
  uint32_t alignment = CN_MAX(blob.alignment, 1);
  if (alignment > CN_MAX_BYTECODE_ALIGNMENT) {
    s->w->failed = !cn_error(s->w->context, (CnLoc){},
                             "the resource '%.*s' is aligned to more than the limit of %d bytes",
                             CN_STR_ARG(key), CN_MAX_BYTECODE_ALIGNMENT);
  } else if (blob.data) {
    s->alignment = CN_MAX(s->alignment, alignment);
    cn_put_number(&s->values->own, alignment);
    cn_put_number(&s->values->own, blob.size);
    cn_pieces_align(s->values, alignment);
    cn_pieces_add(s->values, cn_str_of(blob.data, blob.size));
  }
  list_value(s, key, CN_RESOURCE_BLOB);
}

static void write_external(Sections *s, const CnExternalResource *resource) {
  CnStr key = cn_string_attr_value(resource->key);
  if (cn_is_bool_attr(resource->value)) {
    cn_buffer_char(&s->values->own, (char)cn_int_attr_value(resource->value));
    list_value(s, key, CN_RESOURCE_BOOL);
    return;
  }
  CnStr text = cn_string_attr_value(resource->value);
  CnBlob blob = cn_blob_from_text(text, &s->w->arena);
  if (blob.data && blob.alignment <= CN_MAX_BYTECODE_ALIGNMENT) {
    write_blob(s, key, blob);
    return;
  }
  cn_put_number(&s->values->own, cn_number_in(&s->w->strings, text));
  list_value(s, key, CN_RESOURCE_STRING);
}

static void write_external_groups(Sections *s) {
  CnContext *context = s->w->context;
  CN_LOCAL_VEC(CnIndexVec, sizes);
  for (size_t i = 0; cn_external_resource(context, i); i++) {
    if (!i ||
        cn_external_resource(context, i)->group != cn_external_resource(context, i - 1)->group)
      cn_vec_push(&sizes, 0);
    cn_vec_last(&sizes)++;
  }
  cn_put_number(s->list, sizes.size);
  size_t next = 0;
  CN_FOR_EACH_ITEM (size, sizes) {
    CnStr group = cn_string_attr_value(cn_external_resource(context, next)->group);
    cn_put_number(s->list, cn_number_in(&s->w->strings, group));
    cn_put_number(s->list, *size);
    for (uint32_t i = 0; i < *size; i++)
      write_external(s, cn_external_resource(context, next++));
  }
}

uint32_t cn_write_resources(CnWriter *w, CnPieces *list, CnPieces *values) {
  Sections sections = {w, &list->own, values, .alignment = 1};
  write_external_groups(&sections);
  if (w->resources.size) {
    cn_put_number(&list->own, CN_BUILTIN_NUMBER);
    cn_put_number(&list->own, w->resources.size);
  }
  CN_FOR_EACH_ITEM (resource, w->resources)
    write_blob(&sections, cn_resource_name(*resource), cn_resource_blob(*resource));
  return sections.alignment;
}
