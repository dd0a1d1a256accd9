/* The terms that lie the same distance d from their element make a diagonal, and
 *
 *   y = sum over d of diagonal[d] * rotate(x, d).
 *
 * With d = giant + baby, one rotation of x serves each baby step and one of a partial sum each
 * giant step. Each rotation continues from the one before, so evenly spaced steps share a key.
 *
 * If y has a shorter period than x, distances count modulo that. The products then spread over the
 * longer period, the width, and halving it again and again folds them together. */
#include "packing/diagonals.h"

#include "Earth.td.h"

#include <cairn/map.h>

#include <stdlib.h>

enum { MAX_DIAGONALS = 1 << 17, MAX_ODD_GIANT_STEP = 512 };

typedef struct Diagonal {
  uint32_t target, source; /* Ciphertexts of the layout and of the packer. */
  int64_t distance, baby;
  uint32_t terms;
  double weight;  /* Of every term, or NAN. */
  double *values; /* Rotated back by the giant step; nullptr if `weight` serves for all slots. */
} Diagonal;

typedef struct Diagonals {
  Diagonal **data;
  size_t size;
} Diagonals;

typedef struct Plan {
  const Packer *packer;
  const Tensor *tensor;
  const Layout *layout;
  uint32_t width;
  uint32_t *occupants; /* The number of elements in each target. */
  CN_VEC(Diagonal *) diagonals;
  CnMap by_key;
  CnArena arena;
} Plan;

static void free_plan(Plan *plan) {
  cn_vec_free(&plan->diagonals);
  cn_map_free(&plan->by_key);
  cn_arena_free(&plan->arena);
}

/* Finding the diagonals */

static uint32_t source_period(const Plan *plan, uint32_t source) {
  return plan->packer->ciphers.data[source].period;
}

/* What distances from `source` count modulo. */
static uint32_t modulus_of(const Plan *plan, uint32_t source) {
  return CN_MIN(source_period(plan, source), plan->layout->period);
}

static Diagonal *diagonal_of(Plan *plan, uint32_t position, const Term *term) {
  uint32_t target = position / MAX_SLOTS;
  uint32_t distance = wrap((int64_t)term->slot - position, modulus_of(plan, term->cipher));
  uintptr_t key = ((uintptr_t)term->cipher << 32 | (target * MAX_SLOTS + distance)) + 1;
  CnMapEntry *entry = cn_map_entry(&plan->by_key, (const void *)key);
  if (!entry->value) {
    Diagonal fresh = {target, term->cipher, distance, .weight = term->weight};
    entry->value = cn_arena_copy(&plan->arena, &fresh, sizeof fresh);
    cn_vec_push(&plan->diagonals, entry->value);
  }
  return entry->value;
}

/* Returns false if there are too many. */
static bool find_diagonals(Plan *plan) {
  plan->width = plan->layout->period;
  plan->occupants = CN_NEW_ARRAY(&plan->arena, uint32_t, plan->layout->count);
  for (size_t i = 0; i < plan->tensor->size && plan->diagonals.size <= MAX_DIAGONALS; i++) {
    const Element *element = &plan->tensor->data[i];
    plan->occupants[plan->layout->positions[i] / MAX_SLOTS]++;
    for (size_t j = 0; j < element->count; j++) {
      Diagonal *diagonal = diagonal_of(plan, plan->layout->positions[i], &element->terms[j]);
      diagonal->terms++;
      if (diagonal->weight != element->terms[j].weight)
        diagonal->weight = NAN;
      plan->width = CN_MAX(plan->width, source_period(plan, diagonal->source));
    }
  }
  return plan->diagonals.size <= MAX_DIAGONALS;
}

/* Whether one weight will do for all slots, because the rest of them are never looked at. */
static bool is_uniform(const Plan *plan, const Diagonal *diagonal) {
  return plan->width == plan->layout->period && !isnan(diagonal->weight) &&
         diagonal->terms == plan->occupants[diagonal->target];
}

double placing_cost(const Packer *packer, const Tensor *tensor, const Layout *layout) {
  CN_CLEANUP(free_plan) Plan plan = {packer, tensor, layout};
  if (!find_diagonals(&plan))
    return INFINITY;
  double products = 0, moves = 0;
  CN_FOR_EACH_ITEM (diagonal, plan.diagonals) {
    products += !is_uniform(&plan, *diagonal) || fabs((*diagonal)->weight) != 1;
    moves += (*diagonal)->distance != 0;
  }
  double folds = layout->count * log2((double)plan.width / layout->period);
  return products + (products ? LEVEL_COST : 0) +
         ROTATION_COST * (CN_MIN(moves, 2 * sqrt(moves)) + folds);
}

/* Baby and giant steps, for a block: the diagonals between one source and one target. */

static int compare_diagonals(const void *left, const void *right) {
  const Diagonal *a = *(Diagonal *const *)left, *b = *(Diagonal *const *)right;
  if (a->target != b->target)
    return a->target < b->target ? -1 : 1;
  if (a->source != b->source)
    return a->source < b->source ? -1 : 1;
  return (a->distance > b->distance) - (a->distance < b->distance);
}

static void sort_diagonals(Diagonals diagonals) {
  if (diagonals.size)
    qsort(diagonals.data, diagonals.size, sizeof *diagonals.data, compare_diagonals);
}

static Diagonals block_at(const Plan *plan, size_t first) {
  Diagonals block = {plan->diagonals.data + first, 1};
  while (first + block.size < plan->diagonals.size &&
         block.data[block.size]->target == block.data[0]->target &&
         block.data[block.size]->source == block.data[0]->source)
    block.size++;
  return block;
}

/* Makes the distances behind the widest gap negative, so that all lie close together. */
static void close_gap(Diagonals block, uint32_t modulus) {
  size_t start = block.size;
  int64_t widest = block.data[0]->distance + modulus - block.data[block.size - 1]->distance;
  for (size_t i = 1; i < block.size; i++) {
    int64_t gap = block.data[i]->distance - block.data[i - 1]->distance;
    if (gap > widest) {
      widest = gap;
      start = i;
    }
  }
  for (size_t i = start; i < block.size; i++)
    block.data[i]->distance -= modulus;
  sort_diagonals(block);
}

/* `seen` has a mark for each baby step, none of which is `giant` yet. */
static size_t count_steps(Diagonals block, uint32_t giant, uint32_t *seen) {
  size_t steps = 0;
  for (uint32_t i = 0, last = UINT32_MAX; i < block.size; i++) {
    uint32_t distance = block.data[i]->distance - block.data[0]->distance;
    steps += (seen[distance % giant] != giant) + (distance / giant != last);
    seen[distance % giant] = giant;
    last = distance / giant;
  }
  return steps;
}

/* A power of two counts one step less, since other layers are likely to need its key too. */
static uint32_t best_giant_step(Diagonals block, uint32_t modulus) {
  CN_LOCAL_VEC(CnIndexVec, seen);
  cn_vec_resize(&seen, modulus);
  uint32_t best = 1;
  size_t least = SIZE_MAX;
  for (uint32_t giant = 1; giant <= modulus; giant += giant < MAX_ODD_GIANT_STEP ? 1 : giant) {
    size_t steps = count_steps(block, giant, seen.data) + !is_power_of_two(giant);
    if (steps < least) {
      least = steps;
      best = giant;
    }
  }
  return best;
}

static void split_steps(const Plan *plan, Diagonals block) {
  uint32_t modulus = modulus_of(plan, block.data[0]->source), giant = modulus;
  if (!plan->packer->plain) {
    close_gap(block, modulus);
    giant = best_giant_step(block, modulus);
  }
  CN_FOR_EACH_ITEM (diagonal, block)
    (*diagonal)->baby = ((*diagonal)->distance - block.data[0]->distance) % giant;
}

static int64_t giant_of(const Diagonal *diagonal) {
  return diagonal->distance - diagonal->baby;
}

/* Constants */

static size_t count_constant_slots(const Plan *plan) {
  size_t slots = 0;
  CN_FOR_EACH_ITEM (diagonal, plan->diagonals)
    slots += is_uniform(plan, *diagonal) ? 1 : plan->width;
  return slots;
}

static void fill_diagonals(Plan *plan) {
  CN_FOR_EACH_ITEM (diagonal, plan->diagonals)
    if (!is_uniform(plan, *diagonal))
      (*diagonal)->values = cn_alloc_zeroed(plan->width, sizeof(double));
  for (size_t i = 0; i < plan->tensor->size; i++) {
    const Element *element = &plan->tensor->data[i];
    uint32_t position = plan->layout->positions[i];
    for (size_t j = 0; j < element->count; j++) {
      const Term *term = &element->terms[j];
      Diagonal *diagonal = diagonal_of(plan, position, term);
      bool folds = source_period(plan, term->cipher) > plan->layout->period;
      int64_t slot = folds ? term->slot - diagonal->distance : position % MAX_SLOTS;
      if (diagonal->values)
        diagonal->values[wrap(slot + giant_of(diagonal), plan->width)] = term->weight;
    }
  }
}

/* Takes over `values`, which are from cn_alloc. */
static CnValue *build_constant(CnBuilder *builder, double *values, size_t count) {
  CnContext *context = builder->context;
  double norm = 0;
  for (size_t i = 0; i < count; i++)
    norm += values[i] * values[i];
  CnAttr *rms = cn_double_attr(cn_float_type(context, CN_F64), sqrt(norm / count));
  CnAttr *dense =
      cn_dense_from_block(f64_tensor(context, CN_I64S(count)), values, count * sizeof *values);
  return earth_constant(builder, cn_tensor_type(CN_I64S(1), earth_pl_type(context, 0, 0), nullptr),
                        dense, rms);
}

static CnValue *build_uniform(CnBuilder *builder, double value) {
  double *values = cn_alloc(sizeof value);
  *values = value;
  return build_constant(builder, values, 1);
}

/* Ops. A sum that is still empty is nullptr. */

static CnValue *build_rotate(CnBuilder *builder, CnValue *value, int64_t offset) {
  return value && offset ? earth_rotate(builder, value, CN_I64S(offset)) : value;
}

static CnValue *build_add(CnBuilder *builder, CnValue *sum, CnValue *value) {
  return sum ? earth_add(builder, sum, value) : value;
}

/* The source rotated by each baby step of a block. Each is built when it is first needed. */
typedef struct Babies {
  bool *wanted;
  CnValue **values;
  int64_t last;
} Babies;

static CnValue *build_baby(CnBuilder *builder, Babies *babies, int64_t step) {
  for (int64_t next = babies->last + 1; next <= step; next++)
    if (babies->wanted[next]) {
      babies->values[next] =
          build_rotate(builder, babies->values[babies->last], next - babies->last);
      babies->last = next;
    }
  return babies->values[step];
}

static CnValue *build_giant(const Plan *plan, Diagonals giant, Babies *babies) {
  CnBuilder *builder = plan->packer->builder;
  CnValue *sum = nullptr;
  CN_FOR_EACH_ITEM (item, giant) {
    const Diagonal *diagonal = *item;
    CnValue *rotated = build_baby(builder, babies, diagonal->baby);
    CnValue *weights = diagonal->values ? build_constant(builder, diagonal->values, plan->width)
                                        : build_uniform(builder, diagonal->weight);
    sum = build_add(builder, sum, earth_mul(builder, rotated, weights));
  }
  return sum;
}

/* Horner's rule, from the longest giant step down. */
static CnValue *build_block(const Plan *plan, Diagonals block) {
  CN_LOCAL_ARENA(arena);
  CnBuilder *builder = plan->packer->builder;
  Cipher source = plan->packer->ciphers.data[block.data[0]->source];
  Babies babies = {CN_NEW_ARRAY(&arena, bool, source.period),
                   CN_NEW_ARRAY(&arena, CnValue *, source.period)};
  babies.values[0] = source.value;
  CN_FOR_EACH_ITEM (diagonal, block)
    babies.wanted[(*diagonal)->baby] = true;
  CnValue *sum = nullptr;
  for (size_t end = block.size, first; end; end = first) {
    int64_t giant = giant_of(block.data[end - 1]);
    for (first = end; first && giant_of(block.data[first - 1]) == giant;)
      first--;
    sum = build_add(builder, sum,
                    build_giant(plan, (Diagonals){block.data + first, end - first}, &babies));
    sum = build_rotate(builder, sum, giant - (first ? giant_of(block.data[first - 1]) : 0));
  }
  return sum;
}

static void fold(const Plan *plan, CnValue **sums) {
  CnBuilder *builder = plan->packer->builder;
  for (size_t i = 0; i < plan->layout->count; i++) {
    if (!sums[i])
      sums[i] = earth_mul(builder, plan->packer->ciphers.data->value, build_uniform(builder, 0));
    for (uint32_t half = plan->width / 2; half >= plan->layout->period; half /= 2)
      sums[i] = earth_add(builder, sums[i], build_rotate(builder, sums[i], half));
  }
}

static void add_constants(const Plan *plan, CnValue **sums) {
  CN_LOCAL_ARENA(arena);
  const Layout *layout = plan->layout;
  double **biases = CN_NEW_ARRAY(&arena, double *, layout->count);
  for (size_t i = 0; i < layout->size; i++) {
    if (plan->tensor->data[i].constant == 0)
      continue;
    double **bias = &biases[layout->positions[i] / MAX_SLOTS];
    *bias = *bias ? *bias : cn_alloc_zeroed(layout->period, sizeof(double));
    (*bias)[layout->positions[i] % MAX_SLOTS] = plan->tensor->data[i].constant;
  }
  CnBuilder *builder = plan->packer->builder;
  for (size_t i = 0; i < layout->count; i++)
    if (biases[i])
      sums[i] = earth_add(builder, sums[i], build_constant(builder, biases[i], layout->period));
}

static bool take_room(Packer *packer, Plan *plan) {
  if (!packer->failed && find_diagonals(plan) &&
      (packer->constant_slots += count_constant_slots(plan)) <= MAX_CONSTANTS)
    return true;
  if (!packer->failed)
    cn_error(
        packer->builder->context, packer->builder->loc,
        "the model is too large: it needs over %d diagonals in a layer or %d slots of constants",
        MAX_DIAGONALS, MAX_CONSTANTS);
  packer->failed = true;
  return false;
}

CnValue **build_diagonals(Packer *packer, const Tensor *tensor, const Layout *layout) {
  CN_CLEANUP(free_plan) Plan plan = {packer, tensor, layout};
  CnValue **sums = CN_NEW_ARRAY(&packer->arena, CnValue *, layout->count);
  if (!take_room(packer, &plan)) {
    for (size_t i = 0; i < layout->count; i++)
      sums[i] = packer->ciphers.data->value;
    return sums;
  }
  sort_diagonals(CN_SPAN(Diagonals, plan.diagonals));
  for (size_t i = 0; i < plan.diagonals.size; i += block_at(&plan, i).size)
    split_steps(&plan, block_at(&plan, i));
  fill_diagonals(&plan);
  for (size_t i = 0; i < plan.diagonals.size; i += block_at(&plan, i).size) {
    CnValue **sum = &sums[plan.diagonals.data[i]->target];
    *sum = build_add(packer->builder, *sum, build_block(&plan, block_at(&plan, i)));
  }
  fold(&plan, sums);
  add_constants(&plan, sums);
  return sums;
}
