/* Reading the records of a loaded file. */
#include "tablegen/record.h"

size_t cn_td_file_count(const CnTdRecords *records) {
  return records->paths.size;
}

CnStr cn_td_file_path(const CnTdRecords *records, size_t index) {
  assert(index < records->paths.size);
  return records->paths.data[index];
}

CnTdRecordSpan cn_td_defs(const CnTdRecords *records) {
  return (CnTdRecordSpan){records->defs.data, records->defs.size};
}

CnTdRecordSpan cn_td_classes(const CnTdRecords *records) {
  return (CnTdRecordSpan){records->classes.data, records->classes.size};
}

const CnTdRecord *cn_td_find_def(const CnTdRecords *records, CnStr name) {
  const Symbol *symbol = cn_td_find_symbol(records, name);
  const Record *def = symbol ? cn_td_as_def(symbol->global) : nullptr;
  /* A defvar may be another name for a def. */
  return def && cn_str_equal(cn_td_name(def), name) ? def : nullptr;
}

const CnTdRecord *cn_td_find_class(const CnTdRecords *records, CnStr name) {
  const Symbol *symbol = cn_td_find_symbol(records, name);
  return symbol ? cn_td_class_named(symbol) : nullptr;
}

void cn_td_derived_defs(const CnTdRecords *records, const char *class_name, CnTdRecordVec *defs) {
  const Record *class = cn_td_find_class(records, cn_str(class_name));
  if (!class)
    return;
  CN_FOR_EACH_ITEM (def, records->defs)
    if (cn_td_derives_from(*def, class))
      cn_vec_push(defs, *def);
}

bool cn_td_is_a(const CnTdRecord *record, const char *class_name) {
  return record && cn_td_derives_from(record, cn_td_find_class(record->td, cn_str(class_name)));
}

bool cn_td_derives_from(const CnTdRecord *record, const CnTdRecord *class_record) {
  for (uint32_t i = 0; record && i < record->superclasses.size; i++)
    if (record->superclasses.data[i] == class_record)
      return true;
  return false;
}

CnTdRecordSpan cn_td_superclasses(const CnTdRecord *record) {
  if (!record)
    return (CnTdRecordSpan){};
  return (CnTdRecordSpan){record->superclasses.data, record->superclasses.size};
}

CnStr cn_td_name(const CnTdRecord *record) {
  return cn_td_as_string(record ? record->name : nullptr);
}

bool cn_td_is_anonymous(const CnTdRecord *record) {
  return record && record->is_anonymous;
}

size_t cn_td_def_index(const CnTdRecord *def) {
  return def ? def->index : 0;
}

CnTdKind cn_td_kind(const CnTdValue *value) {
  return value ? (CnTdKind)CN_MIN(value->kind, CN_TD_UNRESOLVED) : CN_TD_UNSET;
}

CnStr cn_td_as_string(const CnTdValue *value) {
  return cn_td_kind(value) == CN_TD_STRING ? cn_td_text(value) : cn_str("");
}

bool cn_td_is_code(const CnTdValue *value) {
  return value && value->is_code;
}

int64_t cn_td_as_int(const CnTdValue *value, int64_t fallback) {
  int64_t number;
  return value && cn_td_read_int(value, &number) ? number : fallback;
}

const CnTdRecord *cn_td_as_def(const CnTdValue *value) {
  return cn_td_kind(value) == CN_TD_DEF ? value->record : nullptr;
}

CnTdList cn_td_as_list(const CnTdValue *value) {
  if (cn_td_kind(value) != CN_TD_LIST && cn_td_kind(value) != CN_TD_BITS)
    return (CnTdList){};
  return (CnTdList){value->operands, value->count};
}

CnTdDag cn_td_as_dag(const CnTdValue *value) {
  if (cn_td_kind(value) != CN_TD_DAG)
    return (CnTdDag){};
  size_t size = value->count - 1;
  return (CnTdDag){value->operands[size], value->names[size], value->operands, value->names, size};
}

CnStr cn_td_variable_name(const CnTdValue *value) {
  return value && value->kind == VALUE_VARIABLE ? value->symbol->text : cn_str("");
}

const CnTdValue *cn_td_bit_source(const CnTdValue *value, size_t *index) {
  if (!value || value->kind != VALUE_BIT_OF)
    return nullptr;
  *index = (size_t)value->number;
  return value->operands[0];
}

const CnTdValue *cn_td_get(const CnTdRecord *record, const char *field) {
  int place = record ? cn_td_find_field(record, cn_td_find_symbol(record->td, cn_str(field))) : -1;
  const Value *value = place < 0 ? nullptr : record->values.data[place];
  return cn_td_kind(value) == CN_TD_UNSET ? nullptr : value;
}

CnStr cn_td_string(const CnTdRecord *record, const char *field) {
  return cn_td_as_string(cn_td_get(record, field));
}

int64_t cn_td_int(const CnTdRecord *record, const char *field, int64_t fallback) {
  return cn_td_as_int(cn_td_get(record, field), fallback);
}

bool cn_td_bit(const CnTdRecord *record, const char *field) {
  return cn_td_int(record, field, 0) != 0;
}

const CnTdRecord *cn_td_def(const CnTdRecord *record, const char *field) {
  return cn_td_as_def(cn_td_get(record, field));
}

CnTdList cn_td_list(const CnTdRecord *record, const char *field) {
  return cn_td_as_list(cn_td_get(record, field));
}

CnTdDag cn_td_dag(const CnTdRecord *record, const char *field) {
  return cn_td_as_dag(cn_td_get(record, field));
}

size_t cn_td_field_count(const CnTdRecord *record) {
  return record ? record->fields.size : 0;
}

CnTdFieldView cn_td_field_at(const CnTdRecord *record, size_t index) {
  assert(index < cn_td_field_count(record));
  const Field *field = &record->fields.data[index];
  return (CnTdFieldView){field->name->text, record->values.data[index], field->has_keyword};
}
