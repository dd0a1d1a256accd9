/* The symbol-dce pass: marks the symbols that what must stay refers to, and erases the rest. */
#include <cairn/ir.h>
#include <cairn/passes/symbols.h>
#include <cairn/rewriter.h>

typedef struct Liveness {
  CnOp *root;
  CnMap live;
  CnOpVec reached;    /* Symbols that are live, and perhaps already looked into. */
  CnOpVec candidates; /* Discardable symbols whose table is live. */
} Liveness;

static bool is_candidate(const Liveness *liveness, const CnOp *op) {
  return cn_op_is_symbol(op) && cn_op_has_trait(cn_op_parent(op), CN_TRAIT_SYMBOL_TABLE) &&
         cn_symbol_is_discardable(op, liveness->root);
}

/* Follows the references within `live`, but for those in symbols that must earn their place. */
static void look_into(Liveness *liveness, const CnOp *live) {
  for (CnOp *op = cn_walk_next(live, live); op;) {
    if (is_candidate(liveness, op)) {
      cn_vec_push(&liveness->candidates, op);
      op = cn_walk_skip(op, live);
    } else {
      cn_op_referenced_symbols(op, &liveness->reached);
      op = cn_walk_next(op, live);
    }
  }
}

static void mark(Liveness *liveness) {
  look_into(liveness, liveness->root);
  while (liveness->reached.size) {
    CnOp *symbol = cn_vec_pop(&liveness->reached);
    if (!is_candidate(liveness, symbol) || !cn_map_add(&liveness->live, symbol))
      continue;
    cn_op_referenced_symbols(symbol, &liveness->reached);
    look_into(liveness, symbol);
  }
}

bool cn_symbol_dce_run(CnPass *pass, CnOp *op) {
  if (!cn_op_has_trait(op, CN_TRAIT_SYMBOL_TABLE))
    return cn_op_error(op, "is no symbol table, so 'symbol-dce' cannot run on it");
  Liveness liveness = {op};
  mark(&liveness);
  uint64_t erased = 0;
  CN_FOR_EACH_ITEM (symbol, liveness.candidates) {
    if (cn_map_find(&liveness.live, *symbol))
      continue;
    cn_erase_op(cn_pass_rewriter(pass), *symbol);
    erased++;
  }
  cn_map_free(&liveness.live);
  cn_vec_free(&liveness.reached);
  cn_vec_free(&liveness.candidates);
  cn_pass_count(pass, CN_SYMBOL_DCE_ERASED, erased);
  if (!erased)
    cn_pass_unchanged(pass);
  return true;
}
