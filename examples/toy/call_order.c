/* Orders functions callees first, since a call's type is that of what its callee returns. */
#include "ast.h"

typedef enum Progress { UNSEEN, ON_PATH, ORDERED } Progress;

/* A function on the path of the depth-first search, and the next of its calls to follow. */
typedef struct Step {
  const Node *function, *call;
} Step;

typedef CN_VEC(Step) Path;

static bool index_functions(CnContext *context, const Node *program, CnMap *functions) {
  FOR_EACH_NODE (node, program) {
    if (node->kind != NODE_FUNCTION)
      continue;
    const char *name = name_text(node->name);
    if (!strcmp(name, "print") || !strcmp(name, "transpose") || cn_map_get(functions, node->name))
      return cn_error(context, node->loc, "there is already a function '%s'", name);
    cn_map_put(functions, node->name, (void *)node);
  }
  return true;
}

/* Puts `function` on the path if it is unseen. Returns false if it is there already. */
static bool visit(Path *path, CnMap *progress, const Node *function) {
  CnMapEntry *entry = cn_map_entry(progress, function);
  if (entry->number != UNSEEN)
    return entry->number == ORDERED;
  entry->number = ON_PATH;
  cn_vec_push(path, (Step){function, function->calls});
  return true;
}

/* The path is a vector and not the C stack, so that a chain of calls may have any length. */
bool toy_order_functions(CnContext *context, const Node *program, NodeVec *order) {
  CN_LOCAL_MAP(functions);
  CN_LOCAL_MAP(progress);
  CN_LOCAL_VEC(Path, path);
  if (!index_functions(context, program, &functions))
    return false;
  FOR_EACH_NODE (root, program) {
    if (root->kind == NODE_FUNCTION)
      visit(&path, &progress, root);
    while (path.size) {
      const Node *call = cn_vec_last(&path).call;
      if (!call) {
        cn_vec_push(order, cn_vec_pop(&path).function);
        cn_map_entry(&progress, cn_vec_last(order))->number = ORDERED;
        continue;
      }
      cn_vec_last(&path).call = call->next_call;
      const Node *callee = cn_map_get(&functions, call->name);
      if (callee && !visit(&path, &progress, callee))
        return cn_error(context, call->loc, "this call of '%s' is recursive, so it would never end",
                        name_text(call->name));
    }
  }
  return true;
}
