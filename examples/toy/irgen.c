/* Turns the syntax tree into the toy dialect. Names and kinds are checked here, and shapes later.
 */
#include "Toy.td.h"
#include "ast.h"

#include <cairn/dialects/builtin.h>

/* A struct's type spells out those of its members, so a few definitions could make a huge one. */
enum { MAX_MEMBERS = 900 };

typedef struct Struct Struct;

/* The IR's struct types have no names, so the definition goes along with the type. */
typedef struct Kind {
  CnType *type;             /* nullptr for the result of a function that has none. */
  const Struct *definition; /* nullptr for a tensor, and for a struct literal. */
} Kind;

struct Struct {
  const Node *node;
  Kind *members;
  CnType *type;
  size_t size; /* Members, at all levels. */
};

typedef struct Function {
  CnOp *op;
  Kind *parameters;
  Kind result;
} Function;

typedef struct Value {
  CnValue *ir; /* nullptr for a call that has no result. */
  const Struct *definition;
} Value;

typedef struct Generator {
  CnContext *context;
  CnBuilder builder;
  CnType *unranked;
  CnMap structs, functions, variables; /* From names to a Struct, a Function and a Value. */
  CnArena arena;
} Generator;

static CnBuilder *at(Generator *generator, const Node *node) {
  generator->builder.loc = node->loc;
  return &generator->builder;
}

static size_t count_nodes(const Node *list) {
  size_t count = 0;
  FOR_EACH_NODE (node, list)
    count++;
  return count;
}

/* Returns nullptr, after an error at `user`, if `names` has no such `what`. */
static void *look_up(const Generator *generator, const CnMap *names, const char *what,
                     const CnAttr *name, const Node *user) {
  void *found = cn_map_get(names, name);
  if (!found)
    cn_error(generator->context, user->loc, "unknown %s '%s'", what, name_text(name));
  return found;
}

/* Gives `meaning` the name of `node`. Returns false, after an error, if that is taken. */
static bool define(const Generator *generator, CnMap *names, const char *what, const Node *node,
                   void *meaning) {
  if (cn_map_get(names, node->name))
    return cn_error(generator->context, node->loc, "there is already a %s '%s'", what,
                    name_text(node->name));
  cn_map_put(names, node->name, meaning);
  return true;
}

/* Kinds */

static bool declared_kind(const Generator *generator, const Node *variable, Kind *kind) {
  *kind = (Kind){.type = generator->unranked};
  if (!variable->struct_name)
    return true;
  const Struct *found =
      look_up(generator, &generator->structs, "struct", variable->struct_name, variable);
  if (found)
    *kind = (Kind){found->type, found};
  return found != nullptr;
}

/* The kinds of a list of variables, whose types it also appends; or nullptr after an error. */
static Kind *declared_kinds(Generator *generator, const Node *variables, CnTypeVec *types) {
  Kind *kinds = CN_NEW_ARRAY(&generator->arena, Kind, count_nodes(variables) + 1), *kind = kinds;
  FOR_EACH_NODE (variable, variables) {
    if (!declared_kind(generator, variable, kind))
      return nullptr;
    cn_vec_push(types, kind++->type);
  }
  return kinds;
}

static Kind kind_of(const Generator *generator, Value value) {
  CnType *type = cn_value_type(value.ir);
  return (Kind){cn_is_tensor(type) ? generator->unranked : type, value.definition};
}

static const char *describe(Generator *generator, Kind kind) {
  if (cn_is_tensor(kind.type))
    return "a tensor";
  const char *name =
      kind.definition ? name_text(kind.definition->node->name) : cn_type_text(kind.type);
  return cn_str_format(&generator->arena, "a '%s'", name).data;
}

/* A struct literal passes for any struct with its layout. */
static bool check_kind(Generator *generator, const Node *node, Value value, Kind expected) {
  Kind found = kind_of(generator, value);
  if (found.type == expected.type && (!found.definition || found.definition == expected.definition))
    return true;
  return cn_error(generator->context, node->loc, "expected %s, found %s",
                  describe(generator, expected), describe(generator, found));
}

/* Literals */

static CnType *tensor_type(const Generator *generator, CnI64s shape) {
  return cn_with_shape(generator->unranked, shape);
}

/* Also stores the type that the literal has as a member of a struct. */
static CnAttr *literal_attr(const Generator *generator, const Node *node, CnType **type) {
  if (node->kind == NODE_TENSOR) {
    *type = generator->unranked;
    return cn_dense_from_bytes(tensor_type(generator, node->shape), node->elements,
                               (size_t)cn_shape_product(node->shape) * sizeof(double));
  }
  CN_LOCAL_VEC(CnAttrVec, members);
  CN_LOCAL_VEC(CnTypeVec, types);
  FOR_EACH_NODE (member, node->children) {
    cn_vec_push(&members, literal_attr(generator, member, type));
    cn_vec_push(&types, *type);
  }
  *type = toy_struct_type(generator->context, cn_types_of(&types));
  return cn_array_attr(generator->context, (CnAttrs){members.data, members.size});
}

static CnValue *emit_literal(Generator *generator, const Node *node) {
  CnType *type;
  CnAttr *value = literal_attr(generator, node, &type);
  return cn_op_value(toy_materialize_constant(at(generator, node), value, type));
}

/* Expressions. Each function stores its result, or returns false after an error. */

static bool emit_expression(Generator *generator, const Node *node, Value *result);

static bool emit_value(Generator *generator, const Node *node, Value *result) {
  if (!emit_expression(generator, node, result))
    return false;
  if (!result->ir)
    cn_error(generator->context, node->loc, "expected a value, but '%s' returns nothing",
             name_text(node->name));
  return result->ir != nullptr;
}

/* These two return nullptr after an error. */
static CnValue *emit_as(Generator *generator, const Node *node, Kind kind) {
  Value value;
  bool emitted = emit_value(generator, node, &value) && check_kind(generator, node, value, kind);
  return emitted ? value.ir : nullptr;
}

static CnValue *emit_tensor(Generator *generator, const Node *node) {
  return emit_as(generator, node, (Kind){.type = generator->unranked});
}

static bool emit_name(Generator *generator, const Node *node, Value *result) {
  const Value *value = look_up(generator, &generator->variables, "variable", node->name, node);
  if (value)
    *result = *value;
  return value != nullptr;
}

static bool emit_member(Generator *generator, const Node *node, Value *result) {
  Value whole;
  if (!emit_value(generator, node->children, &whole))
    return false;
  const Node *wanted = node->children->next;
  int64_t index = 0;
  FOR_EACH_NODE (member, whole.definition ? whole.definition->node->children : nullptr) {
    if (member->name == wanted->name) {
      Kind kind = whole.definition->members[index];
      result->ir = toy_struct_access(at(generator, node), kind.type, whole.ir, index);
      result->definition = kind.definition;
      return true;
    }
    index++;
  }
  return cn_error(generator->context, wanted->loc, "%s has no member '%s'",
                  describe(generator, kind_of(generator, whole)), name_text(wanted->name));
}

static bool emit_arithmetic(Generator *generator, const Node *node, Value *result) {
  CnValue *lhs = emit_tensor(generator, node->children);
  CnValue *rhs = lhs ? emit_tensor(generator, node->children->next) : nullptr;
  if (!rhs)
    return false;
  if (node->mark == '+')
    result->ir = toy_add(at(generator, node), generator->unranked, lhs, rhs);
  else if (node->mark == '-')
    result->ir = toy_sub(at(generator, node), generator->unranked, lhs, rhs);
  else
    result->ir = toy_mul(at(generator, node), generator->unranked, lhs, rhs);
  return true;
}

static bool check_argument_count(const Generator *generator, const Node *call, size_t expected) {
  size_t found = count_nodes(call->children);
  return found == expected ||
         cn_error(generator->context, call->loc, "expected %zu argument%s for '%s', found %zu",
                  expected, expected == 1 ? "" : "s", name_text(call->name), found);
}

static bool emit_transpose(Generator *generator, const Node *node, Value *result) {
  if (!check_argument_count(generator, node, 1))
    return false;
  CnValue *input = emit_tensor(generator, node->children);
  if (input)
    result->ir = toy_transpose(at(generator, node), generator->unranked, input);
  return input != nullptr;
}

static bool emit_call(Generator *generator, const Node *node, Value *result) {
  if (!strcmp(name_text(node->name), "transpose"))
    return emit_transpose(generator, node, result);
  if (!strcmp(name_text(node->name), "print"))
    return cn_error(generator->context, node->loc, "expected a value, but 'print' returns nothing");
  const Function *callee = look_up(generator, &generator->functions, "function", node->name, node);
  if (!callee)
    return false;
  CnType *signature = toy_func_function_type(callee->op);
  if (!check_argument_count(generator, node, cn_function_type_inputs(signature).size))
    return false;
  CN_LOCAL_VEC(CnValueVec, arguments);
  FOR_EACH_NODE (argument, node->children) {
    cn_vec_push(&arguments, emit_as(generator, argument, callee->parameters[arguments.size]));
    if (!cn_vec_last(&arguments))
      return false;
  }
  CnOp *call =
      toy_build_generic_call(at(generator, node), cn_function_type_results(signature),
                             cn_flat_symbol_ref_attr(node->name), cn_values_of(&arguments));
  *result = (Value){callee->result.type ? cn_op_value(call) : nullptr, callee->result.definition};
  return true;
}

static bool emit_expression(Generator *generator, const Node *node, Value *result) {
  *result = (Value){};
  switch (node->kind) {
  case NODE_NAME:
    return emit_name(generator, node, result);
  case NODE_CALL:
    return emit_call(generator, node, result);
  case NODE_BINARY:
    return (node->mark == '.' ? emit_member : emit_arithmetic)(generator, node, result);
  default:
    result->ir = emit_literal(generator, node);
    return true;
  }
}

/* Statements */

static bool define_variable(Generator *generator, const Node *node, Value value) {
  return define(generator, &generator->variables, "variable", node,
                cn_arena_copy(&generator->arena, &value, sizeof value));
}

static bool emit_declaration(Generator *generator, const Node *node) {
  Value value;
  if (!node->struct_name && !node->shape.size)
    return emit_value(generator, node->children, &value) && define_variable(generator, node, value);
  Kind kind;
  if (!declared_kind(generator, node, &kind))
    return false;
  value = (Value){emit_as(generator, node->children, kind), kind.definition};
  if (value.ir && node->shape.size)
    value.ir = toy_reshape(at(generator, node), tensor_type(generator, node->shape), value.ir);
  return value.ir && define_variable(generator, node, value);
}

static bool emit_print(Generator *generator, const Node *node) {
  CnValue *input = emit_tensor(generator, node->children);
  return input && toy_build_print(at(generator, node), input);
}

static bool emit_return(Generator *generator, const Node *node, Kind *result) {
  if (node->next)
    return cn_error(generator->context, node->next->loc, "expected no statement after a return");
  Value value = {};
  if (node->children && !emit_value(generator, node->children, &value))
    return false;
  if (value.ir)
    *result = kind_of(generator, value);
  toy_build_return(at(generator, node), value.ir);
  return true;
}

static bool emit_statement(Generator *generator, const Node *node, Function *function) {
  switch (node->kind) {
  case NODE_VAR:
    return emit_declaration(generator, node);
  case NODE_PRINT:
    return emit_print(generator, node);
  case NODE_RETURN:
    return emit_return(generator, node, &function->result);
  default:
    return emit_expression(generator, node, &(Value){});
  }
}

/* Definitions */

static bool emit_body(Generator *generator, const Node *node, Function *function) {
  CnBlock *body =
      cn_build_block(at(generator, node), toy_func_body(function->op), nullptr, CN_NO_TYPES);
  cn_map_clear(&generator->variables);
  const Kind *kind = function->parameters;
  FOR_EACH_NODE (parameter, node->parameters) {
    CnValue *argument = cn_block_add_argument(body, kind->type, parameter->loc);
    if (!define_variable(generator, parameter, (Value){argument, kind++->definition}))
      return false;
  }
  FOR_EACH_NODE (statement, node->children)
    if (!emit_statement(generator, statement, function))
      return false;
  if (!cn_block_terminator(body))
    toy_build_return(at(generator, node), nullptr);
  return true;
}

static bool emit_function(Generator *generator, const Node *node, CnOp *module) {
  CN_LOCAL_VEC(CnTypeVec, inputs);
  Function *function = CN_NEW(&generator->arena, Function);
  function->parameters = declared_kinds(generator, node->parameters, &inputs);
  if (!function->parameters)
    return false;
  CnType *signature = cn_function_type(generator->context, cn_types_of(&inputs), CN_NO_TYPES);
  cn_insert_at_end(&generator->builder, cn_op_body(module));
  function->op = toy_build_func(at(generator, node), cn_string_attr_value(node->name), signature);
  if (strcmp(name_text(node->name), "main") != 0)
    cn_symbol_set_visibility(function->op, CN_PRIVATE);
  if (!emit_body(generator, node, function))
    return false;
  if (function->result.type)
    toy_func_set_function_type(function->op,
                               cn_function_type(generator->context, cn_types_of(&inputs),
                                                CN_TYPES(function->result.type)));
  return define(generator, &generator->functions, "function", node, function);
}

static bool define_struct(Generator *generator, const Node *node) {
  CN_LOCAL_VEC(CnTypeVec, types);
  CN_LOCAL_MAP(names);
  Struct *whole = CN_NEW(&generator->arena, Struct);
  *whole = (Struct){.node = node, .members = declared_kinds(generator, node->children, &types)};
  if (!whole->members)
    return false;
  Kind *kind = whole->members;
  FOR_EACH_NODE (member, node->children) {
    whole->size += 1 + (kind->definition ? kind->definition->size : 0);
    if (!define(generator, &names, "member", member, kind++))
      return false;
  }
  if (!whole->size || whole->size > MAX_MEMBERS)
    return cn_error(generator->context, node->loc,
                    "expected 1 to %d members at all levels, found %zu", MAX_MEMBERS, whole->size);
  whole->type = toy_struct_type(generator->context, cn_types_of(&types));
  return define(generator, &generator->structs, "struct", node, whole);
}

static bool emit_program(Generator *generator, const Node *program, CnOp *module) {
  FOR_EACH_NODE (node, program)
    if (node->kind == NODE_STRUCT && !define_struct(generator, node))
      return false;
  CN_LOCAL_VEC(NodeVec, order);
  if (!toy_order_functions(generator->context, program, &order))
    return false;
  CN_FOR_EACH_ITEM (node, order)
    if (!emit_function(generator, *node, module))
      return false;
  return true;
}

CnOp *toy_generate_ir(CnContext *context, const Node *program) {
  Generator generator = {.context = context,
                         .builder = cn_builder(context),
                         .unranked = cn_unranked_tensor_type(cn_float_type(context, CN_F64))};
  CnOp *module = cn_builtin_build_module(&generator.builder);
  cn_build_block(&generator.builder, cn_op_region(module, 0), nullptr, CN_NO_TYPES);
  bool emitted = emit_program(&generator, program, module);
  cn_map_free(&generator.structs);
  cn_map_free(&generator.functions);
  cn_map_free(&generator.variables);
  cn_arena_free(&generator.arena);
  return emitted ? module : nullptr;
}
