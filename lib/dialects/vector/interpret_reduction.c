/* The ops that join elements, in the interpreter. */
#include "dialects/vector/interpret.h"

/* A scalar counts as a vector of rank 0. */
static CnView as_vector(CnStep *step, const CnDatum *datum) {
  if (cn_is_vector(datum->type))
    return cn_view_clone(step, cn_datum_view(step, datum));
  CnView view = cn_view_create(step, datum->type, (CnPoint){});
  cn_view_fill(step, &view, datum);
  return view;
}

static void give_totals(CnStep *step, const CnView *totals) {
  if (cn_is_vector(step->results->type))
    cn_step_give(step, *totals);
  else
    step->results[0] = cn_view_load(step, totals, &(CnPoint){});
}

static CnDatum combine(CnStep *step, CnVectorCombiningKind kind, CnDatum lhs, CnDatum rhs) {
  if (cn_is_float(lhs.type) || cn_is_integer_or_index(lhs.type))
    return cn_combine_data(step, cn_vector_combining_op(kind, lhs.type), lhs, rhs);
  cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted on '%s'", cn_type_text(lhs.type));
  return lhs;
}

static void accumulate(CnStep *step, CnVectorCombiningKind kind, const CnView *totals,
                       const CnPoint *point, CnDatum term) {
  CnDatum total = combine(step, kind, cn_view_load(step, totals, point), term);
  cn_view_store(step, totals, point, &total);
}

/* Neither the order of the terms is specified, nor whether products are rounded. */
static void allow_rounding(CnStep *step) {
  if (cn_is_float(cn_element_type(step->results->type)))
    cn_step_allow(step, CN_LEEWAY_ROUNDING);
}

static void run_reduction(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  CnVectorCombiningKind kind = cn_vector_reduction_kind(step->op);
  bool has_total = step->operand_count > 1;
  CnDatum total = has_total ? *step->operands[1] : (CnDatum){.type = source->element};
  allow_rounding(step);
  CN_FOR_EACH_POINT (lane, step, source->sizes) {
    if (!cn_vector_lane_is_on(step, cn_vector_enclosing_mask(step), &lane))
      continue;
    CnDatum term = cn_view_load(step, source, &lane);
    total = has_total ? combine(step, kind, total, term) : term;
    has_total = true;
  }
  if (!has_total)
    cn_datum_set_attr(step, &total, cn_vector_identity(kind, total.type));
  step->results[0] = total;
}

static CnPoint without_dims(const CnPoint *point, CnI64s dims) {
  CnPoint rest = {};
  for (unsigned i = 0; i < point->rank; i++)
    if (!cn_i64s_contain(dims, i))
      rest.at[rest.rank++] = point->at[i];
  return rest;
}

static void run_multi_reduction(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  CnView totals = as_vector(step, step->operands[1]);
  allow_rounding(step);
  CN_FOR_EACH_POINT (lane, step, source->sizes) {
    CnPoint point = without_dims(&lane, cn_vector_multi_reduction_reduction_dims(step->op));
    if (cn_vector_lane_is_on(step, cn_vector_enclosing_mask(step), &lane))
      accumulate(step, cn_vector_multi_reduction_kind(step->op), &totals, &point,
                 cn_view_load(step, source, &lane));
  }
  give_totals(step, &totals);
}

/* An inclusive scan makes no use of the initial value. */
static void run_scan(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  CnView totals = as_vector(step, step->operands[1]), result = cn_blank_result(step);
  int64_t dim = cn_vector_scan_reduction_dim(step->op);
  bool inclusive = cn_vector_scan_inclusive(step->op);
  CN_FOR_EACH_POINT (lane, step, source->sizes) {
    CnPoint point = without_dims(&lane, CN_I64S(dim)), from = lane;
    from.at[dim] -= !inclusive;
    CnDatum total = cn_view_load(step, &totals, &point);
    if (lane.at[dim])
      total =
          combine(step, cn_vector_scan_kind(step->op), total, cn_view_load(step, source, &from));
    else if (inclusive)
      total = cn_view_load(step, source, &from);
    cn_view_store(step, &totals, &point, &total);
    cn_view_store(step, &result, &lane, &total);
  }
  cn_step_give(step, result);
  cn_datum_set_view(step, &step->results[1], totals);
}

static CnEvalStatus evaluate_fma(CnOp *op, const CnEval *eval) {
  const CnScalar *operands = eval->operands;
  eval->results[0].real = cn_float_fma(operands[0].real, operands[1].real, operands[2].real);
  return CN_EVAL_OK;
}

static void run_fma(CnStep *step) {
  cn_step_evaluate(step, evaluate_fma);
}

/* Products */

/* A contraction widens its factors to the type of the totals, integers by their sign. */
static CnDatum widened(CnStep *step, CnDatum factor, CnType *type) {
  if (factor.type == type)
    return factor;
  CnDatum wide = {.type = type};
  CN_LOCAL_ARENA(scratch);
  CnScalar scalar = factor.scalar;
  if (cn_is_float(type) != cn_is_float(factor.type) || cn_is_complex(type) ||
      cn_is_complex(factor.type))
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted on these types");
  if (factor.kind == CN_DATUM_POISON || !cn_step_charge(step, 1))
    return wide;
  if (cn_is_float(type))
    scalar.real =
        cn_float_convert(scalar.real, cn_type_float_format(type), CN_ROUND_NEAREST_EVEN, nullptr);
  else
    scalar.integer = cn_int_resize(&scratch, scalar.integer, cn_type_width(type), true);
  cn_datum_set_scalar(step, &wide, scalar);
  return wide;
}

/* A sum of floats is fused, as it is in compiled code. */
static void add_product(CnStep *step, CnVectorCombiningKind kind, const CnView *totals,
                        const CnPoint *point, CnDatum lhs, CnDatum rhs) {
  CnDatum total = cn_view_load(step, totals, point);
  lhs = widened(step, lhs, total.type);
  rhs = widened(step, rhs, total.type);
  if (kind == CN_VECTOR_COMBINING_KIND_ADD && cn_is_float(total.type) &&
      total.kind == CN_DATUM_SCALAR && lhs.kind == CN_DATUM_SCALAR && rhs.kind == CN_DATUM_SCALAR)
    total.scalar.real = cn_float_fma(lhs.scalar.real, rhs.scalar.real, total.scalar.real);
  else
    total = combine(step, kind, total, combine(step, CN_VECTOR_COMBINING_KIND_MUL, lhs, rhs));
  cn_view_store(step, totals, point, &total);
}

static void run_outerproduct(CnStep *step) {
  const CnView *left = cn_datum_view(step, step->operands[0]);
  CnView right = as_vector(step, step->operands[1]);
  bool has_totals = step->operand_count > 2;
  CnView totals = has_totals ? as_vector(step, step->operands[2]) : cn_blank_result(step);
  if (has_totals)
    allow_rounding(step);
  CN_FOR_EACH_POINT (lane, step, totals.sizes) {
    CnDatum lhs = cn_view_load(step, left, &lane);
    CnDatum rhs = cn_view_load(step, &right, &(CnPoint){right.sizes.rank, {lane.at[1]}});
    if (!has_totals) {
      CnDatum product = combine(step, CN_VECTOR_COMBINING_KIND_MUL, lhs, rhs);
      cn_view_store(step, &totals, &lane, &product);
    } else if (cn_vector_lane_is_on(step, cn_vector_enclosing_mask(step), &lane)) {
      add_product(step, cn_vector_outerproduct_kind(step->op), &totals, &lane, lhs, rhs);
    }
  }
  cn_step_give(step, totals);
}

static CnPoint project(const CnAttr *map, const CnPoint *counters) {
  CnPoint point = {cn_affine_map_result_count(map)};
  for (unsigned i = 0; i < point.rank; i++)
    point.at[i] = counters->at[cn_affine_position(cn_affine_map_result(map, i))];
  return point;
}

static void run_contract(CnStep *step) {
  CnAttr *const *maps = cn_array_attr_elements(cn_vector_contract_indexing_maps(step->op)).data;
  CnView left = as_vector(step, step->operands[0]), right = as_vector(step, step->operands[1]);
  CnView totals = as_vector(step, step->operands[2]);
  CnPoint extents = cn_point_of(step, cn_type_shape(cn_vector_contract_mask_type(step->op)));
  allow_rounding(step);
  CN_FOR_EACH_POINT (counters, step, extents) {
    CnPoint at[] = {project(maps[0], &counters), project(maps[1], &counters),
                    project(maps[2], &counters)};
    if (cn_vector_lane_is_on(step, cn_vector_enclosing_mask(step), &counters))
      add_product(step, cn_vector_contract_kind(step->op), &totals, &at[2],
                  cn_view_load(step, &left, &at[0]), cn_view_load(step, &right, &at[1]));
  }
  give_totals(step, &totals);
}

CnBehaviour *cn_vector_reduction_behaviour(CnVectorOp kind) {
  static CnBehaviour *const table[] = {[CN_VECTOR_OP_CONTRACT] = run_contract,
                                       [CN_VECTOR_OP_FMA] = run_fma,
                                       [CN_VECTOR_OP_MULTI_REDUCTION] = run_multi_reduction,
                                       [CN_VECTOR_OP_OUTERPRODUCT] = run_outerproduct,
                                       [CN_VECTOR_OP_REDUCTION] = run_reduction,
                                       [CN_VECTOR_OP_SCAN] = run_scan};
  return CN_BEHAVIOUR_IN(table, kind);
}
