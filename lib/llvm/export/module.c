/* A whole module in LLVM IR. Threads write pieces of it, which are then joined in order. */
#include "llvm/export/writer.h"

#include <cairn/llvm_ir.h>

/* A piece has about this many ops, and this many pieces are in memory at a time. */
enum { PIECE_OPS = 2000, BATCH_PIECES = 32 };

typedef struct Piece {
  CnOp *first, *end;
  CnIrWriter writer;
} Piece;

typedef struct Module {
  CnOp *op;
  CnBuffer *buffer; /* One of these two receives the text. */
  CnOutput *output;
  CnMap struct_names;      /* From a type to its CnStr, as written. */
  CnStrMap taken_names;    /* Of structs, each with the last number that was put after it. */
  CnMap node_numbers;      /* From 1. */
  CN_VEC(CnIrHole) nodes;  /* The first mention of each. */
  CnStrMap declared;       /* Intrinsics. */
  CnIrWriter declarations; /* Of those. */
  CnArena arena;
  bool failed;
} Module;

static void emit(Module *m, CnStr text) {
  if (m->output)
    cn_output_write(m->output, text);
  else
    cn_buffer_str(m->buffer, text);
}

/* Structs that share a name are told apart by a number, as LLVM does. */
static CnStr unused_struct_name(Module *m, CnStr wanted) {
  CnStrMapEntry *stem = cn_str_map_entry(&m->taken_names, wanted), *entry = stem;
  while (entry->number || !entry->key.size) {
    CN_LOCAL_BUFFER(name);
    cn_buffer_str(&name, wanted);
    cn_buffer_char(&name, '.');
    cn_buffer_i64(&name, stem->number++);
    entry = cn_str_map_entry(&m->taken_names, cn_buffer_view(&name));
  }
  entry->number = 1;
  return entry->key;
}

static void join(Module *m, CnIrWriter *w);

/* LLVM needs the fields of a struct before its first use, so the definition goes out at once. */
static CnStr struct_name(Module *m, const CnIrHole *hole) {
  CnStr *name = cn_map_get(&m->struct_names, hole->type);
  if (name)
    return *name;
  CnIrWriter w = {.op = hole->user};
  const CnAttr *own = cn_llvm_struct_type_name(hole->type);
  cn_ir_name(&w, '%', unused_struct_name(m, own ? cn_string_attr_value(own) : cn_str("struct")));
  name = CN_NEW(&m->arena, CnStr);
  *name = cn_str_copy(&m->arena, cn_buffer_view(&w.text));
  cn_map_put(&m->struct_names, hole->type, name);
  cn_ir_text(&w, " = type ");
  cn_ir_struct_body(&w, hole->type);
  cn_ir_char(&w, '\n');
  join(m, &w);
  return *name;
}

static void fill_hole(Module *m, const CnIrHole *hole, CnBuffer *out) {
  if (hole->type) {
    cn_buffer_str(out, struct_name(m, hole));
    return;
  }
  CnMapEntry *entry = cn_map_entry(&m->node_numbers, hole->node);
  if (!entry->number) {
    cn_vec_push(&m->nodes, *hole);
    entry->number = m->nodes.size;
  }
  cn_buffer_char(out, '!');
  cn_buffer_i64(out, entry->number - 1);
}

static void declare_intrinsics(Module *m, const CnIrWriter *w) {
  CN_FOR_EACH_ITEM (intrinsic, w->intrinsics) {
    CnStr name = (*intrinsic)->key;
    m->declarations.op = (*intrinsic)->value;
    if (!cn_str_map_entry(&m->declared, name)->number++ &&
        !cn_symbol_lookup_in(m->op, cn_string_attr(cn_op_context(m->op), name)))
      cn_ir_declare_intrinsic(&m->declarations, name, m->declarations.op);
  }
}

/* Emits the text of `w` with its holes filled, and frees it. */
static void join(Module *m, CnIrWriter *w) {
  m->failed |= w->failed;
  CnStr text = cn_buffer_view(&w->text);
  CN_LOCAL_BUFFER(filled);
  size_t done = 0;
  if (!m->failed) {
    CN_FOR_EACH_ITEM (hole, w->holes) {
      cn_buffer_str(&filled, cn_str_slice(text, done, hole->offset));
      fill_hole(m, hole, &filled);
      done = hole->offset;
    }
    declare_intrinsics(m, w);
    emit(m, cn_buffer_view(&filled));
    emit(m, cn_str_slice(text, done, SIZE_MAX));
  }
  cn_ir_writer_free(w);
}

static bool write_piece(void *data, size_t index) {
  Piece *piece = (Piece *)data + index;
  for (CnOp *op = piece->first; op != piece->end && !piece->writer.failed; op = cn_op_next(op))
    cn_ir_top_level(&piece->writer, op);
  return !piece->writer.failed;
}

/* Writes the pieces of one batch from `op` on, and returns the op after them. */
static CnOp *write_batch(Module *m, CnOp *op) {
  Piece pieces[BATCH_PIECES] = {};
  size_t count = 0, work = 0;
  for (; op && count < BATCH_PIECES; count++) {
    pieces[count].first = op;
    for (size_t limit = work + PIECE_OPS; op && work < limit; op = cn_op_next(op))
      work += cn_count_ops(op, PIECE_OPS);
    pieces[count].end = op;
  }
  m->failed = !cn_parallel_for(cn_op_context(m->op), count, work, false, write_piece, pieces);
  for (size_t i = 0; i < count; i++)
    join(m, &pieces[i].writer);
  return op;
}

static void write_module_string(CnIrWriter *w, const char *key, const CnAttr *value) {
  if (cn_is_attr(value, CN_ATTR_STRING))
    cn_ir_write(w, "%s %q\n", key, cn_string_attr_value(value));
  else if (value)
    cn_ir_fail(w, "needs a string for LLVM's '%s'", key);
}

static void write_header(Module *m) {
  CnIrWriter w = {.op = m->op};
  CnAttr *assembly = cn_op_attr(m->op, "llvm.module_asm");
  CnAttr *layout = cn_op_attr(m->op, "llvm.data_layout");
  write_module_string(&w, "target datalayout =", layout);
  if (!layout)
    cn_ir_data_layout(&w, cn_op_attr(m->op, "dlti.dl_spec"));
  write_module_string(&w, "target triple =", cn_op_attr(m->op, "llvm.target_triple"));
  if (cn_is_attr(assembly, CN_ATTR_ARRAY))
    CN_FOR_EACH_ITEM (line, cn_array_attr_elements(assembly))
      write_module_string(&w, "module asm", *line);
  else
    write_module_string(&w, "module asm", assembly);
  join(m, &w);
}

static void write_footer(Module *m) {
  CnIrWriter w = {.op = m->op};
  cn_ir_text_if(&w, m->declarations.text.size, "\n");
  join(m, &w);
  join(m, &m->declarations);
  w.op = m->op;
  cn_ir_module_metadata(&w, m->op);
  cn_ir_structors(&w, cn_op_body(m->op), CN_LLVM_MLIR_GLOBAL_CTORS, "llvm.global_ctors");
  cn_ir_structors(&w, cn_op_body(m->op), CN_LLVM_MLIR_GLOBAL_DTORS, "llvm.global_dtors");
  join(m, &w);
  /* Each round may mention further nodes. */
  for (size_t i = 0; i < m->nodes.size && !m->failed;) {
    for (; i < m->nodes.size; i++) {
      w.op = m->nodes.data[i].user;
      cn_ir_write(&w, i ? "%m = " : "\n%m = ", m->nodes.data[i].node);
      cn_ir_metadata_node(&w, m->nodes.data[i].node);
      cn_ir_char(&w, '\n');
    }
    join(m, &w);
  }
}

static bool export_module(Module m) {
  if (!cn_op_has_trait(m.op, CN_TRAIT_SYMBOL_TABLE) || !cn_op_body(m.op))
    return cn_op_error(m.op, "is no module, so it has no form in LLVM IR");
  write_header(&m);
  for (CnOp *op = cn_block_first_op(cn_op_body(m.op)); op && !m.failed;)
    op = write_batch(&m, op);
  if (!m.failed)
    write_footer(&m);
  cn_map_free(&m.struct_names);
  cn_str_map_free(&m.taken_names);
  cn_map_free(&m.node_numbers);
  cn_vec_free(&m.nodes);
  cn_str_map_free(&m.declared);
  cn_ir_writer_free(&m.declarations);
  cn_arena_free(&m.arena);
  return !m.failed;
}

bool cn_export_llvm_ir(CnOp *module, CnBuffer *out) {
  size_t size = out->size;
  bool succeeded = export_module((Module){module, .buffer = out});
  if (!succeeded)
    out->size = size;
  return succeeded;
}

bool cn_export_llvm_ir_to_output(CnOp *module, CnOutput *output) {
  return export_module((Module){module, .output = output});
}
