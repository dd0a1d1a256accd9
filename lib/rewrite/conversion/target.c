/* Conversion targets. */
#include <cairn/conversion.h>

struct CnTarget {
  CnContext *context;
  CnMap rules; /* From a CnOpDef or a CnDialect to its CnLegality. */
  CnArena arena;
  CnLegality fallback;
};

CnTarget *cn_target_create(CnContext *context) {
  CnTarget *target = cn_alloc_zeroed(1, sizeof *target);
  target->context = context;
  return target;
}

void cn_target_destroy(CnTarget *target) {
  if (!target)
    return;
  cn_map_free(&target->rules);
  cn_arena_free(&target->arena);
  cn_free(target);
}

static void set_rule(CnTarget *target, const void *subject, CnLegality legality) {
  cn_map_put(&target->rules, subject, cn_arena_copy(&target->arena, &legality, sizeof legality));
}

void cn_target_set_op(CnTarget *target, const CnOpClass *op_class, CnLegality legality) {
  set_rule(target, cn_class_def(target->context, op_class), legality);
}

void cn_target_set_dialect(CnTarget *target, const CnDialectClass *dialect, CnLegality legality) {
  set_rule(target, cn_load_dialect(target->context, dialect), legality);
}

void cn_target_set_named(CnTarget *target, const char *name, CnLegality legality) {
  const void *subject = strchr(name, '.')
                            ? (const void *)cn_find_op_def(target->context, cn_str(name))
                            : cn_find_dialect(target->context, cn_str(name));
  if (subject)
    set_rule(target, subject, legality);
}

void cn_target_set_default(CnTarget *target, CnLegality legality) {
  target->fallback = legality;
}

CnLegality cn_target_legality(const CnTarget *target, CnOp *op) {
  const CnDialect *dialect = cn_op_def_dialect(cn_op_def(op));
  const CnLegality *rule = cn_map_get(&target->rules, cn_op_def(op));
  if (!rule && dialect)
    rule = cn_map_get(&target->rules, dialect);
  CnLegality legality = rule ? *rule : target->fallback;
  if (legality.test)
    legality.kind = legality.test(op, legality.data) ? CN_LEGALITY_LEGAL : CN_LEGALITY_ILLEGAL;
  return legality;
}

CnConversion cn_conversion_create(CnContext *context, CnTypeConverter *converter) {
  return (CnConversion){cn_target_create(context), cn_pattern_set_create(context), converter};
}

void cn_conversion_destroy(CnConversion *conversion) {
  cn_target_destroy(conversion->target);
  cn_pattern_set_destroy(conversion->patterns);
  cn_type_converter_destroy(conversion->converter);
}

void cn_conversion_eliminate(CnConversion *conversion, const CnPattern *patterns) {
  cn_pattern_set_add_all(conversion->patterns, patterns);
  for (; !cn_pattern_is_end(patterns); patterns++)
    cn_target_set_op(conversion->target, patterns->root, CN_ILLEGAL);
}
