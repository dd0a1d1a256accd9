/* Binding interfaces to their subjects, and finding them. */
#include "ir/layout.h"
#include "ir/registry.h"

#include <cairn/ir.h>

#define DEFINE_INTERFACE(variable, Methods, name, id)                                              \
  static const Methods variable##_defaults;                                                        \
  const CnInterface variable = {name, id, &variable##_defaults}

DEFINE_INTERFACE(cn_asm_interface, CnAsmMethods, "OpAsmOpInterface", CN_INTERFACE_ASM);
DEFINE_INTERFACE(cn_branch_interface, CnBranchMethods, "BranchOpInterface", CN_INTERFACE_BRANCH);
DEFINE_INTERFACE(cn_call_interface, CnCallMethods, "CallOpInterface", CN_INTERFACE_CALL);
DEFINE_INTERFACE(cn_callable_interface, CnCallableMethods, "CallableOpInterface",
                 CN_INTERFACE_CALLABLE);
DEFINE_INTERFACE(cn_cast_interface, CnCastMethods, "CastOpInterface", CN_INTERFACE_CAST);
DEFINE_INTERFACE(cn_destination_style_interface, CnDestinationStyleMethods,
                 "DestinationStyleOpInterface", CN_INTERFACE_DESTINATION_STYLE);
DEFINE_INTERFACE(cn_evaluate_interface, CnEvaluateMethods, "EvaluateOpInterface",
                 CN_INTERFACE_EVALUATE);
DEFINE_INTERFACE(cn_function_interface, CnFunctionMethods, "FunctionOpInterface",
                 CN_INTERFACE_FUNCTION);
DEFINE_INTERFACE(cn_infer_type_interface, CnInferTypeMethods, "InferTypeOpInterface",
                 CN_INTERFACE_INFER_TYPE);
DEFINE_INTERFACE(cn_loop_like_interface, CnLoopLikeMethods, "LoopLikeOpInterface",
                 CN_INTERFACE_LOOP_LIKE);
DEFINE_INTERFACE(cn_memory_effects_interface, CnMemoryEffectsMethods, "MemoryEffectOpInterface",
                 CN_INTERFACE_MEMORY_EFFECTS);
DEFINE_INTERFACE(cn_region_branch_interface, CnRegionBranchMethods, "RegionBranchOpInterface",
                 CN_INTERFACE_REGION_BRANCH);
DEFINE_INTERFACE(cn_region_terminator_interface, CnRegionTerminatorMethods,
                 "RegionBranchTerminatorOpInterface", CN_INTERFACE_REGION_TERMINATOR);
DEFINE_INTERFACE(cn_speculation_interface, CnSpeculationMethods, "ConditionallySpeculatable",
                 CN_INTERFACE_SPECULATION);
DEFINE_INTERFACE(cn_symbol_user_interface, CnSymbolUserMethods, "SymbolUserOpInterface",
                 CN_INTERFACE_SYMBOL_USER);
DEFINE_INTERFACE(cn_view_like_interface, CnViewLikeMethods, "ViewLikeOpInterface",
                 CN_INTERFACE_VIEW_LIKE);

DEFINE_INTERFACE(cn_parameter_attr_interface, CnParameterAttrMethods,
                 "ParameterAttrDialectInterface", CN_INTERFACE_OTHER);

typedef struct DenseInterface {
  const CnInterface *interface;
  bool has_defaults; /* Without them, an op that has no table is opaque in this respect. */
} DenseInterface;

static const DenseInterface dense_interfaces[] = {
    {&cn_asm_interface, true},
    {&cn_branch_interface, false},
    {&cn_call_interface, true},
    {&cn_callable_interface, true},
    {&cn_cast_interface, true},
    {&cn_destination_style_interface, false},
    {&cn_evaluate_interface, false},
    {&cn_function_interface, true},
    {&cn_infer_type_interface, true},
    {&cn_loop_like_interface, true},
    {&cn_memory_effects_interface, false},
    {&cn_region_branch_interface, false},
    {&cn_region_terminator_interface, true},
    {&cn_speculation_interface, false},
    {&cn_symbol_user_interface, false},
    {&cn_view_like_interface, true},
};

const CnImplementation *cn_find_implementation(const CnImplementation *list, const char *name) {
  while (list && list->name != name && strcmp(list->name, name) != 0)
    list = list->next;
  return list;
}

static const void *find_table(const CnImplementation *list, const CnInterface *interface) {
  const CnImplementation *found = cn_find_implementation(list, interface->name);
  if (!found)
    return nullptr;
  return found->table ? found->table : interface->defaults;
}

static void prepend(CnContext *context, const CnImplementation **list, const char *name,
                    const void *table) {
  CnImplementation *entry = CN_NEW(cn_context_arena(context), CnImplementation);
  *entry = (CnImplementation){*list, name, table};
  *list = entry;
}

static void add_declared(CnDialect *dialect, CnImageList declared, const CnImplementation **list) {
  const CnImageImplementation *entries =
      CN_IMAGE_ITEMS(CnImageImplementation, dialect->image, declared);
  for (uint32_t i = 0; i < declared.size; i++)
    prepend(dialect->context, list, cn_image_str(dialect->image, entries[i].name).data,
            cn_dialect_native(dialect, entries[i].table).table);
}

static void add_attached(CnContext *context, CnStr subject, const CnImplementation **list) {
  CN_FOR_EACH_ITEM (attachment, context->registry->attachments)
    if (cn_str_equal(attachment->subject, subject))
      prepend(context, list, attachment->interface->name, attachment->methods);
}

static bool may_use_defaults(const CnOpDef *def, const DenseInterface *dense) {
  return dense->has_defaults && (!def->entry || def->dialect->dialect_class->natives ||
                                 cn_defaults_fit_without_c(def, dense->interface->id));
}

static void index_dense_tables(CnOpDef *def) {
  for (size_t i = 0; i < CN_COUNT_OF(dense_interfaces); i++) {
    const CnInterface *interface = dense_interfaces[i].interface;
    const void *table = find_table(def->interfaces, interface);
    if (table != interface->defaults || may_use_defaults(def, &dense_interfaces[i]))
      def->tables[interface->id] = table;
  }
  if ((def->traits & CN_TRAIT_RETURN_LIKE) && !def->tables[CN_INTERFACE_REGION_TERMINATOR])
    def->tables[CN_INTERFACE_REGION_TERMINATOR] = cn_region_terminator_interface.defaults;
}

void cn_bind_op_interfaces(CnOpDef *def) {
  add_declared(def->dialect, def->entry->interfaces, &def->interfaces);
  add_attached(def->context, def->name, &def->interfaces);
  index_dense_tables(def);
}

static CnStr data_subject(const CnDataDef *def, CnArena *arena) {
  return cn_str_format(arena, "%c%s.%s", def->entry->is_type ? '!' : '#', def->dialect->name.data,
                       cn_data_def_mnemonic(def).data);
}

void cn_bind_data_interfaces(CnDataDef *def) {
  CnContext *context = def->dialect->context;
  add_declared(def->dialect, def->entry->interfaces, &def->interfaces);
  if (context->registry->attachments.size)
    add_attached(context, data_subject(def, cn_context_arena(context)), &def->interfaces);
}

void cn_bind_dialect_interfaces(CnDialect *dialect) {
  add_attached(dialect->context, dialect->name, &dialect->interfaces);
}

/* The list of the type, attribute or dialect called `subject`, if that is set up already. */
static const CnImplementation **existing_list(CnRegistry *registry, CnStr subject) {
  bool is_type = cn_str_consume(&subject, "!");
  bool is_data = is_type || cn_str_consume(&subject, "#");
  CnStr dialect_name = is_data ? cn_str_split(&subject, '.') : subject;
  CN_FOR_EACH_ITEM (registration, registry->registrations) {
    CnDialect *dialect = registration->dialect;
    if (!dialect || !cn_str_equal(dialect->name, dialect_name))
      continue;
    if (!is_data)
      return &dialect->interfaces;
    const CnDataDef *def =
        is_type ? cn_dialect_find_type(dialect, subject) : cn_dialect_find_attr(dialect, subject);
    return def ? &dialect->data[def->index].interfaces : nullptr;
  }
  return nullptr;
}

void cn_attach_interface(CnContext *context, const char *name, const CnInterface *interface,
                         const void *methods) {
  CnRegistry *registry = context->registry;
  CnStr subject = cn_str_copy(cn_context_arena(context), cn_str(name));
  pthread_mutex_lock(&registry->mutex);
  cn_vec_push(&registry->attachments, (CnAttachment){subject, interface, methods});
  CnOpDef *def = cn_str_map_get(&registry->op_defs, subject);
  const CnImplementation **list = def ? &def->interfaces : existing_list(registry, subject);
  if (list)
    prepend(context, list, interface->name, methods);
  if (def)
    index_dense_tables(def);
  pthread_mutex_unlock(&registry->mutex);
}

bool cn_op_def_implements(const CnOpDef *def, const char *name) {
  return cn_find_implementation(def->interfaces, name);
}

const void *cn_op_def_interface(const CnOpDef *def, const CnInterface *interface) {
  if (!def)
    return nullptr;
  return interface->id ? def->tables[interface->id] : find_table(def->interfaces, interface);
}

const void *cn_op_interface(const CnOp *op, const CnInterface *interface) {
  return op ? cn_op_def_interface(op->def, interface) : nullptr;
}

const void *cn_type_interface(const CnType *type, const CnInterface *interface) {
  const CnDataDef *def = type ? cn_type_def(type) : nullptr;
  return def ? find_table(def->interfaces, interface) : nullptr;
}

const void *cn_attr_interface(const CnAttr *attr, const CnInterface *interface) {
  const CnDataDef *def = attr ? cn_attr_def(attr) : nullptr;
  return def ? find_table(def->interfaces, interface) : nullptr;
}

const void *cn_dialect_interface(const CnDialect *dialect, const CnInterface *interface) {
  return dialect ? find_table(dialect->interfaces, interface) : nullptr;
}
