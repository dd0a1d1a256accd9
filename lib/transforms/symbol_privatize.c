/* The symbol-privatize pass. */
#include <cairn/ir.h>
#include <cairn/passes/symbols.h>

bool cn_symbol_privatize_run(CnPass *pass, CnOp *op) {
  CN_LOCAL_MAP(excluded);
  CN_FOR_EACH_ITEM (name, cn_symbol_privatize_options(pass)->excluded)
    cn_map_add(&excluded, cn_string_attr(cn_pass_context(pass), *name));
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    CN_FOR_EACH_BLOCK (block, cn_op_region(op, i))
      CN_FOR_EACH_OP (symbol, block)
        if (cn_op_is_symbol(symbol) && !cn_map_find(&excluded, cn_symbol_name(symbol)))
          cn_symbol_set_visibility(symbol, CN_PRIVATE);
  return true;
}
