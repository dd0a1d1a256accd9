/* Ops, blocks and regions.
 *
 * The regions of an isolated op are a section, which says its size and numbers its values afresh.
 * So one pass reads the outermost ops and sets such sections aside, and threads then read those.
 * It does so whatever the number of threads, so that the first error is always the same. */
#include "bytecode/read/file.h"
#include "bytecode/read/use_order.h"

#include <cairn/context.h>
#include <cairn/limits.h>
#include <cairn/location.h>
#include <cairn/region.h>

enum {
  BYTES_PER_OP = 10,
  /* A table of symbols is divided further unless it is less than one of this many parts. */
  PARTS = 64,
  MAX_REGIONS_OR_SUCCESSORS = (1 << 24) - 1,
};

typedef struct Section {
  CnOp *op;
  CnCursor cursor;
  unsigned depth;
} Section;

typedef CN_VEC(Section) SectionVec;

/* What is in scope: ranges of the reader's `values` and `blocks`. */
typedef struct Scope {
  uint32_t first_value;           /* Of the nearest isolated op. */
  uint32_t next_value, end_value; /* Of the region. */
  uint32_t first_block;
} Scope;

typedef struct Reader {
  CnCursor cursor;
  SectionVec *set_aside; /* nullptr to read all that there is. */
  unsigned depth;
  /* Each region, block and value takes a byte at least, which bounds what nested ops can claim. */
  size_t unclaimed;
  Scope scope;
  CnValueVec values; /* One that is yet to be defined is nullptr or a placeholder. */
  CnBlockVec blocks;
  CnBlock *placeholders; /* As its arguments. */
  CnUseOrders use_orders;
  /* The parts of the op that is being read. */
  CnAttrVec slots;
  CnTypeVec types;
  CnValueVec operands;
  CnBlockVec successors;
} Reader;

static uint32_t claim(Reader *r, uint64_t count, const char *things) {
  if (count > r->unclaimed)
    return cn_bytecode_error(&r->cursor, "there are more %s than the section has room for", things);
  r->unclaimed -= count;
  return cn_check_count(&r->cursor, count, things);
}

/* Values */

CN_COLD static CnValue *make_placeholder(Reader *r) {
  CnContext *context = r->cursor.file->context;
  if (!r->placeholders)
    r->placeholders = cn_block_create(context);
  return cn_block_add_argument(r->placeholders, cn_none_type(context), CN_UNKNOWN_LOC);
}

/* Keeps the order of the uses, which replacing them reverses. */
CN_COLD static void replace_placeholder(Reader *r, CnValue *placeholder, CnValue *value) {
  CnValue *reversed = make_placeholder(r);
  cn_value_replace_uses(placeholder, reversed);
  cn_value_replace_uses(reversed, value);
}

static void define_values(Reader *r, CnValues values) {
  /* Nothing can name the results of an outermost op. */
  if (!r->depth)
    return;
  if (CN_UNLIKELY(values.size > r->scope.end_value - r->scope.next_value)) {
    cn_bytecode_error(&r->cursor, "a region has more values than it declares");
    return;
  }
  CN_FOR_EACH_VALUE (value, values) {
    CnValue **place = &r->values.data[r->scope.next_value++];
    if (CN_UNLIKELY(*place))
      replace_placeholder(r, *place, value);
    *place = value;
  }
}

/* count value* */
static CnValues read_operands(Reader *r) {
  uint32_t count = cn_read_count(&r->cursor, "operands");
  cn_vec_reserve(&r->operands, count);
  for (uint32_t i = 0; i < count; i++) {
    uint64_t index = cn_read_number(&r->cursor);
    if (!cn_check_index(&r->cursor, index, r->values.size - r->scope.first_value, "values"))
      break;
    CnValue **place = &r->values.data[r->scope.first_value + index];
    if (CN_UNLIKELY(!*place))
      *place = make_placeholder(r);
    r->operands.data[i] = *place;
  }
  return cn_values(r->operands.data, count);
}

/* Ops */

static uint64_t check_limit(Reader *r, uint64_t count, const char *things) {
  if (count <= MAX_REGIONS_OR_SUCCESSORS)
    return count;
  return cn_bytecode_error(&r->cursor, "an op has more %s than the limit of %d", things,
                           MAX_REGIONS_OR_SUCCESSORS);
}

/* count block* */
static CnBlocks read_successors(Reader *r) {
  r->successors.size = 0;
  uint64_t count = check_limit(r, cn_read_count(&r->cursor, "successors"), "successors");
  for (; count && !r->cursor.failed; count--) {
    uint64_t index = cn_read_number(&r->cursor);
    if (cn_check_index(&r->cursor, index, r->blocks.size - r->scope.first_block, "blocks"))
      cn_vec_push(&r->successors, r->blocks.data[r->scope.first_block + index]);
  }
  return CN_SPAN(CnBlocks, r->successors);
}

/* dictionary? properties? */
static void read_attrs(Reader *r, const CnOpName *name, uint8_t parts, CnOpSpec *spec) {
  cn_vec_reserve(&r->slots, name->def->slot_count);
  for (uint32_t slot = 0; slot < name->def->slot_count; slot++)
    r->slots.data[slot] = nullptr;
  spec->inherent = r->slots.data;
  if (parts & CN_PART_ATTRS)
    spec->discardable = cn_read_attr_of_kind(&r->cursor, CN_ATTR_DICTIONARY, "a dictionary");
  if (parts & CN_PART_PROPERTIES)
    cn_read_properties(&r->cursor, name, r->slots.data);
  if (spec->discardable)
    spec->discardable = cn_take_inherent(name->def, spec->discardable, r->slots.data);
}

/* location attributes results? operands? successors? */
static CnOpSpec read_spec(Reader *r, const CnOpName *name, uint8_t parts) {
  CnOpSpec spec = {name->def, cn_read_loc(&r->cursor)};
  if (parts & (CN_PART_ATTRS | CN_PART_PROPERTIES))
    read_attrs(r, name, parts, &spec);
  r->types.size = 0;
  if (parts & CN_PART_RESULTS)
    cn_read_type_list(&r->cursor, &r->types);
  spec.result_types = cn_types_of(&r->types);
  if (parts & CN_PART_OPERANDS)
    spec.operands = read_operands(r);
  if (parts & CN_PART_SUCCESSORS)
    spec.successors = read_successors(r);
  return spec;
}

/* name parts spec use-orders? (count is-isolated)?. Returns nullptr after an error. */
__attribute__((noinline)) static CnOp *read_op_head(Reader *r, CnBlock *block, bool *is_isolated) {
  CnCursor *cursor = &r->cursor;
  uint64_t index = cn_read_number(cursor);
  if (!cn_check_index(cursor, index, cursor->file->op_names.size, "names of ops"))
    return nullptr;
  uint8_t parts = cn_read_byte(cursor);
  CnOpSpec spec = read_spec(r, &cursor->file->op_names.data[index], parts);
  uint32_t first_order = r->use_orders.size;
  if (parts & CN_PART_USE_ORDERS)
    cn_read_use_orders(cursor, spec.result_types.size, &r->use_orders);
  CnFlagged regions = parts & CN_PART_REGIONS ? cn_read_flagged(cursor) : (CnFlagged){};
  spec.region_count = claim(r, check_limit(r, regions.value, "regions"), "regions");
  *is_isolated = regions.flag;
  if (CN_UNLIKELY(cursor->failed))
    return nullptr;
  CnOp *op = cn_op_create(&spec);
  cn_op_move(op, block, nullptr);
  cn_bind_use_orders(&r->use_orders, first_order, cn_op_results(op));
  define_values(r, cn_op_results(op));
  return op;
}

/* Blocks and regions */

static void read_regions(Reader *r, CnOp *op, bool is_isolated);

/* count (type location?)* (has-use-orders use-orders?)? */
static void read_arguments(Reader *r, CnBlock *block) {
  CnCursor *cursor = &r->cursor;
  unsigned version = cursor->file->version;
  for (uint32_t left = cn_read_count(cursor, "arguments"); left; left--) {
    CnFlagged index = version >= CN_SINCE_OPTIONAL_ARGUMENT_LOCS
                          ? cn_read_flagged(cursor)
                          : (CnFlagged){cn_read_number(cursor), true};
    CnType *type = cn_type_at_index(cursor, index.value);
    if (!type)
      return;
    cn_block_add_argument(block, type, index.flag ? cn_read_loc(cursor) : CN_UNKNOWN_LOC);
  }
  define_values(r, cn_block_arguments(block));
  uint32_t first_order = r->use_orders.size;
  if (version >= CN_SINCE_USE_ORDERS && cn_read_byte(cursor))
    cn_read_use_orders(cursor, cn_block_argument_count(block), &r->use_orders);
  cn_bind_use_orders(&r->use_orders, first_order, cn_block_arguments(block));
}

static bool should_set_aside(const Reader *r, const CnOp *op, size_t size) {
  size_t whole = cn_cursor_left(&r->cursor.file->sections[CN_SECTION_OPS]);
  return r->set_aside && size <= whole / (cn_op_has_trait(op, CN_TRAIT_SYMBOL_TABLE) ? PARTS : 2);
}

static void read_section(Reader *r, CnOp *op) {
  CnCursor section = cn_read_nested_section(&r->cursor, CN_SECTION_OPS);
  if (section.failed)
    return;
  if (should_set_aside(r, op, cn_cursor_left(&section))) {
    cn_vec_push(r->set_aside, (Section){op, section, r->depth});
    return;
  }
  const uint8_t *outer_end = r->cursor.end;
  r->cursor = section;
  read_regions(r, op, true);
  if (cn_cursor_finish(&r->cursor, "the regions"))
    r->cursor.end = outer_end;
}

/* (count has-arguments) arguments? (op-head (section | region*))* */
static void read_block(Reader *r, CnBlock *block) {
  CnFlagged count = cn_read_flagged(&r->cursor);
  if (count.flag && !r->depth)
    cn_bytecode_error(&r->cursor, "the outermost block cannot have arguments");
  if (count.flag)
    read_arguments(r, block);
  for (uint64_t left = count.value; left; left--) {
    bool is_isolated;
    CnOp *op = read_op_head(r, block, &is_isolated);
    if (!op)
      return;
    if (!cn_op_region_count(op))
      continue;
    if (is_isolated && r->cursor.file->version >= CN_SINCE_REGION_SECTIONS)
      read_section(r, op);
    else
      read_regions(r, op, is_isolated);
  }
}

/* block-count (value-count block*)? */
static void read_region(Reader *r, CnRegion *region) {
  uint32_t block_count = claim(r, cn_read_number(&r->cursor), "blocks");
  if (!block_count)
    return;
  uint32_t first_value = r->values.size;
  uint32_t first_block = r->blocks.size;
  cn_vec_resize(&r->values, (size_t)first_value + claim(r, cn_read_number(&r->cursor), "values"));
  r->scope = (Scope){r->scope.first_value, first_value, r->values.size, first_block};
  for (uint32_t i = 0; i < block_count; i++) {
    cn_vec_push(&r->blocks, cn_block_create(r->cursor.file->context));
    cn_block_move(cn_vec_last(&r->blocks), region, nullptr);
  }
  CN_FOR_EACH_BLOCK (block, region)
    read_block(r, block);
  if (r->scope.next_value != r->scope.end_value)
    cn_bytecode_error(&r->cursor, "a region has fewer values than it declares");
  r->values.size = first_value;
  r->blocks.size = first_block;
}

static void read_regions(Reader *r, CnOp *op, bool is_isolated) {
  /* Text does not count the region of an implicit module. */
  if (r->depth > CN_MAX_REGION_DEPTH) {
    cn_bytecode_error(&r->cursor, "regions nest deeper than the limit of %d", CN_MAX_REGION_DEPTH);
    return;
  }
  Scope outer = r->scope;
  if (is_isolated)
    r->scope.first_value = r->values.size;
  r->depth++;
  for (unsigned i = 0; i < cn_op_region_count(op) && !r->cursor.failed; i++)
    read_region(r, cn_op_region(op, i));
  r->depth--;
  r->scope = outer;
}

/* Whole sections */

static Reader start(CnCursor cursor, unsigned depth, SectionVec *set_aside) {
  return (Reader){cursor, set_aside, depth, .unclaimed = cn_cursor_left(&cursor)};
}

/* After an error the placeholders may be in use, so they go to `region` to be erased with it. */
static bool finish(Reader *r, CnRegion *region) {
  bool succeeded = cn_cursor_finish(&r->cursor, "the ops") && cn_apply_use_orders(&r->use_orders);
  if (r->placeholders && succeeded)
    cn_block_erase(r->placeholders);
  else if (r->placeholders)
    cn_block_move(r->placeholders, region, nullptr);
  CnRawVec *vectors[] = {&r->values.raw, &r->blocks.raw,   &r->use_orders.raw, &r->slots.raw,
                         &r->types.raw,  &r->operands.raw, &r->successors.raw};
  for (size_t i = 0; i < CN_COUNT_OF(vectors); i++)
    cn_raw_vec_free(vectors[i]);
  return succeeded;
}

static bool read_section_set_aside(void *sections, size_t index) {
  const Section *section = (const Section *)sections + index;
  Reader reader = start(section->cursor, section->depth, nullptr);
  read_regions(&reader, section->op, true);
  return finish(&reader, cn_op_region(section->op, 0));
}

bool cn_read_ops(CnBytecode *file, CnBlock *block) {
  CN_LOCAL_VEC(SectionVec, set_aside);
  CnCursor whole = file->sections[CN_SECTION_OPS];
  Reader reader = start(whole, 0, &set_aside);
  read_block(&reader, block);
  return finish(&reader, cn_block_region(block)) &&
         cn_parallel_for(file->context, set_aside.size, cn_cursor_left(&whole) / BYTES_PER_OP,
                         false, read_section_set_aside, set_aside.data);
}
