/* What ops, types and attributes all have: hooks, method tables and predicates. */
#include "ods/compile_parts.h"
#include "ods/expr.h"

static CnStr hook_name(const CnHookOwner *owner, const char *hook) {
  CnStr name = cn_ods_hook(owner->traits, cn_str(hook));
  return name.size ? name
                   : cn_str_format(&owner->writer->ods->arena, "%s_%s", owner->stem.data, hook);
}

static bool is_named(const CnHookOwner *owner, const char *hook) {
  return cn_ods_hook(owner->traits, cn_str(hook)).size > 0;
}

CnImageNative cn_ods_add_hook(const CnHookOwner *owner, const char *hook, const char *type,
                              bool wanted) {
  if (!wanted && !is_named(owner, hook))
    return 0;
  CnOdsNative native = {hook_name(owner, hook), .record = owner->record};
  native.declaration = cn_str_format(&owner->writer->ods->arena, "%s %s;", type, native.name.data);
  return cn_image_add_native(owner->writer, native);
}

static CnImageNative add_table(const CnHookOwner *owner, const char *hook, const char *type,
                               const char *brackets) {
  CnOdsNative native = {hook_name(owner, hook), .is_table = true, .record = owner->record};
  native.declaration = cn_str_format(&owner->writer->ods->arena, "extern const %s %s%s;", type,
                                     native.name.data, brackets);
  return cn_image_add_native(owner->writer, native);
}

CnImageNative cn_ods_add_patterns(const CnHookOwner *owner) {
  bool wanted = cn_td_bit(owner->record, "hasCanonicalizer") || is_named(owner, "patterns");
  return wanted ? add_table(owner, "patterns", "CnPattern", "[]") : 0;
}

typedef CN_VEC(CnImageImplementation) ImplementationVec;

CnImageList cn_ods_add_interfaces(const CnHookOwner *owner) {
  CN_LOCAL_VEC(ImplementationVec, entries);
  CN_FOR_EACH_ITEM (implementation, owner->traits->interfaces) {
    const CnOdsInterface *interface = implementation->interface;
    CnImageImplementation entry = {cn_image_add_str(owner->writer, interface->cpp_name)};
    if (implementation->declares_methods)
      entry.table = add_table(owner, interface->stem.data, interface->table_type.data, "");
    cn_map_add(&owner->writer->interfaces, interface);
    cn_vec_push(&entries, entry);
  }
  return CN_IMAGE_ADD_VEC(owner->writer, entries);
}

void cn_ods_omit_check(const CnHookOwner *owner, const char *what, CnStr name) {
  cn_map_add(&owner->writer->unchecked, owner->record);
  cn_image_omit(owner->writer, owner->record, hook_name(owner, "verify"), "%s '%.*s'", what,
                CN_STR_ARG(name));
}

CnImageList cn_ods_add_predicates(const CnHookOwner *owner) {
  CnImageWriter *writer = owner->writer;
  const CnOdsOp *op = cn_ods_op(writer->ods, owner->record);
  CN_LOCAL_VEC(CnIndexVec, indices);
  CN_FOR_EACH_ITEM (trait, owner->traits->records) {
    if (!cn_td_is_a(*trait, "PredTrait"))
      continue;
    CnStr summary = cn_td_string(*trait, "summary");
    const CnTdRecord *pred = cn_td_def(*trait, "predicate");
    CnImageExpr predicate =
        op ? cn_compile_op_predicate(writer, op, pred)
           : cn_compile_data_predicate(writer, cn_ods_data(writer->ods, owner->record), pred);
    if (predicate)
      cn_vec_push(&indices, cn_image_add_constraint(writer, summary, predicate));
    else
      cn_ods_omit_check(owner, "the condition", summary);
  }
  return CN_IMAGE_ADD_VEC(writer, indices);
}
