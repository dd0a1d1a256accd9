/* Ops, blocks and regions. The reader gives their grammar. Each value, block and op has its number
 * in its `scratch`. */
#include "bytecode/write/writer.h"
#include "ir/layout.h"

#include <cairn/location.h>
#include <cairn/walk.h>

typedef struct OpName {
  uint32_t number;
  CnFields fields;
} OpName;

typedef struct OpWriter {
  CnWriter *w;
  CnBuffer *out;
  CnLoc last_loc; /* Ops that come from one op, and the arguments of a block, often share theirs. */
  uint32_t last_loc_number;
  uint32_t value_count; /* Of those in scope. */
} OpWriter;

CN_COLD static const OpName *add_op_name(CnWriter *w, const CnOpDef *def) {
  CnStr suffix = cn_op_def_name(def);
  CnStr dialect = cn_str_split(&suffix, '.');
  if (!suffix.size)
    dialect = cn_op_def_name(def);
  OpName *name = CN_NEW(&w->arena, OpName);
  *name = (OpName){w->op_name_list.count, cn_property_fields(def, w->version, &w->arena)};
  CnBuffer *out = cn_groups_add(&w->op_name_list, cn_number_in(&w->dialects, dialect));
  if (w->version >= CN_SINCE_PROPERTIES)
    cn_put_flagged(out, cn_number_in(&w->strings, suffix), cn_op_def_is_registered(def));
  else
    cn_put_number(out, cn_number_in(&w->strings, suffix));
  cn_map_put(&w->op_names, def, name);
  return name;
}

static void write_loc(OpWriter *o, CnLoc loc) {
  if (loc.bits != o->last_loc.bits)
    o->last_loc_number = cn_number_op_loc(o->w, loc);
  o->last_loc = loc;
  cn_put_number(o->out, o->last_loc_number);
}

/* The attributes that no field holds. A native property is left out if it has its default. */
static CnAttr *dictionary_of(const CnOp *op, const OpName *name) {
  const CnOpDef *def = cn_op_def(op);
  if (CN_LIKELY(name->fields.size || !def->slot_count || !def->entry))
    return cn_op_discardable(op);
  CN_LOCAL_VEC(CnNamedAttrVec, attrs);
  cn_op_collect_attrs(op, &attrs);
  const CnImageSlot *slots = CN_IMAGE_ITEMS(CnImageSlot, def->image, def->entry->slots);
  uint32_t kept = 0;
  CN_FOR_EACH_ITEM (attr, attrs) {
    int slot = cn_op_def_find_slot(def, attr->name);
    if (slot < 0 || !(slots[slot].flags & CN_SLOT_PROPERTY) ||
        attr->value != def->initial_slots[slot])
      attrs.data[kept++] = *attr;
  }
  return kept ? cn_dictionary_attr(def->context, (CnNamedAttrs){attrs.data, kept}) : nullptr;
}

/* These two return the parts that they have written. */

static uint8_t write_attrs(OpWriter *o, const CnOp *op, const OpName *name) {
  CnAttr *dictionary = dictionary_of(op, name);
  if (dictionary)
    cn_put_number(o->out, cn_number_attr(o->w, dictionary));
  int64_t properties = cn_number_properties(o->w, op, name->fields);
  if (properties >= 0)
    cn_put_number(o->out, (uint64_t)properties);
  return (dictionary ? CN_PART_ATTRS : 0) | (properties >= 0 ? CN_PART_PROPERTIES : 0);
}

static uint8_t start_list(OpWriter *o, unsigned count, uint8_t part) {
  if (count)
    cn_put_number(o->out, count);
  return count ? part : 0;
}

static bool write_use_orders(OpWriter *o, CnValues values) {
  return o->w->version >= CN_SINCE_USE_ORDERS && cn_write_use_orders(o->out, values);
}

__attribute__((noinline)) static void write_op_head(OpWriter *o, const CnOp *op, bool is_root) {
  const OpName *name = cn_map_get(&o->w->op_names, cn_op_def(op));
  if (CN_UNLIKELY(!name))
    name = add_op_name(o->w, cn_op_def(op));
  cn_put_number(o->out, name->number);
  size_t parts_offset = o->out->size;
  cn_buffer_char(o->out, 0);
  write_loc(o, cn_op_loc(op));
  uint8_t parts = write_attrs(o, op, name);
  parts |= start_list(o, cn_op_result_count(op), CN_PART_RESULTS);
  for (unsigned i = 0; i < cn_op_result_count(op); i++)
    cn_put_number(o->out, cn_number_type(o->w, cn_value_type(cn_op_result(op, i))));
  parts |= start_list(o, cn_op_operand_count(op), CN_PART_OPERANDS);
  for (unsigned i = 0; i < cn_op_operand_count(op); i++)
    cn_put_number(o->out, cn_op_operand(op, i)->scratch);
  parts |= start_list(o, cn_op_successor_count(op), CN_PART_SUCCESSORS);
  for (unsigned i = 0; i < cn_op_successor_count(op); i++)
    cn_put_number(o->out, cn_op_successor(op, i)->scratch);
  parts |= !is_root && write_use_orders(o, cn_op_results(op)) ? CN_PART_USE_ORDERS : 0;
  o->out->data[parts_offset] = (char)(parts | (cn_op_region_count(op) ? CN_PART_REGIONS : 0));
}

/* Blocks and regions */

static void write_op(OpWriter *o, CnOp *op, bool is_root);

static void write_arguments(OpWriter *o, CnValues arguments) {
  bool has_flags = o->w->version >= CN_SINCE_OPTIONAL_ARGUMENT_LOCS;
  cn_put_number(o->out, arguments.size);
  CN_FOR_EACH_VALUE (argument, arguments) {
    uint64_t type = cn_number_type(o->w, cn_value_type(argument));
    bool has_loc = !has_flags || cn_loc_kind(cn_value_loc(argument)) != CN_LOC_UNKNOWN;
    cn_put_number(o->out, has_flags ? type << 1 | has_loc : type);
    if (has_loc)
      write_loc(o, cn_value_loc(argument));
  }
  if (o->w->version < CN_SINCE_USE_ORDERS)
    return;
  size_t flag_offset = o->out->size;
  cn_buffer_char(o->out, 0);
  if (write_use_orders(o, arguments))
    o->out->data[flag_offset] = CN_PART_USE_ORDERS;
}

static void number_values(OpWriter *o, CnValues values) {
  CN_FOR_EACH_VALUE (value, values)
    value->scratch = o->value_count++;
}

/* Appends how many ops each block has. */
static void number_region(OpWriter *o, const CnRegion *region, CnIndexVec *op_counts) {
  CN_FOR_EACH_BLOCK (block, region) {
    block->scratch = op_counts->size;
    number_values(o, cn_block_arguments(block));
    uint32_t count = 0;
    CN_FOR_EACH_OP (op, block) {
      number_values(o, cn_op_results(op));
      count++;
    }
    cn_vec_push(op_counts, count);
  }
}

static void write_region(OpWriter *o, const CnRegion *region) {
  uint32_t outer_count = o->value_count;
  CN_LOCAL_VEC(CnIndexVec, op_counts);
  number_region(o, region, &op_counts);
  cn_put_number(o->out, op_counts.size);
  if (op_counts.size)
    cn_put_number(o->out, o->value_count - outer_count);
  CN_FOR_EACH_BLOCK (block, region) {
    cn_put_flagged(o->out, op_counts.data[block->scratch], cn_block_argument_count(block));
    if (cn_block_argument_count(block))
      write_arguments(o, cn_block_arguments(block));
    CN_FOR_EACH_OP (op, block)
      write_op(o, op, false);
  }
  o->value_count = outer_count;
}

static void write_regions(OpWriter *o, const CnOp *op) {
  for (unsigned i = 0; i < cn_op_region_count(op); i++)
    write_region(o, cn_op_region(op, i));
}

/* A section's size comes before it. Only a small one moves up to the end of a shorter number. */
enum { SIZE_ROOM = 8, SMALL_SECTION = 1 << 14 };

static void patch_size(CnBuffer *out, size_t offset) {
  size_t size = out->size - offset - SIZE_ROOM;
  unsigned used = size < SMALL_SECTION ? 2 : SIZE_ROOM;
  uint64_t word = (size << 1 | 1) << (used - 1);
  memcpy(out->data + offset, &word, SIZE_ROOM);
  if (used == SIZE_ROOM)
    return;
  memmove(out->data + offset + used, out->data + offset + SIZE_ROOM, size);
  out->size -= SIZE_ROOM - used;
}

static void write_isolated_regions(OpWriter *o, CnOp *op) {
  uint32_t order = 0;
  for (CnOp *inner = op; (inner = cn_walk_next_local(inner, op));) {
    cn_prefetch_ahead(inner);
    inner->scratch = order++;
  }
  bool is_section = o->w->version >= CN_SINCE_REGION_SECTIONS;
  size_t size_offset = o->out->size + 1;
  if (is_section)
    cn_buffer_repeat(o->out, CN_SECTION_OPS, 1 + SIZE_ROOM);
  uint32_t outer_count = o->value_count;
  o->value_count = 0;
  write_regions(o, op);
  o->value_count = outer_count;
  if (is_section)
    patch_size(o->out, size_offset);
}

static void write_op(OpWriter *o, CnOp *op, bool is_root) {
  write_op_head(o, op, is_root);
  if (!cn_op_region_count(op))
    return;
  bool is_isolated = is_root || cn_op_is_isolated(op);
  cn_put_flagged(o->out, cn_op_region_count(op), is_isolated);
  if (is_isolated)
    write_isolated_regions(o, op);
  else
    write_regions(o, op);
}

void cn_write_ops(CnWriter *w, CnOp *root) {
  OpWriter writer = {w, &w->ops.own, cn_op_loc(root), cn_number_loc(w, cn_op_loc(root))};
  cn_put_flagged(writer.out, 1, false);
  write_op(&writer, root, true);
}
