/* An op's identity, results, regions and successors. */
#include "ir/layout.h"
#include "ir/registry.h"

const CnOpDef *cn_op_def(const CnOp *op) {
  return op->def;
}

CnContext *cn_op_context(const CnOp *op) {
  return op->def->context;
}

CnStr cn_op_name(const CnOp *op) {
  return op->def->name;
}

int cn_op_def_index_in(const CnOpDef *def, const CnDialectClass *dialect) {
  return def->op_class.dialect == dialect ? (int)def->op_class.index : -1;
}

int cn_op_index_in(const CnOp *op, const CnDialectClass *dialect) {
  return op ? cn_op_def_index_in(op->def, dialect) : -1;
}

bool cn_op_has_trait(const CnOp *op, CnTraits traits) {
  return op && (op->def->traits & traits) == traits;
}

bool cn_op_might_have_trait(const CnOp *op, CnTraits traits) {
  return cn_op_has_trait(op, traits) || (op && !op->def->entry);
}

bool cn_op_has_named_trait(const CnOp *op, const char *name) {
  if (!op || !op->def->entry)
    return false;
  const CnImage *image = op->def->image;
  CnImageList traits = op->def->entry->named_traits;
  for (uint32_t i = 0; i < traits.size; i++)
    if (cn_image_str_is(image, CN_IMAGE_ITEMS(CnImageNamedTrait, image, traits)[i].name,
                        cn_str(name)))
      return true;
  return false;
}

bool cn_op_is_registered(const CnOp *op) {
  return op->def->entry;
}

CnLoc cn_op_loc(const CnOp *op) {
  return op->loc;
}

void cn_op_set_loc(CnOp *op, CnLoc loc) {
  op->loc = loc;
}

unsigned cn_op_result_count(const CnOp *op) {
  return op->result_count;
}

CnValue *cn_op_result(const CnOp *op, unsigned index) {
  assert(index < op->result_count);
  return (CnValue *)op - 1 - index;
}

CnValues cn_op_results(const CnOp *op) {
  return (CnValues){(const char *)op - sizeof(CnValue), op->result_count, -(int)sizeof(CnValue), 0};
}

CnTypes cn_op_result_types(const CnOp *op) {
  return cn_values_types(cn_op_results(op));
}

CnValue *cn_op_value(const CnOp *op) {
  return cn_op_result(op, 0);
}

CnType *cn_op_type(const CnOp *op) {
  return cn_op_value(op)->type;
}

bool cn_op_is_used(const CnOp *op) {
  for (uint32_t i = 0; i < op->result_count; i++)
    if (cn_op_result(op, i)->first_use)
      return true;
  return false;
}

unsigned cn_op_region_count(const CnOp *op) {
  return op->region_count;
}

CnRegion *cn_op_region(const CnOp *op, unsigned index) {
  assert(index < op->region_count);
  return &cn_op_region_array(op)[index];
}

CnBlock *cn_op_body(const CnOp *op) {
  return cn_op_region(op, 0)->first;
}

unsigned cn_op_successor_count(const CnOp *op) {
  return op->successor_count;
}

CnBlock *cn_op_successor(const CnOp *op, unsigned index) {
  assert(index < op->successor_count);
  return cn_op_successor_array(op)[index].block;
}

void cn_op_set_successor(CnOp *op, unsigned index, CnBlock *block) {
  assert(index < op->successor_count);
  CnUse *edge = &cn_op_successor_array(op)[index];
  cn_use_unlink(edge);
  edge->block = block;
  if (block)
    cn_use_link(edge, &block->first_use);
  cn_region_edges_changed(cn_op_parent_region(op));
}
