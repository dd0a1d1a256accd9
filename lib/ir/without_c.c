/* What may be assumed of an op whose dialect has no C. Its `.td` names interfaces and traits whose
 * methods are in C++ that Cairn cannot see, so a default stands in only where the declaration
 * leaves the method no choice. */
#include "ir/expr.h"
#include "ir/registry.h"

#include <cairn/attr.h>
#include <cairn/type.h>

static const CnImageSlot *required_slot(const CnOpDef *def, const char *name) {
  int slot = cn_op_def_find_slot(def, cn_string_attr(def->context, cn_str(name)));
  const CnImageSlot *slots = CN_IMAGE_ITEMS(CnImageSlot, def->image, def->entry->slots);
  return slot < 0 || (slots[slot].flags & CN_SLOT_OPTIONAL) ? nullptr : &slots[slot];
}

/* Whether the slot is always there, and has a working constraint that lets `sample` through. */
static bool holds_only(const CnOpDef *def, const char *name, CnAttr *sample) {
  const CnImageSlot *slot = required_slot(def, name);
  return slot && cn_attr_satisfies(def->dialect, slot->constraint, sample) &&
         !cn_attr_satisfies(def->dialect, slot->constraint,
                            cn_type_attr(cn_none_type(def->context)));
}

static bool is_plain_function(const CnOpDef *def) {
  CnType *type = cn_function_type(def->context, CN_NO_TYPES, CN_NO_TYPES);
  return def->entry->regions.size == 1 &&
         CN_IMAGE_ITEMS(CnImageGroup, def->image, def->entry->regions)->arity == CN_ARITY_ONE &&
         holds_only(def, "function_type", cn_type_attr(type));
}

static bool is_plain_call(const CnOpDef *def) {
  CnAttr *callee = cn_flat_symbol_ref_attr(cn_string_attr(def->context, cn_str("f")));
  const CnImageOp *entry = def->entry;
  return entry->operands.size <= 1 && entry->results.size <= 1 && !entry->regions.size &&
         !entry->successors.size && holds_only(def, "callee", callee);
}

static bool has_one_operand(const CnOpDef *def) {
  return def->entry->operands.size == 1 &&
         CN_IMAGE_ITEMS(CnImageGroup, def->image, def->entry->operands)->arity == CN_ARITY_ONE;
}

bool cn_defaults_fit_without_c(const CnOpDef *def, CnInterfaceId id) {
  switch (id) {
  case CN_INTERFACE_CALL:
    return is_plain_call(def);
  case CN_INTERFACE_CALLABLE:
  case CN_INTERFACE_FUNCTION:
    return is_plain_function(def);
  case CN_INTERFACE_VIEW_LIKE:
    return has_one_operand(def);
  default:
    return id != CN_INTERFACE_LOOP_LIKE && id != CN_INTERFACE_REGION_TERMINATOR;
  }
}

static bool declares_methods(const CnOpDef *def, const char *interface) {
  CnImageList list = def->entry->interfaces;
  const CnImageImplementation *entries = CN_IMAGE_ITEMS(CnImageImplementation, def->image, list);
  for (uint32_t i = 0; i < list.size; i++)
    if (entries[i].table && cn_str_is(cn_image_str(def->image, entries[i].name), interface))
      return true;
  return false;
}

CnTraits cn_traits_without_c(const CnOpDef *def) {
  CnTraits unsure = 0;
  if (declares_methods(def, "MemoryEffectOpInterface"))
    unsure |= CN_TRAIT_NO_MEMORY_EFFECT | CN_TRAIT_RECURSIVE_MEMORY_EFFECTS;
  if (declares_methods(def, "ConditionallySpeculatable"))
    unsure |= CN_TRAIT_ALWAYS_SPECULATABLE | CN_TRAIT_RECURSIVELY_SPECULATABLE;
  /* With no fold to say so, the value of a constant can only be its one attribute. */
  if (def->slot_count != 1 ||
      (CN_IMAGE_ITEMS(CnImageSlot, def->image, def->entry->slots)->flags & CN_SLOT_OPTIONAL))
    unsure |= CN_TRAIT_CONSTANT_LIKE;
  return def->traits & ~unsure;
}
