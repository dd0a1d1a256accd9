/* Choosing layouts. */
#include "packing/layout.h"

#include "Earth.td.h"
#include "packing/diagonals.h"

/* A layout with gaps takes at most this many slots for each element, or one ciphertext. */
enum { MAX_SPARSENESS = 16 };

/* No ring with a level to spend has fewer slots. */
enum { FREE_SLOTS = 4096 };

static uint32_t cipher_count(size_t positions) {
  return divide_up(positions, MAX_SLOTS);
}

Layout row_major_layout(Packer *packer, size_t size) {
  Layout layout = {CN_NEW_ARRAY(&packer->arena, uint32_t, size), size, input_period(size),
                   cipher_count(size)};
  for (size_t i = 0; i < size; i++)
    layout.positions[i] = i;
  return layout;
}

/* Layouts by anchor */

/* The least power of two that the anchors fit in, and with `keeps_period` the slots they come from.
 */
static size_t anchor_stride(const Packer *packer, const Tensor *tensor, bool keeps_period) {
  int64_t lowest = INT32_MAX, highest = 0, period = 1;
  CN_FOR_EACH_ITEM (element, *tensor)
    if (element->count) {
      lowest = CN_MIN(lowest, element->anchor);
      highest = CN_MAX(highest, element->anchor);
      period = CN_MAX(period, packer->ciphers.data[element->terms->cipher].period);
    }
  return power_of_two_above(CN_MAX(highest - lowest + 1, keeps_period ? period : 1));
}

/* Puts the constants in the first free positions, and drops the ciphertexts that stay empty. */
static void complete_layout(Layout *layout, const Tensor *tensor, size_t total) {
  CN_LOCAL_ARENA(arena);
  bool *taken = CN_NEW_ARRAY(&arena, bool, total);
  uint32_t *numbers = CN_NEW_ARRAY(&arena, uint32_t, cipher_count(total));
  for (size_t i = 0; i < tensor->size; i++)
    if (tensor->data[i].count)
      taken[layout->positions[i]] = true;
  for (size_t i = 0, next = 0; i < tensor->size; i++) {
    if (!tensor->data[i].count) {
      while (taken[next])
        next++;
      layout->positions[i] = next++;
    }
    numbers[layout->positions[i] / MAX_SLOTS] = 1;
  }
  for (size_t i = 0; i < cipher_count(total); i++)
    numbers[i] = numbers[i] ? layout->count++ : 0;
  for (uint32_t *at = layout->positions; at < layout->positions + layout->size; at++)
    *at = numbers[*at / MAX_SLOTS] * MAX_SLOTS + *at % MAX_SLOTS;
}

/* Leaves each element at its anchor. Those that share one, like the channels of a convolution, are
 * `stride` apart. Returns false if that is too sparse. */
static bool anchored_layout(Packer *packer, const Tensor *tensor, size_t stride, Layout *layout) {
  size_t limit = CN_MAX(MAX_SLOTS, MAX_SPARSENESS * tensor->size), total = tensor->size;
  if (stride > limit)
    return false;
  CN_LOCAL_ARENA(arena);
  uint32_t *sharers = CN_NEW_ARRAY(&arena, uint32_t, stride);
  size_t *blocks = CN_NEW_ARRAY(&arena, size_t, tensor->size);
  for (size_t i = 0; i < tensor->size; i++)
    if (tensor->data[i].count) {
      blocks[i] = sharers[tensor->data[i].anchor % stride]++;
      total = CN_MAX(total, (blocks[i] + 1) * stride);
    }
  if (total > limit)
    return false;
  uint32_t period = input_period(total);
  total = (size_t)cipher_count(total) * period;
  *layout = (Layout){CN_NEW_ARRAY(&packer->arena, uint32_t, tensor->size), tensor->size, period};
  for (size_t i = 0; i < tensor->size; i++)
    layout->positions[i] = (tensor->data[i].anchor + blocks[i] * stride) % total;
  complete_layout(layout, tensor, total);
  return true;
}

/* Choosing */

/* A long period may call for a larger ring, and a later layer has to fold it. */
static double cost_of(const Packer *packer, const Layout *layout, const Tensor *a,
                      const Tensor *b) {
  double cost = placing_cost(packer, a, layout) + (b ? placing_cost(packer, b, layout) : 0);
  cost += ROTATION_COST * (log2(layout->period) + 1) * layout->count;
  return cost * CN_MAX(layout->period, CN_MAX(packer->slots, FREE_SLOTS));
}

Layout choose_layout(Packer *packer, const Tensor *a, const Tensor *b) {
  Layout best = row_major_layout(packer, a->size), layout;
  if (packer->plain || packer->failed)
    return best;
  double least = cost_of(packer, &best, a, b);
  for (int i = 0; i < (b ? 4 : 2); i++) {
    const Tensor *guide = i < 2 ? a : b;
    if (!anchored_layout(packer, guide, anchor_stride(packer, guide, i % 2), &layout))
      continue;
    double cost = cost_of(packer, &layout, a, b);
    if (cost < least) {
      least = cost;
      best = layout;
    }
  }
  return best;
}

/* Packing */

static uint32_t add_cipher(Packer *packer, CnValue *value, uint32_t period) {
  cn_vec_push(&packer->ciphers,
              (Cipher){value, period, CN_NEW_ARRAY(&packer->arena, uint32_t, period)});
  packer->slots = CN_MAX(packer->slots, period);
  return packer->ciphers.size - 1;
}

Tensor *tensor_in(Packer *packer, const Layout *layout, CnValue *const *values) {
  uint32_t first = packer->ciphers.size;
  for (size_t i = 0; i < layout->count; i++)
    add_cipher(packer, values[i], layout->period);
  Tensor *tensor = new_tensor(packer, layout->size);
  Term *terms = CN_NEW_ARRAY(&packer->arena, Term, layout->size);
  for (size_t i = 0; i < layout->size; i++) {
    uint32_t position = layout->positions[i];
    terms[i] = (Term){first + position / MAX_SLOTS, position % MAX_SLOTS, 1};
    tensor->data[i] = (Element){&terms[i], 1, position};
  }
  return tensor;
}

static bool is_in_slots(const Tensor *tensor) {
  CN_FOR_EACH_ITEM (element, *tensor)
    if (element->count != 1 || element->terms->weight != 1 || element->constant != 0)
      return false;
  return true;
}

CnValue **place(Packer *packer, Tensor *tensor, const Layout *layout) {
  CnValue **values = build_diagonals(packer, tensor, layout);
  packer->slots = CN_MAX(packer->slots, layout->period);
  if (!is_in_slots(tensor))
    *tensor = *tensor_in(packer, layout, values);
  return values;
}

void pack(Packer *packer, Tensor *tensor) {
  if (is_constant(tensor) || is_in_slots(tensor))
    return;
  Layout layout = choose_layout(packer, tensor, nullptr);
  place(packer, tensor, &layout);
}

/* Windows */

/* The most slots that are summed with a rotation each. */
enum { MAX_RUN = 16 };

static int64_t offset_at(const Element *element, size_t index) {
  return (int64_t)element->terms[index].slot - element->terms->slot;
}

static bool has_one_pattern(const Tensor *tensor) {
  const Element *model = tensor->data;
  CN_FOR_EACH_ITEM (element, *tensor) {
    if (element->count != model->count)
      return false;
    for (size_t i = 0; i < model->count; i++)
      if (element->terms[i].cipher != model->terms->cipher ||
          element->terms[i].weight != element->terms->weight ||
          offset_at(element, i) != offset_at(model, i))
        return false;
  }
  return true;
}

/* Whether every `step`th term of `model` belongs to a run of `length` with even spacing. */
static bool has_runs(const Element *model, size_t step, size_t length) {
  if (model->count % (step * length))
    return false;
  for (size_t i = 0; i < model->count; i += step)
    if (i / step % length &&
        offset_at(model, i) - offset_at(model, i - step) != offset_at(model, step))
      return false;
  return true;
}

/* The ciphertext with the sum of the pattern in the slot where it starts, or nullptr. */
static CnValue *sum_pattern(CnBuilder *builder, const Element *model, CnValue *sum) {
  for (size_t step = 1, length; step < model->count; step *= length) {
    for (length = 2; !has_runs(model, step, length); length++)
      if (length == MAX_RUN)
        return nullptr;
    CnValue *rotated = sum;
    for (size_t i = 1; i < length; i++) {
      rotated = earth_rotate(builder, rotated, CN_I64S(offset_at(model, step)));
      sum = earth_add(builder, sum, rotated);
    }
  }
  return sum;
}

void sum_windows(Packer *packer, Tensor *tensor) {
  if (packer->plain || tensor->data->count < 2 || !has_one_pattern(tensor))
    return;
  Cipher source = packer->ciphers.data[tensor->data->terms->cipher];
  CnValue *sum = sum_pattern(packer->builder, tensor->data, source.value);
  if (!sum)
    return;
  uint32_t cipher = add_cipher(packer, sum, source.period);
  CN_FOR_EACH_ITEM (element, *tensor) {
    Term term = {cipher, element->terms->slot, element->terms->weight};
    *element = (Element){cn_arena_copy(&packer->arena, &term, sizeof term), 1, term.slot,
                         element->constant};
  }
}
