/* The orders of use lists. */
#include "bytecode/write/writer.h"
#include "ir/layout.h"

#include <stdlib.h>

typedef struct Use {
  const CnUse *use;
  uint32_t position;
} Use;

/* The operands of an op lie in their order. */
static bool is_later(const CnUse *a, const CnUse *b) {
  const CnOp *first = cn_use_owner(a);
  const CnOp *second = cn_use_owner(b);
  return first == second ? a > b : first->scratch > second->scratch;
}

static bool needs_order(const CnValue *value) {
  for (const CnUse *use = cn_value_first_use(value), *next; (next = cn_use_next(use)); use = next)
    if (is_later(next, use))
      return true;
  return false;
}

static int compare_uses(const void *a, const void *b) {
  const CnUse *first = ((const Use *)a)->use;
  const CnUse *second = ((const Use *)b)->use;
  return is_later(second, first) - is_later(first, second);
}

/* Always in full: MLIR 22 reads the shorter form, of pairs, as the inverse of what it writes. */
static void write_order(CnBuffer *out, const CnValue *value) {
  CN_LOCAL_VEC(CN_VEC(Use), uses);
  CN_FOR_EACH_USE (use, value)
    cn_vec_push(&uses, (Use){use, uses.size});
  qsort(uses.data, uses.size, sizeof *uses.data, compare_uses);
  cn_put_flagged(out, uses.size, false);
  CN_FOR_EACH_ITEM (use, uses)
    cn_put_number(out, use->position);
}

bool cn_write_use_orders(CnBuffer *out, CnValues values) {
  uint32_t count = 0;
  CN_FOR_EACH_VALUE (value, values)
    count += needs_order(value);
  if (CN_LIKELY(!count))
    return false;
  if (values.size == 1) {
    write_order(out, cn_value_at(values, 0));
    return true;
  }
  cn_put_number(out, count);
  CN_FOR_EACH_VALUE (value, values) {
    if (needs_order(value)) {
      cn_put_number(out, value_index);
      write_order(out, value);
    }
  }
  return true;
}
