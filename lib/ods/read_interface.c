/* Reads interfaces, and knows which of them the library has tables for. */
#include "ods/read.h"

typedef struct LibraryInterface {
  const char *cpp_name, *stem;
} LibraryInterface;

static const LibraryInterface library_interfaces[] = {
    {"OpAsmOpInterface", "asm"},
    {"BranchOpInterface", "branch"},
    {"CallOpInterface", "call"},
    {"CallableOpInterface", "callable"},
    {"CastOpInterface", "cast"},
    {"DestinationStyleOpInterface", "destination_style"},
    {"EvaluateOpInterface", "evaluate"},
    {"FunctionOpInterface", "function"},
    {"InferTypeOpInterface", "infer_type"},
    {"LoopLikeOpInterface", "loop_like"},
    {"MemoryEffectOpInterface", "memory_effects"},
    {"RegionBranchOpInterface", "region_branch"},
    {"RegionBranchTerminatorOpInterface", "region_terminator"},
    {"ConditionallySpeculatable", "speculation"},
    {"SymbolUserOpInterface", "symbol_user"},
    {"ViewLikeOpInterface", "view_like"},
};

/* "shape_inference" for ShapeInferenceOpInterface. */
static CnStr derived_stem(CnOds *ods, CnStr name) {
  static const char *const endings[] = {"OpInterface", "Interface"};
  for (size_t i = 0; i < CN_COUNT_OF(endings); i++)
    if (cn_str_ends_with(name, endings[i]) && name.size > strlen(endings[i]))
      return cn_ods_snake_case(ods, cn_str_slice(name, 0, name.size - strlen(endings[i])));
  return cn_ods_snake_case(ods, name);
}

static void name_table(CnOds *ods, CnOdsInterface *interface) {
  CnStr snake =
      cn_str_format(&ods->arena, "%s_%s_methods", interface->prefix.data, interface->stem.data);
  interface->table_type = cn_ods_camel_case(ods, snake);
}

static CnStrMapEntry *entry_for(CnOds *ods, CnStr cpp_namespace, CnStr name) {
  cn_str_consume(&cpp_namespace, "::");
  return cn_str_map_entry(
      &ods->interfaces_by_name,
      cn_str_format(&ods->arena, "%.*s::%.*s", CN_STR_ARG(cpp_namespace), CN_STR_ARG(name)));
}

static CnOdsInterface *library_interface(CnOds *ods, const LibraryInterface *row) {
  CnStrMapEntry *entry = entry_for(ods, cn_str("mlir"), cn_str(row->cpp_name));
  if (entry->value)
    return entry->value;
  CnOdsInterface *interface = entry->value = CN_NEW(&ods->arena, CnOdsInterface);
  interface->cpp_name = cn_str(row->cpp_name);
  interface->record = cn_ods_find_class(ods, entry->key, nullptr);
  interface->stem = cn_str(row->stem);
  interface->prefix = cn_str("cn");
  interface->table = CN_ODS_HAND_WRITTEN;
  name_table(ods, interface);
  return interface;
}

static CnOdsInterface *read_interface(CnOds *ods, const CnTdRecord *record, CnStr name) {
  bool is_core = cn_ods_is_in_namespace(record, "mlir");
  for (size_t i = 0; is_core && i < CN_COUNT_OF(library_interfaces); i++)
    if (cn_str_is(name, library_interfaces[i].cpp_name))
      return library_interface(ods, &library_interfaces[i]);
  CnOdsInterface *interface = CN_NEW(&ods->arena, CnOdsInterface);
  bool has_prefix = cn_td_string(record, "cPrefix").size;
  interface->record = record;
  interface->cpp_name = name;
  interface->stem = derived_stem(ods, name);
  interface->prefix = is_core && !has_prefix ? cn_str("cn") : cn_ods_prefix(ods, record);
  interface->header = cn_td_string(record, "cHeader");
  interface->table = interface->header.size   ? CN_ODS_HAND_WRITTEN
                     : is_core && !has_prefix ? CN_ODS_MARKER
                                              : CN_ODS_GENERATED;
  CN_FOR_EACH_ITEM (c, interface->header)
    if (*c == '"' || (unsigned char)*c < ' ')
      cn_ods_error(ods, record, "expected a plain path in cHeader");
  name_table(ods, interface);
  return interface;
}

const CnOdsInterface *cn_ods_interface(CnOds *ods, const CnTdRecord *record) {
  if (!cn_td_is_a(record, "Interface"))
    return nullptr;
  CnStr name = cn_td_string(record, "cppInterfaceName");
  CnStrMapEntry *entry = entry_for(ods, cn_td_string(record, "cppNamespace"), name);
  if (!entry->value) {
    /* The record may only declare methods; the interface's own has all the fields. */
    const CnTdRecord *own = cn_ods_find_class(ods, entry->key, nullptr);
    entry->value = read_interface(ods, cn_td_is_a(own, "Interface") ? own : record, name);
  }
  return entry->value;
}

const CnOdsInterface *cn_ods_interface_with_stem(CnOds *ods, CnStr stem) {
  for (size_t i = 0; i < CN_COUNT_OF(library_interfaces); i++)
    if (cn_str_is(stem, library_interfaces[i].stem))
      return library_interface(ods, &library_interfaces[i]);
  CN_FOR_EACH_ITEM (record, ods->interfaces) {
    const CnOdsInterface *interface = cn_ods_interface(ods, *record);
    if (interface->table != CN_ODS_MARKER && cn_str_equal(interface->stem, stem))
      return interface;
  }
  return nullptr;
}

const CnOdsInterface *cn_ods_interface_named(CnOds *ods, CnStr name) {
  const CnOdsInterface *interface = cn_ods_interface(ods, cn_ods_find_class(ods, name, nullptr));
  for (size_t i = 0; !interface && i < CN_COUNT_OF(library_interfaces); i++)
    if (cn_str_is(cn_ods_unqualified(name), library_interfaces[i].cpp_name))
      interface = library_interface(ods, &library_interfaces[i]);
  return interface;
}
