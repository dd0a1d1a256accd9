/* Which tensors surely have the same buffer, and which may have a layout other than the default.
 *
 * Each sweep assumes that a loop passes on the buffers that it was given, until a back edge shows
 * otherwise. One or two settle all but contrived programs. */
#include "conversions/bufferize/program.h"

#include <cairn/diagnostic.h>
#include <cairn/shaped.h>

enum { MAX_SWEEPS = 8 };

/* Whether the buffer of `origin` can be named where `merge` is defined. */
static bool is_visible(const Tensor *origin, const Tensor *merge) {
  return cn_region_contains(origin->region, merge->region);
}

/* Returns whether this changes a merge whose uses were already swept. */
static bool join(const Access *access, const Tensor *source, Tensor *merge) {
  Tensor before = *merge;
  if (!merge->origin && is_visible(source->origin, merge))
    merge->origin = source->origin;
  if (merge->origin != source->origin) {
    merge->origin = merge;
    merge->is_split = true;
  }
  merge->is_strided |= source->is_strided;
  return merge->defined < access->place.position &&
         (merge->origin != before.origin || merge->is_strided != before.is_strided);
}

static bool follow(const Access *access, Tensor *to) {
  const Tensor *source = access->copy ? access->copy : access->tensor;
  switch (access->how.kind) {
  case CN_ALIAS_SAME:
    to->origin = source->origin;
    to->is_strided = source->is_strided;
    return false;
  case CN_ALIAS_WHOLE:
    to->is_strided = source->is_strided || !cn_is_ranked(access->tensor->type);
    return false;
  case CN_ALIAS_PART:
    to->is_strided = !access->copy;
    return false;
  default:
    return join(access, source, to);
  }
}

/* Returns whether another sweep is needed. */
static bool sweep(CnBufferizer *bufferizer, bool give_up) {
  CN_FOR_EACH_ITEM (at, bufferizer->tensors) {
    Tensor *tensor = *at;
    if (tensor->kind != TENSOR_MERGE)
      continue;
    tensor->is_split |= give_up;
    tensor->origin = tensor->is_split ? tensor : nullptr;
    tensor->is_strided |= give_up;
  }
  bool changed = false;
  CN_FOR_EACH_ITEM (at, bufferizer->accesses)
    for (Flow *flow = (*at)->targets; flow; flow = flow->next_target)
      changed |= follow(*at, flow->to);
  return changed;
}

/* Whether `access` ends an iteration of a loop with another buffer than it began with. */
static bool changes_carried_buffer(const Access *access) {
  for (Flow *flow = access->targets; flow; flow = flow->next_target)
    if (flow->to->is_split && flow->to->defined < access->place.position &&
        !cn_op_successor_count(access->op))
      return true;
  return false;
}

bool cn_bufferize_find_origins(CnBufferizer *bufferizer) {
  for (unsigned count = 0; sweep(bufferizer, count == MAX_SWEEPS); count++)
    assert(count < MAX_SWEEPS);
  if (bufferizer->module->options->allow_loop_allocs)
    return true;
  CN_FOR_EACH_ITEM (at, bufferizer->accesses)
    if (changes_carried_buffer(*at))
      return cn_op_error((*at)->op,
                         "passes on another buffer than the loop was given as operand #%u, "
                         "which needs allow-return-allocs-from-loops",
                         (*at)->operand);
  return true;
}
