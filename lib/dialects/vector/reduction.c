/* The ops that join elements: reductions, scans, contractions and outer products. */
#include "dialects/vector/vector.h"

static constexpr CnArithAtomicRmwKind NONE = CN_ARITH_ATOMIC_RMW_KIND_ASSIGN;

/* What arith calls each kind, where it applies. */
static const struct {
  CnArithAtomicRmwKind on_integers, on_floats;
} combiners[] = {
    [CN_VECTOR_COMBINING_KIND_ADD] = {CN_ARITH_ATOMIC_RMW_KIND_ADDI, CN_ARITH_ATOMIC_RMW_KIND_ADDF},
    [CN_VECTOR_COMBINING_KIND_MUL] = {CN_ARITH_ATOMIC_RMW_KIND_MULI, CN_ARITH_ATOMIC_RMW_KIND_MULF},
    [CN_VECTOR_COMBINING_KIND_MINUI] = {CN_ARITH_ATOMIC_RMW_KIND_MINU, NONE},
    [CN_VECTOR_COMBINING_KIND_MINSI] = {CN_ARITH_ATOMIC_RMW_KIND_MINS, NONE},
    [CN_VECTOR_COMBINING_KIND_MAXUI] = {CN_ARITH_ATOMIC_RMW_KIND_MAXU, NONE},
    [CN_VECTOR_COMBINING_KIND_MAXSI] = {CN_ARITH_ATOMIC_RMW_KIND_MAXS, NONE},
    [CN_VECTOR_COMBINING_KIND_AND] = {CN_ARITH_ATOMIC_RMW_KIND_ANDI, NONE},
    [CN_VECTOR_COMBINING_KIND_OR] = {CN_ARITH_ATOMIC_RMW_KIND_ORI, NONE},
    [CN_VECTOR_COMBINING_KIND_XOR] = {CN_ARITH_ATOMIC_RMW_KIND_XORI, NONE},
    [CN_VECTOR_COMBINING_KIND_MINNUMF] = {NONE, CN_ARITH_ATOMIC_RMW_KIND_MINNUMF},
    [CN_VECTOR_COMBINING_KIND_MAXNUMF] = {NONE, CN_ARITH_ATOMIC_RMW_KIND_MAXNUMF},
    [CN_VECTOR_COMBINING_KIND_MINIMUMF] = {NONE, CN_ARITH_ATOMIC_RMW_KIND_MINIMUMF},
    [CN_VECTOR_COMBINING_KIND_MAXIMUMF] = {NONE, CN_ARITH_ATOMIC_RMW_KIND_MAXIMUMF},
};

static CnArithAtomicRmwKind combiner(CnVectorCombiningKind kind, CnType *type) {
  CnType *element = cn_element_type(type);
  if (cn_is_float(element))
    return combiners[kind].on_floats;
  return cn_is_integer_or_index(element) ? combiners[kind].on_integers : NONE;
}

CnArithOp cn_vector_combining_op(CnVectorCombiningKind kind, CnType *type) {
  return cn_arith_reduction_op(combiner(kind, type));
}

CnValue *cn_vector_combine(CnBuilder *builder, CnVectorCombiningKind kind, CnValue *lhs,
                           CnValue *rhs) {
  CnArithOp joiner = cn_vector_combining_op(kind, cn_value_type(lhs));
  return cn_op_value(cn_arith_build_binary(builder, joiner, lhs, rhs));
}

CnAttr *cn_vector_identity(CnVectorCombiningKind kind, CnType *type) {
  return cn_arith_reduction_identity(combiner(kind, type), type);
}

static bool verify_kind(CnOp *op, CnVectorCombiningKind kind, CnType *type) {
  return combiner(kind, type) != NONE || cn_op_error(op, "has a kind that does not apply to '%s'",
                                                     cn_type_text(cn_element_type(type)));
}

bool cn_vector_reduction_verify(CnOp *op) {
  CnType *source = cn_vector_operand_type(op, 0);
  if (cn_type_rank(source) > 1)
    return cn_op_error(op, "reduces at most one dimension, but has '%s'", cn_type_text(source));
  return cn_vector_verify_type(op, "a result", cn_op_type(op), cn_element_type(source)) &&
         verify_kind(op, cn_vector_reduction_kind(op), source);
}

/* Appends the dimensions of `source` but `dims`, after checking that it has those. */
static bool keep_other_dims(CnOp *op, CnType *source, CnI64s dims, CnVectorShape *kept) {
  CN_FOR_EACH_ITEM (dim, dims)
    if (*dim < 0 || *dim >= cn_type_rank(source))
      return cn_op_error(op, "reduces dimension %lld, which '%s' lacks", (long long)*dim,
                         cn_type_text(source));
  for (unsigned dim = 0; dim < cn_type_rank(source); dim++)
    if (!cn_i64s_contain(dims, dim))
      cn_vector_shape_add(kept, source, dim);
  return true;
}

bool cn_vector_multi_reduction_verify(CnOp *op) {
  CnType *source = cn_vector_operand_type(op, 0);
  CN_LOCAL_VECTOR_SHAPE(kept);
  return keep_other_dims(op, source, cn_vector_multi_reduction_reduction_dims(op), &kept) &&
         cn_vector_verify_type(op, "a result", cn_op_type(op),
                               cn_vector_shape_type_or_scalar(&kept, cn_element_type(source)));
}

bool cn_vector_scan_verify(CnOp *op) {
  CnType *source = cn_vector_operand_type(op, 0);
  CN_LOCAL_VECTOR_SHAPE(kept);
  return keep_other_dims(op, source, CN_I64S((int64_t)cn_vector_scan_reduction_dim(op)), &kept) &&
         cn_vector_verify_type(op, "an initial value", cn_vector_operand_type(op, 1),
                               cn_vector_shape_type(&kept, cn_element_type(source))) &&
         verify_kind(op, cn_vector_scan_kind(op), source);
}

/* Outer products */

static CnType *outer_product_type(CnType *lhs, CnType *rhs) {
  CN_LOCAL_VECTOR_SHAPE(shape);
  cn_vector_shape_add(&shape, lhs, 0);
  if (cn_vector_rank_of(rhs))
    cn_vector_shape_add(&shape, rhs, 0);
  return cn_vector_shape_type(&shape, cn_element_type(lhs));
}

/* ssa-use `,` ssa-use (`,` ssa-use)? attr-dict `:` type `,` type */
bool cn_vector_outerproduct_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CN_LOCAL_VEC(CnTypeVec, types);
  if (!cn_parse_operands(parser, CN_LIST_BARE, &operands) || !cn_parse_attr_dict(parser, state) ||
      !cn_parse_colon_types(parser, &types))
    return false;
  if (types.size != 2 || !cn_vector_rank_of(types.data[0]))
    return cn_parse_error_at(parser, state->position, "expected the types of a row and a factor");
  CnType *result = outer_product_type(types.data[0], types.data[1]);
  cn_vec_push(&state->result_types, result);
  if (operands.size > 2)
    cn_vec_push(&types, result);
  return cn_resolve_operands(parser, (CnParsedOperands){operands.data, operands.size},
                             cn_types_of(&types), state->position, &state->operands);
}

void cn_vector_outerproduct_print(CnPrinter *printer, CnOp *op) {
  bool shows_kind = cn_vector_outerproduct_acc(op) ||
                    cn_vector_outerproduct_kind(op) != CN_VECTOR_COMBINING_KIND_ADD;
  cn_print_char(printer, ' ');
  cn_print_values(printer, cn_op_operands(op));
  cn_print_attr_dict(printer, op, shows_kind ? CN_ELIDE_NONE : CN_ELIDE_ALL_SLOTS);
  cn_print_text(printer, " : ");
  cn_print_types(printer, cn_types_slice(cn_op_operand_types(op), 0, 2));
}

bool cn_vector_outerproduct_verify(CnOp *op) {
  CnType *lhs = cn_vector_operand_type(op, 0);
  CnType *rhs = cn_vector_operand_type(op, 1);
  CnValue *acc = cn_vector_outerproduct_acc(op);
  if (cn_type_rank(lhs) != 1 || (cn_is_vector(rhs) && cn_type_rank(rhs) != 1))
    return cn_op_error(op, "multiplies only vectors of one dimension");
  if (cn_is_vector(rhs) && cn_vector_scalable_dims(lhs) && !cn_vector_scalable_dims(rhs))
    return cn_op_error(op, "needs a scalable second operand, since the first is scalable");
  CnType *result = outer_product_type(lhs, rhs);
  return cn_vector_verify_type(op, "a result", cn_op_type(op), result) &&
         (!acc || cn_vector_verify_type(op, "an accumulator", cn_value_type(acc), result)) &&
         verify_kind(op, cn_vector_outerproduct_kind(op), result);
}

/* Contractions. In their own syntax, the iterator types are strings. */

static const char *const iterator_names[] = {[CN_VECTOR_ITERATOR_TYPE_PARALLEL] = "parallel",
                                             [CN_VECTOR_ITERATOR_TYPE_REDUCTION] = "reduction"};

static CnAttr *iterator_name(CnContext *context, CnVectorIteratorType type) {
  return cn_string_attr(context, cn_str(iterator_names[type]));
}

static bool decode_iterators(CnParser *parser, CnOpState *state) {
  CnContext *context = cn_parser_context(parser);
  CnAttr *given = cn_state_attr(state, "iterator_types");
  if (!cn_is_attr(given, CN_ATTR_ARRAY))
    return cn_parse_error_at(parser, state->position, "expected an array 'iterator_types'");
  CN_LOCAL_VEC(CnAttrVec, types);
  CnAttrs names = cn_array_attr_elements(given);
  CN_FOR_EACH_ITEM (name, names) {
    CnVectorIteratorType type = *name == iterator_name(context, CN_VECTOR_ITERATOR_TYPE_PARALLEL)
                                    ? CN_VECTOR_ITERATOR_TYPE_PARALLEL
                                    : CN_VECTOR_ITERATOR_TYPE_REDUCTION;
    if (*name != iterator_name(context, type))
      return cn_parse_error_at(parser, state->position,
                               "expected \"parallel\" or \"reduction\" in 'iterator_types'");
    cn_vec_push(&types, cn_vector_iterator_type_attr(context, type));
  }
  cn_state_set_attr(state, "iterator_types",
                    cn_array_attr(context, (CnAttrs){types.data, types.size}));
  return true;
}

/* dictionary ssa-use `,` ssa-use `,` ssa-use attr-dict `:` type `,` type (`,` type)?
 * `into` type */
bool cn_vector_contract_parse(CnParser *parser, CnOpState *state) {
  CN_LOCAL_VEC(CnParsedOperandVec, operands);
  CN_LOCAL_VEC(CnTypeVec, types);
  CnAttr *traits;
  CnType *result;
  if (!cn_parse_attr(parser, nullptr, &traits) ||
      !cn_parse_operands(parser, CN_LIST_BARE, &operands) || !cn_parse_attr_dict(parser, state) ||
      !cn_parse_colon_types(parser, &types) || !cn_parse_keyword(parser, "into") ||
      !cn_parse_type(parser, &result))
    return false;
  if (!cn_is_attr(traits, CN_ATTR_DICTIONARY))
    return cn_parse_error_at(parser, state->position, "expected a dictionary before the operands");
  CnNamedAttrs entries = cn_dictionary_entries(traits);
  CN_FOR_EACH_ITEM (entry, entries)
    cn_state_set_attr(state, cn_string_attr_value(entry->name).data, entry->value);
  if (types.size == 2)
    cn_vec_push(&types, result);
  cn_vec_push(&state->result_types, result);
  return cn_resolve_operands(parser, (CnParsedOperands){operands.data, operands.size},
                             cn_types_of(&types), state->position, &state->operands) &&
         decode_iterators(parser, state);
}

void cn_vector_contract_print(CnPrinter *printer, CnOp *op) {
  CnAttrs iterators = cn_array_attr_elements(cn_vector_contract_iterator_types_attr(op));
  cn_print_text(printer, " {indexing_maps = ");
  cn_print_attr(printer, cn_vector_contract_indexing_maps_attr(op));
  cn_print_text(printer, ", iterator_types = [");
  for (size_t i = 0; i < iterators.size; i++) {
    cn_print_comma(printer, i);
    cn_print_string(printer,
                    cn_str(iterator_names[cn_vector_iterator_type_attr_value(iterators.data[i])]));
  }
  cn_print_text(printer, "], kind = ");
  cn_print_attr(printer, cn_vector_contract_kind_attr(op));
  cn_print_text(printer, "} ");
  cn_print_values(printer, cn_op_operands(op));
  cn_print_attr_dict(printer, op, CN_ELIDE_ALL_SLOTS);
  cn_print_text(printer, " : ");
  cn_print_types(printer, cn_types_slice(cn_op_operand_types(op), 0, 2));
  cn_print_text(printer, " into ");
  cn_print_type(printer, cn_op_type(op));
}

static CnAttrs contraction_maps(const CnOp *op) {
  return cn_array_attr_elements(cn_vector_contract_indexing_maps_attr(op));
}

static CnAttrs contraction_loops(const CnOp *op) {
  return cn_array_attr_elements(cn_vector_contract_iterator_types_attr(op));
}

/* The dimension of an operand along which `loop` runs, or -1. */
static int dim_of_loop(const CnOp *op, unsigned operand, unsigned loop) {
  CnAffineExprs results = cn_affine_map_results(contraction_maps(op).data[operand]);
  for (size_t dim = 0; dim < results.size; dim++)
    if (cn_affine_position(results.data[dim]) == loop)
      return (int)dim;
  return -1;
}

CnType *cn_vector_contract_mask_type(const CnOp *op) {
  CN_LOCAL_VECTOR_SHAPE(shape);
  for (unsigned loop = 0; loop < contraction_loops(op).size; loop++) {
    unsigned operand = dim_of_loop(op, 1, loop) >= 0;
    cn_vector_shape_add(&shape, cn_vector_operand_type(op, operand),
                        (unsigned)dim_of_loop(op, operand, loop));
  }
  return cn_vector_shape_type(&shape, cn_int_type(cn_op_context(op), 1));
}

static bool verify_contraction_maps(CnOp *op) {
  CnAttrs maps = contraction_maps(op);
  unsigned loop_count = (unsigned)contraction_loops(op).size;
  if (maps.size != 3)
    return cn_op_error(op, "needs an indexing map for each of its three operands");
  for (unsigned i = 0; i < 3; i++) {
    CnAttr *map = maps.data[i];
    unsigned rank = cn_vector_rank_of(cn_vector_operand_type(op, i));
    if (!cn_is_projected_permutation_map(map, false) ||
        cn_affine_map_dim_count(map) != loop_count || cn_affine_map_result_count(map) != rank)
      return cn_op_error(op, "needs indexing map %u to pick %u distinct loops out of %u", i, rank,
                         loop_count);
  }
  return true;
}

/* Checks that the factors give the loop one length, and counts it if it sums over both. */
static bool verify_loop(CnOp *op, unsigned loop, unsigned *contracted) {
  int lhs = dim_of_loop(op, 0, loop);
  int rhs = dim_of_loop(op, 1, loop);
  if (lhs < 0 && rhs < 0)
    return cn_op_error(op, "has loop %u, which runs along neither factor", loop);
  bool is_shared = lhs >= 0 && rhs >= 0;
  if (is_shared && cn_type_dim(cn_vector_operand_type(op, 0), (unsigned)lhs) !=
                       cn_type_dim(cn_vector_operand_type(op, 1), (unsigned)rhs))
    return cn_op_error(op, "has factors that differ in the length of loop %u", loop);
  bool reduces = cn_vector_iterator_type_attr_value(contraction_loops(op).data[loop]) ==
                 CN_VECTOR_ITERATOR_TYPE_REDUCTION;
  *contracted += is_shared && reduces;
  return (is_shared && reduces) == (dim_of_loop(op, 2, loop) < 0) || (reduces && !is_shared) ||
         cn_op_error(op, "needs loop %u in the accumulator's map just if it is parallel", loop);
}

bool cn_vector_contract_verify(CnOp *op) {
  CnType *factor = cn_element_type(cn_vector_operand_type(op, 0));
  if (cn_is_integer(factor) && !cn_is_signless(factor))
    return cn_op_error(op, "needs signless integers, but has '%s'", cn_type_text(factor));
  if (!verify_contraction_maps(op))
    return false;
  unsigned contracted = 0;
  for (unsigned loop = 0; loop < contraction_loops(op).size; loop++)
    if (!verify_loop(op, loop, &contracted))
      return false;
  if (!contracted)
    return cn_op_error(op, "needs a reduction loop that runs along both factors");
  CnType *loops = cn_vector_contract_mask_type(op);
  CnAffineExprs kept = cn_affine_map_results(contraction_maps(op).data[2]);
  CN_LOCAL_VECTOR_SHAPE(shape);
  CN_FOR_EACH_ITEM (loop, kept)
    cn_vector_shape_add(&shape, loops, cn_affine_position(*loop));
  CnType *result = cn_vector_shape_type_or_scalar(&shape, cn_element_type(cn_op_type(op)));
  return cn_vector_verify_type(op, "an accumulator", cn_vector_operand_type(op, 2), result) &&
         cn_vector_verify_type(op, "a result", cn_op_type(op), result) &&
         verify_kind(op, cn_vector_contract_kind(op), result);
}
