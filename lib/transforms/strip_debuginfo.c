/* --strip-debuginfo: makes the location of every op and block argument unknown. */
#include <cairn/passes/inspection.h>

static void strip_arguments(const CnRegion *region) {
  CN_FOR_EACH_BLOCK (block, region)
    CN_FOR_EACH_VALUE (argument, cn_block_arguments(block))
      cn_argument_set_loc(argument, CN_UNKNOWN_LOC);
}

bool cn_strip_debuginfo_run(CnPass *pass, CnOp *root) {
  CN_WALK_PRE (op, root) {
    cn_op_set_loc(op, CN_UNKNOWN_LOC);
    for (unsigned i = 0; i < cn_op_region_count(op); i++)
      strip_arguments(cn_op_region(op, i));
  }
  return true;
}
