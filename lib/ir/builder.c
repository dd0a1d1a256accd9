/* Building ops at an insertion point. */
#include <cairn/builder.h>
#include <cairn/walk.h>

CnBuilder cn_builder(CnContext *context) {
  return (CnBuilder){.context = context};
}

CnBuilder cn_builder_before(CnOp *op) {
  return (CnBuilder){cn_op_context(op), cn_op_block(op), op, cn_op_loc(op)};
}

static void set_point(CnBuilder *builder, CnBlock *block, CnOp *before) {
  builder->block = block;
  builder->before = before;
}

void cn_insert_before(CnBuilder *builder, CnOp *op) {
  set_point(builder, cn_op_block(op), op);
}

void cn_insert_after(CnBuilder *builder, CnOp *op) {
  set_point(builder, cn_op_block(op), cn_op_next(op));
}

void cn_insert_at_start(CnBuilder *builder, CnBlock *block) {
  set_point(builder, block, cn_block_first_op(block));
}

void cn_insert_at_end(CnBuilder *builder, CnBlock *block) {
  set_point(builder, block, nullptr);
}

void cn_insert_after_value(CnBuilder *builder, CnValue *value) {
  if (cn_value_is_argument(value))
    cn_insert_at_start(builder, cn_value_block(value));
  else
    cn_insert_after(builder, cn_value_defining_op(value));
}

static void report_inserted(const CnBuilder *builder, CnOp *op) {
  CnListener *listener = builder->listener;
  if (listener)
    CN_WALK_POST (inner, op)
      CN_NOTIFY(listener, op_inserted, inner);
}

CnOp *cn_insert(CnBuilder *builder, CnOp *op) {
  if (op && builder->block) {
    cn_op_move(op, builder->block, builder->before);
    report_inserted(builder, op);
  }
  return op;
}

CnOp *cn_build(CnBuilder *builder, CnOpSpec spec) {
  spec.loc = builder->loc;
  return cn_insert(builder, cn_op_create(&spec));
}

CnOp *cn_build_clone(CnBuilder *builder, const CnOp *op, CnMap *mapping) {
  return cn_insert(builder, cn_op_clone(op, mapping));
}

void cn_build_region_clone(CnBuilder *builder, const CnRegion *source, CnRegion *region,
                           CnBlock *before, CnMap *mapping) {
  CnBlock *previous = before ? cn_block_previous(before) : cn_region_last_block(region);
  cn_region_clone_into(source, region, before, mapping);
  CnBlock *first = previous ? cn_block_next(previous) : cn_region_entry(region);
  for (CnBlock *block = first; block != before; block = cn_block_next(block))
    CN_FOR_EACH_OP (op, block)
      report_inserted(builder, op);
}

CnBlock *cn_build_block(CnBuilder *builder, CnRegion *region, CnBlock *before, CnTypes arguments) {
  CnBlock *block = cn_block_create(builder->context);
  for (uint32_t i = 0; i < arguments.size; i++)
    cn_block_add_argument(block, cn_type_at(arguments, i), builder->loc);
  cn_block_move(block, region, before);
  cn_insert_at_end(builder, block);
  return block;
}

void cn_ensure_terminator(const CnBuilder *builder, CnRegion *region, const CnOpDef *terminator) {
  CnBuilder at_end = *builder;
  if (cn_region_is_empty(region))
    cn_build_block(&at_end, region, nullptr, CN_NO_TYPES);
  cn_insert_at_end(&at_end, cn_region_last_block(region));
  if (!cn_op_has_trait(cn_block_last_op(at_end.block), CN_TRAIT_TERMINATOR))
    cn_build(&at_end, (CnOpSpec){terminator});
}
