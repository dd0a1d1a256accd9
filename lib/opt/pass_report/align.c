/* Keys that occur once on each side anchor the alignment, as in patience diff. Between anchors runs
 * Myers's algorithm, which settles for its best path so far after a fixed number of edits. */
#include "opt/pass_report/align.h"

#include <cairn/map.h>

enum { MAX_EDITS = 128, UNREACHED = -1 };

typedef struct Aligner {
  const uint64_t *before, *after;
  CnMatchVec *matches;
  CnMatch at, end; /* The stretch that is left before the next anchor. */
  /* For each number of edits, and of deletions among them, how far a path gets in `before`. */
  CnI64Vec reach;
} Aligner;

/* Between anchors */

typedef struct Path {
  uint32_t edits, deletions;
} Path;

static int64_t *reach_of(const Aligner *aligner, Path path) {
  return &aligner->reach.data[path.edits * (path.edits + 1) / 2 + path.deletions];
}

/* Where in `after` the path is when it is at `before`. */
static int64_t position_after(const Aligner *aligner, Path path, int64_t before) {
  int64_t matched = before - aligner->at.before - path.deletions;
  return aligner->at.after + matched + (path.edits - path.deletions);
}

/* Where in `before` the path's last edit leaves it. Sets `*shorter` to the path without that. */
static int64_t last_edit(const Aligner *aligner, Path path, Path *shorter) {
  if (!path.edits)
    return aligner->at.before;
  int64_t best = UNREACHED;
  for (uint32_t deleted = 0; deleted <= 1; deleted++) {
    Path from = {path.edits - 1, path.deletions - deleted};
    if (from.deletions > from.edits || *reach_of(aligner, from) == UNREACHED)
      continue;
    int64_t before = *reach_of(aligner, from) + deleted;
    if (before > best && before <= aligner->end.before &&
        position_after(aligner, path, before) <= aligner->end.after) {
      best = before;
      *shorter = from;
    }
  }
  return best;
}

/* Follows the path's last run of matches, and returns the sum of the positions that it gets to. */
static int64_t extend(Aligner *aligner, Path path) {
  int64_t before = last_edit(aligner, path, &(Path){});
  int64_t after = position_after(aligner, path, before);
  while (before != UNREACHED && before < aligner->end.before && after < aligner->end.after &&
         aligner->before[before] == aligner->after[after]) {
    before++;
    after++;
  }
  cn_vec_push(&aligner->reach, before);
  return before == UNREACHED ? UNREACHED : before + after;
}

static Path furthest_path(Aligner *aligner) {
  int64_t goal = (int64_t)aligner->end.before + aligner->end.after;
  int64_t furthest = UNREACHED;
  Path best = {};
  aligner->reach.size = 0;
  for (Path path = {}; path.edits <= MAX_EDITS && furthest < goal; path.edits++) {
    for (path.deletions = 0; path.deletions <= path.edits; path.deletions++) {
      int64_t distance = extend(aligner, path);
      if (distance > furthest) {
        furthest = distance;
        best = path;
      }
    }
  }
  return best;
}

static void append_matches(const Aligner *aligner, Path path) {
  Path shorter = {};
  int64_t before = last_edit(aligner, path, &shorter);
  if (path.edits)
    append_matches(aligner, shorter);
  for (; before < *reach_of(aligner, path); before++)
    cn_vec_push(aligner->matches,
                (CnMatch){(uint32_t)before, (uint32_t)position_after(aligner, path, before)});
}

static void align_up_to(Aligner *aligner, CnMatch end) {
  aligner->end = end;
  while (aligner->at.before < end.before && aligner->at.after < end.after) {
    Path path = furthest_path(aligner);
    append_matches(aligner, path);
    int64_t before = *reach_of(aligner, path);
    aligner->at = (CnMatch){(uint32_t)before, (uint32_t)position_after(aligner, path, before)};
  }
}

/* Anchors */

static const void *map_key(uint64_t key) {
  return (const void *)(uintptr_t)(key | 1); /* NOLINT(performance-no-int-to-ptr) */
}

/* Maps each key to its position from 1, or to -1 if it has several. */
static void index_keys(const CnKeyVec *keys, CnMap *positions) {
  for (uint32_t i = 0; i < keys->size; i++) {
    CnMapEntry *entry = cn_map_entry(positions, map_key(keys->data[i]));
    entry->number = entry->number ? -1 : (int64_t)i + 1;
  }
}

static void match_unique_keys(const CnKeyVec *before, const CnKeyVec *after, CnMatchVec *unique) {
  CN_LOCAL_MAP(in_before);
  CN_LOCAL_MAP(in_after);
  index_keys(before, &in_before);
  index_keys(after, &in_after);
  for (uint32_t i = 0; i < before->size; i++) {
    const void *key = map_key(before->data[i]);
    const CnMapEntry *other = cn_map_find(&in_after, key);
    if (other && other->number > 0 && cn_map_find(&in_before, key)->number > 0)
      cn_vec_push(unique, (CnMatch){i, (uint32_t)other->number - 1});
  }
}

/* Stores, last first, the most of `unique` that are in order on both sides. */
static void keep_ordered(const CnMatchVec *unique, CnMatchVec *anchors) {
  CN_LOCAL_VEC(CnIndexVec, tails); /* The match that ends the best run of each length. */
  CN_LOCAL_VEC(CnIndexVec, previous);
  for (uint32_t i = 0; i < unique->size; i++) {
    uint32_t low = 0;
    for (uint32_t high = tails.size; low < high;) {
      uint32_t middle = low + (high - low) / 2;
      if (unique->data[tails.data[middle]].after < unique->data[i].after)
        low = middle + 1;
      else
        high = middle;
    }
    cn_vec_push(&previous, low ? tails.data[low - 1] : 0);
    cn_vec_resize(&tails, CN_MAX(tails.size, low + 1));
    tails.data[low] = i;
  }
  for (uint32_t i = tails.size ? cn_vec_last(&tails) : 0; anchors->size < tails.size;
       i = previous.data[i])
    cn_vec_push(anchors, unique->data[i]);
}

void cn_align(const CnKeyVec *before, const CnKeyVec *after, CnMatchVec *matches) {
  CN_LOCAL_VEC(CnMatchVec, unique);
  CN_LOCAL_VEC(CnMatchVec, anchors);
  match_unique_keys(before, after, &unique);
  keep_ordered(&unique, &anchors);
  Aligner aligner = {before->data, after->data, matches};
  while (anchors.size) {
    CnMatch anchor = cn_vec_pop(&anchors);
    align_up_to(&aligner, anchor);
    cn_vec_push(matches, anchor);
    aligner.at = (CnMatch){anchor.before + 1, anchor.after + 1};
  }
  align_up_to(&aligner, (CnMatch){before->size, after->size});
  cn_vec_free(&aligner.reach);
}
