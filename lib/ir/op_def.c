/* Op definitions, each set up from its image when it is first needed. */
#include "ir/expr.h"
#include "ir/groups.h"
#include "ir/registry.h"

#include <cairn/attr.h>
#include <cairn/op_interfaces.h>

static CnOpDef *make_def(CnContext *context, CnDialect *dialect, CnStr name) {
  CnStrMapEntry *entry = cn_str_map_entry(&context->registry->op_defs, name);
  CnOpDef *def = CN_NEW(cn_context_arena(context), CnOpDef);
  def->context = context;
  def->id = context->registry->op_def_count++;
  def->name = cn_str_copy(cn_context_arena(context), name);
  def->dialect = dialect;
  def->symbol_name_slot = -1;
  entry->value = def;
  return def;
}

static void allocate_slots(CnOpDef *def, uint32_t count) {
  CnArena *arena = cn_context_arena(def->context);
  def->slot_count = count;
  def->slot_names = CN_NEW_ARRAY(arena, CnAttr *, count);
  def->slot_defaults = CN_NEW_ARRAY(arena, CnAttr *, count);
  def->initial_slots = CN_NEW_ARRAY(arena, CnAttr *, count);
  def->slots_by_name = CN_NEW_ARRAY(arena, uint16_t, count);
}

static CnStr slot_text(const CnOpDef *def, unsigned slot) {
  return cn_string_attr_value(def->slot_names[slot]);
}

static void load_slot(CnOpDef *def, unsigned slot) {
  const CnImageSlot *entry = &CN_IMAGE_ITEMS(CnImageSlot, def->image, def->entry->slots)[slot];
  CnStr name = cn_image_str(def->image, entry->name);
  def->slot_names[slot] = cn_string_attr(def->context, name);
  if (def->slot_names[slot] == def->context->symbol_name)
    def->symbol_name_slot = (int32_t)slot;
  if (entry->default_value)
    def->slot_defaults[slot] = cn_expr_attr(def->dialect, entry->default_value);
  if (entry->flags & CN_SLOT_POPULATED)
    def->initial_slots[slot] = def->slot_defaults[slot];
  unsigned rank = slot;
  for (; rank > 0 && cn_str_compare(slot_text(def, def->slots_by_name[rank - 1]), name) > 0; rank--)
    def->slots_by_name[rank] = def->slots_by_name[rank - 1];
  def->slots_by_name[rank] = (uint16_t)slot;
}

static void bind_hooks(CnOpDef *def) {
  const CnDialect *dialect = def->dialect;
  const CnImageOp *entry = def->entry;
  def->verify = (CnVerifyHook *)cn_dialect_native(dialect, entry->verify).function;
  def->verify_regions = (CnVerifyHook *)cn_dialect_native(dialect, entry->verify_regions).function;
  def->parse = (CnParseHook *)cn_dialect_native(dialect, entry->parse).function;
  def->print = (CnPrintHook *)cn_dialect_native(dialect, entry->print).function;
  def->fold = (CnFoldHook *)cn_dialect_native(dialect, entry->fold).function;
  def->canonicalize = (CnRewriteHook *)cn_dialect_native(dialect, entry->canonicalize).function;
  def->patterns = cn_dialect_native(dialect, entry->patterns).table;
}

static uint32_t group_effects(const CnImage *image, CnImageList groups) {
  uint32_t effects = 0;
  for (uint32_t i = 0; i < groups.size; i++)
    effects |= CN_IMAGE_ITEMS(CnImageGroup, image, groups)[i].effects;
  return effects;
}

static uint32_t leading_singles(const CnImage *image, CnImageList groups) {
  uint32_t count = 0;
  while (count < groups.size &&
         CN_IMAGE_ITEMS(CnImageGroup, image, groups)[count].arity == CN_ARITY_ONE)
    count++;
  return count;
}

static bool declares_result_types(const CnOpDef *def) {
  const CnImageGroup *results = CN_IMAGE_ITEMS(CnImageGroup, def->image, def->entry->results);
  for (uint32_t i = 0; i < def->entry->results.size; i++)
    if (!results[i].type)
      return false;
  return true;
}

static bool predicates_see_ir(const CnImage *image, CnImageList predicates) {
  const CnImageConstraint *constraints =
      CN_IMAGE_ITEMS(CnImageConstraint, image, image->constraints);
  for (uint32_t i = 0; i < predicates.size; i++)
    if (cn_expr_sees_ir(image,
                        constraints[CN_IMAGE_ITEMS(uint32_t, image, predicates)[i]].predicate))
      return true;
  return false;
}

static CnOpDef *load_def(CnDialect *dialect, uint32_t index) {
  const CnImage *image = dialect->image;
  const CnImageOp *entry = &CN_IMAGE_ITEMS(CnImageOp, image, image->ops)[index];
  CnOpDef *def = make_def(dialect->context, dialect, cn_image_str(image, entry->name));
  def->op_class = (CnOpClass){dialect->dialect_class, index};
  def->traits = entry->traits;
  def->image = image;
  def->entry = entry;
  def->effects =
      entry->effects | group_effects(image, entry->operands) | group_effects(image, entry->results);
  def->single_operands = leading_singles(image, entry->operands);
  def->single_results = leading_singles(image, entry->results);
  def->predicates_see_ir = predicates_see_ir(image, entry->predicates);
  allocate_slots(def, entry->slots.size);
  for (uint32_t slot = 0; slot < def->slot_count; slot++)
    load_slot(def, slot);
  if (!dialect->dialect_class->natives)
    def->traits = cn_traits_without_c(def);
  bind_hooks(def);
  cn_bind_op_interfaces(def);
  const CnInferTypeMethods *inference = def->tables[CN_INTERFACE_INFER_TYPE];
  def->infers_types = (inference && inference->infer) || declares_result_types(def);
  return def;
}

static const CnOpDef *registered_def(CnDialect *dialect, uint32_t index) {
  CnOpDef *def = atomic_load_explicit(&dialect->ops[index], memory_order_acquire);
  if (CN_LIKELY(def))
    return def;
  pthread_mutex_lock(&dialect->context->registry->mutex);
  def = atomic_load(&dialect->ops[index]);
  if (!def) {
    def = load_def(dialect, index);
    atomic_store(&dialect->ops[index], def);
  }
  pthread_mutex_unlock(&dialect->context->registry->mutex);
  return def;
}

static const CnOpDef *unregistered_def(CnContext *context, CnDialect *dialect, CnStr name) {
  pthread_mutex_lock(&context->registry->mutex);
  CnOpDef *def = cn_str_map_get(&context->registry->op_defs, name);
  if (!def) {
    def = make_def(context, dialect, name);
    allocate_slots(def, 1);
  }
  pthread_mutex_unlock(&context->registry->mutex);
  return def;
}

const CnOpDef *cn_class_def(CnContext *context, const CnOpClass *op_class) {
  return registered_def(cn_load_dialect(context, op_class->dialect), op_class->index);
}

const CnOpDef *cn_find_op_def(CnContext *context, CnStr name) {
  CnStr rest = name;
  CnDialect *dialect = cn_find_dialect(context, cn_str_split(&rest, '.'));
  const CnImageOp *entry = dialect ? cn_image_find_op(dialect->image, name) : nullptr;
  if (!entry)
    return unregistered_def(context, dialect, name);
  const CnImageOp *first = CN_IMAGE_ITEMS(CnImageOp, dialect->image, dialect->image->ops);
  return registered_def(dialect, (uint32_t)(entry - first));
}

CnStr cn_op_def_name(const CnOpDef *def) {
  return def->name;
}

bool cn_op_def_is_registered(const CnOpDef *def) {
  return def->entry;
}

CnTraits cn_op_def_traits(const CnOpDef *def) {
  return def->traits;
}

CnDialect *cn_op_def_dialect(const CnOpDef *def) {
  return def->dialect;
}

unsigned cn_op_def_slot_count(const CnOpDef *def) {
  return def->slot_count;
}

CnAttr *cn_op_def_slot_name(const CnOpDef *def, unsigned slot) {
  assert(def->entry && slot < def->slot_count);
  return def->slot_names[slot];
}

int cn_op_def_find_slot(const CnOpDef *def, const CnAttr *name) {
  for (uint32_t slot = 0; slot < def->slot_count; slot++)
    if (def->slot_names[slot] == name)
      return (int)slot;
  return -1;
}

int cn_op_def_slot_called(const CnOpDef *def, const char *name) {
  for (uint32_t slot = 0; def->entry && slot < def->slot_count; slot++) {
    const char *text = slot_text(def, slot).data;
    if (*text == *name && strcmp(text, name) == 0)
      return (int)slot;
  }
  return -1;
}

CnAttr *cn_op_def_slot_default(const CnOpDef *def, unsigned slot) {
  assert(slot < def->slot_count);
  return def->slot_defaults[slot];
}

int cn_find_written_slot(const CnOpDef *def, const CnAttr *name) {
  if (!def->entry)
    return -1;
  int slot = cn_op_def_find_slot(def, name);
  if (slot >= 0)
    return slot;
  CnStr text = cn_string_attr_value(name);
  CnTraits trait = (cn_str_is(text, "operand_segment_sizes") ? CN_TRAIT_OPERAND_SEGMENTS : 0) |
                   (cn_str_is(text, "result_segment_sizes") ? CN_TRAIT_RESULT_SEGMENTS : 0);
  return trait ? cn_segments_slot(def, trait) : -1;
}
