/* Lists that mix values and constants. */
#include <cairn/fold.h>
#include <cairn/shaped.h>

CnMixed cn_mixed_value(CnValue *value) {
  return (CnMixed){.value = value};
}

CnMixed cn_mixed_attr(CnAttr *attr) {
  return (CnMixed){.attr = attr};
}

CnMixed cn_mixed_index(CnContext *context, int64_t value) {
  return cn_mixed_attr(cn_index_attr(context, value));
}

CnMixed cn_mixed_of(CnValue *value) {
  CnAttr *constant = cn_value_constant(value);
  return constant && !cn_is_poison(constant) ? cn_mixed_attr(constant) : cn_mixed_value(value);
}

bool cn_mixed_constant(CnMixed mixed, int64_t *result) {
  CnAttr *attr = mixed.attr ? mixed.attr : cn_value_constant(mixed.value);
  return cn_is_attr(attr, CN_ATTR_INTEGER) && cn_int_to_i64(cn_integer_attr_value(attr), result);
}

bool cn_mixed_is(CnMixed mixed, int64_t value) {
  int64_t constant;
  return cn_mixed_constant(mixed, &constant) && constant == value;
}

bool cn_mixed_equal(CnMixed a, CnMixed b) {
  int64_t constant;
  return (a.value && a.value == b.value) ||
         (cn_mixed_constant(a, &constant) && cn_mixed_is(b, constant));
}

void cn_mixed_join(CnContext *context, CnI64s statics, CnValues dynamics, CnMixedVec *list) {
  size_t next = 0;
  CN_FOR_EACH_ITEM (entry, statics)
    cn_vec_push(list, *entry == CN_DYNAMIC ? cn_mixed_value(cn_value_at(dynamics, next++))
                                           : cn_mixed_index(context, *entry));
}

void cn_mixed_split(CnMixedList list, CnI64Vec *statics, CnValueVec *dynamics) {
  CN_FOR_EACH_ITEM (entry, list) {
    cn_vec_push(statics, entry->value ? CN_DYNAMIC : cn_int_attr_value(entry->attr));
    if (entry->value && dynamics)
      cn_vec_push(dynamics, entry->value);
  }
}

bool cn_mixed_fold_constants(CnMixedVec *list, int64_t minimum) {
  bool changed = false;
  CN_FOR_EACH_ITEM (entry, *list) {
    int64_t constant;
    if (entry->value && cn_mixed_constant(*entry, &constant) && constant >= minimum &&
        constant != CN_DYNAMIC) {
      *entry = cn_mixed_attr(cn_value_constant(entry->value));
      changed = true;
    }
  }
  return changed;
}
