/* Registering dialects and loading them on first use. */
#include "ir/registry.h"

CnRegistry *cn_registry_create() {
  static const CnDialectList none = {};
  CnRegistry *registry = cn_alloc_zeroed(1, sizeof *registry);
  pthread_mutexattr_t attributes;
  pthread_mutexattr_init(&attributes);
  pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
  pthread_mutex_init(&registry->mutex, &attributes);
  pthread_mutexattr_destroy(&attributes);
  atomic_init(&registry->loaded, &none);
  return registry;
}

void cn_registry_destroy(CnRegistry *registry) {
  pthread_mutex_destroy(&registry->mutex);
  cn_vec_free(&registry->registrations);
  cn_vec_free(&registry->attachments);
  cn_str_map_free(&registry->op_defs);
  cn_free(registry);
}

static CnRegistration *find_registration(CnRegistry *registry, CnStr name) {
  CN_FOR_EACH_ITEM (registration, registry->registrations)
    if (cn_str_is(name, registration->dialect_class->name))
      return registration;
  return nullptr;
}

static void add_registration(CnRegistry *registry, const CnDialectClass *dialect_class) {
  uint32_t index = registry->registrations.size;
  while (index > 0 && strcmp(registry->registrations.data[index - 1].dialect_class->name,
                             dialect_class->name) > 0)
    index--;
  CnRegistration registration = {dialect_class};
  cn_vec_insert(&registry->registrations, index, &registration, 1);
}

void cn_register_dialect(CnContext *context, const CnDialectClass *dialect_class) {
  CnRegistry *registry = context->registry;
  pthread_mutex_lock(&registry->mutex);
  CnRegistration *known = find_registration(registry, cn_str(dialect_class->name));
  if (!known)
    add_registration(registry, dialect_class);
  else if (!known->dialect)
    known->dialect_class = dialect_class;
  pthread_mutex_unlock(&registry->mutex);
}

const CnDialectClass *cn_registered_dialect(CnContext *context, size_t index) {
  CnRegistry *registry = context->registry;
  pthread_mutex_lock(&registry->mutex);
  const CnDialectClass *found = index < registry->registrations.size
                                    ? registry->registrations.data[index].dialect_class
                                    : nullptr;
  pthread_mutex_unlock(&registry->mutex);
  return found;
}

CnNative cn_dialect_native(const CnDialect *dialect, CnImageNative native) {
  const CnNative *natives = dialect->dialect_class->natives;
  return native && natives ? natives[native - 1] : (CnNative){};
}

static CnDialect *make_dialect(CnContext *context, const CnDialectClass *dialect_class) {
  CnArena *arena = cn_context_arena(context);
  const CnImage *image = dialect_class->image;
  CnDialect *dialect = CN_NEW(arena, CnDialect);
  dialect->context = context;
  dialect->name = cn_str(dialect_class->name);
  dialect->id = context->registry->dialect_count++;
  dialect->dialect_class = dialect_class;
  dialect->image = image;
  dialect->ops = cn_arena_alloc_zeroed(arena, image->ops.size, sizeof *dialect->ops);
  dialect->materialize_constant =
      (CnMaterializeHook *)cn_dialect_native(dialect, image->materialize_constant).function;
  dialect->verify_attribute =
      (CnAttributeVerifyHook *)cn_dialect_native(dialect, image->verify_attribute).function;
  dialect->patterns = cn_dialect_native(dialect, image->patterns).table;
  cn_load_data_defs(dialect);
  cn_bind_dialect_interfaces(dialect);
  return dialect;
}

static void publish(CnDialect *dialect) {
  CnRegistry *registry = dialect->context->registry;
  const CnDialectList *old = atomic_load(&registry->loaded);
  CnDialectList *list = cn_arena_alloc(cn_context_arena(dialect->context),
                                       sizeof *list + ((old->size + 1) * sizeof(CnDialect *)));
  list->size = old->size + 1;
  memcpy(list->items, old->items, old->size * sizeof(CnDialect *));
  size_t index = old->size;
  for (; index > 0 && cn_str_compare(list->items[index - 1]->name, dialect->name) > 0; index--)
    list->items[index] = list->items[index - 1];
  list->items[index] = dialect;
  atomic_store(&registry->loaded, list);
}

/* Other threads see the dialect only once its hook has run; the hook itself sees it at once. */
static CnDialect *load(CnContext *context, CnRegistration *registration) {
  if (registration->dialect)
    return registration->dialect;
  CnDialect *dialect = make_dialect(context, registration->dialect_class);
  registration->dialect = dialect;
  CnNative initialize = cn_dialect_native(dialect, dialect->image->initialize);
  if (initialize.function)
    ((CnInitializeHook *)initialize.function)(dialect);
  publish(dialect);
  return dialect;
}

void cn_load_rule_set(CnContext *context, const CnDialectClass *rules) {
  pthread_mutex_lock(&context->registry->mutex);
  publish(make_dialect(context, rules));
  pthread_mutex_unlock(&context->registry->mutex);
}

CnDialect *cn_loaded_dialect(CnContext *context, size_t index) {
  const CnDialectList *list =
      atomic_load_explicit(&context->registry->loaded, memory_order_acquire);
  return index < list->size ? list->items[index] : nullptr;
}

static CnDialect *find_published(CnContext *context, CnStr name) {
  const CnDialectList *list =
      atomic_load_explicit(&context->registry->loaded, memory_order_acquire);
  for (size_t i = 0; i < list->size; i++)
    if (cn_str_equal(list->items[i]->name, name))
      return list->items[i];
  return nullptr;
}

CnDialect *cn_find_dialect(CnContext *context, CnStr name) {
  CnDialect *dialect = find_published(context, name);
  if (dialect)
    return dialect;
  CnRegistry *registry = context->registry;
  pthread_mutex_lock(&registry->mutex);
  CnRegistration *registration = find_registration(registry, name);
  dialect = registration ? load(context, registration) : nullptr;
  pthread_mutex_unlock(&registry->mutex);
  return dialect;
}

static CnDialect *load_uncached(CnContext *context, const CnDialectClass *dialect_class,
                                _Atomic(CnDialect *) *cached) {
  CnStr name = cn_str(dialect_class->name);
  CnDialect *dialect = find_published(context, name);
  if (dialect) {
    atomic_store_explicit(cached, dialect, memory_order_release);
  } else {
    cn_register_dialect(context, dialect_class);
    dialect = cn_find_dialect(context, name);
  }
  assert(dialect->dialect_class == dialect_class && "another dialect has this name");
  return dialect;
}

CnDialect *cn_load_dialect(CnContext *context, const CnDialectClass *dialect_class) {
  size_t bucket = cn_hash_mix(0, (uintptr_t)dialect_class) % CN_CLASS_CACHE_SIZE;
  _Atomic(CnDialect *) *cached = &context->registry->by_class[bucket];
  CnDialect *dialect = atomic_load_explicit(cached, memory_order_acquire);
  if (CN_LIKELY(dialect && dialect->dialect_class == dialect_class))
    return dialect;
  return load_uncached(context, dialect_class, cached);
}

CnStr cn_dialect_name(const CnDialect *dialect) {
  return dialect->name;
}

CnContext *cn_dialect_context(const CnDialect *dialect) {
  return dialect->context;
}

bool cn_dialect_allows_unknown_ops(const CnDialect *dialect) {
  return dialect->image->flags & CN_DIALECT_UNKNOWN_OPS;
}

void cn_dialect_suggest_op(const CnDialect *dialect, CnSuggestion *suggestion) {
  for (size_t i = 0; i < dialect->image->ops.size; i++)
    cn_suggestion_consider(suggestion, cn_dialect_op_name(dialect, i));
}

CnStr cn_dialect_op_name(const CnDialect *dialect, size_t index) {
  const CnImage *image = dialect->image;
  if (index >= image->ops.size)
    return cn_str("");
  return cn_image_str(image, CN_IMAGE_ITEMS(CnImageOp, image, image->ops)[index].name);
}
