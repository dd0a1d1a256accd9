/* Writes a dialect's image. */
#include "ods/compile_parts.h"
#include "ods/expr.h"
#include "ods/rule/compiler.h"

static bool always_holds(const CnTdRecord *predicate) {
  bool is_empty_and = cn_td_is_a(predicate, "And") && !cn_td_list(predicate, "children").size;
  return !predicate || is_empty_and || cn_str_is(cn_td_string(predicate, "predExpr"), "(true)");
}

uint32_t cn_image_add_record_constraint(CnImageWriter *writer, const CnTdRecord *constraint,
                                        bool *complete) {
  /* The number is twice the index, plus one if the predicate is complete. */
  const CnMapEntry *known = cn_map_find(&writer->record_indices, constraint);
  int64_t number = known ? known->number : 0;
  if (!known) {
    bool holds = always_holds(cn_td_def(constraint, "predicate"));
    bool is_property = cn_td_is_a(constraint, "Property");
    bool is_partial = false;
    CnImageExpr predicate =
        holds && !is_property ? 0 : cn_compile_constraint(writer, constraint, &is_partial);
    number = holds || (predicate && !is_partial);
    CnStr summary = cn_td_string(constraint, "summary");
    if (!summary.size && !cn_td_is_anonymous(constraint))
      summary = cn_td_name(constraint);
    number += 2 * (int64_t)cn_image_add_constraint(writer, summary, predicate);
    cn_map_entry(&writer->record_indices, constraint)->number = number;
  }
  if (complete)
    *complete = number & 1;
  return (uint32_t)(number / 2);
}

static CnImageList add_ops(CnImageWriter *writer) {
  CnOdsRecords records = writer->dialect->ops;
  CnImageOp *entries = CN_NEW_ARRAY(&writer->ods->arena, CnImageOp, records.size);
  for (uint32_t i = 0; i < records.size; i++)
    cn_ods_compile_op(writer, cn_ods_op(writer->ods, records.data[i]), &entries[i]);
  return cn_image_add_list(writer, entries, records.size, sizeof *entries);
}

static CnImageList add_data(CnImageWriter *writer) {
  CnOdsRecords records = writer->dialect->data;
  CnImageData *entries = CN_NEW_ARRAY(&writer->ods->arena, CnImageData, records.size);
  for (uint32_t i = 0; i < records.size; i++)
    cn_ods_compile_data(writer, cn_ods_data(writer->ods, records.data[i]), &entries[i]);
  return cn_image_add_list(writer, entries, records.size, sizeof *entries);
}

static void check_dialect_hooks(const CnHookOwner *owner) {
  CN_FOR_EACH_ITEM (record, owner->traits->records) {
    CnStr hook = cn_td_string(*record, "hookName");
    if (!cn_str_is(hook, "initialize") && !cn_str_is(hook, "materialize_constant") &&
        !cn_str_is(hook, "verify_attribute") && !cn_str_is(hook, "patterns"))
      cn_ods_error(owner->writer->ods, owner->record,
                   "expected 'initialize', 'materialize_constant', 'verify_attribute' or "
                   "'patterns' in cHooks, found '%s'",
                   hook.data);
  }
}

static void add_dialect_hooks(CnImageWriter *writer, CnImage *image) {
  const CnTdRecord *record = writer->dialect->record;
  CnOdsTraits hooks = {.records = cn_ods_records(writer->ods, record, "cHooks")};
  CnHookOwner owner = {writer, record, &hooks, writer->dialect->prefix};
  check_dialect_hooks(&owner);
  image->initialize = cn_ods_add_hook(&owner, "initialize", "CnInitializeHook", false);
  image->materialize_constant = cn_ods_add_hook(&owner, "materialize_constant", "CnMaterializeHook",
                                                cn_td_bit(record, "hasConstantMaterializer"));
  image->verify_attribute = cn_ods_add_hook(&owner, "verify_attribute", "CnAttributeVerifyHook",
                                            cn_td_bit(record, "hasOperationAttrVerify"));
  image->patterns = cn_ods_add_patterns(&owner);
}

/* The dialect's own enums, even those that only other dialects use. */
static void add_own_enums(CnImageWriter *writer) {
  CN_FOR_EACH_ITEM (record, writer->ods->enums)
    if (cn_ods_is_in_main_file(writer->ods, *record) ||
        cn_ods_dialect_in(writer->ods, cn_td_string(*record, "cppNamespace")) == writer->dialect)
      cn_image_add_enum(writer, cn_ods_enum(writer->ods, *record));
}

static CnImageList add_native_names(CnImageWriter *writer) {
  uint32_t count = writer->natives.size;
  CnImageStr *names = CN_NEW_ARRAY(&writer->ods->arena, CnImageStr, count);
  for (uint32_t i = 0; i < count; i++)
    names[i] = cn_image_add_str(writer, writer->natives.data[i].name);
  return cn_image_add_list(writer, names, count, sizeof *names);
}

/* Whether the dialect has types, or attributes, that only its C++ can spell: a definition with no
 * mnemonic, or a constraint of the class `declared` on a class that no record defines. */
static bool has_unlisted(CnImageWriter *writer, const char *defined, const char *declared) {
  CN_FOR_EACH_ITEM (record, writer->dialect->data)
    if (cn_td_is_a(*record, defined) && !cn_td_string(*record, "mnemonic").size)
      return true;
  CnOdsRecords constraints = cn_ods_records_of(writer->ods, declared);
  CN_FOR_EACH_ITEM (record, constraints) {
    bool complete = true;
    if (cn_td_def(*record, "dialect") == writer->dialect->record && !cn_td_is_a(*record, defined))
      cn_image_add_record_constraint(writer, *record, &complete);
    if (!complete)
      return true;
  }
  return false;
}

static uint32_t dialect_flags(CnImageWriter *writer) {
  return (cn_td_bit(writer->dialect->record, "allowsUnknownOps") ? CN_DIALECT_UNKNOWN_OPS : 0) |
         (has_unlisted(writer, "TypeDef", "DialectType") ? CN_DIALECT_UNLISTED_TYPES : 0) |
         (has_unlisted(writer, "AttrDef", "DialectAttr") ? CN_DIALECT_UNLISTED_ATTRS : 0);
}

static CnImage begin_image(CnOds *ods, const CnOdsDialect *dialect, CnStr name,
                           CnImageWriter *writer) {
  *writer = (CnImageWriter){ods, dialect};
  cn_buffer_repeat(&writer->bytes, 0, sizeof(CnImage));
  cn_image_add_constraint(writer, cn_str(""), 0);
  return (CnImage){.name = cn_image_add_str(writer, name)};
}

static CnImage add_definitions(CnOds *ods, const CnOdsDialect *dialect, CnImageWriter *writer) {
  CnImage image = begin_image(ods, dialect, dialect->name, writer);
  image.flags = dialect_flags(writer);
  add_dialect_hooks(writer, &image);
  add_own_enums(writer);
  image.data = add_data(writer);
  image.ops = add_ops(writer);
  return image;
}

static bool finish_image(CnImageWriter *writer, CnImage image) {
  image.enums = CN_IMAGE_ADD_VEC(writer, writer->enums);
  image.constraints = CN_IMAGE_ADD_VEC(writer, writer->constraints);
  image.natives = add_native_names(writer);
  if (writer->bytes.size > UINT32_MAX)
    return cn_ods_error(writer->ods, writer->dialect->record,
                        "the dialect's image is larger than 4 GB");
  image.size = (uint32_t)writer->bytes.size;
  memcpy(writer->bytes.data, &image, sizeof image);
  return !writer->ods->failed;
}

bool cn_ods_compile(CnOds *ods, const CnOdsDialect *dialect, CnImageWriter *writer) {
  CnImage image = add_definitions(ods, dialect, writer);
  image.rules = cn_compile_rules(writer, false);
  return finish_image(writer, image);
}

/* A dialect that is included without its ops has more than this file shows. */
bool cn_ods_compile_definitions(CnOds *ods, const CnOdsDialect *dialect, CnImageWriter *writer) {
  CnImage image = add_definitions(ods, dialect, writer);
  if (!dialect->ops.size && dialect != ods->main_dialect)
    image.flags |= CN_DIALECT_UNKNOWN_OPS | CN_DIALECT_UNLISTED_TYPES | CN_DIALECT_UNLISTED_ATTRS;
  return finish_image(writer, image);
}

/* The dot keeps the name apart from those of dialects. */
bool cn_ods_compile_rule_set(CnOds *ods, CnImageWriter *writer) {
  const CnOdsDialect *near = ods->main_dialect ? ods->main_dialect : &cn_vec_last(&ods->dialects);
  CnImage image = begin_image(ods, near, cn_str("loaded.rules"), writer);
  image.rules = cn_compile_rules(writer, true);
  return finish_image(writer, image);
}
