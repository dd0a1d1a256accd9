/* Sets of patterns, sorted out per op definition when an op of it is first met. */
#include "ir/definition.h"
#include "rewrite/rules.h"

#include <cairn/pattern.h>

#include <pthread.h>

/* Lists by CnOpDef.id. A full index is replaced by a larger one, so that readers need no lock. */
typedef struct Index {
  uint32_t size;
  _Atomic(const CnPattern *) lists[];
} Index;

struct CnPatternSet {
  CnContext *context;
  CnPatternVec patterns;
  bool canonical;
  CN_VEC(CnDialect *) canonical_dialects; /* Whose own patterns are among `patterns`. */
  bool (*keep)(void *data, const char *name);
  void *keep_data;
  pthread_mutex_t mutex; /* Guards the arena and changes to the index. */
  CnArena arena;
  _Atomic(Index *) index;
};

CnPatternSet *cn_pattern_set_create(CnContext *context) {
  CnPatternSet *set = cn_alloc_zeroed(1, sizeof *set);
  set->context = context;
  pthread_mutex_init(&set->mutex, nullptr);
  return set;
}

void cn_pattern_set_destroy(CnPatternSet *set) {
  if (!set)
    return;
  pthread_mutex_destroy(&set->mutex);
  cn_vec_free(&set->patterns);
  cn_vec_free(&set->canonical_dialects);
  cn_arena_free(&set->arena);
  cn_free(set);
}

void cn_pattern_set_add(CnPatternSet *set, CnPattern pattern) {
  assert(!set->index && "the set is already in use");
  cn_vec_push(&set->patterns, pattern);
}

static void append_table(CnPatternVec *list, const CnPattern *table) {
  for (; table && !cn_pattern_is_end(table); table++)
    cn_vec_push(list, *table);
}

void cn_pattern_set_add_all(CnPatternSet *set, const CnPattern *patterns) {
  append_table(&set->patterns, patterns);
}

void cn_pattern_set_add_rules(CnPatternSet *set, const CnDialectClass *dialect, const char *group) {
  cn_dialect_rules(cn_load_dialect(set->context, dialect), group, &set->patterns);
}

static void append_dialect_patterns(CnPatternVec *list, CnDialect *dialect) {
  append_table(list, dialect->patterns);
  cn_dialect_rules(dialect, "", list);
}

void cn_pattern_set_add_canonical(CnPatternSet *set) {
  set->canonical = true;
  CnDialect *dialect;
  for (size_t i = 0; (dialect = cn_loaded_dialect(set->context, i)); i++) {
    append_dialect_patterns(&set->patterns, dialect);
    cn_vec_push(&set->canonical_dialects, dialect);
  }
}

void cn_pattern_set_filter(CnPatternSet *set, bool (*keep)(void *data, const char *name),
                           void *data) {
  set->keep = keep;
  set->keep_data = data;
}

static bool is_rooted_at(const CnPattern *pattern, const CnOpDef *def) {
  if (pattern->root)
    return pattern->root->dialect == def->op_class.dialect &&
           pattern->root->index == def->op_class.index;
  if (pattern->root_name)
    return cn_str_is(def->name, pattern->root_name);
  if (pattern->root_traits)
    return (def->traits & pattern->root_traits) == pattern->root_traits;
  return !pattern->root_interface || cn_op_def_interface(def, pattern->root_interface);
}

static void append_matching(CnPatternVec *list, const CnPatternVec *candidates,
                            const CnOpDef *def) {
  CN_FOR_EACH_ITEM (pattern, *candidates)
    if (is_rooted_at(pattern, def))
      cn_vec_push(list, *pattern);
}

/* The op's dialect may have been loaded after the set was filled. */
static void append_late_dialect(CnPatternVec *list, const CnPatternSet *set, const CnOpDef *def) {
  CN_FOR_EACH_ITEM (dialect, set->canonical_dialects)
    if (*dialect == def->dialect)
      return;
  CN_LOCAL_VEC(CnPatternVec, candidates);
  append_dialect_patterns(&candidates, def->dialect);
  append_matching(list, &candidates, def);
}

static void gather(CnPatternVec *list, const CnPatternSet *set, const CnOpDef *def) {
  append_matching(list, &set->patterns, def);
  if (!set->canonical || !def->dialect)
    return;
  append_late_dialect(list, set, def);
  for (const CnPattern *own = def->patterns; own && !cn_pattern_is_end(own); own++) {
    assert(is_rooted_at(own, def) && "a pattern with another root belongs in the dialect's table");
    cn_vec_push(list, *own);
  }
  if (def->canonicalize)
    cn_vec_push(list, (CnPattern){.name = def->name.data, .rewrite = def->canonicalize});
}

static int benefit_of(const CnPattern *pattern) {
  return pattern->benefit ? pattern->benefit : 1;
}

static const CnPattern *build_list(CnPatternSet *set, const CnOpDef *def) {
  CN_LOCAL_VEC(CnPatternVec, candidates);
  gather(&candidates, set, def);
  CnPattern *list = CN_NEW_ARRAY(&set->arena, CnPattern, candidates.size + 1);
  uint32_t size = 0;
  CN_FOR_EACH_ITEM (pattern, candidates) {
    if (set->keep && !set->keep(set->keep_data, pattern->name ? pattern->name : ""))
      continue;
    uint32_t place = size++;
    for (; place > 0 && benefit_of(&list[place - 1]) < benefit_of(pattern); place--)
      list[place] = list[place - 1];
    list[place] = *pattern;
  }
  return list;
}

static Index *index_holding(CnPatternSet *set, uint32_t id) {
  Index *old = atomic_load(&set->index);
  if (old && id < old->size)
    return old;
  uint32_t size = (2 * id) + 64;
  Index *index =
      cn_arena_alloc_zeroed(&set->arena, 1, sizeof *index + (size * sizeof *index->lists));
  index->size = size;
  for (uint32_t i = 0; old && i < old->size; i++)
    atomic_init(&index->lists[i], atomic_load(&old->lists[i]));
  atomic_store(&set->index, index);
  return index;
}

static CN_COLD const CnPattern *find_first_time(CnPatternSet *set, const CnOpDef *def) {
  pthread_mutex_lock(&set->mutex);
  _Atomic(const CnPattern *) *entry = &index_holding(set, def->id)->lists[def->id];
  if (!atomic_load(entry))
    atomic_store(entry, build_list(set, def));
  pthread_mutex_unlock(&set->mutex);
  return atomic_load(entry);
}

const CnPattern *cn_pattern_set_find(CnPatternSet *set, const CnOpDef *def) {
  Index *index = atomic_load_explicit(&set->index, memory_order_acquire);
  const CnPattern *list = index && def->id < index->size
                              ? atomic_load_explicit(&index->lists[def->id], memory_order_acquire)
                              : nullptr;
  return list ? list : find_first_time(set, def);
}

bool cn_pattern_apply(const CnPattern *pattern, CnOp *op, const CnOp *adaptor,
                      CnRewriter *rewriter) {
  CnListener *listener = rewriter->listener;
  CN_NOTIFY(listener, pattern_started, pattern, op);
  cn_insert_before(rewriter, op);
  rewriter->loc = cn_op_loc(op);
  rewriter->pattern = pattern;
  bool applied = pattern->rewrite ? pattern->rewrite(op, rewriter)
                                  : adaptor && pattern->convert(op, adaptor, rewriter);
  CN_NOTIFY(listener, pattern_finished, pattern, applied);
  return applied;
}
