/* The context's table of named blobs, and the attributes that refer to them. */
#include "ir/uniqued/elements.h"
#include "ir/uniqued/table.h"

struct CnResource {
  CnContext *context;
  CnStr name;
  CnBlob blob;
  size_t last_suffix; /* Of the names made from this one. */
};

CnResource *cn_resource_create(CnContext *context, CnStr name) {
  CnUniquer *uniquer = context->uniquer;
  CN_LOCAL_ARENA(scratch);
  pthread_mutex_lock(&uniquer->mutex);
  CnStrMapEntry *entry = cn_str_map_entry(&uniquer->resources, name);
  for (CnResource *first = entry->value; entry->value;) {
    CnStr suffixed = cn_str_format(&scratch, "%.*s_%zu", CN_STR_ARG(name), ++first->last_suffix);
    entry = cn_str_map_entry(&uniquer->resources, suffixed);
  }
  CnResource *resource = CN_NEW(cn_context_arena(context), CnResource);
  *resource = (CnResource){context, entry->key};
  entry->value = resource;
  pthread_mutex_unlock(&uniquer->mutex);
  return resource;
}

CnResource *cn_resource_find(CnContext *context, CnStr name) {
  pthread_mutex_lock(&context->uniquer->mutex);
  CnResource *resource = cn_str_map_get(&context->uniquer->resources, name);
  pthread_mutex_unlock(&context->uniquer->mutex);
  return resource;
}

CnStr cn_resource_name(const CnResource *resource) {
  return resource->name;
}

CnBlob cn_resource_blob(const CnResource *resource) {
  return resource->blob;
}

void cn_resource_set_blob(CnResource *resource, CnBlob blob, void *block) {
  resource->blob = blob;
  if (block)
    cn_uniquer_own(resource->context->uniquer, block);
}

void *cn_resource_allocate_blob(CnResource *resource, size_t size, uint32_t alignment) {
  size_t slack = CN_MIN(CN_MAX(alignment, 1), CN_MAX_BLOB_ALIGNMENT);
  char *block = cn_alloc(size + slack);
  char *data = block + (-(uintptr_t)block & (slack - 1));
  cn_resource_set_blob(resource, (CnBlob){data, size, alignment}, block);
  return data;
}

void cn_add_external_resource(CnContext *context, CnExternalResource resource) {
  cn_vec_push(&context->uniquer->external_resources, resource);
}

void cn_remove_external_resources(CnContext *context, const CnAttr *group) {
  CnUniquer *uniquer = context->uniquer;
  uint32_t kept = 0;
  CN_FOR_EACH_ITEM (resource, uniquer->external_resources)
    if (resource->group != group)
      uniquer->external_resources.data[kept++] = *resource;
  uniquer->external_resources.size = kept;
}

const CnExternalResource *cn_external_resource(CnContext *context, size_t index) {
  const CnUniquer *uniquer = context->uniquer;
  return index < uniquer->external_resources.size ? &uniquer->external_resources.data[index]
                                                  : nullptr;
}

CnAttr *cn_dense_resource_attr(CnType *type, CnResource *resource) {
  assert(cn_is_shaped(type));
  return cn_unique_attr(resource->context, CN_ATTR_DENSE_RESOURCE, &type, 1, &resource,
                        sizeof(CnResource *));
}

CnResource *cn_dense_resource(const CnAttr *attr) {
  assert(cn_is_attr(attr, CN_ATTR_DENSE_RESOURCE));
  return *(CnResource *const *)CN_BYTES_OF(attr);
}

CnAttr *cn_resource_element(const CnAttr *attr, size_t index) {
  CnType *element = cn_element_type(cn_attr_type(attr));
  CnBlob blob = cn_dense_resource(attr)->blob;
  size_t size = cn_is_scalar_type(element) ? cn_scalar_size(element) : 0;
  if (size == 0 || index >= blob.size / size)
    return nullptr;
  return cn_stored_element_attr(element, (const char *)blob.data + index * size);
}
