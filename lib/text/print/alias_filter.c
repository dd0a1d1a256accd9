/* What has an alias, and the search for it. */
#include "text/print/alias_filter.h"

#include "ir/definition.h"
#include "ir/layout.h"

#include <cairn/data.h>
#include <cairn/printer.h>
#include <cairn/subelements.h>
#include <cairn/walk.h>

enum { MAX_TUPLE_WITHOUT_ALIAS = 16 };

static const CnAliasMethods no_methods;
const CnInterface cn_alias_interface = {"OpAsmDialectInterface", 0, &no_methods};

static void dialect_wish(const CnDataDef *def, CnUniqued *item, CnBuffer *name) {
  const CnAliasMethods *methods = cn_dialect_interface(def->dialect, &cn_alias_interface);
  bool is_type = item->flags & CN_IS_TYPE;
  if (def->entry->alias_from_mnemonic)
    cn_buffer_str(name, cn_data_def_mnemonic(def));
  else if (methods && is_type && methods->name_type)
    methods->name_type((CnType *)item, name);
  else if (methods && !is_type && methods->name_attr)
    methods->name_attr((CnAttr *)item, name);
}

static void type_wish(CnType *type, CnBuffer *name) {
  if (cn_type_def(type))
    dialect_wish(cn_type_def(type), &type->header, name);
  else if (cn_is_tuple(type) && cn_tuple_type_elements(type).size > MAX_TUPLE_WITHOUT_ALIAS)
    cn_buffer_text(name, "tuple");
}

static void attr_wish(CnAttr *attr, CnBuffer *name) {
  CnAttrKind kind = cn_attr_kind(attr);
  if (kind == CN_ATTR_DIALECT)
    dialect_wish(cn_attr_def(attr), &attr->header, name);
  else if (kind == CN_ATTR_AFFINE_MAP)
    cn_buffer_text(name, "map");
  else if (kind == CN_ATTR_INTEGER_SET)
    cn_buffer_text(name, "set");
  else if (kind == CN_ATTR_LOCATION)
    cn_buffer_text(name, "loc");
  else if (kind == CN_ATTR_DISTINCT && !cn_is_attr(cn_distinct_attr_referenced(attr), CN_ATTR_UNIT))
    cn_buffer_text(name, "distinct");
}

void cn_alias_wish(CnUniqued *item, CnBuffer *name) {
  if (item->flags & CN_IS_TYPE)
    type_wish((CnType *)item, name);
  else
    attr_wish((CnAttr *)item, name);
}

/* Types and attributes */

typedef struct Search {
  CnAliasFilter *filter;
  bool found;
} Search;

static void search_type(CnType *type, void *data) {
  Search *search = data;
  search->found = search->found || cn_may_hold_alias(search->filter, &type->header);
}

static void search_attr(CnAttr *attr, void *data) {
  Search *search = data;
  search->found = search->found || cn_may_hold_alias(search->filter, &attr->header);
}

[[gnu::noinline]] static bool search_item(CnAliasFilter *filter, CnUniqued *item) {
  const CnMapEntry *answer = cn_map_find(&filter->answers, item);
  if (answer)
    return answer->number;
  CN_LOCAL_BUFFER(name);
  cn_alias_wish(item, &name);
  Search search = {filter, name.size > 0};
  CnSubelementVisitor visitor = {search_type, search_attr, &search};
  if (item->flags & CN_IS_TYPE)
    cn_type_visit_subelements((CnType *)item, &visitor);
  else
    cn_attr_visit_subelements((CnAttr *)item, &visitor);
  cn_map_entry(&filter->answers, item)->number = search.found;
  return search.found;
}

static inline bool may_hold_alias(CnAliasFilter *filter, CnUniqued *item) {
  if (!item || !(item->flags & CN_HAS_ALIASABLE))
    return false;
  const CnUniqued **recent = &filter->plain[(uintptr_t)item / sizeof item % CN_PLAIN_CACHE_SIZE];
  if (*recent != item && !search_item(filter, item))
    *recent = item;
  return *recent != item;
}

bool cn_may_hold_alias(CnAliasFilter *filter, CnUniqued *item) {
  return may_hold_alias(filter, item);
}

/* Ops */

static inline bool values_may(CnAliasFilter *filter, CnValues values) {
  CN_FOR_EACH_VALUE (value, values)
    if (value && may_hold_alias(filter, (CnUniqued *)value->type))
      return true;
  return false;
}

static inline bool results_or_attrs_may(CnAliasFilter *filter, const CnOp *op) {
  for (uint32_t slot = 0; slot < op->def->slot_count; slot++)
    if (may_hold_alias(filter, (CnUniqued *)op->slots[slot]))
      return true;
  return may_hold_alias(filter, (CnUniqued *)op->discardable) ||
         values_may(filter, cn_op_results(op));
}

static bool arguments_may(CnAliasFilter *filter, const CnOp *op) {
  for (unsigned i = 0; i < op->region_count; i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i))
      if (values_may(filter, cn_block_arguments(block)))
        return true;
  return false;
}

/* Within an isolated op every operand is a result or an argument, so operands need no look. */
static bool isolated_op_may(CnAliasFilter *filter, CnOp *root) {
  CN_WALK_PRE (op, root)
    if (results_or_attrs_may(filter, op) || arguments_may(filter, op))
      return true;
  return false;
}

bool cn_op_may_hold_alias(CnAliasFilter *filter, CnOp *op) {
  if (values_may(filter, cn_op_operands(op)))
    return true;
  if (!op->region_count)
    return results_or_attrs_may(filter, op);
  CnTraits traits = op->def->traits;
  return !(traits & CN_TRAIT_ISOLATED_FROM_ABOVE) || traits & CN_TRAIT_SYMBOL_TABLE ||
         isolated_op_may(filter, op);
}

void cn_alias_filter_free(CnAliasFilter *filter) {
  cn_map_free(&filter->answers);
}
