/* Arithmetic on affine tensors. */
#include "packing/tensor.h"

#include "Earth.td.h"
#include "packing/layout.h"

/* A map merges with the layer before it unless that takes more steps than this, or multiplies
 * the number of terms by more than this, as behind a narrow layer. */
enum { MAX_MERGE_WORK = 1 << 26, MAX_MERGE_GROWTH = 8, FEW_TERMS = 4096 };

typedef CN_VEC(Term) TermVec;

void free_matrix(Matrix *matrix) {
  cn_vec_free(&matrix->entries);
  cn_vec_free(&matrix->rows);
}

void end_row(Matrix *matrix) {
  Row last = matrix->rows.size ? cn_vec_last(&matrix->rows) : (Row){};
  uint32_t first = last.first + last.count;
  cn_vec_push(&matrix->rows, (Row){first, matrix->entries.size - first, first});
}

Tensor *new_tensor(Packer *packer, size_t size) {
  Tensor *tensor = CN_NEW(&packer->arena, Tensor);
  *tensor = (Tensor){CN_NEW_ARRAY(&packer->arena, Element, size), size};
  CN_FOR_EACH_ITEM (element, *tensor)
    element->anchor = NO_ANCHOR;
  return tensor;
}

static size_t count_terms(const Tensor *tensor) {
  size_t count = 0;
  CN_FOR_EACH_ITEM (element, *tensor)
    count += element->count;
  return count;
}

bool is_constant(const Tensor *tensor) {
  return count_terms(tensor) == 0;
}

Tensor *concatenate(Packer *packer, const Tensor *a, const Tensor *b) {
  Tensor *both = new_tensor(packer, a->size + b->size);
  memcpy(both->data, a->data, a->size * sizeof(Element));
  memcpy(both->data + a->size, b->data, b->size * sizeof(Element));
  return both;
}

/* Linear maps */

static uint32_t *mark_of(const Packer *packer, const Term *term) {
  return &packer->ciphers.data[term->cipher].marks[term->slot];
}

static void accumulate(const Packer *packer, TermVec *sum, const Element *element, double weight) {
  for (const Term *term = element->terms; term < element->terms + element->count; term++) {
    uint32_t *mark = mark_of(packer, term);
    if (!*mark) {
      cn_vec_push(sum, (Term){term->cipher, term->slot});
      *mark = sum->size;
    }
    sum->data[*mark - 1].weight += weight * term->weight;
  }
}

/* Moves the terms that did not cancel to `element`. */
static void finish_sum(Packer *packer, TermVec *sum, Element *element) {
  CN_FOR_EACH_ITEM (term, *sum) {
    *mark_of(packer, term) = 0;
    if (term->weight != 0)
      sum->data[element->count++] = *term;
  }
  element->terms = cn_arena_copy(&packer->arena, sum->data, element->count * sizeof(Term));
  sum->size = 0;
}

static Element apply_row(Packer *packer, const Matrix *matrix, Row row, const Tensor *x,
                         TermVec *sum) {
  Element result = {.anchor = NO_ANCHOR};
  for (uint32_t i = row.first; i < row.first + row.count; i++) {
    Entry entry = matrix->entries.data[i];
    const Element *element = &x->data[entry.element];
    if (element->count && (result.anchor == NO_ANCHOR || i == row.anchor))
      result.anchor = element->anchor;
    result.constant += entry.weight * element->constant;
    accumulate(packer, sum, element, entry.weight);
  }
  finish_sum(packer, sum, &result);
  return result;
}

/* The matrix times `x`, or nullptr if that has more than `limit` terms. */
static Tensor *merge(Packer *packer, const Matrix *matrix, const Tensor *x, size_t limit) {
  Tensor *result = new_tensor(packer, matrix->rows.size);
  CN_LOCAL_VEC(TermVec, sum);
  for (size_t i = 0, terms = 0; i < result->size; i++) {
    result->data[i] = apply_row(packer, matrix, matrix->rows.data[i], x, &sum);
    if ((terms += result->data[i].count) > limit)
      return nullptr;
  }
  return result;
}

static bool is_identity(const Matrix *matrix, size_t size) {
  bool same = matrix->rows.size == size && matrix->entries.size == size;
  for (size_t i = 0; same && i < size; i++)
    same = matrix->rows.data[i].count == 1 && matrix->entries.data[i].element == i &&
           matrix->entries.data[i].weight == 1;
  return same;
}

Tensor *apply(Packer *packer, const Matrix *matrix, Tensor *x) {
  if (is_identity(matrix, x->size))
    return x;
  size_t work = 0;
  CN_FOR_EACH_ITEM (entry, matrix->entries)
    work += x->data[entry->element].count;
  size_t limit = FEW_TERMS + MAX_MERGE_GROWTH * (count_terms(x) + matrix->entries.size);
  Tensor *merged = work <= MAX_MERGE_WORK ? merge(packer, matrix, x, limit) : nullptr;
  if (merged)
    return merged;
  pack(packer, x);
  return merge(packer, matrix, x, SIZE_MAX);
}

Tensor *add(Packer *packer, Tensor *a, double factor, Tensor *b) {
  LOCAL_MATRIX(sums);
  for (size_t i = 0; i < a->size; i++) {
    cn_vec_push(&sums.entries, (Entry){i, .weight = 1});
    cn_vec_push(&sums.entries, (Entry){a->size + i, .weight = factor});
    end_row(&sums);
  }
  return apply(packer, &sums, concatenate(packer, a, b));
}

/* Products */

static Tensor *multiply_ciphers(Packer *packer, Tensor *a, Tensor *b) {
  Layout layout = choose_layout(packer, a, b == a ? nullptr : b);
  CnValue **left = place(packer, a, &layout), **right = b == a ? left : place(packer, b, &layout);
  CnValue **products = CN_NEW_ARRAY(&packer->arena, CnValue *, layout.count);
  for (size_t i = 0; i < layout.count; i++)
    products[i] = earth_mul(packer->builder, left[i], right[i]);
  return tensor_in(packer, &layout, products);
}

/* The element or the partner of each entry. */
static Tensor *gather(Packer *packer, const Matrix *matrix, bool partners, Tensor *x) {
  LOCAL_MATRIX(picks);
  CN_FOR_EACH_ITEM (entry, matrix->entries) {
    cn_vec_push(&picks.entries, (Entry){partners ? entry->partner : entry->element, .weight = 1});
    end_row(&picks);
  }
  return apply(packer, &picks, x);
}

Tensor *contract(Packer *packer, Matrix *matrix, Tensor *a, Tensor *b) {
  bool swaps = is_constant(a);
  if (swaps || is_constant(b)) {
    CN_FOR_EACH_ITEM (entry, matrix->entries) {
      entry->weight *= swaps ? a->data[entry->element].constant : b->data[entry->partner].constant;
      entry->element = swaps ? entry->partner : entry->element;
    }
    return apply(packer, matrix, swaps ? b : a);
  }
  Tensor *left = gather(packer, matrix, false, a), *right = gather(packer, matrix, true, b);
  for (size_t i = 0; i < matrix->entries.size; i++)
    matrix->entries.data[i].element = i;
  return apply(packer, matrix, multiply_ciphers(packer, left, right));
}

Tensor *multiply(Packer *packer, Tensor *a, Tensor *b) {
  LOCAL_MATRIX(pairs);
  for (size_t i = 0; i < a->size; i++) {
    cn_vec_push(&pairs.entries, (Entry){i, i, 1});
    end_row(&pairs);
  }
  return contract(packer, &pairs, a, b);
}
