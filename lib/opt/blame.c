/* Finding the rewrite that changed what a function does.
 *
 * Moment 2i is just before rewrite i, and 2i + 1 just after. Each replay of the pass tests a few
 * moments, evenly spread, and the next looks only between the last good one and the first bad. */
#include "opt/blame.h"

#include <cairn/call.h>
#include <cairn/ir.h>
#include <cairn/verify.h>

enum { MOMENTS_PER_REPLAY = 64 };

/* Functions */

/* An op with no name goes by its place among such ops. */
static CnStr path_of(CnArena *arena, CnMap *paths, const CnOp *op, unsigned *unnamed) {
  const char *outer = cn_map_get(paths, cn_op_parent(op));
  CnAttr *name = cn_symbol_name(op);
  CnStr path = name ? cn_str_format(arena, "%s@%s", outer, cn_string_attr_value(name).data)
                    : cn_str_format(arena, "%s%u", outer, (*unnamed)++);
  cn_map_put(paths, op, (char *)path.data);
  return path;
}

void cn_list_functions(CnOp *root, CnFunctions *functions) {
  CN_LOCAL_ARENA(arena);
  CN_LOCAL_MAP(paths);
  unsigned unnamed = 0;
  cn_map_put(&paths, root, (char *)"");
  for (CnOp *op = root, *next; op; op = next) {
    bool is_function = cn_op_interface(op, &cn_callable_interface) && cn_symbol_name(op);
    next = is_function ? cn_walk_skip(op, root) : cn_walk_next(op, root);
    if (!cn_op_region_count(op))
      continue;
    CnStr path = op == root ? cn_str("") : path_of(&arena, &paths, op, &unnamed);
    if (!is_function || !cn_callable_body(op))
      continue;
    CnStrMapEntry *entry = cn_str_map_entry(&functions->by_path, path);
    if (!entry->value) {
      entry->value = op;
      cn_vec_push(&functions->list, entry);
    }
  }
}

void cn_functions_free(CnFunctions *functions) {
  cn_str_map_free(&functions->by_path);
  cn_vec_free(&functions->list);
}

/* Replaying */

CnOp *cn_root_before(const CnPassRun *run, CnOp **op) {
  *op = cn_op_clone(run->copy, nullptr);
  if (run->op == run->root)
    return *op;
  CnOp *root = cn_op_clone(run->root, nullptr), *twin = root;
  for (const CnOp *at = run->root; at != run->op; at = cn_walk_next(at, run->root))
    twin = cn_walk_next(twin, root);
  CnRewriter rewriter = cn_builder_before(twin);
  cn_replace_op_with_op(&rewriter, twin, cn_insert(&rewriter, *op));
  return root;
}

typedef struct Replay {
  CnListener listener;
  CnPassRun *run;
  CnOp *op;
  unsigned depth; /* A pattern that another one runs is a part of that. */
  bool is_inside;
  uint64_t attempts;
  CnRewrite attempt;

  /* Unless the rewrites are only being listed */
  CnStr path;
  CnVersion before;
  CnTrials trials;
  size_t done;                /* Rewrites so far. */
  size_t first, last, stride; /* The moments to test. */
  size_t previous, bad;       /* The last two that were. */
  CnVerdictKind previous_kind;
} Replay;

/* The IR need not be valid in the middle of a pass. */
static CnVerdictKind test(const Replay *replay) {
  CN_LOCAL_FUNCTIONS(functions, replay->op);
  CnOp *function = cn_str_map_get(&functions.by_path, replay->path);
  if (!function || !cn_verify(replay->op))
    return CN_VERDICT_UNKNOWN;
  CN_LOCAL_VERDICT(verdict, replay->before, (CnVersion){function}, replay->trials);
  return verdict.kind;
}

static void reach(Replay *replay, size_t moment) {
  if (replay->bad != SIZE_MAX || moment < replay->first || moment > replay->last ||
      ((moment - replay->first) % replay->stride && moment != replay->last))
    return;
  CnVerdictKind kind = test(replay);
  if (kind == CN_VERDICT_DIFFERENT) {
    replay->bad = moment;
  } else {
    replay->previous = moment;
    replay->previous_kind = kind;
  }
}

static void pattern_started(CnListener *listener, const CnPattern *pattern, CnOp *op) {
  Replay *replay = (Replay *)listener;
  const CnPassRun *run = replay->run;
  if (replay->depth++ || !(replay->is_inside = cn_op_contains(replay->op, op)))
    return;
  replay->attempt = (CnRewrite){replay->attempts++, nullptr, cn_op_name(op), cn_op_loc(op)};
  if (run->has_rewrites && replay->done < run->rewrites.size &&
      run->rewrites.data[replay->done].attempt == replay->attempt.attempt)
    reach(replay, 2 * replay->done);
}

/* The pattern may not outlive the replay. */
static void list_rewrite(Replay *replay, const CnPattern *pattern) {
  CnStr name = cn_str(pattern->name ? pattern->name : "(unnamed)");
  replay->attempt.pattern =
      cn_string_attr_value(cn_string_attr(cn_op_context(replay->op), name)).data;
  cn_vec_push(&replay->run->rewrites, replay->attempt);
}

static void pattern_finished(CnListener *listener, const CnPattern *pattern, bool applied) {
  Replay *replay = (Replay *)listener;
  if (--replay->depth || !replay->is_inside || !applied)
    return;
  if (replay->run->has_rewrites)
    reach(replay, (2 * replay->done++) + 1);
  else
    list_rewrite(replay, pattern);
}

static void play(Replay *replay) {
  const CnPassRun *run = replay->run;
  CnContext *context = cn_op_context(run->root);
  CN_LOCAL_BUFFER(text);
  cn_pass_print_pipeline(run->pass, &text);
  CnOp *root = cn_root_before(run, &replay->op);
  replay->listener =
      (CnListener){.pattern_started = pattern_started, .pattern_finished = pattern_finished};
  cn_mute_diagnostics(context);
  CnPipeline *pipeline = cn_pipeline_parse(context, run->settings->registry, cn_buffer_view(&text));
  [[maybe_unused]] bool succeeded =
      pipeline &&
      cn_pipeline_run(pipeline, root,
                      (CnRunOptions){.skip_verifier = true, .listener = &replay->listener});
  cn_unmute_diagnostics(context);
  cn_pipeline_destroy(pipeline);
  cn_op_erase(root);
}

const CnRewrite *cn_blame(CnPassRun *run, CnStr path, CnVersion before, CnTrials trials) {
  if (!run->has_rewrites)
    play(&(Replay){.run = run});
  run->has_rewrites = true;
  if (!run->rewrites.size)
    return nullptr;
  for (size_t first = 0, last = (2 * (size_t)run->rewrites.size) - 1;;) {
    size_t stride = ((last - first) / MOMENTS_PER_REPLAY) + 1;
    Replay replay = {.run = run,
                     .path = path,
                     .before = before,
                     .trials = trials,
                     .first = first,
                     .last = last,
                     .stride = stride,
                     .previous = first,
                     .bad = SIZE_MAX};
    play(&replay);
    if (replay.bad == SIZE_MAX || replay.bad == first)
      return nullptr;
    if (stride == 1)
      return replay.bad % 2 && replay.previous_kind == CN_VERDICT_SAME
                 ? &run->rewrites.data[replay.bad / 2]
                 : nullptr;
    first = replay.previous;
    last = replay.bad;
  }
}
