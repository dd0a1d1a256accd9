/* Symbols: names, visibility and references. */
#include "ir/context_state.h"
#include "ir/layout.h"

#include <cairn/call.h>
#include <cairn/subelements.h>
#include <cairn/symbol.h>

CnAttr *cn_symbol_name(const CnOp *op) {
  const CnOpDef *def = op->def;
  CnAttr *name = nullptr;
  if (def->symbol_name_slot >= 0)
    name = op->slots[def->symbol_name_slot];
  else if (op->discardable || !def->entry)
    name = cn_op_named_attr(op, def->context->symbol_name);
  return cn_is_attr(name, CN_ATTR_STRING) ? name : nullptr;
}

bool cn_op_is_symbol(const CnOp *op) {
  return cn_op_has_trait(op, CN_TRAIT_SYMBOL) && cn_symbol_name(op);
}

CnVisibility cn_symbol_visibility(const CnOp *op) {
  CnAttr *visibility = cn_op_attr(op, "sym_visibility");
  if (!cn_is_attr(visibility, CN_ATTR_STRING))
    return CN_PUBLIC;
  if (cn_str_is(cn_string_attr_value(visibility), "private"))
    return CN_PRIVATE;
  return cn_str_is(cn_string_attr_value(visibility), "nested") ? CN_NESTED : CN_PUBLIC;
}

void cn_symbol_set_visibility(CnOp *op, CnVisibility visibility) {
  CnStr text = cn_str(visibility == CN_PRIVATE ? "private" : "nested");
  cn_op_set_attr(op, "sym_visibility",
                 visibility == CN_PUBLIC ? nullptr : cn_string_attr(cn_op_context(op), text));
}

bool cn_symbol_is_declaration(const CnOp *op) {
  return cn_op_interface(op, &cn_callable_interface) && !cn_callable_body((CnOp *)op);
}

CnOp *cn_nearest_symbol_table(const CnOp *op) {
  for (; op && !cn_op_has_trait(op, CN_TRAIT_SYMBOL_TABLE); op = cn_op_parent(op))
    if (!op->def->dialect && op->region_count == 1)
      return nullptr;
  return (CnOp *)op;
}

CnOp *cn_symbol_lookup(const CnOp *from, CnAttr *name) {
  return cn_symbol_lookup_in(cn_nearest_symbol_table(from), name);
}

CnAttr *cn_unused_symbol_name(const CnOp *table, CnStr stem) {
  CnContext *context = cn_op_context(table);
  CnAttr *name = cn_string_attr(context, stem);
  CN_LOCAL_BUFFER(text);
  /* Suffixes are taken in order, so doubling and then bisecting finds a free one in few probes. */
  uint64_t taken = 0;
  uint64_t vacant = cn_symbol_lookup_in(table, name) ? UINT64_MAX : 0;
  while (vacant - taken > 1) {
    uint64_t probe = vacant == UINT64_MAX ? (2 * taken) + 1 : taken + ((vacant - taken) / 2);
    text.size = 0;
    cn_buffer_format(&text, "%.*s_%llu", CN_STR_ARG(stem), (unsigned long long)probe - 1);
    CnAttr *candidate = cn_string_attr(context, cn_buffer_view(&text));
    if (cn_symbol_lookup_in(table, candidate)) {
      taken = probe;
    } else {
      vacant = probe;
      name = candidate;
    }
  }
  return name;
}

static void collect_refs(CnAttr *attr, void *refs);

static void collect_refs_in_type(CnType *type, void *refs) {
  if (cn_type_has_symbol_ref(type))
    cn_type_visit_subelements(type,
                              &(CnSubelementVisitor){collect_refs_in_type, collect_refs, refs});
}

static void collect_refs(CnAttr *attr, void *refs) {
  if (cn_is_attr(attr, CN_ATTR_SYMBOL_REF))
    cn_vec_push((CnAttrVec *)refs, attr);
  else if (attr && cn_attr_has_symbol_ref(attr))
    cn_attr_visit_subelements(attr,
                              &(CnSubelementVisitor){collect_refs_in_type, collect_refs, refs});
}

void cn_op_symbol_refs(const CnOp *op, CnAttrVec *refs) {
  for (uint32_t slot = 0; slot < op->def->slot_count; slot++)
    collect_refs(op->slots[slot], refs);
  collect_refs(op->discardable, refs);
}

void cn_op_referenced_symbols(const CnOp *op, CnOpVec *symbols) {
  CN_LOCAL_VEC(CnAttrVec, refs);
  cn_op_symbol_refs(op, &refs);
  CN_FOR_EACH_ITEM (ref, refs) {
    CnOp *symbol = cn_op_parent_with_trait(op, CN_TRAIT_SYMBOL_TABLE);
    CnAttrs path = cn_symbol_ref_path(*ref);
    for (size_t i = 0; i < path.size && (symbol = cn_symbol_lookup_in(symbol, path.data[i])); i++)
      cn_vec_push(symbols, symbol);
  }
}

bool cn_symbol_is_discardable(const CnOp *symbol, const CnOp *root) {
  if (cn_symbol_visibility(symbol) == CN_PUBLIC || cn_op_is_used(symbol))
    return false;
  for (const CnOp *op = symbol;; op = cn_op_parent(op)) {
    if (!cn_op_is_symbol(op) || cn_symbol_visibility(op) == CN_PRIVATE || !cn_op_parent(op))
      return true;
    if (op == root)
      return false;
  }
}
