/* Passes that choose a place for tensor.empty before bufferization. */
#include "dialects/tensor/tensor.h"

#include <cairn/destination_style.h>
#include <cairn/dialects/bufferization.h>
#include <cairn/dialects/tensor.h>
#include <cairn/dominance.h>
#include <cairn/passes/bufferize.h>
#include <cairn/walk.h>

bool cn_empty_tensor_to_alloc_tensor_run(CnPass *pass, CnOp *root) {
  CnRewriter *rewriter = cn_pass_rewriter(pass);
  CN_WALK_POST (op, root) {
    if (!cn_tensor_is_empty(op) || op == root)
      continue;
    rewriter->loc = cn_op_loc(op);
    cn_insert_before(rewriter, op);
    cn_replace_op_with_value(rewriter, op,
                             cn_bufferization_alloc_tensor(rewriter, cn_op_type(op),
                                                           cn_op_operands(op), nullptr, nullptr));
  }
  return true;
}

/* The use of a tensor.empty from which a chain of tied results leads to `use`; or nullptr, also if
 * the chain was followed before. */
static CnUse *first_link(CnUse *use, CnMap *followed) {
  while (use && !cn_tensor_is_empty(cn_value_defining_op(cn_use_value(use))))
    use = cn_map_add(followed, cn_use_value(use)) ? cn_tied_init(cn_use_value(use)) : nullptr;
  return use;
}

/* Whether the destination of `insertion`, and the place in it, are known at `user`. */
static bool is_place_known(const CnOp *insertion, const CnOp *user) {
  CN_FOR_EACH_VALUE (operand, cn_values_drop(cn_op_operands(insertion), 1))
    if (!cn_value_dominates(operand, user))
      return false;
  return true;
}

/* The part of its destination that `insertion` overwrites, as a tensor of `type`. */
static CnValue *overwritten_part(CnBuilder *builder, const CnOp *insertion, CnType *type) {
  CnValue *dest = cn_op_operand(insertion, 1);
  if (cn_bufferization_is_materialize_in_destination(insertion))
    return dest;
  CnSlice slice = cn_tensor_slice(insertion);
  return cn_tensor_extract_slice(builder, type, dest, CN_SLICE_ARGUMENTS(slice));
}

static bool is_insertion(const CnOp *op) {
  if (cn_bufferization_is_materialize_in_destination(op))
    return cn_value_type(cn_op_operand(op, 0)) == cn_value_type(cn_op_operand(op, 1));
  return cn_tensor_is_insert_slice(op) || cn_tensor_is_parallel_insert_slice(op);
}

/* insert_slice(f(empty), t) -> insert_slice(f(extract_slice(t)), t), so that f works in place */
static bool compute_in_destination(CnRewriter *rewriter, CnOp *insertion, CnMap *followed) {
  CnUse *link = first_link(cn_op_use(insertion, 0), followed);
  CnOp *user = link ? cn_use_owner(link) : nullptr;
  if (!user || user == insertion || !is_place_known(insertion, user))
    return false;
  CnOp *empty = cn_value_defining_op(cn_use_value(link));
  rewriter->loc = cn_op_loc(empty);
  /* Where the empty tensor was, the slice is known to the insertions into it. */
  bool takes_its_place = cn_value_has_one_use(cn_op_value(empty)) &&
                         cn_op_block(empty) == cn_op_block(user) &&
                         is_place_known(insertion, empty);
  cn_insert_before(rewriter, takes_its_place ? empty : user);
  cn_set_operand(rewriter, user, cn_use_index(link),
                 overwritten_part(rewriter, insertion, cn_op_type(empty)));
  if (!cn_op_is_used(empty))
    cn_erase_op(rewriter, empty);
  return true;
}

/* Later insertions go first, since the slice for one may be the destination of an earlier one. */
bool cn_eliminate_empty_tensors_run(CnPass *pass, CnOp *root) {
  CN_LOCAL_VEC(CnOpVec, insertions);
  CN_LOCAL_MAP(followed);
  CN_WALK_PRE (op, root)
    if (op != root && is_insertion(op))
      cn_vec_push(&insertions, op);
  bool changed = false;
  while (insertions.size)
    changed |= compute_in_destination(cn_pass_rewriter(pass), cn_vec_pop(&insertions), &followed);
  if (!changed)
    cn_pass_unchanged(pass);
  return true;
}
