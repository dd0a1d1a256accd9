/* The operators that convert values, test their types and look defs up. */
#include "tablegen/operators.h"

#include <stdlib.h>

/* The def called `name`. A def finds itself only in its last pass, when its type is known. */
static const Value *find_def(const Fold *fold, const Value *name) {
  const Record *def = cn_td_find_def(fold->td, cn_td_text(name));
  if (def)
    return def->value;
  Record *current = fold->resolver->record;
  if (fold->resolver->is_final && current && current->name->kind == VALUE_STRING &&
      cn_str_equal(cn_td_text(current->name), cn_td_text(name)))
    return cn_td_def_value(fold->td, current);
  return nullptr;
}

static const Value *cast_to_def(const Fold *fold, const Value *name) {
  const Value *def = find_def(fold, name);
  if (!def && fold->resolver->is_final)
    return cn_td_fold_error(fold, "there is no def called '%s'", name->text);
  if (def && !cn_td_type_is_a(def->type, fold->shape->type))
    return cn_td_fold_error(fold, "'%s' is not a '%s'", name->text,
                            cn_td_type_text(fold->td, fold->shape->type));
  return def;
}

static const Value *cast(const Fold *fold, const Value *value) {
  const Type *type = fold->shape->type;
  int64_t number;
  if (type->kind == TYPE_RECORD && value->kind == VALUE_STRING)
    return cast_to_def(fold, value);
  if (type->kind == TYPE_STRING && value->kind == VALUE_DEF)
    return value->record->name;
  if (type->kind == TYPE_STRING && cn_td_read_int(value, &number)) {
    CN_LOCAL_BUFFER(text);
    cn_buffer_i64(&text, number);
    return cn_td_make_string(fold->td, cn_buffer_view(&text), false);
  }
  return cn_td_convert(fold->td, value, type);
}

static const Value *is_a(const Fold *fold, const Value *value, const Type *type) {
  if (value->type->kind == TYPE_ANY)
    return nullptr;
  if (cn_td_type_converts(value->type, type))
    return cn_td_make_int(fold->td, 1);
  return type->kind != TYPE_RECORD || value->is_concrete ? cn_td_make_int(fold->td, 0) : nullptr;
}

static const Value *exists(const Fold *fold, const Value *name, const Type *type) {
  const Value *def = find_def(fold, name);
  if (!def && !fold->resolver->is_final)
    return nullptr;
  return cn_td_make_int(fold->td, def && cn_td_type_is_a(def->type, type));
}

static size_t digits_at(const char *text) {
  return strspn(text, "0123456789");
}

/* Orders defs by name, with runs of digits compared as numbers. */
static int compare_names(const void *left, const void *right) {
  const char *a = (*(const Value *const *)left)->record->name->text;
  const char *b = (*(const Value *const *)right)->record->name->text;
  for (;; a++, b++) {
    size_t a_digits = digits_at(a), b_digits = digits_at(b);
    if (a_digits && b_digits && a_digits != b_digits)
      return a_digits < b_digits ? -1 : 1;
    if (*a != *b || !*a)
      return (unsigned char)*a - (unsigned char)*b;
  }
}

/* Within a record it waits for the last pass, so as to see every def made until then. */
static const Value *instances(const Fold *fold, const Value *pattern, const Type *type) {
  State *td = fold->td;
  if ((fold->resolver->record && !fold->resolver->is_final) || !cn_td_spend(td, td->defs.size))
    return nullptr;
  CN_LOCAL_VEC(ValueVec, defs);
  CN_LOCAL_VEC(ValueVec, names);
  CN_FOR_EACH_ITEM (def, td->defs)
    if (cn_td_type_is_a((*def)->type, type)) {
      cn_vec_push(&defs, (*def)->value);
      cn_vec_push(&names, (*def)->name);
    }
  CN_LOCAL_VEC(CnBoolVec, matches);
  cn_vec_resize(&matches, defs.size);
  cn_td_match_all(fold, pattern, names.data, names.size, matches.data);
  uint32_t count = 0;
  for (uint32_t i = 0; i < defs.size; i++)
    if (matches.data[i])
      defs.data[count++] = defs.data[i];
  qsort(defs.data, count, sizeof *defs.data, compare_names);
  return cn_td_make_list(td, fold->shape->type, defs.data, count);
}

const Value *cn_td_fold_type(const Fold *fold) {
  const Value *value = fold->operands[0];
  ValueKind kind = fold->shape->kind;
  if (kind == OP_CAST)
    return cast(fold, value);
  const Type *type = fold->operands[1]->type;
  if (kind == OP_ISA)
    return is_a(fold, value, type);
  if (value->kind != VALUE_STRING)
    return nullptr;
  return kind == OP_EXISTS ? exists(fold, value, type) : instances(fold, value, type);
}
