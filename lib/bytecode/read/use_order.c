/* An order gives the position in its list of each use of a value, from the last in the program. */
#include "bytecode/read/use_order.h"

typedef CN_VEC(CnUse *) UseVec;

/* order | count (index order)* */
void cn_read_use_orders(CnCursor *cursor, uint32_t value_count, CnUseOrders *orders) {
  bool is_alone = value_count == 1;
  CN_LOCAL_VEC(CnBoolVec, seen);
  cn_vec_resize(&seen, value_count);
  for (uint32_t left = is_alone ? 1 : cn_read_count(cursor, "orders of uses"); left; left--) {
    uint64_t index = is_alone ? 0 : cn_read_number(cursor);
    if (!cn_check_index(cursor, index, value_count, "values"))
      return;
    if (seen.data[index])
      cn_bytecode_error(cursor, "a value has two orders of its uses");
    seen.data[index] = true;
    cn_vec_push(orders, (CnUseOrder){(uint32_t)index, .positions = *cursor});
    for (uint32_t count = cn_check_count(cursor, cn_read_flagged(cursor).value, "uses"); count;
         count--)
      cn_read_number(cursor);
  }
}

/* (count in-pairs) (position* | (position use)*). The pairs are those of the uses that move. */
static void read_order(CnCursor *cursor, const UseVec *uses, UseVec *ordered) {
  CnFlagged count = cn_read_flagged(cursor);
  if (count.flag ? count.value % 2 : count.value != uses->size)
    cn_bytecode_error(cursor, "expected an order of %u uses", uses->size);
  for (uint64_t i = 0; i < count.value >> count.flag; i++) {
    uint64_t position = cn_read_number(cursor);
    uint64_t use = count.flag ? cn_read_number(cursor) : i;
    if (!cn_check_index(cursor, CN_MAX(position, use), uses->size, "uses"))
      return;
    ordered->data[position] = uses->data[use];
    /* A use that is clear has its place. */
    if (!cn_use_value(uses->data[use]))
      cn_bytecode_error(cursor, "an order has two positions for one use");
    cn_use_set(uses->data[use], nullptr);
  }
}

static bool apply(CnUseOrder *order, UseVec *uses, UseVec *ordered) {
  uses->size = ordered->size = 0;
  CN_FOR_EACH_USE (use, order->value)
    cn_vec_push(uses, use);
  cn_vec_resize(ordered, uses->size);
  read_order(&order->positions, uses, ordered);
  for (uint32_t i = 0; i < uses->size; i++)
    if (!ordered->data[i] != !!cn_use_value(uses->data[i]))
      return cn_bytecode_error(&order->positions, "an order has two uses in one position");
  for (uint32_t i = uses->size; i-- > 0;)
    cn_use_set(ordered->data[i] ? ordered->data[i] : uses->data[i], order->value);
  return !order->positions.failed;
}

bool cn_apply_use_orders(CnUseOrders *orders) {
  CN_LOCAL_VEC(UseVec, uses);
  CN_LOCAL_VEC(UseVec, ordered);
  CN_FOR_EACH_ITEM (order, *orders)
    if (!apply(order, &uses, &ordered))
      return false;
  return true;
}
