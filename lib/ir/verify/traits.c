/* Checks the traits that concern an op's structure. */
#include "ir/registry.h"
#include "ir/verify/checks.h"

#include <cairn/attr.h>
#include <cairn/region.h>
#include <cairn/symbol.h>

[[gnu::noinline]] static bool check_parent(CnOp *op) {
  CnImageList allowed = op->def->entry->parents;
  const CnImageStr *names = CN_IMAGE_ITEMS(CnImageStr, op->def->image, allowed);
  const CnOp *parent = cn_op_parent(op);
  for (uint32_t i = 0; parent && i < allowed.size; i++)
    if (cn_image_str_is(op->def->image, names[i], parent->def->name))
      return true;
  CN_LOCAL_BUFFER(list);
  for (uint32_t i = 0; i < allowed.size; i++)
    cn_buffer_format(&list, "%s'%s'", i ? " or " : "", cn_image_str(op->def->image, names[i]).data);
  return cn_op_error(op, "must be directly inside %s", cn_buffer_view(&list).data);
}

[[gnu::noinline]] static bool check_region(CnOp *op, unsigned index) {
  const CnRegion *region = cn_op_region(op, index);
  CnTraits traits = op->def->traits;
  if (cn_region_is_empty(region))
    return true;
  if ((traits & CN_TRAIT_NO_REGION_ARGUMENTS) && region->first->argument_count)
    return cn_op_error(op, "region #%u must have no arguments", index);
  if (!(traits & (CN_TRAIT_SINGLE_BLOCK | CN_TRAIT_GRAPH_REGIONS)))
    return true;
  if (!cn_region_has_one_block(region))
    return cn_op_error(op, "region #%u must have one block at most", index);
  return region->first->first || (traits & CN_TRAIT_NO_TERMINATOR) ||
         cn_op_error(op, "region #%u has an empty block, which lacks its terminator", index);
}

static bool is_visibility(const CnAttr *attr) {
  CnStr text = cn_is_attr(attr, CN_ATTR_STRING) ? cn_string_attr_value(attr) : cn_str("");
  return cn_str_is(text, "public") || cn_str_is(text, "private") || cn_str_is(text, "nested");
}

static bool name_is_optional(const CnOpDef *def) {
  const CnImageSlot *slots = CN_IMAGE_ITEMS(CnImageSlot, def->image, def->entry->slots);
  return def->symbol_name_slot >= 0 && (slots[def->symbol_name_slot].flags & CN_SLOT_OPTIONAL);
}

[[gnu::noinline]] static bool check_symbol(CnOp *op) {
  if (!cn_symbol_name(op))
    return name_is_optional(op->def) || cn_op_error(op, "needs the string attribute 'sym_name'");
  CnAttr *visibility = cn_op_attr(op, "sym_visibility");
  if (visibility && !is_visibility(visibility))
    return cn_op_error(op, "visibility must be \"public\", \"private\" or \"nested\", but is %s",
                       cn_attr_text(visibility));
  const CnOp *parent = cn_op_parent(op);
  return !parent || cn_op_might_have_trait(parent, CN_TRAIT_SYMBOL_TABLE) ||
         cn_op_error(op, "is a symbol, but its parent '%s' is no symbol table",
                     parent->def->name.data);
}

static bool check_named_traits(CnOp *op) {
  CnImageList traits = op->def->entry->named_traits;
  for (uint32_t i = 0; i < traits.size; i++) {
    CnImageNative native = CN_IMAGE_ITEMS(CnImageNamedTrait, op->def->image, traits)[i].verify;
    CnVerifyHook *verify = (CnVerifyHook *)cn_dialect_native(op->def->dialect, native).function;
    if (verify && !verify(op))
      return false;
  }
  return true;
}

bool cn_check_traits(CnOp *op) {
  CnTraits traits = op->def->traits;
  if ((traits & CN_TRAIT_TERMINATOR) && op->next)
    return cn_op_error(op, "is a terminator, so it must end its block");
  for (uint32_t i = 0; i < op->region_count; i++)
    if (!check_region(op, i))
      return false;
  return (!op->def->entry->parents.size || check_parent(op)) &&
         (!(traits & CN_TRAIT_SYMBOL) || check_symbol(op)) && check_named_traits(op);
}
