/* Symbols and symbol tables. A table's index is built on the first look-up and kept up to date as
 * ops come, go and are renamed, so every look-up is O(1). */
#pragma once

#include <cairn/op.h>

CN_BEGIN_DECLS

typedef enum CnVisibility { CN_PUBLIC, CN_PRIVATE, CN_NESTED } CnVisibility;

/* The string attribute `sym_name`, or nullptr if `op` has none. */
CnAttr *cn_symbol_name(const CnOp *op);

/* Whether `op` has the Symbol trait and a name. */
bool cn_op_is_symbol(const CnOp *op);

CnVisibility cn_symbol_visibility(const CnOp *op);
void cn_symbol_set_visibility(CnOp *op, CnVisibility visibility);

/* Whether the symbol is only declared here: it is callable and has no body. */
bool cn_symbol_is_declaration(const CnOp *op);

/* `op` if it is a symbol table, or the nearest one around it. nullptr if there is none, or if an
 * unregistered op that might be one comes first. */
CnOp *cn_nearest_symbol_table(const CnOp *op);

/* The op in `table` that `name` names, a string attribute or a symbol reference; or nullptr. */
CnOp *cn_symbol_lookup_in(const CnOp *table, CnAttr *name);

/* Looks `name` up in the symbol table nearest to `from`. */
CnOp *cn_symbol_lookup(const CnOp *from, CnAttr *name);

/* A string attribute that no symbol of `table` has: `stem`, or `stem` with a number after it. */
CnAttr *cn_unused_symbol_name(const CnOp *table, CnStr stem);

/* Appends the symbol references in the attributes of `op` itself, at any depth. */
void cn_op_symbol_refs(const CnOp *op, CnAttrVec *refs);

/* Appends the symbols that those references name in the table around `op`, with the tables on the
 * way to each. An unregistered op in between does not hide the table. */
void cn_op_referenced_symbols(const CnOp *op, CnOpVec *symbols);

/* Whether `symbol` may be erased if nothing within `root`, which contains it, refers to it. */
bool cn_symbol_is_discardable(const CnOp *symbol, const CnOp *root);

CN_END_DECLS
