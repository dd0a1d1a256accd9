/* The C that SampleOps.td asks for. The header that the build makes from it lists these hooks. */
#include "SampleOps.td.h"

#include <cairn/dialects/arith.h>
#include <cairn/plugin.h>

/* square(x) -> x * x */
static bool expand_square(CnOp *op, CnRewriter *rewriter) {
  CnValue *input = sample_square_input(op);
  cn_replace_op_with_value(rewriter, op, cn_arith_muli(rewriter, input, input));
  return true;
}

bool expand_squares_prepare(CnPass *pass) {
  cn_pattern_set_add(cn_pass_make_patterns(pass),
                     (CnPattern)CN_PATTERN(expand_square, .root = SAMPLE_SQUARE));
  return true;
}

bool expand_squares_run(CnPass *pass, CnOp *op) {
  return cn_pass_apply_patterns(pass, op);
}

CN_PLUGIN(.dialects = {&sample_dialect}, .passes = {sample_ops_passes});
