/* The dependence test: each subscript is a sum of terms, and two accesses meet only if every pair
 * of subscripts can be equal, judged by the ranges and the common divisor of the terms. */
#include "dialects/affine/dependence.h"

#include "dialects/affine/affine.h"

#include <cairn/call.h>
#include <cairn/dialects/memref.h>
#include <cairn/effects.h>
#include <cairn/op_interfaces.h>
#include <cairn/shaped.h>
#include <cairn/walk.h>
#include <stdlib.h>

/* A multiple of a value, or of a quotient or product of values. */
typedef struct Term {
  const void *atom; /* The value, or the identity of the expression. */
  CnValues inputs;
  int64_t factor;
} Term;

typedef CN_VEC(Term) TermVec;

struct CnSubscript {
  const Term *data; /* Ordered by atom. */
  size_t size;
  int64_t constant;
};

void cn_access_pool_free(CnAccessPool *pool) {
  cn_arena_free(&pool->arena);
  cn_str_map_free(&pool->identities);
  cn_map_free(&pool->storages);
}

/* Storage */

bool cn_allocates(CnOp *op, const CnValue *memref) {
  CN_LOCAL_VEC(CnEffectVec, effects);
  if (op && cn_op_effects(op, &effects))
    CN_FOR_EACH_ITEM (effect, effects)
      if (effect->kind == CN_EFFECT_ALLOCATE && effect->value == memref)
        return true;
  return false;
}

static bool is_function_argument(const CnValue *value) {
  CnBlock *block = cn_value_block(value);
  return cn_value_is_argument(value) && cn_block_is_entry(block) &&
         cn_op_interface(cn_block_parent_op(block), &cn_function_interface);
}

/* Each allocation is a storage. What was there before the function began is one more. */
static const void *storage_of_root(CnValue *root) {
  static const char outside;
  CnOp *op = cn_value_defining_op(root);
  if (is_function_argument(root) || cn_memref_is_get_global(op))
    return &outside;
  return cn_allocates(op, root) ? root : nullptr;
}

static const void *storage_of(CnAccessPool *pool, CnValue *memref) {
  CN_LOCAL_VEC(CnValueVec, unknown);
  for (; memref && cn_map_add(&pool->storages, memref); memref = cn_view_source(memref))
    cn_vec_push(&unknown, memref);
  if (!memref && !unknown.size)
    return nullptr;
  const void *storage =
      memref ? cn_map_get(&pool->storages, memref) : storage_of_root(cn_vec_last(&unknown));
  CN_FOR_EACH_ITEM (value, unknown)
    cn_map_put(&pool->storages, *value, (void *)storage);
  return storage;
}

/* Subscripts */

static void push_pointer(CnI64Vec *words, const void *pointer) {
  cn_vec_push(words, (intptr_t)pointer);
}

/* The same pointer for the same words. */
static const void *identity(CnAccessPool *pool, const CnI64Vec *words) {
  CnStr key = {(const char *)words->data, words->size * sizeof *words->data};
  return cn_str_map_entry(&pool->identities, key);
}

static Term expression_term(CnAccessPool *pool, CnAppliedMap applied, CnAffineExpr *expr,
                            int64_t factor) {
  CN_LOCAL_VEC(CnI64Vec, words);
  push_pointer(&words, cn_affine_map_with_results(applied.map, CN_AFFINE_EXPRS(expr)));
  CN_FOR_EACH_VALUE (operand, applied.operands)
    push_pointer(&words, operand);
  return (Term){identity(pool, &words), applied.operands, factor};
}

/* Appends the terms of the only result of `applied`, and returns its constant. */
static int64_t flatten(CnAccessPool *pool, CnAppliedMap applied, TermVec *terms) {
  CN_LOCAL_VEC(CnAffineExprVec, locals);
  CN_LOCAL_VEC(CnI64Vec, factors);
  CnAffineExpr *expr = cn_affine_map_result(applied.map, 0);
  if (!cn_affine_flatten(expr, cn_affine_map_dim_count(applied.map),
                         cn_affine_map_symbol_count(applied.map), &locals, &factors)) {
    cn_vec_push(terms, expression_term(pool, applied, expr, 1));
    return 0;
  }
  CN_FOR_EACH_VALUE (operand, applied.operands)
    cn_vec_push(terms, (Term){operand, cn_values_slice(applied.operands, operand_index, 1),
                              factors.data[operand_index]});
  for (uint32_t i = 0; i < locals.size; i++)
    cn_vec_push(terms, expression_term(pool, applied, locals.data[i],
                                       factors.data[applied.operands.size + i]));
  return cn_vec_last(&factors);
}

static int compare_terms(const void *a, const void *b) {
  uintptr_t first = (uintptr_t)((const Term *)a)->atom, second = (uintptr_t)((const Term *)b)->atom;
  return (first > second) - (first < second);
}

static CnSubscript read_subscript(CnAccessPool *pool, CnAppliedMap subscripts, unsigned index) {
  CN_LOCAL_VEC(CnValueVec, operands);
  cn_append_values(&operands, subscripts.operands);
  CnAttr *map = cn_affine_compose_map(cn_affine_map_slice(subscripts.map, index, 1), &operands);
  CnValue **kept = cn_arena_copy(&pool->arena, operands.data, operands.size * sizeof(CnValue *));
  CN_LOCAL_VEC(TermVec, terms);
  int64_t constant = flatten(pool, (CnAppliedMap){map, cn_values(kept, operands.size)}, &terms);
  size_t count = 0;
  CN_FOR_EACH_ITEM (term, terms)
    if (term->factor)
      terms.data[count++] = *term;
  qsort(terms.data, count, sizeof(Term), compare_terms);
  return (CnSubscript){cn_arena_copy(&pool->arena, terms.data, count * sizeof(Term)), count,
                       constant};
}

/* Accesses */

static void locate(CnAccessPool *pool, CnAccess *access, CnAffineAccess affine) {
  unsigned rank = cn_affine_map_result_count(affine.subscripts.map);
  CnSubscript *subscripts = CN_NEW_ARRAY(&pool->arena, CnSubscript, rank);
  CnType *memref_type = cn_value_type(affine.memref);
  CnType *type = affine.stored ? cn_value_type(affine.stored) : cn_op_type(access->op);
  CN_LOCAL_VEC(CnI64Vec, words);
  push_pointer(&words, affine.memref);
  push_pointer(&words, type);
  for (unsigned i = 0; i < rank; i++) {
    subscripts[i] = read_subscript(pool, affine.subscripts, i);
    cn_vec_push(&words, (int64_t)subscripts[i].size);
    CN_FOR_EACH_ITEM (term, subscripts[i]) {
      push_pointer(&words, term->atom);
      cn_vec_push(&words, term->factor);
    }
  }
  if ((cn_affine_is_load(access->op) || cn_affine_is_store(access->op)) &&
      cn_memref_has_identity_layout(memref_type)) {
    access->pattern = identity(pool, &words);
    access->subscripts = subscripts;
  }
  for (unsigned i = 0; i < rank; i++)
    cn_vec_push(&words, subscripts[i].constant);
  access->place = identity(pool, &words);
}

static CnAccess *new_access(CnAccessPool *pool, CnOp *op, CnValue *memref, bool writes) {
  CnAccess *access = CN_NEW(&pool->arena, CnAccess);
  *access = (CnAccess){op, memref, writes, storage_of(pool, memref)};
  return access;
}

void cn_collect_accesses(CnAccessPool *pool, CnOp *op, CnAccessVec *accesses) {
  CnAffineAccess affine;
  if (cn_affine_match_access(op, &affine)) {
    cn_vec_push(accesses, new_access(pool, op, affine.memref, affine.stored != nullptr));
    locate(pool, cn_vec_last(accesses), affine);
    return;
  }
  CN_LOCAL_VEC(CnEffectVec, effects);
  if (!cn_op_effects(op, &effects) && !cn_op_has_trait(op, CN_TRAIT_RECURSIVE_MEMORY_EFFECTS))
    cn_vec_push(&effects, (CnEffect){CN_EFFECT_UNKNOWN});
  CN_FOR_EACH_ITEM (effect, effects) {
    if (effect->kind == CN_EFFECT_ALLOCATE)
      continue;
    /* An op that only says "writes", such as an assertion, can still show what is in memory. */
    cn_vec_push(accesses, new_access(pool, op, effect->value, false));
    if (effect->kind != CN_EFFECT_READ)
      cn_vec_push(accesses, new_access(pool, op, effect->value, true));
  }
}

void cn_collect_nested_accesses(CnAccessPool *pool, CnOp *op, CnAccessVec *accesses) {
  CN_WALK_PRE (inner, op)
    cn_collect_accesses(pool, inner, accesses);
}

/* The test */

/* `a - b` for a subscript of each: `constant`, plus a multiple of `divisor`. It lies from `low` to
 * `high` if it is bounded. */
typedef struct Difference {
  int64_t constant, divisor, low, high;
  bool bounded, overflowed;
  /* Left out of all that: this many times the induction variable of `a` less that of `b`. */
  int64_t drift;
} Difference;

static void add_term(Difference *sum, const Term *term, int64_t a_factor, int64_t b_factor) {
  int64_t factor, low, high;
  if (!cn_checked_sub(a_factor, b_factor, &factor) || factor == INT64_MIN) {
    sum->overflowed = true;
    return;
  }
  if (factor == 0)
    return;
  sum->divisor = cn_affine_gcd(sum->divisor, factor);
  CnValue *value = term->inputs.size ? cn_value_at(term->inputs, 0) : nullptr;
  sum->bounded = sum->bounded && value == term->atom &&
                 cn_affine_induction_limits(value, &low, &high) &&
                 cn_checked_mul(low, factor, &low) && cn_checked_mul(high, factor, &high) &&
                 cn_checked_add(sum->low, CN_MIN(low, high), &sum->low) &&
                 cn_checked_add(sum->high, CN_MAX(low, high), &sum->high);
}

static bool varies(const CnValue *value, const CnOp *nest) {
  return nest && cn_region_defines(cn_op_region(nest, 0), value);
}

static bool term_varies(const Term *term, const CnOp *nest) {
  CN_FOR_EACH_VALUE (input, term->inputs)
    if (varies(input, nest))
      return true;
  return false;
}

static int64_t factor_of(const CnSubscript *subscript, const void *atom) {
  const Term *term = subscript->size ? bsearch(&(Term){atom}, subscript->data, subscript->size,
                                               sizeof(Term), compare_terms)
                                     : nullptr;
  return term ? term->factor : 0;
}

static const void *induction(CnRepeatedAccess repeated) {
  return repeated.loop ? cn_block_argument(cn_op_body(repeated.loop), 0) : nullptr;
}

static Difference subtract(CnRepeatedAccess a, CnRepeatedAccess b, unsigned dimension) {
  const CnSubscript *lhs = &a.access->subscripts[dimension];
  const CnSubscript *rhs = &b.access->subscripts[dimension];
  Difference sum = {.bounded = true};
  sum.overflowed = !cn_checked_sub(lhs->constant, rhs->constant, &sum.constant);
  sum.low = sum.high = sum.constant;
  if (factor_of(lhs, induction(a)) == factor_of(rhs, induction(b)))
    sum.drift = factor_of(lhs, induction(a));
  CN_FOR_EACH_ITEM (term, *lhs)
    if (!sum.drift || term->atom != induction(a))
      add_term(&sum, term, term->factor,
               term_varies(term, a.nest) ? 0 : factor_of(rhs, term->atom));
  CN_FOR_EACH_ITEM (term, *rhs)
    if ((!sum.drift || term->atom != induction(b)) &&
        (term_varies(term, a.nest) || !factor_of(lhs, term->atom)))
      add_term(&sum, term, 0, term->factor);
  return sum;
}

/* Whether the whole difference can be zero while `a` is at least `step` ahead of `b`. */
static bool can_vanish(Difference sum, int64_t step) {
  int64_t stride, least;
  if (sum.overflowed || !cn_checked_mul(sum.drift, step, &stride) || stride == INT64_MIN)
    return true;
  int64_t divisor = cn_affine_gcd(sum.divisor, stride);
  if (divisor && sum.constant % divisor)
    return false;
  if (!sum.bounded || !cn_checked_sub(0, stride, &least))
    return true;
  return (stride < 0 || sum.low <= least) && (stride > 0 || sum.high >= least);
}

static bool may_meet(CnRepeatedAccess a, CnRepeatedAccess b, int64_t step) {
  const CnAccess *first = a.access, *second = b.access;
  if (first->storage && second->storage && first->storage != second->storage)
    return false;
  if (!first->pattern || !second->pattern || first->memref != second->memref ||
      varies(first->memref, a.nest))
    return true;
  for (unsigned i = 0; i < cn_type_shape(cn_value_type(first->memref)).size; i++)
    if (!can_vanish(subtract(a, b, i), step))
      return false;
  return true;
}

bool cn_may_overlap(const CnAccess *a, const CnAccess *b) {
  return may_meet((CnRepeatedAccess){a}, (CnRepeatedAccess){b}, 0);
}

bool cn_may_follow(CnRepeatedAccess a, CnRepeatedAccess b) {
  return may_meet(a, b, cn_affine_for_step(a.loop));
}
