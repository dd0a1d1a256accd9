/* --print-op-stats: counts the ops of each name. */
#include <cairn/passes/inspection.h>

#include <inttypes.h>
#include <stdlib.h>

typedef struct Row {
  CnStr name;
  int64_t count;
} Row;

typedef CN_VEC(Row) RowVec;

static int by_name(const void *a, const void *b) {
  return cn_str_compare(((const Row *)a)->name, ((const Row *)b)->name);
}

static void count_ops(CnOp *root, RowVec *rows) {
  CN_LOCAL_MAP(counts);
  CN_WALK_PRE (op, root)
    cn_map_entry(&counts, cn_op_def(op))->number++;
  CN_FOR_EACH_ENTRY (entry, &counts)
    cn_vec_push(rows, (Row){cn_op_def_name(entry->key), entry->number});
  qsort(rows->data, rows->size, sizeof *rows->data, by_name);
}

/* The length of the dialect's name and its dot; 0 if there is no dot. */
static int prefix_size(CnStr name) {
  size_t dot = cn_str_find(name, cn_str("."));
  return dot == SIZE_MAX ? 0 : (int)dot + 1;
}

/* The names line up at their first dots. */
static void print_table(const RowVec *rows, CnBuffer *out) {
  int before = 0;
  int after = 0;
  CN_FOR_EACH_ITEM (row, *rows) {
    before = CN_MAX(before, prefix_size(row->name));
    after = CN_MAX(after, (int)row->name.size - prefix_size(row->name));
  }
  cn_buffer_text(out, "Operations encountered:\n-----------------------\n");
  CN_FOR_EACH_ITEM (row, *rows) {
    int prefix = prefix_size(row->name);
    cn_buffer_format(out, "  %*.*s%-*s , %" PRId64 "\n", before, prefix, row->name.data, after,
                     row->name.data + prefix, row->count);
  }
}

static void print_json_text(CnStr text, CnBuffer *out) {
  for (size_t i = 0; i < text.size; i++) {
    unsigned char c = (unsigned char)text.data[i];
    if (c < ' ' || c == '"' || c == '\\')
      cn_buffer_format(out, "\\u%04x", c);
    else
      cn_buffer_char(out, (char)c);
  }
}

static void print_json(const RowVec *rows, CnBuffer *out) {
  for (size_t i = 0; i < rows->size; i++) {
    cn_buffer_text(out, i ? ",\n  \"" : "{\n  \"");
    print_json_text(rows->data[i].name, out);
    cn_buffer_format(out, "\" : %" PRId64, rows->data[i].count);
  }
  cn_buffer_text(out, "\n}\n");
}

bool cn_print_op_stats_run(CnPass *pass, CnOp *op) {
  CN_LOCAL_VEC(RowVec, rows);
  CN_LOCAL_BUFFER(text);
  count_ops(op, &rows);
  if (cn_print_op_stats_options(pass)->json)
    print_json(&rows, &text);
  else
    print_table(&rows, &text);
  cn_pass_report(pass, cn_buffer_view(&text));
  cn_pass_unchanged(pass);
  return true;
}
