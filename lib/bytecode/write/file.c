/* A whole file, from the tables that writing its ops has filled. The reader gives the grammar. */
#include "bytecode/write/writer.h"

#include <cairn/bytecode.h>
#include <cairn/diagnostic.h>
#include <cairn/walk.h>

typedef struct File {
  CnWriter writer;
  CnPieces sections[CN_SECTION_COUNT];
  CnPieces whole;
} File;

static void write_dialects(CnWriter *w, CnPieces *section) {
  cn_put_number(&section->own, w->dialects.items.size);
  CN_FOR_EACH_ITEM (dialect, w->dialects.items) {
    uint64_t name = cn_number_in(&w->strings, *dialect);
    cn_put_number(&section->own, w->version >= CN_SINCE_DIALECT_VERSIONS ? name << 1 : name);
  }
  if (w->version >= CN_SINCE_OP_NAME_COUNT)
    cn_put_number(&section->own, w->op_name_list.count);
  cn_pieces_append(section, cn_groups_close(&w->op_name_list));
}

static void write_entries(CnWriter *w, CnPieces *sizes, CnPieces *bytes) {
  cn_put_number(&sizes->own, w->attrs.sizes.count);
  cn_put_number(&sizes->own, w->types.sizes.count);
  cn_pieces_append(sizes, cn_groups_close(&w->attrs.sizes));
  cn_pieces_append(sizes, cn_groups_close(&w->types.sizes));
  cn_pieces_append(bytes, &w->attrs.bytes);
  cn_pieces_append(bytes, &w->types.bytes);
}

static void write_properties(const CnStringTable *properties, CnPieces *section) {
  cn_put_number(&section->own, properties->items.size);
  CN_FOR_EACH_ITEM (bytes, properties->items) {
    cn_put_number(&section->own, bytes->size);
    cn_pieces_add(section, *bytes);
  }
}

static void write_strings(const CnStringTable *strings, CnPieces *section) {
  cn_put_number(&section->own, strings->items.size);
  for (uint32_t i = strings->items.size; i-- > 0;)
    cn_put_number(&section->own, strings->items.data[i].size + 1);
  CN_FOR_EACH_ITEM (string, strings->items) {
    cn_pieces_add(section, *string);
    cn_buffer_char(&section->own, '\0');
  }
}

static void add_section(File *file, CnSectionId id, uint32_t alignment) {
  CnBuffer *out = &file->whole.own;
  cn_buffer_char(out, (char)(id | (alignment > 1 ? CN_SECTION_IS_ALIGNED : 0)));
  cn_put_number(out, cn_pieces_size(&file->sections[id]));
  if (alignment > 1)
    cn_put_number(out, alignment);
  cn_pieces_align(&file->whole, alignment);
  cn_pieces_append(&file->whole, &file->sections[id]);
}

static void assemble(File *file) {
  CnWriter *w = &file->writer;
  CnPieces *sections = file->sections;
  uint32_t alignment =
      cn_write_resources(w, &sections[CN_SECTION_RESOURCE_SIZES], &sections[CN_SECTION_RESOURCES]);
  cn_pieces_append(&sections[CN_SECTION_OPS], &w->ops);
  write_dialects(w, &sections[CN_SECTION_DIALECTS]);
  write_entries(w, &sections[CN_SECTION_ENTRY_SIZES], &sections[CN_SECTION_ENTRIES]);
  write_properties(&w->properties, &sections[CN_SECTION_PROPERTIES]);
  write_strings(&w->strings, &sections[CN_SECTION_STRINGS]);

  cn_buffer_text(&file->whole.own, CN_BYTECODE_MAGIC);
  cn_put_number(&file->whole.own, w->version);
  cn_buffer_str(&file->whole.own, cn_str_of("Cairn", sizeof "Cairn"));
  for (CnSectionId id = 0; id < CN_SECTION_DIALECT_VERSION; id++)
    add_section(file, id, id == CN_SECTION_RESOURCES ? alignment : 1);
  if (w->version >= CN_SINCE_PROPERTIES)
    add_section(file, CN_SECTION_PROPERTIES, 1);
}

static void free_groups(CnGroups *groups) {
  cn_pieces_free(&groups->closed);
  cn_buffer_free(&groups->open);
}

static void free_writer(CnWriter *w) {
  CnStringTable *strings[] = {&w->strings, &w->dialects, &w->properties};
  for (size_t i = 0; i < CN_COUNT_OF(strings); i++) {
    cn_str_map_free(&strings[i]->numbers);
    cn_vec_free(&strings[i]->items);
  }
  CnMap *maps[] = {&w->op_names,         &w->attrs.numbers, &w->types.numbers,
                   &w->resource_numbers, &w->distinct_ids,  &w->searched};
  for (size_t i = 0; i < CN_COUNT_OF(maps); i++)
    cn_map_free(maps[i]);
  free_groups(&w->op_name_list);
  free_groups(&w->attrs.sizes);
  free_groups(&w->types.sizes);
  cn_pieces_free(&w->attrs.bytes);
  cn_pieces_free(&w->types.bytes);
  cn_pieces_free(&w->ops);
  cn_vec_free(&w->resources);
  cn_buffer_free(&w->stack);
  cn_arena_free(&w->arena);
}

static void free_file(File *file) {
  free_writer(&file->writer);
  for (size_t id = 0; id < CN_SECTION_COUNT; id++)
    cn_pieces_free(&file->sections[id]);
  cn_pieces_free(&file->whole);
}

static bool stands_alone(CnOp *root) {
  if (cn_op_operand_count(root) || cn_op_successor_count(root))
    return false;
  if (cn_op_is_isolated(root))
    return true;
  CN_WALK_PRE (op, root)
    CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
      if (!cn_value_region(operand) ||
          !cn_op_contains(root, cn_region_op(cn_value_region(operand))))
        return false;
  return true;
}

static bool write_file(CnOp *op, unsigned version, void (*take)(void *data, CnStr bytes),
                       void *data) {
  assert(version <= CN_BYTECODE_VERSION);
  if (!stands_alone(op))
    return cn_op_error(op, "cannot be written as bytecode, since it refers to what is outside it");
  CN_CLEANUP(free_file) File file = {{cn_op_context(op), version}};
  cn_number_in(&file.writer.dialects, cn_str("builtin"));
  cn_write_ops(&file.writer, op);
  assemble(&file);
  if (!file.writer.failed)
    cn_pieces_visit(&file.whole, take, data);
  return !file.writer.failed;
}

static void append_to_buffer(void *buffer, CnStr bytes) {
  cn_buffer_str(buffer, bytes);
}

static void write_to_output(void *output, CnStr bytes) {
  cn_output_write(output, bytes);
}

bool cn_op_to_bytecode(CnOp *op, unsigned version, CnBuffer *buffer) {
  return write_file(op, version, append_to_buffer, buffer);
}

bool cn_op_to_bytecode_output(CnOp *op, unsigned version, CnOutput *output) {
  return write_file(op, version, write_to_output, output);
}
