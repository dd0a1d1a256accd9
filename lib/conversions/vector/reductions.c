/* Contractions, outer products, reductions and scans as elementwise ops on slices. */
#include "conversions/vector/expand.h"

#include <cairn/affine_map.h>
#include <cairn/limits.h>

static bool has_arithmetic(CnRewriter *rewriter, const CnOp *op) {
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CnType *scalar = cn_element_type(cn_value_type(operand));
    if (!cn_is_signless(scalar) && !cn_is_index(scalar) && !cn_is_float(scalar))
      return cn_decline(rewriter, "its elements are not floats, indices or signless integers");
  }
  return true;
}

/* A nest of loops that combines one input, or the product of two, into a total. */

enum { LHS, RHS, MASK, INPUT_COUNT };

typedef struct Input {
  CnValue *value; /* nullptr if there is no such input. */
  CnI64Vec loops; /* The loop that each dimension follows. */
} Input;

typedef struct Nest {
  CnVectorCombiningKind kind;
  Input inputs[INPUT_COUNT];
  CnValue *total;    /* nullptr if it starts with the first term. */
  CnType *type;      /* Of the total. */
  CnI64Vec parallel; /* The loop that each dimension of the total follows. */
  CnI64Vec reduced;  /* The other loops, which are unrolled, */
  CnI64Vec extents;  /* and their lengths. */
} Nest;

static void free_nest(Nest *nest) {
  for (unsigned i = 0; i < INPUT_COUNT; i++)
    cn_vec_free(&nest->inputs[i].loops);
  cn_vec_free(&nest->parallel);
  cn_vec_free(&nest->reduced);
  cn_vec_free(&nest->extents);
}

static int64_t index_of(const CnI64Vec *loops, int64_t loop) {
  return cn_index_of(cn_i64s_of(loops), loop);
}

/* An input whose dimensions follow the loops from `first` on. */
static void set_input(Input *input, CnValue *value, int64_t first) {
  input->value = value;
  for (size_t dim = 0; value && dim < cn_lane_shape(cn_value_type(value)).size; dim++)
    cn_vec_push(&input->loops, first + (int64_t)dim);
}

static void find_reduced_loops(Nest *nest, const Input *input) {
  for (size_t dim = 0; dim < input->loops.size; dim++) {
    int64_t loop = input->loops.data[dim];
    if (index_of(&nest->parallel, loop) >= 0 || index_of(&nest->reduced, loop) >= 0)
      continue;
    cn_vec_push(&nest->reduced, loop);
    cn_vec_push(&nest->extents, cn_type_dim(cn_value_type(input->value), dim));
  }
}

static void append_dims(CnI64Vec *order, const Input *input, const CnI64Vec *loops) {
  CN_FOR_EACH_ITEM (loop, *loops)
    if (index_of(&input->loops, *loop) >= 0)
      cn_vec_push(order, index_of(&input->loops, *loop));
}

/* Puts the reduced dimensions first and the others in the order of the total. */
static void arrange(CnBuilder *builder, const Nest *nest, Input *input) {
  CN_LOCAL_VEC(CnI64Vec, order);
  append_dims(&order, input, &nest->reduced);
  append_dims(&order, input, &nest->parallel);
  input->value = cn_vector_reorder(builder, input->value, cn_i64s_of(&order));
}

static CnValue *widen(CnBuilder *builder, CnValue *value, CnType *element) {
  CnType *from = cn_element_type(cn_value_type(value));
  CnType *type = cn_with_element_type(cn_value_type(value), element);
  if (from == element)
    return value;
  return (cn_is_float(element) ? cn_arith_extf : cn_arith_extsi)(builder, type, value);
}

static bool can_widen(const CnValue *value, const CnType *element) {
  CnType *from = value ? cn_element_type(cn_value_type(value)) : nullptr;
  return !from || from == element ||
         (cn_is_integer_or_float(from) && cn_is_integer_or_float(element) &&
          cn_is_float(from) == cn_is_float(element) &&
          cn_type_width(from) < cn_type_width(element));
}

/* An arranged input at one `step` of the reduced loops, in the shape of the total. */
static CnValue *slice(CnBuilder *builder, const Nest *nest, const Input *input, CnI64s step) {
  CN_LOCAL_VEC(CnI64Vec, position);
  CN_LOCAL_VEC(CnI64Vec, places);
  for (size_t i = 0; i < step.size; i++)
    if (index_of(&input->loops, nest->reduced.data[i]) >= 0)
      cn_vec_push(&position, step.data[i]);
  for (size_t i = 0; i < nest->parallel.size; i++)
    if (index_of(&input->loops, nest->parallel.data[i]) >= 0)
      cn_vec_push(&places, (int64_t)i);
  CnValue *part = cn_vector_part(builder, input->value, cn_i64s_of(&position));
  CnType *type = cn_with_element_type(nest->type, cn_element_type(cn_value_type(part)));
  if (!cn_is_vector(type) && cn_is_vector(cn_value_type(part)))
    return cn_vector_extract(builder, part, CN_NO_VALUES, cn_i64s(nullptr, 0));
  return cn_vector_place(builder, type, part, cn_i64s_of(&places));
}

static CnValue *add_term(CnBuilder *builder, const Nest *nest, CnI64s step) {
  CnValue *term = slice(builder, nest, &nest->inputs[LHS], step);
  if (nest->inputs[RHS].value) {
    CnValue *factor = slice(builder, nest, &nest->inputs[RHS], step);
    if (nest->total && cn_is_vector(nest->type) && nest->kind == CN_VECTOR_COMBINING_KIND_ADD &&
        cn_is_float(cn_element_type(nest->type)))
      return cn_vector_fma(builder, term, factor, nest->total);
    term = cn_vector_combine(builder, CN_VECTOR_COMBINING_KIND_MUL, term, factor);
  }
  return nest->total ? cn_vector_combine(builder, nest->kind, nest->total, term) : term;
}

static bool can_unroll_nest(CnRewriter *rewriter, const CnOp *op, const Nest *nest) {
  CnType *element = cn_element_type(nest->type);
  if (!cn_can_unroll_lanes(rewriter, op) || !has_arithmetic(rewriter, op))
    return false;
  if (!can_widen(nest->inputs[LHS].value, element) || !can_widen(nest->inputs[RHS].value, element))
    return cn_decline(rewriter, "its operands do not widen to the type of its result");
  int64_t steps = cn_shape_product(CN_I64S(cn_shape_product(cn_i64s_of(&nest->extents)),
                                           cn_shape_product(cn_row_shape(nest->type))));
  return (uint64_t)steps <= CN_MAX_UNROLLED_ELEMENTS ||
         cn_decline(rewriter, "it has too many steps to unroll");
}

static bool unroll_nest(CnRewriter *rewriter, const CnOp *op, Nest *nest, CnValueVec *results) {
  find_reduced_loops(nest, &nest->inputs[LHS]);
  find_reduced_loops(nest, &nest->inputs[RHS]);
  if (!can_unroll_nest(rewriter, op, nest))
    return false;
  for (unsigned i = 0; i < INPUT_COUNT; i++) {
    Input *input = &nest->inputs[i];
    if (input->value && i != MASK)
      input->value = widen(rewriter, input->value, cn_element_type(nest->type));
    if (input->value)
      arrange(rewriter, nest, input);
  }
  CN_FOR_EACH_POSITION (step, cn_i64s_of(&nest->extents)) {
    CnValue *next = add_term(rewriter, nest, cn_i64s_of(&step));
    if (nest->inputs[MASK].value && nest->total)
      next =
          cn_arith_select(rewriter, slice(rewriter, nest, &nest->inputs[MASK], cn_i64s_of(&step)),
                          next, nest->total);
    nest->total = next;
  }
  cn_vec_push(results, nest->total);
  return true;
}

static void append_loops(CnI64Vec *loops, const CnAttr *map) {
  for (unsigned i = 0; i < cn_affine_map_result_count(map); i++)
    cn_vec_push(loops, cn_affine_position(cn_affine_map_result(map, i)));
}

bool cn_expand_contract(CnRewriter *rewriter, CnOp *op, CnValue *mask, CnValueVec *results) {
  CN_CLEANUP(free_nest)
  Nest nest = {.kind = cn_vector_contract_kind(op),
               .inputs = {{cn_vector_contract_lhs(op)}, {cn_vector_contract_rhs(op)}},
               .total = cn_vector_contract_acc(op),
               .type = cn_op_type(op)};
  CnAttrs maps = cn_stored_attrs(cn_vector_contract_indexing_maps_attr(op));
  append_loops(&nest.inputs[LHS].loops, maps.data[0]);
  append_loops(&nest.inputs[RHS].loops, maps.data[1]);
  append_loops(&nest.parallel, maps.data[2]);
  set_input(&nest.inputs[MASK], mask, 0);
  return unroll_nest(rewriter, op, &nest, results);
}

bool cn_expand_outerproduct(CnRewriter *rewriter, CnOp *op, CnValue *mask, CnValueVec *results) {
  CN_CLEANUP(free_nest)
  Nest nest = {.kind = cn_vector_outerproduct_kind(op),
               .total = cn_vector_outerproduct_acc(op),
               .type = cn_op_type(op)};
  set_input(&nest.inputs[LHS], cn_vector_outerproduct_lhs(op), 0);
  set_input(&nest.inputs[RHS], cn_vector_outerproduct_rhs(op), 1);
  set_input(&nest.inputs[MASK], mask, 0);
  for (unsigned dim = 0; dim < cn_type_rank(nest.type); dim++)
    cn_vec_push(&nest.parallel, dim);
  return unroll_nest(rewriter, op, &nest, results);
}

bool cn_expand_multi_reduction(CnRewriter *rewriter, CnOp *op, CnValue *mask, CnValueVec *results) {
  CN_CLEANUP(free_nest)
  Nest nest = {.kind = cn_vector_multi_reduction_kind(op),
               .total = cn_vector_multi_reduction_acc(op),
               .type = cn_op_type(op)};
  set_input(&nest.inputs[LHS], cn_vector_multi_reduction_source(op), 0);
  set_input(&nest.inputs[MASK], mask, 0);
  CN_FOR_EACH_ITEM (loop, nest.inputs[LHS].loops)
    if (!cn_i64s_contain(cn_vector_multi_reduction_reduction_dims(op), *loop))
      cn_vec_push(&nest.parallel, *loop);
  return unroll_nest(rewriter, op, &nest, results);
}

/* The lanes that are off take the value that changes nothing. */
bool cn_expand_masked_reduction(CnRewriter *rewriter, CnOp *op, CnValue *mask,
                                CnValueVec *results) {
  if (!has_arithmetic(rewriter, op))
    return false;
  CnValue *vector = cn_vector_reduction_vector(op);
  CnAttr *identity = cn_vector_identity(cn_vector_reduction_kind(op), cn_op_type(op));
  CnValue *idle = cn_vector_broadcast(rewriter, cn_value_type(vector),
                                      cn_arith_constant_of(rewriter, identity));
  CN_LOCAL_VEC(CnValueVec, operands);
  cn_append_values(&operands, cn_op_operands(op));
  operands.data[0] = cn_arith_select(rewriter, mask, vector, idle);
  CnAttr *slots[] = {cn_op_slot(op, 0), cn_op_slot(op, 1)};
  CnOpSpec spec = {cn_op_def(op), .operands = cn_values_of(&operands),
                   .result_types = cn_op_result_types(op), .inherent = slots};
  cn_vec_push(results, cn_op_value(cn_build(rewriter, spec)));
  return true;
}

/* Scans along the first dimension of `source`, and leaves the last slice in `running`. */
static CnValue *scan_slices(CnBuilder *builder, const CnOp *op, CnValue *source,
                            CnValue **running) {
  bool inclusive = cn_vector_scan_inclusive(op);
  CnValue *result = source;
  if (inclusive)
    *running = cn_vector_part(builder, source, CN_I64S(0));
  else if (cn_type_rank(cn_value_type(source)) == 1)
    *running = cn_vector_extract(builder, *running, CN_NO_VALUES, cn_i64s(nullptr, 0));
  for (int64_t i = 0; i < cn_type_dim(cn_value_type(source), 0); i++) {
    if (i)
      *running = cn_vector_combine(builder, cn_vector_scan_kind(op), *running,
                                   cn_vector_part(builder, source, CN_I64S(inclusive ? i : i - 1)));
    result = cn_vector_with_part(builder, result, CN_I64S(i), *running);
  }
  return result;
}

bool cn_expand_scan(CnRewriter *rewriter, CnOp *op, CnValue *mask, CnValueVec *results) {
  if (!cn_can_unroll_lanes(rewriter, op) || !has_arithmetic(rewriter, op))
    return false;
  CnValue *source = cn_vector_scan_source(op);
  CnValue *running = cn_vector_scan_initial_value(op);
  CnType *slice_type = cn_value_type(running);
  CN_LOCAL_VEC(CnI64Vec, order);
  cn_vec_push(&order, (int64_t)cn_vector_scan_reduction_dim(op));
  for (unsigned dim = 0; dim < cn_type_rank(cn_value_type(source)); dim++)
    if (dim != order.data[0])
      cn_vec_push(&order, dim);
  CnI64s dims = cn_i64s_of(&order);
  CnValue *scanned = scan_slices(rewriter, op, cn_vector_reorder(rewriter, source, dims), &running);
  cn_vec_push(results, cn_vector_place(rewriter, cn_value_type(source), scanned, dims));
  cn_vec_push(results, cn_vector_spread(rewriter, slice_type, running));
  return true;
}
