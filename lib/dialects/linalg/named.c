/* Named ops, which all get their structure, syntax and rules from a row of one table. */
#include "dialects/linalg/linalg.h"

#include <string.h>

/* All that the functions here know of an op, which may still be being parsed. */
typedef struct Named {
  CnContext *context;
  CnLinalgOp kind;
  const CnNamedOp *row;
  CnValues operands;
  CnAttr *function, *cast; /* The attributes `kind` and `cast`, or nullptr. */
} Named;

static Named named_of(CnOp *op) {
  CnLinalgOp kind = cn_linalg_op_kind(op);
  return (Named){cn_op_context(op), kind, cn_linalg_named_op(kind), cn_op_operands(op),
                 kind == CN_LINALG_OP_ELEMENTWISE ? cn_linalg_elementwise_kind_attr_(op) : nullptr};
}

static bool is_matmul(CnLinalgOp kind) {
  return kind == CN_LINALG_OP_MATMUL || kind == CN_LINALG_OP_BATCH_MATMUL ||
         kind == CN_LINALG_OP_BATCH_REDUCE_MATMUL;
}

/* Whether the op may have maps of its own, in `indexing_maps`. */
static bool takes_maps(CnLinalgOp kind) {
  return is_matmul(kind) || kind == CN_LINALG_OP_CONTRACT || kind == CN_LINALG_OP_ELEMENTWISE;
}

static CnLinalgElementwiseKind function_of(Named named) {
  return named.function ? cn_linalg_elementwise_kind_attr_value(named.function) : named.row->kind;
}

static unsigned input_count(Named named) {
  if (named.row->body == cn_linalg_apply_body)
    return cn_linalg_arity(function_of(named));
  if (!named.row->operands)
    return named.kind == CN_LINALG_OP_CONTRACT ? 2 : 1;
  unsigned commas = 0;
  for (const char *at = named.row->operands; *at; at++)
    commas += *at == ',';
  return commas;
}

static unsigned init_rank(Named named) {
  return (unsigned)cn_linalg_shape_of(cn_value_at(named.operands, named.operands.size - 1)).size;
}

/* Structure */

static CnAffineExpr *counter(Named named, char letter) {
  return cn_affine_dim(named.context,
                       (unsigned)(strchr(named.row->loops, letter) - named.row->loops));
}

static CnAffineExpr *scaled(CnAffineExpr *expr, const CnAttr *factors, size_t window) {
  return factors ? cn_affine_mul_int(expr, cn_int_attr_value(cn_elements_at(factors, window)))
                 : expr;
}

static void read_maps(Named named, const CnAttr *strides, const CnAttr *dilations,
                      CnAttrVec *maps) {
  CN_LOCAL_VEC(CnAffineExprVec, indices);
  size_t window = 0;
  const char *at = named.row->operands;
  do {
    if (*at == '(') {
      cn_vec_push(&indices, cn_affine_add(scaled(counter(named, at[1]), strides, window),
                                          scaled(counter(named, at[2]), dilations, window)));
      window++;
      at += 3;
    } else if (cn_is_letter(*at)) {
      cn_vec_push(&indices, counter(named, *at));
    } else {
      cn_vec_push(maps, cn_affine_map(named.context, (unsigned)strlen(named.row->loops), 0,
                                      (CnAffineExprs){indices.data, indices.size}));
      indices.size = 0;
    }
  } while (*at++);
}

/* The maps that the op has unless it brings its own. The last two arguments may be nullptr. */
static CnAttr *default_maps(Named named, const CnAttr *strides, const CnAttr *dilations) {
  CN_LOCAL_VEC(CnAttrVec, maps);
  if (named.row->operands) {
    read_maps(named, strides, dilations, &maps);
  } else {
    CnAttr *whole = cn_identity_map(named.context, init_rank(named));
    CN_FOR_EACH_VALUE (operand, named.operands) {
      bool is_scalar = !named.function && !cn_linalg_shape_of(operand).size;
      cn_vec_push(&maps, is_scalar ? cn_affine_map_slice(whole, 0, 0) : whole);
    }
  }
  return cn_array_attr(named.context, (CnAttrs){maps.data, maps.size});
}

/* The inherent attribute `name`, or nullptr. */
static CnAttr *inherent(const CnOp *op, const char *name) {
  int slot = cn_op_def_find_slot(cn_op_def(op), cn_string_attr(cn_op_context(op), cn_str(name)));
  return slot < 0 ? nullptr : cn_op_slot(op, (unsigned)slot);
}

static CnAttr *indexing_maps(CnOp *op) {
  Named named = named_of(op);
  if (takes_maps(named.kind)) {
    CnAttr *own = inherent(op, "indexing_maps");
    return own ? own : default_maps(named, nullptr, nullptr);
  }
  return named.row->operands
             ? default_maps(named, inherent(op, "strides"), inherent(op, "dilations"))
             : default_maps(named, nullptr, nullptr);
}

static bool indexes(const CnAttr *map, unsigned loop) {
  CN_FOR_EACH_ITEM (index, cn_affine_map_results(map))
    if (cn_affine_uses_dim(*index, loop))
      return true;
  return false;
}

static void reductions(CnOp *op, CnBoolVec *flags) {
  Named named = named_of(op);
  if (named.row->loops) {
    for (const char *letter = named.row->loops; *letter; letter++)
      cn_vec_push(flags, *letter >= 'A' && *letter <= 'Z');
  } else if (named.kind == CN_LINALG_OP_CONTRACT) {
    CnAttr *output = cn_linalg_maps(op).data[2];
    for (unsigned loop = 0; loop < cn_affine_map_dim_count(output); loop++)
      cn_vec_push(flags, !indexes(output, loop));
  } else {
    cn_vec_resize(flags, flags->size + init_rank(named));
  }
}

const CnLinalgOpMethods cn_linalg_named_structure = {indexing_maps, reductions};

/* Verification */

static bool verify_projections(CnOp *op, CnAttrs maps, unsigned loops) {
  CN_FOR_EACH_ITEM (map, maps)
    if (!cn_is_projected_permutation_map(*map, false) || cn_affine_map_dim_count(*map) != loops)
      return cn_op_error(op, "expects maps that only pick and reorder the %u counters", loops);
  return true;
}

static bool verify_contraction(CnOp *op, CnAttrs maps) {
  unsigned loops = cn_affine_map_dim_count(maps.data[2]);
  if (!verify_projections(op, maps, loops))
    return false;
  bool sums = false;
  for (unsigned loop = 0; loop < loops; loop++) {
    int inputs = indexes(maps.data[0], loop) + indexes(maps.data[1], loop);
    bool is_kept = indexes(maps.data[2], loop);
    if (inputs < (is_kept ? 1 : 2))
      return cn_op_error(op, "expects loop %u to index both inputs, or an input and the output",
                         loop);
    sums |= !is_kept;
  }
  return sums || cn_op_error(op, "expects a loop that indexes both inputs and not the output");
}

/* An input may be transposed, or broadcast along any loop but the last. */
static bool verify_matmul(CnOp *op, Named named, CnAttrs maps) {
  unsigned loops = (unsigned)strlen(named.row->loops);
  CnAttrs usual = cn_array_attr_elements(default_maps(named, nullptr, nullptr));
  if (!verify_projections(op, maps, loops))
    return false;
  for (unsigned operand = 0; operand < maps.size; operand++)
    for (unsigned loop = 0; loop < loops; loop++) {
      bool has = indexes(maps.data[operand], loop), may = indexes(usual.data[operand], loop);
      if (has ? !may : may && (operand == 2 || loop == loops - 1))
        return cn_op_error(op, "expects loop %u %s index operand #%u", loop, has ? "not to" : "to",
                           operand);
    }
  return true;
}

static bool verify_fill(CnOp *op) {
  CnType *type = cn_value_type(cn_op_operand(op, 0));
  return type == cn_linalg_element_of(cn_op_operand(op, 1)) ||
         cn_op_error(op, "expects a value of the output's element type, but has %s",
                     cn_type_text(type));
}

/* Cairn never reads the memo. It is added here, as in MLIR, so that both print the same. */
static bool verify_memo(CnOp *op) {
  CnAttr *memo = cn_op_attr(op, CN_LINALG_MEMO), *maps = indexing_maps(op);
  if (!memo)
    cn_op_set_attr(op, CN_LINALG_MEMO, maps);
  return !memo || memo == maps ||
         cn_op_error(op, "has other maps in '" CN_LINALG_MEMO "' than its own");
}

bool cn_linalg_verify_named(CnOp *op) {
  Named named = named_of(op);
  if (cn_linalg_inputs(op).size != input_count(named) || cn_linalg_inits(op).size != 1)
    return cn_op_error(op, "expects %u inputs and one output", input_count(named));
  if (named.kind == CN_LINALG_OP_FILL)
    return verify_fill(op);
  if (!takes_maps(named.kind))
    return !named.row->operands || verify_memo(op);
  CnAttrs maps = cn_linalg_maps(op);
  if (maps.size != named.operands.size)
    return cn_op_error(op, "has %zu indexing maps for %u operands", maps.size, named.operands.size);
  if (named.kind == CN_LINALG_OP_CONTRACT)
    return verify_contraction(op, maps);
  return !is_matmul(named.kind) || verify_matmul(op, named, maps);
}

/* Building and syntax */

static bool build_body(CnBuilder *body, Named named) {
  bool is_unsigned = named.row->is_unsigned ||
                     (cn_linalg_is_type_fn_attr(named.cast) &&
                      cn_linalg_type_fn_attr_value(named.cast) == CN_LINALG_TYPE_FN_CAST_UNSIGNED);
  CnValue *value = named.row->body(
      body, (CnNamedBody){function_of(named), is_unsigned, cn_block_arguments(body->block)});
  return value && cn_linalg_build_yield(body, CN_VALUES(value));
}

CnOp *cn_linalg_build_named(CnBuilder *builder, const CnOpClass *op_class, CnValues inputs,
                            CnValue *init) {
  CN_LOCAL_VEC(CnValueVec, operands);
  CN_LOCAL_VEC(CnTypeVec, results);
  cn_append_values(&operands, inputs);
  cn_vec_push(&operands, init);
  cn_linalg_tensor_types(CN_VALUES(init), &results);
  CnOp *op = cn_op_create(&(CnOpSpec){.def = cn_class_def(builder->context, op_class),
                                      .loc = builder->loc,
                                      .operands = cn_values_of(&operands),
                                      .result_types = cn_types_of(&results),
                                      .region_count = 1});
  cn_op_set_attr(op, "operandSegmentSizes",
                 cn_i32_array_attr(builder->context, CN_I32S((int32_t)inputs.size, 1)));
  CnBuilder body = cn_linalg_begin_body(builder, cn_op_region(op, 0), cn_op_operands(op));
  cn_insert(builder, op);
  build_body(&body, named_of(op));
  return op;
}

/* `name = attribute`, if `name` is next. */
static bool parse_setting(CnParser *parser, CnOpState *state, const char *name) {
  CnAttr *value;
  if (!cn_accept_keyword(parser, name))
    return true;
  if (!cn_parse_token(parser, CN_TOKEN_EQUAL) || !cn_parse_attr(parser, nullptr, &value))
    return false;
  cn_state_set_attr(state, name, value);
  return true;
}

static bool finish_parsing(CnParser *parser, CnOpState *state, Named named, unsigned inputs) {
  CnStr name = cn_op_def_name(state->def);
  if (inputs != input_count(named) || named.operands.size != inputs + 1)
    return cn_parse_error_at(parser, state->position, "'%s' expects %u inputs and one output",
                             name.data, input_count(named));
  cn_state_set_operand_segments(state, (int32_t[]){(int32_t)inputs, 1});
  if (takes_maps(named.kind) && named.kind != CN_LINALG_OP_CONTRACT &&
      !cn_state_attr(state, "indexing_maps"))
    cn_state_set_attr(state, "indexing_maps", default_maps(named, nullptr, nullptr));
  CnBuilder body = cn_linalg_begin_parsed_body(parser, state);
  return build_body(&body, named) ||
         cn_parse_error_at(parser, state->position, "'%s' is not defined on these element types",
                           name.data);
}

bool cn_linalg_parse_named(CnParser *parser, CnOpState *state) {
  Named named = {cn_parser_context(parser),
                 (CnLinalgOp)cn_op_def_index_in(state->def, &cn_linalg_dialect)};
  named.row = cn_linalg_named_op(named.kind);
  if (named.kind == CN_LINALG_OP_ELEMENTWISE) {
    if (!parse_setting(parser, state, "kind"))
      return false;
    named.function = cn_state_attr(state, "kind");
    if (!cn_linalg_is_elementwise_kind_attr(named.function))
      return cn_parse_expected(parser, "'kind=#linalg.elementwise_kind<...>'");
  }
  unsigned inputs;
  if ((takes_maps(named.kind) && !parse_setting(parser, state, "indexing_maps")) ||
      !cn_linalg_parse_operands(parser, state, &inputs) || !cn_parse_attr_dict(parser, state) ||
      !cn_parse_optional_arrow_types(parser, &state->result_types))
    return false;
  named.operands = cn_values_of(&state->operands);
  named.cast = cn_state_attr(state, "cast");
  return finish_parsing(parser, state, named, inputs);
}

void cn_linalg_print_named(CnPrinter *printer, CnOp *op) {
  Named named = named_of(op);
  if (named.function)
    cn_printf(printer, " kind=%a", named.function);
  if (takes_maps(named.kind) && (named.kind == CN_LINALG_OP_CONTRACT ||
                                 indexing_maps(op) != default_maps(named, nullptr, nullptr)))
    cn_printf(printer, " indexing_maps = %a", indexing_maps(op));
  cn_print_attr_dict(printer, op,
                     CN_ELIDE("operandSegmentSizes", CN_LINALG_MEMO,
                              takes_maps(named.kind) ? "indexing_maps" : nullptr,
                              named.function ? "kind" : nullptr));
  cn_linalg_print_operands(printer, op);
  cn_print_optional_arrow_types(printer, cn_op_result_types(op));
}
