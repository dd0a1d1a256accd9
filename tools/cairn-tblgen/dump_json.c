/* Records as JSON. */
#include "dump_json.h"

#include <jansson.h>
#include <stdlib.h>

/* JSON must be UTF-8, so U+FFFD stands for each byte that is not. */
static json_t *text_json(CnStr text) {
  json_t *json = json_stringn(text.data, text.size);
  if (json)
    return json;
  CN_LOCAL_BUFFER(mended);
  while (text.size) {
    size_t size = 0;
    for (json = nullptr; !json && size < CN_MIN(text.size, 4);)
      json = json_stringn(text.data, ++size);
    cn_buffer_str(&mended, json ? cn_str_slice(text, 0, size) : cn_str("\xEF\xBF\xBD"));
    text = cn_str_slice(text, json ? size : 1, text.size);
    json_decref(json);
  }
  return json_stringn(mended.data, mended.size);
}

static json_t *printed_json(const CnTdValue *value) {
  CN_LOCAL_BUFFER(text);
  cn_td_print(value, &text);
  return text_json(cn_buffer_view(&text));
}

static json_t *value_json(const CnTdValue *value);

static json_t *list_json(CnTdList list) {
  json_t *array = json_array();
  CN_FOR_EACH_ITEM (element, list)
    json_array_append_new(array, value_json(*element));
  return array;
}

static json_t *dag_json(CnTdDag dag) {
  json_t *arguments = json_array();
  for (size_t i = 0; i < dag.size; i++)
    json_array_append_new(arguments,
                          json_pack("[oo]", value_json(dag.args[i]), value_json(dag.names[i])));
  return json_pack("{ss so so so*}", "kind", "dag", "operator", value_json(dag.op), "args",
                   arguments, "name", dag.name ? value_json(dag.name) : nullptr);
}

/* The members but for "printable" of a value that JSON has no form for. */
static json_t *object_json(const CnTdValue *value) {
  if (cn_td_kind(value) == CN_TD_DAG)
    return dag_json(cn_td_as_dag(value));
  if (cn_td_kind(value) == CN_TD_DEF)
    return json_pack("{ss so}", "kind", "def", "def", printed_json(value));
  if (cn_td_variable_name(value).size)
    return json_pack("{ss so}", "kind", "var", "var", printed_json(value));
  size_t index;
  const CnTdValue *source = cn_td_bit_source(value, &index);
  if (cn_td_variable_name(source).size)
    return json_pack("{ss so sI}", "kind", "varbit", "var", printed_json(source), "index",
                     (json_int_t)index);
  return json_pack("{ss}", "kind", "complex");
}

static json_t *value_json(const CnTdValue *value) {
  switch (cn_td_kind(value)) {
  case CN_TD_UNSET:
    return json_null();
  case CN_TD_BIT:
  case CN_TD_INT:
    return json_integer(cn_td_as_int(value, 0));
  case CN_TD_STRING:
    return text_json(cn_td_as_string(value));
  case CN_TD_BITS:
  case CN_TD_LIST:
    return list_json(cn_td_as_list(value));
  default: {
    json_t *object = object_json(value);
    json_object_set_new(object, "printable", printed_json(value));
    return object;
  }
  }
}

static json_t *locations_json(const CnTdRecord *def) {
  json_t *array = json_array();
  CN_LOCAL_BUFFER(text);
  for (size_t i = 0; i < cn_td_location_count(def); i++) {
    CnTdLocation location = cn_td_location(def, i);
    const char *slash = strrchr(location.path.data, '/');
    text.size = 0;
    cn_buffer_format(&text, "%s:%u", slash ? slash + 1 : location.path.data, location.line);
    json_array_append_new(array, text_json(cn_buffer_view(&text)));
  }
  return array;
}

static json_t *def_json(const CnTdRecord *def) {
  json_t *superclasses = json_array(), *keyword_fields = json_array();
  json_t *object = json_pack("{so sb so so so}", "!name", text_json(cn_td_name(def)), "!anonymous",
                             cn_td_is_anonymous(def), "!locs", locations_json(def), "!superclasses",
                             superclasses, "!fields", keyword_fields);
  CnTdRecordSpan classes = cn_td_superclasses(def);
  CN_FOR_EACH_ITEM (class, classes)
    json_array_append_new(superclasses, text_json(cn_td_name(*class)));
  for (size_t i = 0; i < cn_td_field_count(def); i++) {
    CnTdFieldView field = cn_td_field_at(def, i);
    json_object_set_new(object, field.name.data, value_json(field.value));
    if (field.has_field_keyword)
      json_array_append_new(keyword_fields, text_json(field.name));
  }
  return object;
}

static int compare_names(const void *a, const void *b) {
  return cn_str_compare(cn_td_name(*(const CnTdRecord *const *)a),
                        cn_td_name(*(const CnTdRecord *const *)b));
}

/* For each class, the names of the defs that derive from it. */
static json_t *instances_json(CnTdRecordSpan classes, const CnTdRecordVec *defs) {
  json_t *object = json_object();
  CN_FOR_EACH_ITEM (class, classes)
    json_object_set_new(object, cn_td_name(*class).data, json_array());
  CN_FOR_EACH_ITEM (def, *defs) {
    CnTdRecordSpan superclasses = cn_td_superclasses(*def);
    CN_FOR_EACH_ITEM (class, superclasses)
      json_array_append_new(json_object_get(object, cn_td_name(*class).data),
                            text_json(cn_td_name(*def)));
  }
  return object;
}

static int append_to_buffer(const char *text, size_t size, void *buffer) {
  cn_buffer_str(buffer, cn_str_of(text, size));
  return 0;
}

/* Writes and frees `json`. */
static void write_json(json_t *json, CnBuffer *out) {
  if (json_dump_callback(json, append_to_buffer, out,
                         JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY) != 0)
    cn_out_of_memory();
  json_decref(json);
}

/* One def at a time, since the tree for all of them is many times the size of the text. */
void cn_td_dump_json(const CnTdRecords *records, CnBuffer *out) {
  CnTdRecordSpan all = cn_td_defs(records);
  CN_LOCAL_VEC(CnTdRecordVec, defs);
  cn_vec_append(&defs, all.data, all.size);
  qsort(defs.data, defs.size, sizeof *defs.data, compare_names);
  cn_buffer_text(out, "{\"!instanceof\":");
  write_json(instances_json(cn_td_classes(records), &defs), out);
  cn_buffer_text(out, ",\"!tablegen_json_version\":1");
  CN_FOR_EACH_ITEM (def, defs) {
    cn_buffer_char(out, ',');
    write_json(text_json(cn_td_name(*def)), out);
    cn_buffer_char(out, ':');
    write_json(def_json(*def), out);
  }
  cn_buffer_text(out, "}\n");
}
