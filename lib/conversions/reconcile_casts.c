/* The reconcile-unrealized-casts pass. */
#include <cairn/conversion.h>
#include <cairn/passes/lowering.h>

bool cn_reconcile_unrealized_casts_run(CnPass *pass, CnOp *op) {
  cn_reconcile_casts(cn_pass_rewriter(pass), op);
  return true;
}
