/* Turns an ONNX graph into a function. An operator becomes the op of the same name. */
#include "onnx/import.h"

#include "Onnx.td.h"
#include "onnx/proto.h"

#include <cairn/dialects/builtin.h>
#include <cairn/dialects/func.h>
#include <cairn/map.h>

enum { MAX_OPERANDS = 5, MAX_ATTRIBUTES = 8 };

/* What a name of the graph stands for. A constant gets a value when it is first used as data. */
typedef struct Named {
  CnValue *value;
  CnAttr *constant;
} Named;

typedef struct Importer {
  CnContext *context;
  const char *path;
  const Onnx__GraphProto *graph;
  CnBuilder builder; /* Its location names the part of the model that is being read. */
  CnStrMap names;    /* To Named. */
  CnArena arena;
} Importer;

#define FAIL(importer, ...) cn_error((importer)->context, (importer)->builder.loc, __VA_ARGS__)

/* Any string of a message may be absent. */
static const char *text_of(const char *text) {
  return text ? text : "";
}

static void enter(Importer *importer, const char *kind, const char *name) {
  CnStr text = cn_str_format(&importer->arena, "%s '%s'", kind, text_of(name));
  importer->builder.loc = cn_name_loc(cn_string_attr(importer->context, text),
                                      named_loc(importer->context, cn_str(importer->path)));
}

/* Names */

static Named *find(const Importer *importer, const char *name) {
  return cn_str_map_get(&importer->names, cn_str(text_of(name)));
}

static bool define(Importer *importer, const char *name, Named named) {
  CnStrMapEntry *entry = cn_str_map_entry(&importer->names, cn_str(text_of(name)));
  if (entry->value)
    return FAIL(importer, "'%s' is defined twice", text_of(name));
  entry->value = cn_arena_copy(&importer->arena, &named, sizeof named);
  return true;
}

static bool define_constant(Importer *importer, const char *name, CnAttr *constant) {
  return constant && define(importer, name, (Named){.constant = constant});
}

static Named *use(Importer *importer, const char *name) {
  Named *named = find(importer, name);
  if (!named)
    FAIL(importer, "'%s' is used, but nothing before defines it", text_of(name));
  return named;
}

static bool holds_floats(const CnAttr *constant) {
  return cn_is_float(cn_element_type(cn_attr_type(constant)));
}

static CnAttr *integers_as_floats(CnContext *context, const CnAttr *integers) {
  size_t count = cn_elements_count(integers);
  double *values = cn_alloc_zeroed(count, sizeof *values);
  for (size_t i = 0; i < count; i++)
    values[i] = (double)integer_at(integers, i);
  CnType *type = f64_tensor(context, cn_type_shape(cn_attr_type(integers)));
  return cn_dense_from_block(type, values, count * sizeof *values);
}

/* The value called `name`, or nullptr after an error. Integers round and wrap where CKKS does not,
 * so they are data only as an exponent. */
static CnValue *use_as_data(Importer *importer, const char *name, bool is_exponent) {
  Named *named = use(importer, name);
  if (!named || named->value)
    return named ? named->value : nullptr;
  if (holds_floats(named->constant))
    return named->value = onnx_constant(&importer->builder, named->constant);
  if (is_exponent)
    return onnx_constant(&importer->builder,
                         integers_as_floats(importer->context, named->constant));
  FAIL(importer, "expected floating-point data, found integers in '%s'", name);
  return nullptr;
}

/* Attributes */

#define KIND(name) ONNX__ATTRIBUTE_PROTO__ATTRIBUTE_TYPE__##name

/* A name has the same kind in every operator. Those marked `ignored` change no result. */
static const struct {
  const char *name;
  Onnx__AttributeProto__AttributeType kind;
  bool ignored;
} attribute_kinds[] = {
    {"allowzero", KIND(INT)},
    {"alpha", KIND(FLOAT)},
    {"auto_pad", KIND(STRING)},
    {"axes", KIND(INTS)},
    {"axis", KIND(INT)},
    {"beta", KIND(FLOAT)},
    {"broadcast", .ignored = true},
    {"ceil_mode", KIND(INT)},
    {"consumed_inputs", .ignored = true},
    {"count_include_pad", KIND(INT)},
    {"dilations", KIND(INTS)},
    {"epsilon", KIND(FLOAT)},
    {"group", KIND(INT)},
    {"keepdims", KIND(INT)},
    {"kernel_shape", KIND(INTS)},
    {"mode", KIND(STRING)},
    {"momentum", .ignored = true},
    {"noop_with_empty_axes", KIND(INT)},
    {"pads", KIND(INTS)},
    {"perm", KIND(INTS)},
    {"shape", KIND(INTS)},
    {"spatial", .ignored = true},
    {"strides", KIND(INTS)},
    {"transA", KIND(INT)},
    {"transB", KIND(INT)},
    {"value", KIND(FLOAT)},
};

static int find_attribute_kind(const char *name) {
  for (size_t i = 0; i < CN_COUNT_OF(attribute_kinds); i++)
    if (strcmp(attribute_kinds[i].name, name) == 0)
      return i;
  return -1;
}

/* An op that is being put together. */
typedef struct Node {
  const CnOpDef *def;
  CnValue *operands[MAX_OPERANDS];
  size_t operand_count;
  CnAttr *attributes[MAX_ATTRIBUTES];
} Node;

static int find_slot(const Importer *importer, const Node *node, const char *name) {
  return cn_op_def_find_slot(node->def, cn_string_attr(importer->context, cn_str(name)));
}

static CnAttr *attribute_value(CnContext *context, const Onnx__AttributeProto *attribute) {
  switch (attribute->type) {
  case KIND(INT):
    return cn_i64_attr(context, attribute->i);
  case KIND(FLOAT):
    return cn_double_attr(cn_float_type(context, CN_F64), attribute->f);
  case KIND(STRING):
    return cn_string_attr(context, cn_str_of((const char *)attribute->s.data, attribute->s.len));
  default:
    return cn_i64_array_attr(context, cn_i64s(attribute->ints, attribute->n_ints));
  }
}

static bool add_attribute(Importer *importer, Node *node, const Onnx__AttributeProto *attribute) {
  const char *name = text_of(attribute->name);
  bool means_test = strcmp(name, "is_test") == 0;
  if (means_test || strcmp(name, "training_mode") == 0)
    return (attribute->i != 0) == means_test || FAIL(importer, "training mode is not supported");
  int row = find_attribute_kind(name), slot = find_slot(importer, node, name);
  if (row >= 0 && attribute_kinds[row].ignored)
    return true;
  if (row < 0 || slot < 0)
    return FAIL(importer, "the attribute '%s' is not supported", name);
  if (attribute->type != attribute_kinds[row].kind)
    return FAIL(importer, "the attribute '%s' has the wrong type", name);
  node->attributes[slot] = attribute_value(importer->context, attribute);
  return true;
}

/* Sets the attribute `name` from the constant input called `source`. */
static bool add_input_as_attribute(Importer *importer, Node *node, const char *name,
                                   const char *source) {
  const Named *named = use(importer, source);
  if (!named)
    return false;
  if (!named->constant)
    return FAIL(importer, "'%s' must be a constant; --bind makes one of an input", source);
  bool is_float = attribute_kinds[find_attribute_kind(name)].kind == KIND(FLOAT);
  size_t count = cn_elements_count(named->constant);
  if (holds_floats(named->constant) != is_float || (is_float && count != 1))
    return FAIL(importer, "expected %s in '%s'", is_float ? "one float" : "integers", source);
  CN_LOCAL_VEC(CnI64Vec, integers);
  for (size_t i = 0; !is_float && i < count; i++)
    cn_vec_push(&integers, integer_at(named->constant, i));
  node->attributes[find_slot(importer, node, name)] =
      is_float ? cn_dense_element(named->constant, 0)
               : cn_i64_array_attr(importer->context, cn_i64s_of(&integers));
  return true;
}

/* Nodes */

/* An operator's inputs are its data, and then the constants that become these attributes. */
typedef struct Operator {
  const char *name;
  size_t least_operands, most_operands;
  const char *attributes[3];
} Operator;

static const Operator operators[] = {
    {"Add", 2, 2},
    {"AveragePool", 1, 1},
    {"BatchNormalization", 5, 5},
    {"Constant", 0, 0},
    {"Conv", 2, 3},
    {"Div", 2, 2},
    {"Flatten", 1, 1},
    {"Gemm", 2, 3},
    {"GlobalAveragePool", 1, 1},
    {"Identity", 1, 1},
    {"MatMul", 2, 2},
    {"Mul", 2, 2},
    {"Neg", 1, 1},
    {"Pad", 1, 1, {"pads", "value", "axes"}},
    {"Pow", 2, 2},
    {"ReduceMean", 1, 1, {"axes"}},
    {"ReduceSum", 1, 1, {"axes"}},
    {"Reshape", 1, 1, {"shape"}},
    {"Sub", 2, 2},
    {"Transpose", 1, 1},
};

/* Enters `node` and returns its operator, or nullptr after an error. */
static const Operator *enter_node(Importer *importer, const Onnx__NodeProto *node) {
  if (*text_of(node->name) || !node->n_output)
    enter(importer, "node", node->name);
  else
    enter(importer, "the node that makes", node->output[0]);
  const char *domain = text_of(node->domain), *type = text_of(node->op_type);
  if (*domain && strcmp(domain, "ai.onnx") != 0) {
    FAIL(importer, "%s of the domain '%s' is not supported", type, domain);
    return nullptr;
  }
  CN_LOCAL_BUFFER(others);
  for (size_t i = 0; i < CN_COUNT_OF(operators); i++)
    if (strcmp(operators[i].name, type) == 0)
      return &operators[i];
  for (size_t i = 0; i < CN_COUNT_OF(operators); i++)
    cn_buffer_format(&others, "%s%s", i ? ", " : "", operators[i].name);
  FAIL(importer, "%s is not supported; CKKS computes only sums and products, and here these: %s",
       type, cn_buffer_view(&others).data);
  return nullptr;
}

static bool add_input(Importer *importer, Node *node, const Operator *kind, size_t index,
                      const char *name) {
  if (!*name)
    return true;
  if (index < kind->most_operands) {
    bool is_exponent = index == 1 && strcmp(kind->name, "Pow") == 0;
    if (index != node->operand_count)
      return FAIL(importer, "an input before '%s' is missing", name);
    return (node->operands[node->operand_count++] = use_as_data(importer, name, is_exponent));
  }
  index -= kind->most_operands;
  if (index >= CN_COUNT_OF(kind->attributes) || !kind->attributes[index])
    return FAIL(importer, "%s has too many inputs", kind->name);
  return add_input_as_attribute(importer, node, kind->attributes[index], name);
}

static bool import_op(Importer *importer, const Onnx__NodeProto *source, const Operator *kind) {
  CnStr name = cn_str_format(&importer->arena, "onnx.%s", kind->name);
  Node node = {cn_find_op_def(importer->context, name)};
  for (size_t i = 0; i < source->n_attribute; i++)
    if (!add_attribute(importer, &node, source->attribute[i]))
      return false;
  for (size_t i = 0; i < source->n_input; i++)
    if (!add_input(importer, &node, kind, i, source->input[i]))
      return false;
  if (node.operand_count < kind->least_operands)
    return FAIL(importer, "%s has too few inputs", kind->name);
  CnOp *op = cn_op_create(&(CnOpSpec){.def = node.def,
                                      .loc = importer->builder.loc,
                                      .operands = cn_values(node.operands, node.operand_count),
                                      .infer_types = true,
                                      .inherent = node.attributes});
  return op && define(importer, source->output[0],
                      (Named){cn_op_value(cn_insert(&importer->builder, op))});
}

/* The tensor that the attribute of a Constant stands for, or nullptr after an error. */
static CnAttr *constant_value(Importer *importer, Onnx__AttributeProto *attribute) {
  int64_t count = attribute->n_floats + attribute->n_ints;
  bool is_list = attribute->type == KIND(FLOATS) || attribute->type == KIND(INTS);
  Onnx__TensorProto tensor = {.n_dims = is_list, .dims = &count};
  if (attribute->type == KIND(FLOAT) || attribute->type == KIND(FLOATS)) {
    tensor.data_type = ONNX__TENSOR_PROTO__DATA_TYPE__FLOAT;
    tensor.n_float_data = is_list ? attribute->n_floats : 1;
    tensor.float_data = is_list ? attribute->floats : &attribute->f;
  } else if (attribute->type == KIND(INT) || attribute->type == KIND(INTS)) {
    tensor.data_type = ONNX__TENSOR_PROTO__DATA_TYPE__INT64;
    tensor.n_int64_data = is_list ? attribute->n_ints : 1;
    tensor.int64_data = is_list ? attribute->ints : &attribute->i;
  }
  return tensor_to_attr(importer->context, importer->builder.loc,
                        attribute->t ? attribute->t : &tensor);
}

static bool import_node(Importer *importer, const Onnx__NodeProto *node) {
  const Operator *kind = enter_node(importer, node);
  if (node->n_output != 1)
    return FAIL(importer, "expected one output, found %zu", node->n_output);
  if (strcmp(kind->name, "Constant") == 0)
    return node->n_attribute == 1 ? define_constant(importer, node->output[0],
                                                    constant_value(importer, node->attribute[0]))
                                  : FAIL(importer, "expected one attribute with the value");
  const Named *input = node->n_input == 1 ? find(importer, node->input[0]) : nullptr;
  if (strcmp(kind->name, "Identity") == 0 && input && input->constant)
    return define(importer, node->output[0], *input);
  return import_op(importer, node, kind);
}

/* Inputs and outputs */

static const Onnx__TypeProto__Tensor *tensor_type_of(const Onnx__ValueInfoProto *info) {
  bool is_tensor = info->type && info->type->value_case == ONNX__TYPE_PROTO__VALUE_TENSOR_TYPE;
  return is_tensor ? info->type->tensor_type : nullptr;
}

/* Appends the shape that `info` declares, and says whether there is one. */
static bool declared_shape(const Onnx__ValueInfoProto *info, CnI64Vec *shape) {
  const Onnx__TypeProto__Tensor *type = tensor_type_of(info);
  if (!type || !type->shape)
    return false;
  for (size_t i = 0; i < type->shape->n_dim; i++) {
    const Onnx__TensorShapeProto__Dimension *dim = type->shape->dim[i];
    bool is_known = dim->value_case == ONNX__TENSOR_SHAPE_PROTO__DIMENSION__VALUE_DIM_VALUE;
    cn_vec_push(shape, is_known && dim->dim_value >= 0 ? dim->dim_value : CN_DYNAMIC);
  }
  return true;
}

static bool check_declared(Importer *importer, const Onnx__ValueInfoProto *info, CnType *found) {
  CN_LOCAL_VEC(CnI64Vec, shape);
  if (!declared_shape(info, &shape) ||
      cn_shapes_compatible(cn_i64s_of(&shape), cn_type_shape(found)))
    return true;
  return FAIL(importer, "the model declares '%s', found '%s'",
              cn_type_text(cn_with_shape(found, cn_i64s_of(&shape))), cn_type_text(found));
}

static bool import_binding(Importer *importer, const char *binding) {
  for (size_t i = 0; i < importer->graph->n_input; i++) {
    const Onnx__ValueInfoProto *input = importer->graph->input[i];
    CnStr file = cn_str(binding);
    if (!cn_str_consume(&file, text_of(input->name)) || !cn_str_consume(&file, "="))
      continue;
    enter(importer, "input", input->name);
    CnAttr *constant = read_tensor(importer->context, file.data);
    return define_constant(importer, input->name, constant) &&
           check_declared(importer, input, cn_attr_type(constant));
  }
  return cn_error(importer->context, named_loc(importer->context, cn_str(importer->path)),
                  "expected --bind NAME=FILE with the name of an input, found '%s'", binding);
}

/* An initializer that is also an input is only its default. */
static bool import_initializer(Importer *importer, const Onnx__TensorProto *tensor) {
  enter(importer, "initializer", tensor->name);
  return find(importer, tensor->name) ||
         define_constant(importer, tensor->name,
                         tensor_to_attr(importer->context, importer->builder.loc, tensor));
}

static bool import_input(Importer *importer, const Onnx__ValueInfoProto *input) {
  enter(importer, "input", input->name);
  CN_LOCAL_VEC(CnI64Vec, shape);
  if (!declared_shape(input, &shape))
    return FAIL(importer, "expected a tensor with a shape");
  int32_t element = tensor_type_of(input)->elem_type;
  if (element != ONNX__TENSOR_PROTO__DATA_TYPE__FLOAT &&
      element != ONNX__TENSOR_PROTO__DATA_TYPE__DOUBLE)
    return FAIL(importer,
                "only FLOAT and DOUBLE can be encrypted, found %s; --bind makes an input "
                "a constant",
                data_type_name(element));
  if (shape.size && shape.data[0] == CN_DYNAMIC)
    shape.data[0] = 1;
  CnType *type = f64_tensor(importer->context, cn_i64s_of(&shape));
  if (!is_small_tensor(type))
    return FAIL(importer,
                "expected 1 to %d elements in at most %d dimensions, of which only the "
                "first is symbolic, found '%s'",
                MAX_ELEMENTS, MAX_RANK, cn_type_text(type));
  CnValue *argument = cn_block_add_argument(importer->builder.block, type, importer->builder.loc);
  return define(importer, input->name, (Named){argument});
}

static bool import_inputs(Importer *importer, CnOp *function, const CnArgumentVec *bindings) {
  const Onnx__GraphProto *graph = importer->graph;
  CN_FOR_EACH_ITEM (binding, *bindings)
    if (!import_binding(importer, *binding))
      return false;
  for (size_t i = 0; i < graph->n_initializer; i++)
    if (!import_initializer(importer, graph->initializer[i]))
      return false;
  CN_LOCAL_VEC(CnAttrVec, names);
  for (size_t i = 0; i < graph->n_input; i++) {
    if (find(importer, graph->input[i]->name))
      continue;
    if (!import_input(importer, graph->input[i]))
      return false;
    cn_vec_push(&names, cn_string_attr(importer->context, cn_str(text_of(graph->input[i]->name))));
  }
  cn_op_set_attr(function, "input_names",
                 cn_array_attr(importer->context, CN_SPAN(CnAttrs, names)));
  return true;
}

static bool import_outputs(Importer *importer, CnOp *function) {
  CN_LOCAL_VEC(CnValueVec, results);
  for (size_t i = 0; i < importer->graph->n_output; i++) {
    const Onnx__ValueInfoProto *output = importer->graph->output[i];
    enter(importer, "output", output->name);
    CnValue *value = use_as_data(importer, output->name, false);
    if (!value || !check_declared(importer, output, cn_value_type(value)))
      return false;
    cn_vec_push(&results, value);
  }
  CnOp *end = cn_func_build_return(&importer->builder, cn_values_of(&results));
  cn_function_set_signature(function,
                            cn_function_type(importer->context,
                                             cn_block_argument_types(importer->builder.block),
                                             cn_op_operand_types(end)));
  return true;
}

/* The graph */

static bool import_graph(Importer *importer, CnOp *module, const CnArgumentVec *bindings) {
  const Onnx__GraphProto *graph = importer->graph;
  CnBuilder *builder = &importer->builder;
  cn_build_block(builder, cn_op_region(module, 0), nullptr, CN_NO_TYPES);
  CnOp *function = cn_func_build_func(
      builder, cn_str("main"), cn_function_type(importer->context, CN_NO_TYPES, CN_NO_TYPES));
  cn_build_block(builder, cn_op_region(function, 0), nullptr, CN_NO_TYPES);
  /* Nothing else is worth mending in a model that has a Relu. */
  for (size_t i = 0; i < graph->n_node; i++)
    if (!enter_node(importer, graph->node[i]))
      return false;
  if (!import_inputs(importer, function, bindings))
    return false;
  for (size_t i = 0; i < graph->n_node; i++)
    if (!import_node(importer, graph->node[i]))
      return false;
  return import_outputs(importer, function);
}

static CnOp *import_file(Importer *importer, const CnArgumentVec *bindings) {
  const Onnx__ModelProto *model =
      read_message(importer->context, importer->path, &onnx__model_proto__descriptor,
                   "an ONNX model", &importer->arena);
  if (!model)
    return nullptr;
  importer->graph = model->graph;
  importer->builder.loc = named_loc(importer->context, cn_str(importer->path));
  if (!model->graph || !model->graph->n_output) {
    FAIL(importer, "expected an ONNX model, found no graph with outputs");
    return nullptr;
  }
  CnOp *module = cn_builtin_build_module(&importer->builder);
  return import_graph(importer, module, bindings) ? module : nullptr;
}

CnOp *import_model(CnContext *context, const char *path, const CnArgumentVec *bindings) {
  Importer importer = {context, path, .builder = cn_builder(context)};
  CnOp *module = import_file(&importer, bindings);
  cn_str_map_free(&importer.names);
  cn_arena_free(&importer.arena);
  return module;
}
