/* The dialects of a file, the names of what they define, and look-ups by record and by C++ name. */
#include "ods/read.h"

#include <stdlib.h>

/* A record that C++ knows by some unqualified name. */
typedef struct Candidate {
  const struct Candidate *next;
  const CnTdRecord *record;
  CnStr cpp_namespace;
} Candidate;

static CnStr without_root(CnStr cpp_namespace) {
  cn_str_consume(&cpp_namespace, "::");
  return cpp_namespace;
}

static CnStr namespace_of(const CnTdRecord *record) {
  return without_root(cn_td_string(record, "cppNamespace"));
}

bool cn_ods_is_in_namespace(const CnTdRecord *record, const char *name) {
  return cn_str_is(namespace_of(record), name);
}

static void add_class(CnOds *ods, CnStr name, CnStr cpp_namespace, const CnTdRecord *record) {
  CnStrMapEntry *entry = cn_str_map_entry(&ods->cpp_names, name);
  Candidate *candidate = CN_NEW(&ods->arena, Candidate);
  *candidate = (Candidate){entry->value, record, without_root(cpp_namespace)};
  entry->value = candidate;
}

/* Whether `written` is the end of `whole`, in whole parts. */
static bool names_namespace(CnStr whole, CnStr written) {
  if (written.size > whole.size)
    return false;
  size_t start = whole.size - written.size;
  return cn_str_equal(cn_str_slice(whole, start, SIZE_MAX), written) &&
         (!start || !written.size || whole.data[start - 1] == ':');
}

const CnTdRecord *cn_ods_find_class(CnOds *ods, CnStr name, const CnOdsDialect *near) {
  name = without_root(cn_str_trim(name));
  CnStr last = cn_ods_unqualified(name);
  size_t before = name.size - last.size;
  CnStr written = cn_str_slice(name, 0, before >= 2 ? before - 2 : 0);
  const CnTdRecord *found = nullptr;
  for (const Candidate *item = cn_str_map_get(&ods->cpp_names, last); item; item = item->next) {
    if (!names_namespace(item->cpp_namespace, written))
      continue;
    if (near && cn_str_equal(item->cpp_namespace, without_root(near->cpp_namespace)))
      return item->record;
    found = item->record;
  }
  return found;
}

CnStr cn_ods_op_name(CnOds *ods, CnStr cpp_name, const CnOdsDialect *near) {
  const CnTdRecord *record = cn_ods_find_class(ods, cpp_name, near);
  const CnOdsOp *op = cn_td_is_a(record, "Op") ? cn_map_get(&ods->models, record) : nullptr;
  if (op)
    return op->name;
  cpp_name = without_root(cn_str_trim(cpp_name));
  cn_str_consume(&cpp_name, "mlir::");
  if (cn_str_is(cpp_name, "ModuleOp"))
    return cn_str("builtin.module");
  return cn_str(cn_str_is(cpp_name, "func::FuncOp") ? "func.func" : "");
}

const CnOdsDialect *cn_ods_dialect_in(const CnOds *ods, CnStr cpp_namespace) {
  cpp_namespace = without_root(cpp_namespace);
  CN_FOR_EACH_ITEM (dialect, ods->dialects)
    if (cn_str_equal(without_root(dialect->cpp_namespace), cpp_namespace))
      return cn_str_is(cpp_namespace, "mlir") ? nullptr : dialect;
  return nullptr;
}

static CnStr checked_prefix(CnOds *ods, const CnTdRecord *record, CnStr fallback) {
  CnStr prefix = cn_td_string(record, "cPrefix");
  if (!prefix.size) {
    prefix = cn_ods_snake_case(ods, fallback);
    return cn_ods_is_identifier(prefix) ? prefix : cn_str_format(&ods->arena, "d%s", prefix.data);
  }
  if (!cn_ods_is_identifier(prefix))
    cn_ods_error(ods, record, "expected a C identifier in cPrefix, found '%.*s'",
                 CN_STR_ARG(prefix));
  return cn_str_copy(&ods->arena, prefix);
}

bool cn_ods_belongs_to(const CnOds *ods, const CnTdRecord *record, const CnOdsDialect *dialect) {
  return cn_ods_is_in_main_file(ods, record) ||
         (dialect && cn_ods_dialect_in(ods, cn_td_string(record, "cppNamespace")) == dialect);
}

CnStr cn_ods_prefix(CnOds *ods, const CnTdRecord *record) {
  CnStr cpp_namespace = namespace_of(record);
  const CnOdsDialect *dialect = cn_ods_dialect_in(ods, cpp_namespace);
  if (!dialect && !cpp_namespace.size)
    dialect = ods->main_dialect;
  if (dialect && !cn_td_string(record, "cPrefix").size)
    return dialect->prefix;
  return checked_prefix(ods, record,
                        cpp_namespace.size ? cn_ods_unqualified(cpp_namespace) : cn_str("mlir"));
}

static CnOdsDialect *dialect_of(const CnOds *ods, const CnTdRecord *record) {
  const CnTdRecord *owner = cn_td_def(record, "opDialect");
  if (!owner)
    owner = cn_td_is_a(record, "Dialect") ? record : cn_td_def(record, "dialect");
  CN_FOR_EACH_ITEM (dialect, ods->dialects)
    if (dialect->record == owner)
      return dialect;
  return nullptr;
}

static const CnOdsDialect *last_dialect(CnOds *ods, bool in_main_file) {
  static const char *const classes[] = {"Op", "AttrOrTypeDef", "Dialect"};
  for (size_t i = 0; i < CN_COUNT_OF(classes); i++) {
    CnOdsRecords records = cn_ods_records_of(ods, classes[i]);
    for (uint32_t n = records.size; n--;) {
      const CnOdsDialect *dialect = dialect_of(ods, records.data[n]);
      if (dialect && (in_main_file ? cn_ods_is_in_main_file(ods, records.data[n])
                                   : !cn_str_is(dialect->name, "builtin")))
        return dialect;
    }
  }
  return nullptr;
}

static bool defines_any(CnOds *ods, CnOdsRecords records) {
  CN_FOR_EACH_ITEM (record, records)
    if (cn_ods_is_in_main_file(ods, *record))
      return true;
  return false;
}

static const CnOdsDialect *main_dialect(CnOds *ods) {
  const CnOdsDialect *dialect = last_dialect(ods, true);
  if (dialect || defines_any(ods, ods->enums) || defines_any(ods, ods->interfaces) ||
      defines_any(ods, ods->passes))
    return dialect;
  return last_dialect(ods, false);
}

/* `name` in snake case, made different from those in `taken`. */
static CnStr unique_c_name(CnOds *ods, CnStrMap *taken, CnStr name) {
  name = cn_ods_snake_case(ods, name);
  while (cn_str_map_entry(taken, name)->number++)
    name = cn_str_format(&ods->arena, "%s_", name.data);
  return name;
}

static void add_unread(CnOds *ods, const CnTdRecord *record, void *model) {
  cn_map_put(&ods->models, record, model);
  cn_map_add(&ods->unread, record);
}

/* "AddIOp" for the record Arith_AddIOp. */
static CnStr op_class_name(const CnTdRecord *record) {
  CnStr name = cn_td_name(record);
  size_t underscore = cn_str_find(name, cn_str("_"));
  bool has_prefix = underscore != SIZE_MAX && underscore > 0 && underscore + 1 < name.size;
  return has_prefix ? cn_str_slice(name, underscore + 1, SIZE_MAX) : name;
}

static void name_op(CnOds *ods, const CnOdsDialect *dialect, unsigned index, CnStrMap *taken) {
  const CnTdRecord *record = dialect->ops.data[index];
  CnStr mnemonic = cn_td_string(record, "opName");
  CnOdsOp *op = CN_NEW(&ods->arena, CnOdsOp);
  *op = (CnOdsOp){record, dialect, index, .cpp_name = op_class_name(record)};
  op->name =
      cn_str_format(&ods->arena, "%.*s.%.*s", CN_STR_ARG(dialect->name), CN_STR_ARG(mnemonic));
  op->c_name = unique_c_name(ods, taken, mnemonic);
  op->c_stem = cn_str_format(&ods->arena, "%s_%s", dialect->prefix.data, op->c_name.data);
  if (!mnemonic.size)
    cn_ods_error(ods, record, "expected a name for the op, found an empty string");
  if (index && cn_str_equal(mnemonic, cn_td_string(dialect->ops.data[index - 1], "opName")))
    cn_ods_error(ods, record, "the op '%s' is already defined by %.*s", op->name.data,
                 CN_STR_ARG(cn_td_name(dialect->ops.data[index - 1])));
  add_class(ods, op->cpp_name, namespace_of(record), record);
  add_unread(ods, record, op);
}

static void name_data(CnOds *ods, const CnOdsDialect *dialect, unsigned index, CnStrMap *taken) {
  const CnTdRecord *record = dialect->data.data[index];
  CnOdsData *data = CN_NEW(&ods->arena, CnOdsData);
  *data = (CnOdsData){record,
                      dialect,
                      index,
                      cn_td_is_a(record, "TypeDef"),
                      cn_td_string(record, "mnemonic"),
                      cn_td_string(record, "cppClassName")};
  CnStr name = data->cpp_name;
  if (data->mnemonic.size) {
    name = cn_str_format(&ods->arena, "%.*s_%s", CN_STR_ARG(data->mnemonic),
                         data->is_type ? "type" : "attr");
    CnStr spelling = cn_str_format(&ods->arena, "%c%.*s.%.*s", data->is_type ? '!' : '#',
                                   CN_STR_ARG(dialect->name), CN_STR_ARG(data->mnemonic));
    if (cn_str_map_entry(taken, spelling)->number++)
      cn_ods_error(ods, record, "'%s' is already defined", spelling.data);
  }
  data->c_name = unique_c_name(ods, taken, name);
  data->c_stem = cn_str_format(&ods->arena, "%s_%s", dialect->prefix.data, data->c_name.data);
  /* The class is in its dialect's namespace, though an EnumAttr's record has that of its enum. */
  add_class(ods, data->cpp_name, dialect->cpp_namespace, record);
  if (namespace_of(record).size)
    add_class(ods, data->cpp_name, namespace_of(record), record);
  add_unread(ods, record, data);
}

typedef struct NamedOp {
  CnStr name;
  uint32_t position;
  const CnTdRecord *record;
} NamedOp;

static int compare_ops(const void *left, const void *right) {
  const NamedOp *a = left;
  const NamedOp *b = right;
  int order = cn_str_compare(a->name, b->name);
  return order ? order : (a->position > b->position) - (a->position < b->position);
}

static CnOdsRecords sorted_ops(CnOds *ods) {
  CnOdsRecords ops = cn_ods_records_of(ods, "Op");
  NamedOp *named = CN_NEW_ARRAY(&ods->arena, NamedOp, ops.size + 1);
  for (uint32_t i = 0; i < ops.size; i++)
    named[i] = (NamedOp){cn_td_string(ops.data[i], "opName"), i, ops.data[i]};
  qsort(named, ops.size, sizeof *named, compare_ops);
  for (uint32_t i = 0; i < ops.size; i++)
    ops.data[i] = named[i].record;
  return ops;
}

static CnOdsRecords members(CnOds *ods, const CnOdsDialect *dialect, CnOdsRecords records) {
  CN_LOCAL_VEC(CnTdRecordVec, found);
  CN_FOR_EACH_ITEM (record, records)
    if (dialect_of(ods, *record) == dialect)
      cn_vec_push(&found, *record);
  CN_ODS_KEEP(ods, records, found);
  return records;
}

static void read_dialect(CnOds *ods, CnOdsDialect *dialect, CnOdsRecords ops, CnOdsRecords data) {
  dialect->name = cn_td_string(dialect->record, "name");
  dialect->cpp_namespace = cn_td_string(dialect->record, "cppNamespace");
  dialect->prefix = checked_prefix(ods, dialect->record, dialect->name);
  if (!dialect->name.size || cn_str_find(dialect->name, cn_str(".")) != SIZE_MAX)
    cn_ods_error(ods, dialect->record, "expected a dialect name without dots, found '%.*s'",
                 CN_STR_ARG(dialect->name));
  dialect->ops = members(ods, dialect, ops);
  /* The records of the builtin types and attributes only describe what the library has. */
  if (!cn_str_is(dialect->name, "builtin"))
    dialect->data = members(ods, dialect, data);
  CN_CLEANUP(cn_str_map_free) CnStrMap taken = {};
  for (unsigned i = 0; i < dialect->data.size; i++)
    name_data(ods, dialect, i, &taken);
  for (unsigned i = 0; i < dialect->ops.size; i++)
    name_op(ods, dialect, i, &taken);
}

static void read_dialects(CnOds *ods) {
  CnOdsRecords records = cn_ods_records_of(ods, "Dialect");
  ods->dialects.data = CN_NEW_ARRAY(&ods->arena, CnOdsDialect, records.size);
  ods->dialects.size = records.size;
  for (uint32_t i = 0; i < records.size; i++)
    ods->dialects.data[i].record = records.data[i];
  CnOdsRecords ops = sorted_ops(ods);
  CnOdsRecords data = cn_ods_records_of(ods, "AttrOrTypeDef");
  CN_FOR_EACH_ITEM (dialect, ods->dialects)
    read_dialect(ods, dialect, ops, data);
}

static void name_enums(CnOds *ods) {
  ods->enums = cn_ods_records_of(ods, "EnumInfo");
  CN_FOR_EACH_ITEM (record, ods->enums) {
    add_class(ods, cn_td_string(*record, "className"), namespace_of(*record), *record);
    if (cn_td_bit(*record, "genSpecializedAttr"))
      add_class(ods, cn_td_string(*record, "specializedAttrClassName"), namespace_of(*record),
                *record);
  }
}

static void name_interfaces(CnOds *ods) {
  CN_LOCAL_VEC(CnTdRecordVec, interfaces);
  CnOdsRecords records = cn_ods_records_of(ods, "Interface");
  CN_FOR_EACH_ITEM (record, records)
    if (!cn_td_is_a(*record, "DeclareInterfaceMethods")) {
      cn_vec_push(&interfaces, *record);
      add_class(ods, cn_td_string(*record, "cppInterfaceName"), namespace_of(*record), *record);
    }
  CN_ODS_KEEP(ods, ods->interfaces, interfaces);
}

/* A file with passes of its own leaves those that it includes to their own files. */
static void find_passes(CnOds *ods) {
  ods->passes = cn_ods_records_of(ods, "PassBase");
  uint32_t count = 0;
  CN_FOR_EACH_ITEM (record, ods->passes)
    if (cn_ods_is_in_main_file(ods, *record))
      ods->passes.data[count++] = *record;
  if (count)
    ods->passes.size = count;
}

CnOds *cn_ods_create(const CnTdRecords *records, CnBuffer *messages) {
  CnOds *ods = cn_alloc_zeroed(1, sizeof *ods);
  ods->records = records;
  ods->messages = messages;
  find_passes(ods);
  name_enums(ods);
  name_interfaces(ods);
  read_dialects(ods);
  ods->main_dialect = main_dialect(ods);
  return ods;
}

void cn_ods_destroy(CnOds *ods) {
  if (!ods)
    return;
  cn_arena_free(&ods->arena);
  cn_map_free(&ods->models);
  cn_map_free(&ods->unread);
  cn_str_map_free(&ods->cpp_names);
  cn_str_map_free(&ods->interfaces_by_name);
  cn_free(ods);
}

const CnOdsOp *cn_ods_op(CnOds *ods, const CnTdRecord *record) {
  CnOdsOp *op = cn_td_is_a(record, "Op") ? cn_map_get(&ods->models, record) : nullptr;
  if (op && cn_map_remove(&ods->unread, record))
    cn_ods_read_op(ods, op);
  return op;
}

const CnOdsData *cn_ods_data(CnOds *ods, const CnTdRecord *record) {
  CnOdsData *data =
      cn_td_is_a(record, "AttrOrTypeDef") ? cn_map_get(&ods->models, record) : nullptr;
  if (data && cn_map_remove(&ods->unread, record))
    cn_ods_read_data(ods, data);
  return data;
}
