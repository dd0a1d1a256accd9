/* Runs a conversion: one driver for the root and, if it is split, one for each isolated op. */
#include "ir/context_state.h"
#include "rewrite/conversion/driver.h"

#include <cairn/walk.h>

typedef struct Scope {
  const CnConversion *conversion;
  CnOp *root;
  const CnPostponed *first_task; /* May be nullptr. */
  bool is_outermost;
  CnPostponedVec outer_tasks; /* Its own, and then those of the scopes within it. */
} Scope;

typedef CN_VEC(Scope) ScopeVec;

static bool run_task(const CnRewriter *rewriter, const CnPostponed *postponed) {
  CnRewriter own = {rewriter->context, .loc = cn_op_loc(postponed->op),
                    .listener = rewriter->listener};
  return postponed->task(&own, postponed->op, postponed->argument);
}

static void run_or_queue(CnRewriter *rewriter, CnPostponedVec *queue, CnPostponed postponed) {
  if (queue)
    cn_vec_push(queue, postponed);
  else if (!run_task(rewriter, &postponed))
    cn_fail_conversion(rewriter);
}

void cn_convert_within(CnRewriter *rewriter, CnOp *op, CnConversionTask *task, CnAttr *argument) {
  run_or_queue(rewriter, cn_conversion_driver(rewriter)->inner_tasks,
               (CnPostponed){task, op, argument});
}

void cn_convert_outside(CnRewriter *rewriter, CnOp *op, CnConversionTask *task, CnAttr *argument) {
  run_or_queue(rewriter, cn_conversion_driver(rewriter)->outer_tasks,
               (CnPostponed){task, op, argument});
}

static void collect_scopes(const Scope *outer, const CnPostponedVec *tasks, ScopeVec *scopes) {
  CN_LOCAL_MAP(first_tasks);
  CN_FOR_EACH_ITEM (task, *tasks)
    cn_map_put(&first_tasks, task->op, task);
  for (CnOp *op = outer->root; (op = cn_walk_next_local(op, outer->root));)
    if (cn_op_is_isolated(op))
      cn_vec_push(scopes, (Scope){outer->conversion, op, cn_map_get(&first_tasks, op)});
}

static bool convert_scope(Scope *scope);

static bool convert_scope_at(void *scopes, size_t index) {
  Scope *scope = (Scope *)scopes + index;
  return cn_is_recursively_legal(scope->conversion->target, scope->root) || convert_scope(scope);
}

static bool convert_inner_scopes(Scope *outer, const CnPostponedVec *tasks) {
  CN_LOCAL_VEC(ScopeVec, scopes);
  collect_scopes(outer, tasks, &scopes);
  size_t work = outer->conversion->listener || scopes.size < 2 ? 0 : cn_parallel_work(outer->root);
  bool converted = cn_parallel_for(cn_op_context(outer->root), scopes.size, work, true,
                                   convert_scope_at, scopes.data);
  CN_FOR_EACH_ITEM (scope, scopes) {
    cn_vec_append(&outer->outer_tasks, scope->outer_tasks.data, scope->outer_tasks.size);
    cn_vec_free(&scope->outer_tasks);
  }
  return converted;
}

static bool convert_scope(Scope *scope) {
  CN_LOCAL_VEC(CnPostponedVec, inner_tasks);
  CnConversionDriver driver;
  cn_driver_start(&driver, scope->root, scope->conversion);
  driver.inner_tasks = scope->conversion->split_isolated ? &inner_tasks : nullptr;
  driver.outer_tasks = scope->is_outermost ? nullptr : &scope->outer_tasks;
  bool left_out = cn_driver_seed(&driver);
  bool converted = (!scope->first_task || run_task(&driver.rewriter, scope->first_task)) &&
                   cn_driver_run(&driver);
  cn_driver_stop(&driver);
  return converted && (!left_out || convert_inner_scopes(scope, &inner_tasks));
}

bool cn_convert(CnOp *root, const CnConversion *conversion) {
  Scope scope = {conversion, root, .is_outermost = true};
  CnRewriter rewriter = {cn_op_context(root), .listener = conversion->listener};
  bool converted = convert_scope(&scope);
  CN_FOR_EACH_ITEM (task, scope.outer_tasks)
    converted = converted && run_task(&rewriter, task);
  cn_vec_free(&scope.outer_tasks);
  return converted;
}
