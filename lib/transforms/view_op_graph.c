/* --view-op-graph: draws the ops in Graphviz's DOT language.
 *
 * An op is a record with a port per operand and result. A block is a cluster that starts with a
 * record of its arguments, and an op with regions is a cluster around its own record and its
 * blocks. */
#include <cairn/passes/inspection.h>

#include <cairn/print.h>

#include <inttypes.h>

/* What is left to draw: an op or a block with those after it, or else the end of a cluster. */
typedef struct Item {
  CnOp *op;
  CnBlock *block;
} Item;

typedef struct Graph {
  const CnViewOpGraphOptions *options;
  CnBuffer text, scratch;
  CnMap nodes; /* Ops and blocks to their numbers. */
  CnMap hues;  /* Op definitions to theirs. */
  CN_VEC(Item) pending;
} Graph;

/* Numbers keys from 1 in the order in which they are first asked for. */
static int64_t number_of(CnMap *numbers, const void *key) {
  CnMapEntry *entry = cn_map_entry(numbers, key);
  if (!entry->number)
    entry->number = numbers->size;
  return entry->number;
}

/* Graphviz reads record syntax, backslash escapes and HTML entities within a label. */
static void print_label_text(Graph *graph, CnStr text) {
  for (size_t i = 0; i < text.size; i++) {
    unsigned char c = (unsigned char)text.data[i];
    if (c < ' ' || c > '~')
      cn_buffer_format(&graph->text, "\\\\%02X", c);
    else if (c == '&')
      cn_buffer_text(&graph->text, "&amp;");
    else
      cn_buffer_format(&graph->text, "%s%c", strchr("\\\"{}|<>", c) ? "\\" : "", c);
  }
}

/* Prints and empties the scratch buffer. */
static void print_shortened(Graph *graph) {
  size_t limit = graph->options->max_label_length;
  print_label_text(graph, cn_str_slice(cn_buffer_view(&graph->scratch), 0, limit));
  cn_buffer_text(&graph->text, graph->scratch.size > limit ? "..." : "");
  graph->scratch.size = 0;
}

static void print_value_ports(Graph *graph, CnValues values) {
  CN_FOR_EACH_VALUE (value, values) {
    cn_buffer_format(&graph->text, "%s<out%u> ", value_index ? "|" : "|{", value_index);
    if (graph->options->result_types)
      cn_type_to_buffer(cn_value_type(value), &graph->scratch);
    print_shortened(graph);
  }
  cn_buffer_text(&graph->text, values.size ? "}" : "");
}

static void print_attrs(Graph *graph, const CnOp *op) {
  CN_LOCAL_VEC(CnNamedAttrVec, attrs);
  cn_op_collect_attrs(op, &attrs);
  CN_FOR_EACH_ITEM (attr, attrs) {
    print_label_text(graph, cn_string_attr_value(attr->name));
    cn_buffer_text(&graph->text, ": ");
    cn_attr_to_buffer(attr->value, &graph->scratch);
    print_shortened(graph);
    cn_buffer_text(&graph->text, "\\l");
  }
}

static void print_op_node(Graph *graph, const CnOp *op) {
  /* Steps of the golden ratio keep the hues apart however many there are. */
  int64_t hue = number_of(&graph->hues, cn_op_def(op)) * 618 % 1000;
  cn_buffer_format(&graph->text, "  v%" PRId64 " [fillcolor = \"0.%03d 0.3 0.95\", label = \"{",
                   number_of(&graph->nodes, op), (int)hue);
  unsigned operands = cn_op_operand_count(op);
  for (unsigned i = 0; i < operands; i++)
    cn_buffer_format(&graph->text, "%c<in%u> %u", i ? '|' : '{', i, i);
  cn_buffer_text(&graph->text, operands ? "}|" : "");
  print_label_text(graph, cn_op_name(op));
  cn_buffer_text(&graph->text, "\\l");
  if (graph->options->attrs)
    print_attrs(graph, op);
  print_value_ports(graph, cn_op_results(op));
  cn_buffer_text(&graph->text, "}\"];\n");
}

static void open_cluster(Graph *graph, const void *owner) {
  cn_buffer_format(&graph->text, "  subgraph cluster_%" PRId64 " {\n",
                   number_of(&graph->nodes, owner));
  cn_vec_push(&graph->pending, (Item){});
}

static void schedule(Graph *graph, Item item) {
  if (item.op || item.block)
    cn_vec_push(&graph->pending, item);
}

static void draw_op(Graph *graph, CnOp *op) {
  if (cn_op_region_count(op))
    open_cluster(graph, op);
  print_op_node(graph, op);
  for (unsigned i = cn_op_region_count(op); i-- > 0;)
    schedule(graph, (Item){.block = cn_region_entry(cn_op_region(op, i))});
}

static void draw_block(Graph *graph, CnBlock *block) {
  open_cluster(graph, block);
  cn_buffer_format(&graph->text, "  v%" PRId64 " [fillcolor = white, label = \"{block",
                   number_of(&graph->nodes, block));
  print_value_ports(graph, cn_block_arguments(block));
  cn_buffer_text(&graph->text, "}\"];\n");
  schedule(graph, (Item){.op = cn_block_first_op(block)});
}

static void draw_nodes(Graph *graph, CnOp *root) {
  draw_op(graph, root);
  while (graph->pending.size) {
    Item item = cn_vec_pop(&graph->pending);
    if (item.op) {
      schedule(graph, (Item){.op = cn_op_next(item.op)});
      draw_op(graph, item.op);
    } else if (item.block) {
      schedule(graph, (Item){.block = cn_block_next(item.block)});
      draw_block(graph, item.block);
    } else {
      cn_buffer_text(&graph->text, "  }\n");
    }
  }
}

static void draw_data_edges(Graph *graph, const CnOp *op) {
  CN_FOR_EACH_VALUE (value, cn_op_operands(op)) {
    const void *owner = cn_value_defining_op(value);
    cn_buffer_format(&graph->text, "  v%" PRId64 ":out%u:s -> v%" PRId64 ":in%u:n;\n",
                     number_of(&graph->nodes, owner ? owner : cn_value_block(value)),
                     cn_value_index(value), number_of(&graph->nodes, op), value_index);
  }
}

static void draw_control_edge(Graph *graph, const void *from, const void *to) {
  cn_buffer_format(&graph->text, "  v%" PRId64 " -> v%" PRId64 " [style = dashed];\n",
                   number_of(&graph->nodes, from), number_of(&graph->nodes, to));
}

static void draw_control_edges(Graph *graph, const CnOp *op) {
  const void *previous = cn_op_previous(op);
  draw_control_edge(graph, previous ? previous : cn_op_block(op), op);
  for (unsigned i = 0; i < cn_op_successor_count(op); i++)
    draw_control_edge(graph, op, cn_op_successor(op, i));
}

bool cn_view_op_graph_run(CnPass *pass, CnOp *root) {
  Graph graph = {cn_view_op_graph_options(pass)};
  cn_buffer_text(&graph.text, "digraph G {\n  node [shape = Mrecord, style = filled];\n");
  draw_nodes(&graph, root);
  for (CnOp *op = cn_walk_next(root, root); op; op = cn_walk_next(op, root)) {
    if (graph.options->data_flow)
      draw_data_edges(&graph, op);
    if (graph.options->control_flow)
      draw_control_edges(&graph, op);
  }
  cn_buffer_text(&graph.text, "}\n");
  cn_pass_report(pass, cn_buffer_view(&graph.text));
  cn_pass_unchanged(pass);
  cn_buffer_free(&graph.text);
  cn_buffer_free(&graph.scratch);
  cn_map_free(&graph.nodes);
  cn_map_free(&graph.hues);
  cn_vec_free(&graph.pending);
  return true;
}
