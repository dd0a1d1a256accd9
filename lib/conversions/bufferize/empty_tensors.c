/* Passes that choose a place for tensor.empty before bufferization. */
#include "dialects/tensor/tensor.h"

#include <cairn/call.h>
#include <cairn/destination_style.h>
#include <cairn/dialects/bufferization.h>
#include <cairn/dialects/linalg_utils.h>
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

static void replace_empty(CnRewriter *rewriter, CnUse *use, CnValue *value) {
  CnOp *empty = cn_value_defining_op(cn_use_value(use));
  cn_set_operand(rewriter, cn_use_owner(use), cn_use_index(use), value);
  if (!cn_op_is_used(empty))
    cn_erase_op(rewriter, empty);
}

/* Insertions */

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
  replace_empty(rewriter, link, overwritten_part(rewriter, insertion, cn_op_type(empty)));
  return true;
}

/* Spare inputs: tensors whose buffer is most likely free once one op has read them. A wrong guess
 * costs a copy at worst. */

/* How many operands of `op` are `value`; 0 if another op reads it, or if it has many uses. */
static unsigned count_last_uses(const CnValue *value, const CnOp *op) {
  enum { MAX_USES = 16 };
  unsigned seen = 0, own = 0;
  CN_FOR_EACH_USE (use, value) {
    if (++seen > MAX_USES || (cn_use_owner(use) != op && !cn_tensor_is_dim(cn_use_owner(use))))
      return 0;
    own += cn_use_owner(use) == op;
  }
  return cn_value_block(value) == cn_op_block(op) ? own : 0;
}

static bool is_computed(const CnValue *value) {
  CnOp *op = cn_value_defining_op(value);
  return op && (cn_tied_init(value) || cn_op_interface(op, &cn_call_interface) ||
                cn_tensor_is_generate(op) || cn_tensor_is_pad(op) || cn_tensor_is_concat(op));
}

/* `arguments` counts, for each argument of a function, the calls that give it no spare tensor. */
static void note_call(CnOp *call, CnMap *arguments) {
  CnRegion *body = nullptr;
  CN_FOR_EACH_VALUE (operand, cn_operand_range_values(cn_call_arguments(call))) {
    if (!cn_is_tensor(cn_value_type(operand)))
      continue;
    CnOp *callee = body ? nullptr : cn_call_resolve(call);
    body = callee ? cn_callable_body(callee) : body;
    if (!body || operand_index >= cn_region_arguments(body).size)
      return;
    cn_map_entry(arguments, cn_value_at(cn_region_arguments(body), operand_index))->number +=
        !is_computed(operand) || count_last_uses(operand, call) != 1;
  }
}

static bool is_spare(const CnValue *value, const CnOp *reader, const CnMap *arguments) {
  const CnMapEntry *argument = cn_map_find(arguments, value);
  return (argument ? !argument->number : is_computed(value)) && count_last_uses(value, reader);
}

static bool overwrites_empty_tensor(CnOp *op) {
  CnOperandRange inits = cn_op_inits(op);
  return inits.size == 1 &&
         cn_tensor_is_empty(cn_value_defining_op(cn_op_operand(op, inits.first))) &&
         !cn_linalg_reads_operand(op, inits.first) &&
         cn_is_permutation_map(cn_linalg_maps(op).data[inits.first]);
}

/* f(x) into empty -> f(x) into x, for an element-wise f */
static bool compute_in_input(CnRewriter *rewriter, CnOp *op, const CnMap *arguments) {
  if (!overwrites_empty_tensor(op))
    return false;
  unsigned init = cn_op_inits(op).first;
  CnAttrs maps = cn_linalg_maps(op);
  CN_FOR_EACH_VALUE (input, cn_linalg_inputs(op)) {
    if (cn_value_type(input) != cn_op_type(op) || maps.data[input_index] != maps.data[init] ||
        !is_spare(input, op, arguments))
      continue;
    replace_empty(rewriter, cn_op_use(op, init), input);
    return true;
  }
  return false;
}

bool cn_eliminate_empty_tensors_run(CnPass *pass, CnOp *root) {
  CN_LOCAL_VEC(CnOpVec, insertions);
  CN_LOCAL_VEC(CnOpVec, structured);
  CN_LOCAL_MAP(followed);
  CN_LOCAL_MAP(arguments);
  for (CnOp *op = root; (op = cn_walk_next(op, root));) {
    if (is_insertion(op))
      cn_vec_push(&insertions, op);
    else if (cn_op_interface(op, &cn_call_interface) &&
             cn_op_has_trait(root, CN_TRAIT_SYMBOL_TABLE))
      note_call(op, &arguments);
    else if (cn_op_region_count(op) && cn_op_result_count(op) && cn_linalg_is_structured(op))
      cn_vec_push(&structured, op);
  }
  bool changed = false;
  /* Later insertions go first, since the slice for one may be the destination of an earlier one. */
  while (insertions.size)
    changed |= compute_in_destination(cn_pass_rewriter(pass), cn_vec_pop(&insertions), &followed);
  CN_FOR_EACH_ITEM (op, structured)
    changed |= compute_in_input(cn_pass_rewriter(pass), *op, &arguments);
  if (!changed)
    cn_pass_unchanged(pass);
  return true;
}
