/* Generates the functions that build ops. */
#include "ods/c/generator.h"

/* A builder's parameters, and the elements of the arrays in its CnOpGroups. */
typedef struct Builder {
  CnGenerator *generator;
  const CnOdsOp *op;
  CnCParameters parameters;
  CnBuffer operands, results, successors, slots;
} Builder;

/* How the groups of one kind are passed. */
typedef struct GroupKind {
  const char *unnamed, *one, *many;
} GroupKind;

static const GroupKind operand_kind = {"operand", "CnValue *", "CnValues "};
static const GroupKind result_kind = {"result", "CnType *", "CnTypes "};
static const GroupKind successor_kind = {"successor", "CnBlock *", "CnBlocks "};

static const char *add_parameter(Builder *builder, const char *type, const char *name) {
  return cn_c_add_parameter(builder->generator, &builder->parameters, type, cn_str(name));
}

/* Adds the parameter for a group, and a view of it to `views`. */
static void add_group(Builder *builder, const CnOdsGroup *group, const GroupKind *kind,
                      CnBuffer *views) {
  bool is_list = group->arity >= CN_ARITY_VARIADIC;
  CnStr stem = group->name.size ? group->name : cn_str(kind->unnamed);
  const char *suffix = kind != &result_kind ? "" : is_list ? "_types" : "_type";
  const char *name =
      add_parameter(builder, is_list ? kind->many : kind->one,
                    CN_C_TEXT(builder->generator, "%.*s%s", CN_STR_ARG(stem), suffix));
  cn_buffer_text(views, views->size ? ", " : "");
  if (is_list)
    cn_buffer_text(views, name);
  else if (kind == &successor_kind)
    cn_buffer_format(views, "{&%s, 1}", name);
  else
    cn_buffer_format(views, "%s(&%s, %s%s)", kind == &result_kind ? "cn_types" : "cn_values", name,
                     group->arity == CN_ARITY_ONE ? "1" : name,
                     group->arity == CN_ARITY_ONE ? "" : " != nullptr");
}

static void add_slot(Builder *builder, unsigned index) {
  CnGenerator *generator = builder->generator;
  const CnOdsSlot *slot = &builder->op->slots.data[index];
  if (slot->flags & CN_SLOT_OPTIONAL || slot->default_value.size)
    return;
  CnCValue value = cn_c_slot_value(generator, slot);
  const char *name = cn_c_add_parameter(generator, &builder->parameters, value.type, slot->name);
  cn_buffer_format(&builder->slots, "%s[%u] = %s", builder->slots.size ? ", " : "", index,
                   cn_c_store(generator, value, name, "builder->context"));
}

static bool infers_types(const CnGenerator *generator, const CnOdsOp *op) {
  const CnImage *image = cn_image_so_far(generator->writer);
  const CnImageOp *entry = &CN_IMAGE_ITEMS(CnImageOp, image, image->ops)[op->index];
  CN_FOR_EACH_ITEM (implementation, op->traits.interfaces)
    if (implementation->declares_methods &&
        cn_str_is(implementation->interface->stem, "infer_type"))
      return true;
  for (uint32_t i = 0; i < entry->results.size; i++)
    if (!CN_IMAGE_ITEMS(CnImageGroup, image, entry->results)[i].type)
      return false;
  return true;
}

/* Adds every parameter, and returns the expression for the number of regions. */
static const char *add_parameters(Builder *builder) {
  const CnOdsOp *op = builder->op;
  if (!infers_types(builder->generator, op))
    CN_FOR_EACH_ITEM (group, op->results)
      add_group(builder, group, &result_kind, &builder->results);
  CN_FOR_EACH_ITEM (argument, op->arguments)
    if (argument->kind == CN_ODS_SLOT)
      add_slot(builder, argument->index);
    else
      add_group(builder, cn_ods_group(op, *argument), &operand_kind, &builder->operands);
  CN_FOR_EACH_ITEM (group, op->successors)
    add_group(builder, group, &successor_kind, &builder->successors);
  if (!op->regions.size || cn_vec_last(&op->regions).arity == CN_ARITY_ONE)
    return CN_C_TEXT(builder->generator, "%u", op->regions.size);
  return CN_C_TEXT(builder->generator, "%u + %s", op->regions.size - 1,
                   add_parameter(builder, "unsigned ", "region_count"));
}

static void array_member(CnGenerator *generator, const char *name, const char *type,
                         CnBuffer *elements) {
  if (elements->size)
    CN_C_SOURCE(generator, "      .%s = (%s[]){%s},\n", name, type, cn_buffer_view(elements).data);
  cn_buffer_free(elements);
}

static void write_body(Builder *builder, const char *macro, const char *region_count) {
  CnGenerator *generator = builder->generator;
  CN_C_SOURCE(generator, "  return cn_build_groups(builder, &(CnOpGroups){\n");
  CN_C_SOURCE(generator, "      .op_class = %s,\n", macro);
  array_member(generator, "operands", "CnValues", &builder->operands);
  array_member(generator, "results", "CnTypes", &builder->results);
  array_member(generator, "successors", "CnBlocks", &builder->successors);
  if (builder->op->slots.size)
    CN_C_SOURCE(generator, "      .slots = (CnAttr *[%u]){%s},\n", builder->op->slots.size,
                builder->slots.size ? cn_buffer_view(&builder->slots).data : "nullptr");
  cn_buffer_free(&builder->slots);
  CN_C_SOURCE(generator, "      .region_count = %s});\n}\n", region_count);
}

void cn_c_builders(CnGenerator *generator, const CnOdsOp *op, const char *macro) {
  Builder builder = {generator, op};
  const char *region_count = add_parameters(&builder);
  const char *declared = cn_buffer_view(&builder.parameters.declared).data;
  const char *name = CN_C_NAME(generator, "%s_build_%s", op->dialect->prefix.data, op->c_name.data);
  CN_C_HEADER(generator, "CnOp *%s(CnBuilder *builder%s);\n", name, declared);
  CN_C_SOURCE(generator, "\nCnOp *%s(CnBuilder *builder%s) {\n", name, declared);
  write_body(&builder, macro, region_count);
  if (op->results.size == 1 && op->results.data[0].arity == CN_ARITY_ONE)
    CN_C_HEADER(generator,
                "static inline CnValue *%s(CnBuilder *builder%s) { "
                "return cn_built_value(%s(builder%s)); }\n",
                cn_c_claim(generator, op->c_stem.data), declared, name,
                cn_buffer_view(&builder.parameters.passed).data);
  cn_c_parameters_free(&builder.parameters);
}
