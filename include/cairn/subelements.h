/* The types and attributes within types and attributes: measuring, visiting and replacing them. */
#pragma once

#include <cairn/attr.h>
#include <cairn/map.h>

CN_BEGIN_DECLS

/* How deep types, attributes, locations and affine expressions nest here: 1 if none is within.
 * Saturates. Code that builds them from input keeps it within CN_MAX_NESTING_DEPTH. */
unsigned cn_type_depth(const CnType *type);
unsigned cn_attr_depth(const CnAttr *attr);
unsigned cn_loc_depth(CnLoc loc);

/* How many of them there are here, itself included, counting a shared one each time that it
 * appears. Saturates at UINT32_MAX. */
uint32_t cn_type_expanded_size(const CnType *type);
uint32_t cn_attr_expanded_size(const CnAttr *attr);
uint32_t cn_loc_expanded_size(CnLoc loc);

/* Whether it is or holds a symbol reference. Takes no walk. */
bool cn_type_has_symbol_ref(const CnType *type);
bool cn_attr_has_symbol_ref(const CnAttr *attr);

/* Whether it is or holds something that text may name elsewhere: an affine map, an integer set, a
 * location, a distinct attribute, a tuple of more than 16, a dialect's type or attribute, or a
 * resource. Takes no walk. */
bool cn_type_has_aliasable(const CnType *type);
bool cn_attr_has_aliasable(const CnAttr *attr);

/* Receives sub-elements. A function may be nullptr to pass over its kind. */
typedef struct CnSubelementVisitor {
  void (*visit_type)(CnType *type, void *data);
  void (*visit_attr)(CnAttr *attr, void *data);
  void *data;
} CnSubelementVisitor;

/* Visits the immediate sub-elements, skipping absent ones:
 *
 *   function type    inputs, results          dictionary       each name and its value
 *   tensor           element, encoding        symbol reference the names
 *   memref           element, layout, space   sparse elements  type, indices, values
 *   dialect's        parameters               name location    name, child
 *   typed attribute  type                     call site        callee, caller
 *   dense array      element type             fused location   metadata, parts
 *
 * and the contents of the other containers. Locations come as location attributes. */
void cn_type_visit_subelements(const CnType *type, const CnSubelementVisitor *visitor);
void cn_attr_visit_subelements(const CnAttr *attr, const CnSubelementVisitor *visitor);

/* Replaces from the outside in. A function returns the replacement, which is not looked into and
 * must be valid where it goes, or nullptr to have the sub-elements replaced; it may itself be
 * nullptr. It is asked once about each type or attribute until the replacer is freed. */
typedef struct CnReplacer {
  CnType *(*replace_type)(CnType *type, void *data);
  CnAttr *(*replace_attr)(CnAttr *attr, void *data);
  void *data;
  CnMap done; /* Private; starts as all zeros. */
} CnReplacer;

/* The argument after replacement. nullptr stays nullptr. */
CnType *cn_replace_in_type(CnReplacer *replacer, CnType *type);
CnAttr *cn_replace_in_attr(CnReplacer *replacer, CnAttr *attr);

/* Frees what the replacer remembers. */
void cn_replacer_free(CnReplacer *replacer);

CN_END_DECLS
