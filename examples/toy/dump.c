/* Writes the syntax tree, for -emit=ast. */
#include "ast.h"

#include <inttypes.h>
#include <stdio.h>

static void dump(CnContext *context, const Node *node, int depth);

static void dump_list(CnContext *context, const Node *list, int depth) {
  FOR_EACH_NODE (node, list)
    dump(context, node, depth);
}

static void write_at(int depth, const char *text) {
  printf("%*s%s", 2 * depth, "", text);
}

static void end_line(CnContext *context, const Node *node) {
  CnFileRange at = cn_file_loc_range(context, node->loc);
  printf(" @%s:%" PRIu32 ":%" PRIu32 "\n", name_text(at.file), at.line, at.column);
}

static void write_shape(CnI64s shape) {
  printf("<");
  for (size_t i = 0; i < shape.size; i++)
    printf("%s%" PRId64, i ? ", " : "", shape.data[i]);
  printf(">");
}

/* Returns the first element that it has not written. */
static const double *write_elements(CnI64s shape, const double *elements) {
  if (!shape.size) {
    printf("%e", *elements);
    return elements + 1;
  }
  write_shape(shape);
  for (int64_t i = 0; i < shape.data[0]; i++) {
    printf("%s", i ? ", " : "[ ");
    elements = write_elements(cn_i64s(shape.data + 1, shape.size - 1), elements);
  }
  printf("]");
  return elements;
}

static void dump_function(CnContext *context, const Node *node, int depth) {
  printf("Function\n");
  write_at(depth + 1, "Proto ");
  printf("'%s'", name_text(node->name));
  end_line(context, node);
  write_at(depth + 1, "Params: [");
  FOR_EACH_NODE (parameter, node->parameters)
    printf("%s%s", name_text(parameter->name), parameter->next ? ", " : "");
  printf("]\n");
  write_at(depth + 1, "Block {\n");
  dump_list(context, node->children, depth + 2);
  write_at(depth + 1, "} // Block\n");
}

static void dump_struct(CnContext *context, const Node *node, int depth) {
  printf("Struct: %s", name_text(node->name));
  end_line(context, node);
  write_at(depth + 1, "Variables: [\n");
  dump_list(context, node->children, depth + 2);
  write_at(depth + 1, "]\n");
}

static void dump_var(CnContext *context, const Node *node, int depth) {
  printf("VarDecl %s", name_text(node->name));
  if (node->struct_name)
    printf("<%s>", name_text(node->struct_name));
  else
    write_shape(node->shape);
  end_line(context, node);
  dump_list(context, node->children, depth + 1);
}

static void dump_arguments(CnContext *context, const Node *node, int depth) {
  printf(" [");
  end_line(context, node);
  dump_list(context, node->children, depth + 1);
  write_at(depth, "]\n");
}

static void dump(CnContext *context, const Node *node, int depth) {
  write_at(depth, "");
  switch (node->kind) {
  case NODE_STRUCT:
    dump_struct(context, node, depth);
    break;
  case NODE_FUNCTION:
    dump_function(context, node, depth);
    break;
  case NODE_VAR:
    dump_var(context, node, depth);
    break;
  case NODE_RETURN:
    printf("Return\n");
    if (node->children)
      dump(context, node->children, depth + 1);
    else
      write_at(depth + 1, "(void)\n");
    break;
  case NODE_PRINT:
    printf("Print");
    dump_arguments(context, node, depth);
    break;
  case NODE_TENSOR:
    printf("%s", node->shape.size ? "Literal: " : "");
    write_elements(node->shape, node->elements);
    end_line(context, node);
    break;
  case NODE_STRUCT_LITERAL:
    printf("Struct Literal: ");
    dump_list(context, node->children, depth + 1);
    write_at(depth, "");
    end_line(context, node);
    break;
  case NODE_NAME:
    printf("var: %s", name_text(node->name));
    end_line(context, node);
    break;
  case NODE_CALL:
    printf("Call '%s'", name_text(node->name));
    dump_arguments(context, node, depth);
    break;
  case NODE_BINARY:
    printf("BinOp: %c", node->mark);
    end_line(context, node);
    dump_list(context, node->children, depth + 1);
    break;
  }
}

void toy_dump(CnContext *context, const Node *program) {
  write_at(1, "Module:\n");
  dump_list(context, program, 2);
}
