/* Making and comparing types. */
#include "tablegen/record.h"

typedef CN_VEC(Record *) ClassVec;

typedef struct TypeKey {
  TypeKind kind;
  uint32_t size;
  Record *const *classes;
} TypeKey;

static size_t class_bytes(TypeKey key) {
  return key.kind == TYPE_RECORD ? key.size * sizeof(Record *) : 0;
}

static Type *new_type(State *td, TypeKey key) {
  Type *type = cn_td_alloc(td, sizeof *type + class_bytes(key));
  *type = (Type){key.kind, key.size};
  if (class_bytes(key))
    memcpy(type->classes, key.classes, class_bytes(key));
  return type;
}

static bool has_key(const void *item, const void *probe) {
  const Type *type = item;
  const TypeKey *key = probe;
  return type->kind == key->kind && type->size == key->size &&
         (!class_bytes(*key) || memcmp(type->classes, key->classes, class_bytes(*key)) == 0);
}

static const Type *intern_type(State *td, TypeKey key) {
  uint64_t hash = cn_hash_mix(cn_hash_bytes(key.classes, class_bytes(key)), key.size);
  Type *type = cn_table_find(&td->types, hash, has_key, &key);
  if (!type) {
    type = new_type(td, key);
    cn_table_insert(&td->types, hash, type);
  }
  return type;
}

void cn_td_make_basic_types(State *td) {
  td->any_type = new_type(td, (TypeKey){TYPE_ANY});
  td->bit_type = new_type(td, (TypeKey){TYPE_BIT});
  td->int_type = new_type(td, (TypeKey){TYPE_INT});
  td->string_type = new_type(td, (TypeKey){TYPE_STRING});
  td->dag_type = new_type(td, (TypeKey){TYPE_DAG});
  td->record_type = intern_type(td, (TypeKey){TYPE_RECORD});
}

const Type *cn_td_bits_type(State *td, uint32_t width) {
  return intern_type(td, (TypeKey){TYPE_BITS, width});
}

const Type *cn_td_list_type(State *td, const Type *element) {
  if (!element->list) {
    Type *list = new_type(td, (TypeKey){TYPE_LIST, element->element ? element->size + 1 : 1});
    list->element = element;
    ((Type *)element)->list = list;
    if (list->size > CN_MAX_TD_NESTING_DEPTH)
      cn_td_refuse_nesting(td, td->statement);
  }
  return element->list;
}

const Type *cn_td_element_type(const State *td, const Type *type) {
  return type && type->element ? type->element : td->any_type;
}

static void insert_class(ClassVec *classes, Record *class) {
  uint32_t place = 0;
  while (place < classes->size && classes->data[place]->index < class->index)
    place++;
  if (place == classes->size || classes->data[place] != class)
    cn_vec_insert(classes, place, &class, 1);
}

static const Type *type_of_classes(State *td, const ClassVec *classes) {
  return intern_type(td, (TypeKey){TYPE_RECORD, classes->size, classes->data});
}

const Type *cn_td_record_type_with(State *td, const Type *type, Record *class) {
  if (type->size == 0 && class->template->type)
    return class->template->type;
  CN_LOCAL_VEC(ClassVec, classes);
  cn_vec_append(&classes, type->classes, type->size);
  insert_class(&classes, class);
  return type_of_classes(td, &classes);
}

static bool implies_class(const Type *type, const Record *class) {
  for (uint32_t i = 0; i < type->size; i++)
    if (type->classes[i] == class || cn_td_derives_from(type->classes[i], class))
      return true;
  return false;
}

bool cn_td_type_is_a(const Type *type, const Type *target) {
  if (type == target || type->kind == TYPE_ANY)
    return true;
  if (type->kind != target->kind)
    return false;
  if (type->kind == TYPE_LIST)
    return cn_td_type_is_a(type->element, target->element);
  if (type->kind != TYPE_RECORD)
    return false;
  for (uint32_t i = 0; i < target->size; i++)
    if (!implies_class(type, target->classes[i]))
      return false;
  return true;
}

static bool is_one_bit(const Type *type) {
  return type->kind == TYPE_BIT || (type->kind == TYPE_BITS && type->size == 1);
}

static bool is_number(const Type *type) {
  return type->kind == TYPE_BIT || type->kind == TYPE_BITS || type->kind == TYPE_INT;
}

bool cn_td_type_converts(const Type *type, const Type *target) {
  if (type->kind == TYPE_LIST && target->kind == TYPE_LIST)
    return cn_td_type_converts(type->element, target->element);
  if (type == target || !is_number(type) || !is_number(target))
    return cn_td_type_is_a(type, target);
  return type->kind == TYPE_INT || target->kind == TYPE_INT ||
         (is_one_bit(type) && is_one_bit(target));
}

static const Type *common_record_type(State *td, const Type *a, const Type *b) {
  CN_LOCAL_VEC(ClassVec, common);
  CN_LOCAL_VEC(ClassVec, pending);
  cn_vec_append(&pending, a->classes, a->size);
  while (pending.size && cn_td_spend(td, b->size + 1)) {
    Record *class = cn_vec_pop(&pending);
    if (implies_class(b, class))
      insert_class(&common, class);
    else
      cn_vec_append(&pending, class->type->classes, class->type->size);
  }
  return type_of_classes(td, &common);
}

const Type *cn_td_common_type(State *td, const Type *a, const Type *b) {
  if (a == b)
    return a;
  if (a->kind == TYPE_RECORD && b->kind == TYPE_RECORD)
    return cn_td_type_is_a(b, a) ? a : common_record_type(td, a, b);
  if (cn_td_type_converts(a, b))
    return b;
  if (cn_td_type_converts(b, a))
    return a;
  if (a->kind != TYPE_LIST || b->kind != TYPE_LIST)
    return nullptr;
  const Type *element = cn_td_common_type(td, a->element, b->element);
  return element ? cn_td_list_type(td, element) : nullptr;
}
