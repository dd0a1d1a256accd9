/* The ops in the interpreter. Structured ones run through their interface alone. */
#include "dialects/common/behaviours.h"
#include "dialects/linalg/linalg.h"

#include <cairn/inliner.h>

#include <math.h>

typedef struct Operand {
  const CnView *view; /* nullptr for one that is passed as it is. */
  CnAttr *map;
  bool is_read;
} Operand;

typedef CN_VEC(Operand) OperandVec;

static CnPoint indices_at(CnStep *step, const CnAttr *map, const CnPoint *counters) {
  CnAffineExprs exprs = cn_affine_map_results(map);
  CnPoint indices;
  indices.rank = (unsigned)exprs.size;
  for (size_t i = 0; i < exprs.size; i++)
    if (cn_affine_evaluate(exprs.data[i], (CnAffineInputs){counters->rank, counters->at},
                           &indices.at[i]) != CN_AFFINE_OK)
      indices.at[i] = -1;
  return indices;
}

/* An init that is a tensor gives way to its result, a copy. */
static void gather_operands(CnStep *step, OperandVec *operands) {
  CnAttrs maps = cn_linalg_maps(step->op);
  uint32_t first_init = cn_linalg_inputs(step->op).size;
  CnDatum *result = step->results;
  for (uint32_t i = 0; i < step->operand_count; i++) {
    CnDatum *datum = step->operands[i];
    if (i >= first_init && cn_is_tensor(datum->type)) {
      cn_datum_set_view(step, result, cn_view_clone(step, cn_datum_view(step, datum)));
      datum = result++;
    }
    bool is_indexed = cn_is_tensor(datum->type) || cn_is_memref(datum->type);
    if (!is_indexed)
      cn_region_slots(step, 0)[i] = *datum;
    if (cn_affine_map_symbol_count(maps.data[i]) || (!is_indexed && i >= first_init))
      cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted");
    cn_vec_push(operands, (Operand){is_indexed ? cn_datum_view(step, datum) : nullptr, maps.data[i],
                                    cn_linalg_reads_operand(step->op, i)});
  }
}

static CnPoint extents_of(CnStep *step, const OperandVec *operands) {
  CnPoint extents = {};
  for (unsigned i = cn_linalg_loop_count(step->op); i > 0; i--)
    cn_point_push(step, &extents, -1);
  CN_FOR_EACH_ITEM (operand, *operands) {
    for (unsigned i = 0; operand->view && i < operand->view->sizes.rank; i++) {
      const CnAffineExpr *expr = cn_affine_map_result(operand->map, i);
      if (cn_affine_kind(expr) != CN_AFFINE_DIM || cn_affine_position(expr) >= extents.rank)
        continue;
      int64_t *extent = &extents.at[cn_affine_position(expr)];
      if (*extent >= 0 && *extent != operand->view->sizes.at[i])
        cn_step_stop(step, CN_STOP_UNDEFINED, "has operands that disagree on the size of loop %u",
                     cn_affine_position(expr));
      *extent = operand->view->sizes.at[i];
    }
  }
  if (cn_i64s_contain(cn_point_span(&extents), -1))
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "has a loop whose size no operand gives");
  return extents;
}

static void run_iteration(CnStep *step, const OperandVec *operands, const CnPoint *counters) {
  CnDatum *arguments = cn_region_slots(step, 0);
  for (uint32_t i = 0; i < operands->size; i++) {
    const Operand *operand = &operands->data[i];
    if (!operand->view || !operand->is_read)
      continue;
    CnPoint indices = indices_at(step, operand->map, counters);
    arguments[i] = cn_view_load(step, operand->view, &indices);
  }
  step->state = counters;
  const CnStep *exit = cn_run_region(step, 0);
  step->state = nullptr;
  for (uint32_t i = 0; exit && i < exit->operand_count; i++) {
    const Operand *init = &operands->data[operands->size - exit->operand_count + i];
    CnPoint indices = indices_at(step, init->map, counters);
    cn_view_store(step, init->view, &indices, exit->operands[i]);
  }
}

/* Nothing says in which order the iterations see each other's writes through another operand. */
static void allow_for_overlap(CnStep *step, const OperandVec *operands) {
  for (uint32_t i = cn_linalg_inputs(step->op).size; i < operands->size; i++) {
    const Operand *init = &operands->data[i];
    for (uint32_t j = 0; j < i && init->view && cn_step_charge(step, 1); j++) {
      const Operand *other = &operands->data[j];
      if (other->view && other->view->storage == init->view->storage &&
          (step->operands[i] != step->operands[j] || other->map != init->map))
        cn_step_allow(step, CN_LEEWAY_ANY);
    }
  }
}

void cn_linalg_run_structured(CnStep *step) {
  CN_LOCAL_VEC(OperandVec, operands);
  gather_operands(step, &operands);
  allow_for_overlap(step, &operands);
  CnPoint extents = extents_of(step, &operands);
  CN_FOR_EACH_POINT (counters, step, extents)
    run_iteration(step, &operands, &counters);
}

static void run_index(CnStep *step) {
  const CnPoint *counters = step->parent->state;
  step->results[0] = cn_int_datum(step->results->type, counters->at[cn_linalg_index_dim(step->op)]);
}

static void run_fill(CnStep *step) {
  CnView view = *cn_datum_view(step, step->operands[1]);
  if (step->result_count)
    view = cn_view_create(step, view.element, view.sizes);
  cn_view_fill(step, &view, step->operands[0]);
  if (step->result_count)
    cn_step_give(step, view);
}

/* Softmax */

/* Poison anywhere in a row makes all of it poison. */
static void soften_row(CnStep *step, const CnView *to, const CnView *from) {
  double greatest = -INFINITY, sum = 0;
  bool defined = true;
  enum { FIND_GREATEST, SUM, DIVIDE };
  for (int round = FIND_GREATEST; round <= DIVIDE; round++) {
    CN_FOR_EACH_POINT (point, step, from->sizes) {
      CnDatum element = cn_view_load(step, from, &point);
      defined &= element.kind == CN_DATUM_SCALAR;
      double x = defined ? cn_float_to_double(element.scalar.real) : 0;
      greatest = fmax(greatest, x);
      sum += round == SUM ? exp(x - greatest) : 0;
      if (round != DIVIDE)
        continue;
      element.scalar.real =
          cn_float_from_double(cn_type_float_format(to->element), exp(x - greatest) / sum);
      element.kind = defined ? CN_DATUM_SCALAR : CN_DATUM_POISON;
      cn_view_store(step, to, &point, &element);
    }
  }
}

static void run_softmax(CnStep *step) {
  CnView input = cn_view_clone(step, cn_datum_view(step, step->operands[0]));
  CnView output = *cn_datum_view(step, step->operands[1]);
  if (!cn_is_float(input.element) || input.element != output.element)
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted on these types");
  if (step->result_count)
    output = cn_view_create(step, output.element, output.sizes);
  int64_t dim = cn_linalg_softmax_dimension(step->op);
  CnPoint order = {};
  for (unsigned i = 0; i < input.sizes.rank; i++)
    if (i != dim)
      cn_point_push(step, &order, i);
  CnPoint rows = cn_view_pick(&input, order).sizes;
  cn_point_push(step, &order, dim);
  CnView from = cn_view_pick(&input, order), to = cn_view_pick(&output, order);
  cn_step_allow(step, CN_LEEWAY_ROUNDING);
  CN_FOR_EACH_POINT (row, step, rows) {
    CnView to_row = cn_view_part(step, &to, row), from_row = cn_view_part(step, &from, row);
    soften_row(step, &to_row, &from_row);
  }
  if (step->result_count)
    cn_step_give(step, output);
}

/* Pack and unpack */

/* The place in the plain tensor of `point` in the tiled one. Says whether it is within `sizes`. */
static bool plain_place(CnTiling tiling, const CnView *tiled, const CnPoint *point,
                        const CnPoint *sizes, CnPoint *place) {
  unsigned rank = place->rank = sizes->rank;
  for (unsigned i = 0; i < rank; i++)
    place->at[cn_linalg_outer_dim(tiling, i)] = point->at[i];
  for (size_t i = 0; i < tiling.dims.size; i++) {
    int64_t *index = &place->at[tiling.dims.data[i]];
    *index = (*index * tiled->sizes.at[rank + i]) + point->at[rank + i];
  }
  for (unsigned i = 0; i < rank; i++)
    if (place->at[i] >= sizes->at[i])
      return false;
  return true;
}

static void check_tiles(CnStep *step, CnTiling tiling, const CnView *tiled, CnPoint counts) {
  CnPoint tiles = cn_step_mixed_point(step, tiling.sizes.statics, tiling.sizes.dynamics);
  bool fits = true;
  for (unsigned i = 0; fits && i < tiles.rank; i++) {
    int64_t *count = &counts.at[tiling.dims.data[i]];
    fits = tiles.at[i] > 0 && tiles.at[i] == tiled->sizes.at[counts.rank + i] &&
           cn_affine_compute(CN_AFFINE_CEIL_DIV, *count, tiles.at[i], count) == CN_AFFINE_OK;
  }
  for (unsigned i = 0; fits && i < counts.rank; i++)
    fits = tiled->sizes.at[i] == counts.at[cn_linalg_outer_dim(tiling, i)];
  if (!fits)
    cn_step_stop(step, CN_STOP_UNDEFINED, "has tiles that do not fit its tensors");
}

static void run_relayout(CnStep *step) {
  CnTiling tiling = cn_linalg_tiling(step->op);
  bool packs = cn_linalg_is_pack(step->op);
  const CnView *plain = cn_step_view(step, tiling.plain), *tiled = cn_step_view(step, tiling.tiled);
  CnView result = cn_view_create(step, plain->element, packs ? tiled->sizes : plain->sizes);
  check_tiles(step, tiling, tiled, plain->sizes);
  CN_FOR_EACH_POINT (point, step, tiled->sizes) {
    CnPoint place;
    if (plain_place(tiling, tiled, &point, &plain->sizes, &place)) {
      CnDatum element = cn_view_load(step, packs ? plain : tiled, packs ? &place : &point);
      cn_view_store(step, &result, packs ? &point : &place, &element);
    } else if (tiling.padding) {
      cn_view_store(step, &result, &point, cn_step_slot(step, tiling.padding));
    } else if (packs) {
      cn_step_stop(step, CN_STOP_UNDEFINED, "has a partial tile, but no padding");
    }
  }
  cn_step_give(step, result);
}

/* A fill that converts nothing need not run its body for each element. */
static CnBehaviour *choose(CnOp *op) {
  if (cn_linalg_is_fill(op) &&
      cn_value_type(cn_op_operand(op, 0)) == cn_element_type(cn_value_type(cn_op_operand(op, 1))) &&
      cn_is_shaped(cn_value_type(cn_op_operand(op, 1))))
    return run_fill;
  if (cn_linalg_is_structured(op))
    return cn_linalg_run_structured;
  if (cn_linalg_is_softmax(op))
    return run_softmax;
  if (cn_linalg_is_pack(op) || cn_linalg_is_unpack(op))
    return run_relayout;
  return cn_linalg_is_index(op) ? run_index : nullptr;
}

void cn_linalg_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_allow_inlining_ops_and_regions(dialect);
  cn_attach_behaviours(dialect, &behaviours);
}
