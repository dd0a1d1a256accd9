/* The orders of use lists that differ from the one that reading gives, the last use first. */
#pragma once

#include "bytecode/read/cursor.h"

#include <cairn/value.h>

typedef struct CnUseOrder {
  uint32_t index; /* Among the results or the arguments. */
  CnValue *value;
  CnCursor positions;
} CnUseOrder;

typedef CN_VEC(CnUseOrder) CnUseOrders;

/* Passes over the orders of some of `value_count` values, and notes where each is. */
void cn_read_use_orders(CnCursor *cursor, uint32_t value_count, CnUseOrders *orders);

/* Gives the orders from `first` on their values, once those exist. */
static inline void cn_bind_use_orders(CnUseOrders *orders, uint32_t first, CnValues values) {
  for (uint32_t i = first; i < orders->size; i++)
    orders->data[i].value = cn_value_at(values, orders->data[i].index);
}

/* Reorders the uses, all of which must exist by now. */
CN_CHECKED bool cn_apply_use_orders(CnUseOrders *orders);
