/* Constraints, defaults and type rules. */
#include "ir/context_state.h"
#include "ir/expr.h"
#include "ir/uniquer.h"

#include <cairn/builder.h>
#include <cairn/context.h>

/* What a type has been found to satisfy among the constraints of one dialect. */
typedef struct CnConstraintCache {
  struct CnConstraintCache *next;
  const CnDialect *dialect;
  _Atomic(uint8_t) verdicts[];
} CnConstraintCache;

enum { UNKNOWN, HOLDS, FAILS };

/* Declares an arena that starts on the stack: most evaluations need a few words or none. */
#define LOCAL_SCRATCH(name)                                                                        \
  CnWord name##_words[32];                                                                         \
  CN_CLEANUP(cn_arena_free) CnArena name = {(char *)name##_words, (char *)(&name##_words + 1)}

static bool satisfies(CnDialect *dialect, uint32_t constraint, void *subject) {
  const CnImage *image = dialect->image;
  CnImageExpr predicate =
      CN_IMAGE_ITEMS(CnImageConstraint, image, image->constraints)[constraint].predicate;
  if (!predicate)
    return true;
  LOCAL_SCRATCH(scratch);
  CnWord truth;
  CnExprInputs inputs = {dialect, &(CnWord){.pointer = subject}, .scratch = &scratch};
  CnExprStatus status = cn_expr_evaluate(&inputs, predicate, &truth);
  return status == CN_EXPR_UNBOUND || (status == CN_EXPR_OK && truth.number);
}

/* Threads that race here may add two caches for one dialect, which is harmless. */
static CN_COLD CnConstraintCache *add_cache(CnDialect *dialect, CnType *type) {
  CnConstraintCache *cache = cn_arena_alloc_zeroed(
      cn_context_arena(dialect->context), 1, sizeof *cache + dialect->image->constraints.size);
  cache->dialect = dialect;
  while (!atomic_compare_exchange_weak(&type->constraint_cache, &cache->next, cache))
    continue;
  return cache;
}

bool cn_type_satisfies(CnDialect *dialect, uint32_t constraint, CnType *type) {
  CnConstraintCache *cache = atomic_load_explicit(&type->constraint_cache, memory_order_acquire);
  while (cache && cache->dialect != dialect)
    cache = cache->next;
  if (!cache)
    cache = add_cache(dialect, type);
  uint8_t verdict = atomic_load_explicit(&cache->verdicts[constraint], memory_order_relaxed);
  if (CN_UNLIKELY(verdict == UNKNOWN)) {
    verdict = satisfies(dialect, constraint, type) ? HOLDS : FAILS;
    atomic_store_explicit(&cache->verdicts[constraint], verdict, memory_order_relaxed);
  }
  return verdict == HOLDS;
}

bool cn_attr_satisfies(CnDialect *dialect, uint32_t constraint, CnAttr *attr) {
  uint64_t hash = cn_hash_mix(constraint, (uintptr_t)attr);
  CnSatisfiedAttr *known = &cn_worker(dialect->context)->satisfied_attrs[hash % CN_SATISFIED_ATTRS];
  if (known->attr == attr && known->constraint == constraint && known->dialect == dialect)
    return true;
  if (!satisfies(dialect, constraint, attr))
    return false;
  *known = (CnSatisfiedAttr){attr, dialect, constraint};
  return true;
}

bool cn_region_satisfies(CnDialect *dialect, uint32_t constraint, CnRegion *region) {
  return satisfies(dialect, constraint, region);
}

bool cn_op_satisfies(CnDialect *dialect, uint32_t constraint, CnOp *op) {
  return satisfies(dialect, constraint, op);
}

CnAttr *cn_expr_attr(CnDialect *dialect, CnImageExpr expr) {
  LOCAL_SCRATCH(scratch);
  CnBuilder builder = cn_builder(dialect->context);
  CnWord attr;
  CnExprInputs inputs = {dialect, .builder = &builder, .scratch = &scratch};
  return expr && cn_expr_evaluate(&inputs, expr, &attr) == CN_EXPR_OK ? attr.pointer : nullptr;
}

bool cn_expr_types(CnDialect *dialect, CnImageExpr expr, const CnExprSubject *subject,
                   CnTypeVec *types) {
  LOCAL_SCRATCH(scratch);
  CnBuilder builder = cn_builder(dialect->context);
  CnWord list;
  if (!expr || cn_expr_evaluate(&(CnExprInputs){dialect, nullptr, subject, &builder, &scratch},
                                expr, &list) != CN_EXPR_OK)
    return false;
  for (size_t i = 0; i < list.size; i++) {
    if (!list.items[i].pointer)
      return false;
    cn_vec_push(types, list.items[i].pointer);
  }
  return true;
}
