/* Toy's syntax tree, and the steps that make and read it. */
#pragma once

#include <cairn/ir.h>
#include <cairn/source.h>

/* The comment on each kind says which members of a node it uses. */
typedef enum NodeKind {
  NODE_STRUCT,         /* name; children: a NODE_VAR for each member */
  NODE_FUNCTION,       /* name, parameters, calls; children: the statements */
  NODE_VAR,            /* name, struct_name or shape; children: any initial value */
  NODE_RETURN,         /* children: any value */
  NODE_PRINT,          /* children: the value */
  NODE_TENSOR,         /* shape, elements. A number is a tensor with no dimension. */
  NODE_STRUCT_LITERAL, /* children: the members, which are literals too */
  NODE_NAME,           /* name */
  NODE_CALL,           /* name, next_call; children: the arguments */
  NODE_BINARY,         /* mark; children: both operands */
} NodeKind;

/* A list of nodes is its first one, or nullptr. Names are string attributes, which are equal
 * exactly when their pointers are. */
typedef struct Node Node;
struct Node {
  NodeKind kind;
  CnLoc loc;
  Node *next, *children, *parameters;
  Node *calls, *next_call; /* A second list, of all the calls within a function. */
  CnAttr *name, *struct_name;
  CnI64s shape;
  const double *elements; /* In row-major order. */
  char mark;              /* One of + - * . */
  unsigned height;        /* Of an expression: the operators and calls on its longest path. */
};

typedef CN_VEC(const Node *) NodeVec;

#define FOR_EACH_NODE(node, list) for (const Node *node = (list); node; node = node->next)

/* A name as C text. */
static inline const char *name_text(const CnAttr *name) {
  return cn_string_attr_value(name).data;
}

/* Reads the list of structs and functions in `source` into `arena`. Returns false after an error.
 */
CN_CHECKED bool toy_parse(CnContext *context, const CnSource *source, CnArena *arena,
                          Node **program);

/* Writes the tree to standard output. */
void toy_dump(CnContext *context, const Node *program);

/* Appends the functions so that each comes after those that it calls. Returns false after an error,
 * if there is recursion or two have one name. */
CN_CHECKED bool toy_order_functions(CnContext *context, const Node *program, NodeVec *order);

/* A module of the toy dialect, which is not yet verified; or nullptr after an error. */
CN_CHECKED CnOp *toy_generate_ir(CnContext *context, const Node *program);
