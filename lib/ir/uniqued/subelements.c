/* Measuring, visiting and replacing the parts of types and attributes. */
#include "ir/uniqued/table.h"

#include <cairn/location.h>
#include <cairn/shaped.h>
#include <cairn/subelements.h>

typedef CN_VEC(void *) Parts;

unsigned cn_type_depth(const CnType *type) {
  return type->header.depth;
}

unsigned cn_attr_depth(const CnAttr *attr) {
  return attr->header.depth;
}

uint32_t cn_type_expanded_size(const CnType *type) {
  return type->header.expanded_size;
}

uint32_t cn_attr_expanded_size(const CnAttr *attr) {
  return attr->header.expanded_size;
}

bool cn_type_has_symbol_ref(const CnType *type) {
  return type->header.flags & CN_HAS_SYMBOL_REF;
}

bool cn_attr_has_symbol_ref(const CnAttr *attr) {
  return attr->header.flags & CN_HAS_SYMBOL_REF;
}

bool cn_type_has_aliasable(const CnType *type) {
  return type->header.flags & CN_HAS_ALIASABLE;
}

bool cn_attr_has_aliasable(const CnAttr *attr) {
  return attr->header.flags & CN_HAS_ALIASABLE;
}

/* How many leading parts are sub-elements. The rest are how the whole stores its own data. */
static uint32_t subelement_count(const CnUniqued *whole) {
  if (whole->flags & CN_IS_TYPE) {
    if (whole->kind == CN_TYPE_OPAQUE)
      return 0;
    return whole->kind == CN_TYPE_VECTOR ? 1 : whole->part_count;
  }
  if (whole->kind == CN_ATTR_AFFINE_MAP || whole->kind == CN_ATTR_INTEGER_SET)
    return 0;
  return whole->kind == CN_ATTR_OPAQUE ? 1 : whole->part_count;
}

static bool is_type(const CnUniqued *part) {
  return part->flags & CN_IS_TYPE;
}

/* The name or the metadata of a location, or nullptr. */
static CnAttr *label_of(CnLoc loc) {
  if (cn_loc_kind(loc) == CN_LOC_NAME)
    return cn_name_loc_name(loc);
  return cn_loc_kind(loc) == CN_LOC_FUSED ? cn_fused_loc_metadata(loc) : nullptr;
}

/* Visiting */

static void visit_part(void *part, const CnSubelementVisitor *visitor) {
  if (!part)
    return;
  if (is_type(part) && visitor->visit_type)
    visitor->visit_type(part, visitor->data);
  else if (!is_type(part) && visitor->visit_attr)
    visitor->visit_attr(part, visitor->data);
}

void cn_type_visit_subelements(const CnType *type, const CnSubelementVisitor *visitor) {
  for (uint32_t i = 0, count = subelement_count(&type->header); i < count; i++)
    visit_part(type->parts[i], visitor);
}

void cn_attr_visit_subelements(const CnAttr *attr, const CnSubelementVisitor *visitor) {
  if (cn_attr_kind(attr) != CN_ATTR_LOCATION) {
    for (uint32_t i = 0, count = subelement_count(&attr->header); i < count; i++)
      visit_part(attr->parts[i], visitor);
    return;
  }
  CnLoc loc = cn_location_attr_value(attr);
  visit_part(label_of(loc), visitor);
  for (unsigned i = 0; i < cn_loc_child_count(loc); i++)
    visit_part(cn_location_attr(cn_attr_context(attr), cn_loc_child(loc, i)), visitor);
}

/* Replacing */

/* Fills `parts` with those of `whole` after replacement. Returns whether any changed. */
static bool replace_parts(CnReplacer *replacer, const CnUniqued *whole, void *const *old,
                          Parts *parts) {
  cn_vec_append(parts, old, whole->part_count);
  bool changed = false;
  for (uint32_t i = 0, count = subelement_count(whole); i < count; i++) {
    if (old[i] && is_type(old[i]))
      parts->data[i] = cn_replace_in_type(replacer, old[i]);
    else
      parts->data[i] = cn_replace_in_attr(replacer, old[i]);
    changed |= parts->data[i] != old[i];
  }
  return changed;
}

static CnType *rebuild_type(CnReplacer *replacer, CnType *type) {
  CN_LOCAL_VEC(Parts, parts);
  if (!replace_parts(replacer, &type->header, type->parts, &parts))
    return type;
  switch (cn_type_kind(type)) {
  case CN_TYPE_MEMREF:
    return cn_memref_type(cn_type_shape(type), parts.data[0], parts.data[1], parts.data[2]);
  case CN_TYPE_UNRANKED_MEMREF:
    return cn_unranked_memref_type(parts.data[0], parts.data[2]);
  default:
    return cn_unique_type(cn_type_context(type), cn_type_kind(type), parts.data, parts.size,
                          CN_BYTES_OF(type), type->header.byte_count);
  }
}

static CnLoc rebuild_loc(CnReplacer *replacer, CnContext *context, CnLoc loc) {
  CnAttr *label = cn_replace_in_attr(replacer, label_of(loc));
  CN_LOCAL_VEC(CnLocVec, children);
  for (unsigned i = 0; i < cn_loc_child_count(loc); i++) {
    CnAttr *child = cn_location_attr(context, cn_loc_child(loc, i));
    cn_vec_push(&children, cn_location_attr_value(cn_replace_in_attr(replacer, child)));
  }
  switch (cn_loc_kind(loc)) {
  case CN_LOC_NAME:
    return cn_name_loc(label, children.data[0]);
  case CN_LOC_CALL_SITE:
    return cn_call_site_loc(context, children.data[0], children.data[1]);
  case CN_LOC_FUSED:
    return cn_fused_loc(context, children.data, children.size, label);
  default:
    return loc;
  }
}

/* A number keeps its value as far as its new type can hold it. */
static CnAttr *retype_number(const CnAttr *attr, CnType *type) {
  if (cn_attr_kind(attr) == CN_ATTR_FLOAT)
    return cn_float_attr(type,
                         cn_float_convert(cn_float_attr_value(attr), cn_type_float_format(type),
                                          CN_ROUND_NEAREST_EVEN, nullptr));
  CN_LOCAL_ARENA(scratch);
  bool is_signed = cn_type_signedness(cn_attr_type(attr)) != CN_UNSIGNED && !cn_is_bool_attr(attr);
  return cn_integer_attr(
      type, cn_int_resize(&scratch, cn_integer_attr_value(attr), cn_type_width(type), is_signed));
}

static CnAttr *rebuild_attr(CnReplacer *replacer, CnAttr *attr) {
  CnContext *context = cn_attr_context(attr);
  if (cn_attr_kind(attr) == CN_ATTR_LOCATION)
    return cn_location_attr(context, rebuild_loc(replacer, context, cn_location_attr_value(attr)));
  CN_LOCAL_VEC(Parts, parts);
  if (!replace_parts(replacer, &attr->header, attr->parts, &parts))
    return attr;
  switch (cn_attr_kind(attr)) {
  case CN_ATTR_INTEGER:
  case CN_ATTR_FLOAT:
    return retype_number(attr, parts.data[0]);
  case CN_ATTR_STRING:
    return cn_typed_string_attr(parts.data[0], cn_string_attr_value(attr));
  case CN_ATTR_DICTIONARY:
    return cn_dictionary_attr(context, (CnNamedAttrs){(CnNamedAttr *)parts.data, parts.size / 2});
  default:
    return cn_unique_attr(context, cn_attr_kind(attr), parts.data, parts.size, CN_BYTES_OF(attr),
                          attr->header.byte_count);
  }
}

CnType *cn_replace_in_type(CnReplacer *replacer, CnType *type) {
  CnType *result = type ? cn_map_get(&replacer->done, type) : nullptr;
  if (result || !type)
    return result;
  if (replacer->replace_type)
    result = replacer->replace_type(type, replacer->data);
  if (!result)
    result = rebuild_type(replacer, type);
  cn_map_put(&replacer->done, type, result);
  return result;
}

CnAttr *cn_replace_in_attr(CnReplacer *replacer, CnAttr *attr) {
  CnAttr *result = attr ? cn_map_get(&replacer->done, attr) : nullptr;
  if (result || !attr)
    return result;
  if (replacer->replace_attr)
    result = replacer->replace_attr(attr, replacer->data);
  if (!result)
    result = rebuild_attr(replacer, attr);
  cn_map_put(&replacer->done, attr, result);
  return result;
}

void cn_replacer_free(CnReplacer *replacer) {
  cn_map_free(&replacer->done);
}
