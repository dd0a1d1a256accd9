/* The drop-equivalent-buffer-results pass. */
#include <cairn/call.h>
#include <cairn/dialects/func.h>
#include <cairn/dialects/memref_utils.h>
#include <cairn/dominance.h>
#include <cairn/passes/bufferize.h>
#include <cairn/symbol.h>
#include <cairn/walk.h>

/* For each result of a function. */
typedef struct Returned {
  CnValue **arguments; /* That it always is, or nullptr. */
  bool *is_dropped;
} Returned;

/* The argument of `function` that the memref `value` is, casts aside; or nullptr. */
static CnValue *as_argument(const CnOp *function, CnValue *value) {
  while (cn_memref_is_cast(cn_value_defining_op(value)))
    value = cn_memref_cast_source(cn_value_defining_op(value));
  bool is_argument = cn_value_is_argument(value) && cn_value_block(value) == cn_op_body(function);
  return is_argument && cn_is_memref(cn_value_type(value)) ? value : nullptr;
}

static void collect_returns(const CnOp *function, CnOpVec *returns) {
  CN_FOR_EACH_BLOCK (block, cn_op_region(function, 0))
    if (cn_func_is_return(cn_block_last_op(block)) && cn_block_is_reachable(block))
      cn_vec_push(returns, cn_block_last_op(block));
}

/* nullptr if no result is always an argument. */
static Returned *find_returned(CnArena *arena, CnOp *function) {
  CN_LOCAL_VEC(CnOpVec, returns);
  collect_returns(function, &returns);
  unsigned count = returns.size ? cn_op_operand_count(returns.data[0]) : 0;
  Returned returned = {CN_NEW_ARRAY(arena, CnValue *, count), CN_NEW_ARRAY(arena, bool, count)};
  bool any = false;
  for (unsigned i = 0; i < count; i++) {
    CnValue *argument = as_argument(function, cn_op_operand(returns.data[0], i));
    CN_FOR_EACH_ITEM (other, returns)
      if (as_argument(function, cn_op_operand(*other, i)) != argument)
        argument = nullptr;
    returned.arguments[i] = argument;
    any |= returned.is_dropped[i] = argument;
  }
  return any ? cn_arena_copy(arena, &returned, sizeof returned) : nullptr;
}

static void drop_result_attrs(CnOp *op, const bool *is_dropped) {
  CnAttr *array = cn_op_attr(op, "res_attrs");
  if (!array)
    return;
  CnAttrs all = cn_array_attr_elements(array);
  CN_LOCAL_VEC(CnAttrVec, kept);
  for (size_t i = 0; i < all.size; i++)
    if (!is_dropped[i])
      cn_vec_push(&kept, all.data[i]);
  cn_op_set_attr(op, "res_attrs",
                 kept.size ? cn_array_attr(cn_op_context(op), (CnAttrs){kept.data, kept.size})
                           : nullptr);
}

static void keep_types(CnTypes types, const bool *is_dropped, CnTypeVec *kept) {
  CN_FOR_EACH_TYPE (type, types)
    if (!is_dropped[type_index])
      cn_vec_push(kept, type);
}

static void update_function(CnRewriter *rewriter, CnOp *function, const bool *is_dropped) {
  CnType *signature = cn_callable_signature(function);
  CN_LOCAL_VEC(CnTypeVec, results);
  keep_types(cn_function_type_results(signature), is_dropped, &results);
  cn_function_set_signature(function,
                            cn_function_type(rewriter->context, cn_function_type_inputs(signature),
                                             cn_types_of(&results)));
  drop_result_attrs(function, is_dropped);
  cn_notify_modified(rewriter, function);
  CN_FOR_EACH_BLOCK (block, cn_op_region(function, 0)) {
    CnOp *last = cn_block_last_op(block);
    if (!cn_func_is_return(last))
      continue;
    cn_operand_range_erase(cn_op_operand_range(last), is_dropped);
    cn_notify_modified(rewriter, last);
  }
}

static void update_call(CnRewriter *rewriter, CnOp *call, const Returned *returned) {
  CN_LOCAL_VEC(CnTypeVec, types);
  CN_LOCAL_VEC(CnValueVec, results);
  keep_types(cn_op_result_types(call), returned->is_dropped, &types);
  CnOpSpec spec = cn_op_spec(call);
  spec.result_types = cn_types_of(&types);
  rewriter->loc = cn_op_loc(call);
  cn_insert_before(rewriter, call);
  CnOp *rebuilt = cn_build(rewriter, spec);
  drop_result_attrs(rebuilt, returned->is_dropped);
  unsigned next = 0;
  CN_FOR_EACH_TYPE (type, cn_op_result_types(call)) {
    CnValue *argument = returned->arguments[type_index];
    cn_vec_push(&results, argument
                              ? cn_memref_cast_if_needed(
                                    rewriter, cn_op_operand(call, cn_value_index(argument)), type)
                              : cn_op_result(rebuilt, next++));
  }
  cn_replace_op(rewriter, call, cn_values_of(&results));
}

/* Collects the private functions that nothing but a func.call refers to, and those calls. */
static void collect(CnOp *root, CnOpVec *functions, CnOpVec *calls) {
  CN_LOCAL_VEC(CnOpVec, mentioned);
  CN_LOCAL_MAP(is_mentioned);
  CN_WALK_PRE (op, root) {
    if (cn_func_is_call(op))
      cn_vec_push(calls, op);
    else if (op != root)
      cn_op_referenced_symbols(op, &mentioned);
  }
  CN_FOR_EACH_ITEM (symbol, mentioned)
    cn_map_add(&is_mentioned, *symbol);
  CN_WALK_PRE (op, root)
    if (cn_func_is_func(op) && cn_symbol_visibility(op) == CN_PRIVATE &&
        !cn_map_find(&is_mentioned, op))
      cn_vec_push(functions, op);
}

bool cn_drop_equivalent_buffer_results_run(CnPass *pass, CnOp *root) {
  CN_LOCAL_VEC(CnOpVec, functions);
  CN_LOCAL_VEC(CnOpVec, calls);
  CN_LOCAL_MAP(returned_by);
  CN_LOCAL_ARENA(arena);
  collect(root, &functions, &calls);
  CN_FOR_EACH_ITEM (function, functions) {
    Returned *returned = find_returned(&arena, *function);
    cn_map_put(&returned_by, *function, returned);
    if (returned)
      update_function(cn_pass_rewriter(pass), *function, returned->is_dropped);
  }
  CN_FOR_EACH_ITEM (call, calls) {
    const Returned *returned = cn_map_get(&returned_by, cn_call_resolve(*call));
    if (returned)
      update_call(cn_pass_rewriter(pass), *call, returned);
  }
  return true;
}
