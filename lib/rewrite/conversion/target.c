/* Conversion targets. */
#include "ir/layout.h"

#include <cairn/conversion.h>

/* By the dense id of what they are for; nullptr or left out where there is no rule. */
typedef CN_VEC(const CnLegality *) Rules;

struct CnTarget {
  CnContext *context;
  Rules op_rules, dialect_rules;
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
  cn_vec_free(&target->op_rules);
  cn_vec_free(&target->dialect_rules);
  cn_arena_free(&target->arena);
  cn_free(target);
}

static void set_rule(CnTarget *target, Rules *rules, uint32_t id, CnLegality legality) {
  cn_vec_resize(rules, CN_MAX(rules->size, id + 1));
  rules->data[id] = cn_arena_copy(&target->arena, &legality, sizeof legality);
}

static const CnLegality *find_rule(const Rules *rules, uint32_t id) {
  return id < rules->size ? rules->data[id] : nullptr;
}

void cn_target_set_op(CnTarget *target, const CnOpClass *op_class, CnLegality legality) {
  set_rule(target, &target->op_rules, cn_class_def(target->context, op_class)->id, legality);
}

void cn_target_set_dialect(CnTarget *target, const CnDialectClass *dialect, CnLegality legality) {
  set_rule(target, &target->dialect_rules, cn_load_dialect(target->context, dialect)->id, legality);
}

void cn_target_set_named(CnTarget *target, const char *name, CnLegality legality) {
  if (strchr(name, '.')) {
    set_rule(target, &target->op_rules, cn_find_op_def(target->context, cn_str(name))->id,
             legality);
    return;
  }
  const CnDialect *dialect = cn_find_dialect(target->context, cn_str(name));
  if (dialect)
    set_rule(target, &target->dialect_rules, dialect->id, legality);
}

void cn_target_set_default(CnTarget *target, CnLegality legality) {
  target->fallback = legality;
}

CnLegality cn_target_legality(const CnTarget *target, CnOp *op) {
  const CnLegality *rule = find_rule(&target->op_rules, op->def->id);
  if (!rule && op->def->dialect)
    rule = find_rule(&target->dialect_rules, op->def->dialect->id);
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
