/* The affine ops that both lowerings build. */
#include "loops.h"

#include <cairn/dialects/affine.h>
#include <cairn/dialects/affine_utils.h>
#include <cairn/ir.h>

CnValue *toy_enter_loop(CnBuilder *builder, int64_t size) {
  CnAppliedMap lower = {.map = cn_constant_map(builder->context, 0)};
  CnAppliedMap upper = {.map = cn_constant_map(builder->context, size)};
  CnBlock *body = cn_op_body(cn_affine_build_loop(builder, lower, upper, 1, CN_NO_VALUES));
  cn_insert_before(builder, cn_block_terminator(body));
  return cn_block_argument(body, 0);
}

CnValue *toy_load(CnBuilder *builder, CnValue *buffer, CnValues indices, CnAttr *map) {
  return cn_affine_load(builder, cn_element_type(cn_value_type(buffer)), buffer, indices,
                        map ? map : cn_identity_map(builder->context, indices.size));
}
