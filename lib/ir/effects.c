/* Memory effects and speculation. */
#include "ir/layout.h"

#include <cairn/effects.h>
#include <cairn/symbol.h>
#include <cairn/walk.h>

enum {
  ANY_EFFECT =
      CN_EFFECT_READ | CN_EFFECT_WRITE | CN_EFFECT_ALLOCATE | CN_EFFECT_FREE | CN_EFFECT_UNKNOWN
};

static bool has_declared_effects(const CnOpDef *def) {
  return (def->traits & (CN_TRAIT_NO_MEMORY_EFFECT | CN_TRAIT_RECURSIVE_MEMORY_EFFECTS)) ||
         (def->entry && (def->entry->flags & CN_OP_EFFECTS_KNOWN));
}

static void add_effects(const CnOp *op, unsigned kinds, CnValue *value, CnEffectVec *effects) {
  bool automatic = op->def->entry->flags & CN_OP_AUTOMATIC_ALLOCATION;
  for (; kinds; kinds &= kinds - 1) {
    CnEffectKind kind = (CnEffectKind)(kinds & -kinds);
    cn_vec_push(effects, (CnEffect){kind, value, automatic && kind == CN_EFFECT_ALLOCATE});
  }
}

static void add_declared_effects(const CnOp *op, CnEffectVec *effects) {
  const CnImageOp *entry = op->def->entry;
  const CnImageGroup *operands = CN_IMAGE_ITEMS(CnImageGroup, op->def->image, entry->operands);
  const CnImageGroup *results = CN_IMAGE_ITEMS(CnImageGroup, op->def->image, entry->results);
  add_effects(op, entry->effects, nullptr, effects);
  for (uint32_t i = 0; i < entry->operands.size; i++)
    if (operands[i].effects)
      CN_FOR_EACH_VALUE (value, cn_operand_range_values(cn_op_operand_group(op, i)))
        add_effects(op, operands[i].effects, value, effects);
  for (uint32_t i = 0; i < entry->results.size; i++)
    if (results[i].effects)
      CN_FOR_EACH_VALUE (value, cn_op_result_group(op, i))
        add_effects(op, results[i].effects, value, effects);
}

bool cn_op_effects(CnOp *op, CnEffectVec *effects) {
  const CnMemoryEffectsMethods *methods = op->def->tables[CN_INTERFACE_MEMORY_EFFECTS];
  if (methods)
    methods->effects(op, effects);
  else if (!has_declared_effects(op->def))
    return false;
  else if (op->def->effects)
    add_declared_effects(op, effects);
  return true;
}

static unsigned own_summary(CnOp *op) {
  if (!op->def->tables[CN_INTERFACE_MEMORY_EFFECTS])
    return has_declared_effects(op->def) ? op->def->effects : ANY_EFFECT;
  CN_LOCAL_VEC(CnEffectVec, effects);
  cn_op_effects(op, &effects);
  unsigned summary = 0;
  CN_FOR_EACH_ITEM (effect, effects)
    summary |= effect->kind;
  return summary;
}

/* The next op of `root` that counts, where only ops with the trait `recursive` include theirs. */
static CnOp *next_included(const CnOp *op, const CnOp *root, CnTraits recursive) {
  return op->def->traits & recursive ? cn_walk_next(op, root) : cn_walk_skip(op, root);
}

unsigned cn_op_effect_summary(CnOp *op) {
  unsigned summary = 0;
  for (CnOp *at = op; at && summary != ANY_EFFECT;
       at = next_included(at, op, CN_TRAIT_RECURSIVE_MEMORY_EFFECTS))
    summary |= own_summary(at);
  return summary;
}

static bool allocates(const CnEffectVec *effects, const CnOp *op, const CnValue *value) {
  CN_FOR_EACH_ITEM (effect, *effects)
    if (effect->kind == CN_EFFECT_ALLOCATE && effect->value == value)
      return cn_value_defining_op(value) == op;
  return false;
}

/* Whether `op` only reads, or touches what it allocates itself. */
static bool leaves_no_trace(CnOp *op) {
  unsigned summary = own_summary(op);
  if (!(summary & ~(unsigned)CN_EFFECT_READ))
    return true;
  if (!(summary & CN_EFFECT_ALLOCATE))
    return false;
  CN_LOCAL_VEC(CnEffectVec, effects);
  if (!cn_op_effects(op, &effects))
    return false;
  CN_FOR_EACH_ITEM (effect, effects)
    if (effect->kind != CN_EFFECT_READ && !allocates(&effects, op, effect->value))
      return false;
  return true;
}

bool cn_op_would_be_dead(CnOp *op) {
  if (cn_op_might_have_trait(op, CN_TRAIT_TERMINATOR) || cn_op_is_symbol(op))
    return false;
  for (CnOp *at = op; at; at = next_included(at, op, CN_TRAIT_RECURSIVE_MEMORY_EFFECTS))
    if (!leaves_no_trace(at))
      return false;
  return true;
}

bool cn_op_is_dead(CnOp *op) {
  return !cn_op_is_used(op) && cn_op_would_be_dead(op);
}

static bool is_itself_speculatable(CnOp *op) {
  const CnSpeculationMethods *methods = op->def->tables[CN_INTERFACE_SPECULATION];
  if (methods)
    return methods->is_speculatable(op);
  return op->def->traits & (CN_TRAIT_ALWAYS_SPECULATABLE | CN_TRAIT_RECURSIVELY_SPECULATABLE);
}

bool cn_op_is_speculatable(CnOp *op) {
  for (CnOp *at = op; at;) {
    if (!is_itself_speculatable(at))
      return false;
    bool covers_nested = at->def->traits & CN_TRAIT_ALWAYS_SPECULATABLE;
    at = covers_nested ? cn_walk_skip(at, op) : cn_walk_next(at, op);
  }
  return true;
}

bool cn_op_is_pure(CnOp *op) {
  return cn_op_is_speculatable(op) && !cn_op_effect_summary(op);
}
