/* Deciding, in one sweep, which writes happen in place and which operands are copied.
 *
 * A write in place consumes its operand's contents, which it may do if nothing reads them later.
 * Views of a part, and merges that nothing writes, only borrow the memory. A borrower that is still
 * needed does not stop a write: it is evicted, by making it a copy where it was made. So a write
 * never looks at more than its own contents and those that they are a part of. */
#include "conversions/bufferize/program.h"

#include <cairn/diagnostic.h>

/* Past this many views within views, or accesses that are excused one by one, a copy is made, so
 * that each decision takes constant time. */
enum { MAX_LOOK = 16 };

/* Liveness */

static void list_reads(CnBufferizer *bufferizer) {
  CN_FOR_EACH_ITEM (at, bufferizer->accesses) {
    Contents *contents = (*at)->tensor->contents;
    if (!(*at)->how.reads)
      continue;
    if (!contents->reads) {
      contents->reads = CN_NEW_ARRAY(&bufferizer->arena, Access *, contents->read_count);
      contents->read_count = 0;
    }
    contents->reads[contents->read_count++] = *at;
  }
}

typedef CN_VEC(Contents *) ContentsVec;

/* Gives `position` to `start` and all that flow into it, as far as they have none. */
static void spread(Contents *start, bool is_write, uint32_t position) {
  CN_LOCAL_VEC(ContentsVec, stack);
  cn_vec_push(&stack, start);
  while (stack.size) {
    Contents *contents = cn_vec_pop(&stack);
    uint32_t *last = is_write ? &contents->last_write : &contents->last_use;
    if (*last)
      continue;
    *last = position;
    for (Flow *flow = contents->sources; flow; flow = flow->next_source)
      cn_vec_push(&stack, flow->from->tensor->contents);
  }
}

static void find_last_uses(CnBufferizer *bufferizer) {
  CN_FOR_EACH_ITEM (at, bufferizer->accesses)
    if ((*at)->how.keeps)
      spread((*at)->tensor->contents, false, FOREVER);
  for (uint32_t i = bufferizer->accesses.size; i--;) {
    Access *access = bufferizer->accesses.data[i];
    if (access->how.reads || access->how.writes)
      spread(access->tensor->contents, false, access->place.position);
    if (access->how.writes)
      spread(access->tensor->contents, true, access->place.position);
  }
}

/* The last position at which the memory that `access` passes on is used. */
static uint32_t horizon(const Access *access) {
  uint32_t last = access->how.keeps ? FOREVER : 0;
  for (Flow *flow = access->targets; flow; flow = flow->next_target)
    last = CN_MAX(last, flow->to->contents->last_use);
  return last;
}

static bool reaches(Place from, uint32_t position) {
  return cn_bufferize_next_reachable(from, position) == position;
}

/* The index of the first read at or after `position`. */
static uint32_t first_read(const Contents *contents, uint32_t position) {
  uint32_t low = 0, high = contents->read_count;
  while (low < high) {
    uint32_t middle = low + ((high - low) / 2);
    if (contents->reads[middle]->place.position < position)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* Conflicts. Where a write goes through a view, `view` is the access that made it of `contents`. */

static bool replaces_part(const Access *access, const Access *view) {
  return view && views_part(view) && access->how.writes && access->tensor == view->tensor &&
         access->model && access->model->replaces_part &&
         access->model->replaces_part(access->op, view->op);
}

static bool is_read_by_writer(const Contents *contents, const Access *write) {
  uint32_t position = write->place.position;
  for (uint32_t i = first_read(contents, position + 1);
       i && contents->reads[i - 1]->place.position == position; i--) {
    const Access *read = contents->reads[i - 1];
    bool in_step = read->tensor == write->tensor && !read->how.writes && write->model &&
                   write->model->is_elementwise &&
                   write->model->is_elementwise(write->op, read->operand, write->operand);
    if (read != write && !read->copy && !in_step)
      return true;
  }
  return false;
}

/* Threads may write to shared contents only the parts that they go on to replace. */
static bool is_needed_later(const Contents *contents, const Access *write, const Access *view) {
  unsigned excused = 0;
  for (uint32_t i = first_read(contents, write->place.position + 1); i < contents->read_count;) {
    const Access *read = contents->reads[i];
    uint32_t reachable = cn_bufferize_next_reachable(write->place, read->place.position);
    if (reachable != read->place.position)
      i = first_read(contents, reachable);
    else if (excused++ < MAX_LOOK && replaces_part(read, view))
      i++;
    else
      return true;
  }
  return contents->is_shared && !excused;
}

/* Whether a loop would run the write again on the same contents. That does no harm to a scratch
 * tensor, which nothing reads and whose new contents do not outlast the iteration. */
static bool is_repeated(const Contents *contents, const Access *write) {
  const Scope *loop = write->place.scope->loop, *barrier = write->place.scope->barrier;
  if (!loop || loop->start <= contents->defined)
    return false;
  return contents->read_count || (barrier && barrier->start > contents->defined) ||
         horizon(write) >= loop->end;
}

/* The first position from `position` on at which `contents` may have been overwritten. */
static uint32_t first_stale(const Contents *contents, uint32_t position) {
  if (!contents->consumed.position)
    return FOREVER;
  return CN_MIN(contents->stale, cn_bufferize_next_reachable(contents->consumed, position));
}

static bool can_write_in_place(const Access *write) {
  const Contents *contents = write->tensor->contents;
  const Access *view = nullptr;
  uint32_t position = write->place.position;
  for (unsigned depth = 0; depth < MAX_LOOK; depth++) {
    /* Only a write that reads nothing can come after another one on the same contents. */
    if (contents->is_read_only || is_repeated(contents, write) ||
        (!write->how.reads && first_stale(contents, position) <= position) ||
        is_read_by_writer(contents, write) || is_needed_later(contents, write, view))
      return false;
    view = viewing_access(contents);
    if (!view)
      return true;
    contents = view->tensor->contents;
  }
  return false;
}

/* Decisions */

static void make_copy(CnBufferizer *bufferizer, Access *access) {
  access->copy = CN_NEW(&bufferizer->arena, Tensor);
  *access->copy = (Tensor){.region = cn_op_parent_region(access->op), .origin = access->copy};
}

static void borrow(Access *access) {
  access->next_borrower = access->tensor->contents->borrowers;
  access->tensor->contents->borrowers = access;
}

/* Keeps only `view` and some that lie on other paths. */
static void evict_borrowers(CnBufferizer *bufferizer, Contents *contents, const Access *write,
                            const Access *view) {
  uint32_t position = write->place.position;
  unsigned excused = 0;
  Access *next = contents->borrowers;
  contents->borrowers = nullptr;
  for (Access *borrower; (borrower = next);) {
    next = borrower->next_borrower;
    uint32_t last = horizon(borrower);
    bool is_put_back = last == position && replaces_part(write, borrower);
    if (borrower != view && (last < position || is_put_back))
      continue;
    if (borrower == view || (!reaches(borrower->place, position) && excused++ < MAX_LOOK))
      borrow(borrower);
    else
      make_copy(bufferizer, borrower);
  }
}

static void consume(CnBufferizer *bufferizer, const Access *write) {
  const Access *view = nullptr;
  do {
    Contents *contents = (view ? view : write)->tensor->contents;
    evict_borrowers(bufferizer, contents, write, view);
    contents->stale = first_stale(contents, write->place.position);
    contents->consumed = write->place;
    view = viewing_access(contents);
  } while (view);
}

static bool place_write(CnBufferizer *bufferizer, Access *write, bool must_copy) {
  bool is_contribution = write->how.in_place && write->tensor->contents->is_shared;
  if (is_contribution || ((write->how.in_place || !must_copy) && can_write_in_place(write)))
    consume(bufferizer, write);
  else if (write->how.in_place)
    return cn_op_error(write->op, "cannot write to its destination in place, since that is "
                                  "read-only or its elements are needed later");
  else
    make_copy(bufferizer, write);
  return true;
}

/* The contents that those of `access` are, or are a part of. */
static const Contents *whole_contents(const Access *access) {
  const Contents *contents = access->tensor->contents;
  for (unsigned depth = 0; depth < MAX_LOOK && viewing_access(contents); depth++)
    contents = viewing_access(contents)->tensor->contents;
  return contents;
}

/* A function can tell its callers that a result is read-only, or the one view of an argument. Any
 * other result takes its memory along. */
static bool place_result(CnBufferizer *bufferizer, Access *access) {
  const Contents *whole = whole_contents(access);
  Summary *summary = bufferizer->summary;
  if (!summary->is_recursive && whole->is_read_only && !whole->parameter) {
    summary->gives_read_only[access->operand] = true;
    return true;
  }
  bool is_untouched = whole->parameter && !whole->consumed.position && whole->last_use != FOREVER;
  if (!is_untouched || summary->is_recursive || bufferizer->return_count > 1)
    return place_write(bufferizer, access, false);
  if (whole->parameter->result < 0)
    whole->parameter->result = (int)access->operand;
  else
    make_copy(bufferizer, access);
  return true;
}

static bool reaches_write(const Access *access) {
  for (Flow *flow = access->targets; flow; flow = flow->next_target)
    if (flow->to->contents->last_write)
      return true;
  return false;
}

/* A merge that is written takes the memory of what flows into it. */
static bool place(CnBufferizer *bufferizer, const Step *step, Access *access) {
  bool merges = access->targets && access->how.kind == CN_ALIAS_MAYBE;
  if (step->role == ROLE_RETURN)
    return place_result(bufferizer, access);
  if (access->how.writes || (merges && reaches_write(access)))
    return place_write(bufferizer, access,
                       access->how.writes && bufferizer->module->options->copy_before_write);
  if (merges || views_part(access) || access->how.keeps)
    borrow(access);
  return true;
}

bool cn_bufferize_place(CnBufferizer *bufferizer) {
  list_reads(bufferizer);
  find_last_uses(bufferizer);
  CN_FOR_EACH_ITEM (step, bufferizer->steps)
    FOR_EACH_ACCESS (access, bufferizer, step)
      if (!place(bufferizer, step, access))
        return false;
  return true;
}
