/* The ops that make masks and move elements, in the interpreter. */
#include "dialects/vector/interpret.h"

#include <cairn/inliner.h>

static const CnView *operand_view(CnStep *step, unsigned index) {
  return cn_datum_view(step, step->operands[index]);
}

/* Masks */

const CnView *cn_vector_enclosing_mask(const CnStep *step) {
  return step->parent && cn_vector_is_mask(step->parent->op) ? step->parent->state : nullptr;
}

bool cn_vector_lane_is_on(CnStep *step, const CnView *mask, const CnPoint *point) {
  if (!mask)
    return true;
  CnDatum bit = cn_view_load(step, mask, point);
  return cn_datum_int(step, &bit);
}

static void give_mask(CnStep *step, CnPoint bounds) {
  CnView mask = cn_blank_result(step);
  CN_FOR_EACH_POINT (point, step, mask.sizes) {
    bool is_on = true;
    for (unsigned i = 0; i < bounds.rank; i++)
      is_on &= point.at[i] < bounds.at[i];
    CnDatum bit = cn_int_datum(mask.element, is_on);
    cn_view_store(step, &mask, &point, &bit);
  }
  cn_step_give(step, mask);
}

static void run_constant_mask(CnStep *step) {
  give_mask(step, cn_point_of(step, cn_vector_constant_mask_mask_dim_sizes(step->op)));
}

static void run_create_mask(CnStep *step) {
  give_mask(step, cn_trailing_indices(step, 0));
}

/* A transfer permutes its mask, and so passes lanes through by itself. */
static void run_mask(CnStep *step) {
  const CnView *mask = operand_view(step, 0);
  step->state = mask;
  cn_run_for_results(step, 0);
  if (!cn_vector_mask_passthru(step->op) ||
      cn_vector_is_transfer_read(cn_vector_masked_op(step->op)) || !cn_step_charge(step, 1))
    return;
  CnView result = cn_view_clone(step, cn_datum_view(step, step->results));
  if (!cn_i64s_equal(cn_point_span(&mask->sizes), cn_point_span(&result.sizes)))
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "has a mask whose lanes are not those of its result");
  CN_FOR_EACH_POINT (point, step, result.sizes) {
    CnDatum element = cn_view_load(step, operand_view(step, 1), &point);
    if (!cn_vector_lane_is_on(step, mask, &point))
      cn_view_store(step, &result, &point, &element);
  }
  cn_step_give(step, result);
}

/* New vectors */

static void run_broadcast(CnStep *step) {
  CnView result = cn_blank_result(step);
  if (!cn_is_vector(step->operands[0]->type)) {
    cn_view_fill(step, &result, step->operands[0]);
  } else {
    const CnView *source = operand_view(step, 0);
    CnView stretched = *source;
    stretched.sizes = result.sizes;
    stretched.strides = cn_point_filled(result.sizes.rank, 0);
    for (unsigned i = 0, added = result.sizes.rank - source->sizes.rank; i < source->sizes.rank;
         i++)
      stretched.strides.at[added + i] = source->sizes.at[i] == 1 ? 0 : source->strides.at[i];
    cn_view_copy(step, &result, &stretched);
  }
  cn_step_give(step, result);
}

static void run_step(CnStep *step) {
  CnView result = cn_blank_result(step);
  CN_FOR_EACH_POINT (point, step, result.sizes) {
    CnDatum number = cn_int_datum(result.element, point.at[0]);
    cn_view_store(step, &result, &point, &number);
  }
  cn_step_give(step, result);
}

static void run_vscale(CnStep *step) {
  step->results[0] = cn_int_datum(step->results->type, 1);
}

static void run_to_elements(CnStep *step) {
  const CnView *source = operand_view(step, 0);
  CnDatum *next = step->results;
  CN_FOR_EACH_POINT (point, step, source->sizes)
    *next++ = cn_view_load(step, source, &point);
}

/* Positions and slices */

/* Whether the position of an extract or an insert is in `whole`; outside, the result is poison. */
static bool read_position(CnStep *step, const CnView *whole, CnPoint *point) {
  CnIndexList position = cn_vector_position(step->op);
  *point = cn_step_mixed_point(step, position.statics, position.dynamics);
  for (unsigned i = 0; i < point->rank; i++) {
    if ((uint64_t)point->at[i] < (uint64_t)whole->sizes.at[i])
      continue;
    step->results->kind = CN_DATUM_POISON;
    if (cn_is_vector(step->results->type))
      cn_step_give(step, cn_blank_result(step));
    return false;
  }
  return true;
}

static void run_extract(CnStep *step) {
  const CnView *source = operand_view(step, 0);
  CnPoint point;
  if (!read_position(step, source, &point))
    return;
  CnView part = cn_view_part(step, source, point);
  CnType *type = step->results->type;
  if (cn_is_vector(type))
    cn_step_give(step, cn_view_reshape(step, &part, cn_point_of(step, cn_type_shape(type))));
  else
    step->results[0] = cn_view_load(step, &part, &(CnPoint){part.sizes.rank});
}

static void run_insert(CnStep *step) {
  CnView result = cn_view_clone(step, operand_view(step, 1));
  CnPoint point;
  if (!read_position(step, &result, &point))
    return;
  CnView part = cn_view_part(step, &result, point);
  if (cn_is_vector(step->operands[0]->type)) {
    CnView source = cn_view_reshape(step, operand_view(step, 0), part.sizes);
    cn_view_copy(step, &part, &source);
  } else {
    cn_view_store(step, &part, &(CnPoint){part.sizes.rank}, step->operands[0]);
  }
  cn_step_give(step, result);
}

/* The box at the leading `offsets` of `whole` whose last dimensions are `sizes`. */
static CnView box_at(CnStep *step, const CnView *whole, CnI64s offsets, const CnPoint *sizes) {
  unsigned rank = whole->sizes.rank;
  CnPoint start = cn_point_of(step, offsets), extents = cn_point_filled(rank, 1);
  start.rank = rank;
  for (unsigned i = 0; i < sizes->rank; i++)
    extents.at[rank - sizes->rank + i] = sizes->at[i];
  return cn_view_box(step, whole, start, extents);
}

static void extract_box(CnStep *step, CnI64s offsets) {
  CnPoint sizes = cn_point_of(step, cn_type_shape(step->results->type));
  cn_step_give(step, box_at(step, operand_view(step, 0), offsets, &sizes));
}

static void insert_box(CnStep *step, CnI64s offsets) {
  CnView result = cn_view_clone(step, operand_view(step, 1));
  CnView box = box_at(step, &result, offsets, &operand_view(step, 0)->sizes);
  CnView source = cn_view_reshape(step, operand_view(step, 0), box.sizes);
  cn_view_copy(step, &box, &source);
  cn_step_give(step, result);
}

static void run_extract_strided_slice(CnStep *step) {
  CN_LOCAL_INTS(offsets, cn_vector_extract_strided_slice_offsets(step->op));
  extract_box(step, cn_i64s_of(&offsets));
}

static void run_insert_strided_slice(CnStep *step) {
  CN_LOCAL_INTS(offsets, cn_vector_insert_strided_slice_offsets(step->op));
  insert_box(step, cn_i64s_of(&offsets));
}

static void run_scalable_extract(CnStep *step) {
  extract_box(step, CN_I64S(cn_vector_scalable_extract_pos(step->op)));
}

static void run_scalable_insert(CnStep *step) {
  insert_box(step, CN_I64S(cn_vector_scalable_insert_pos(step->op)));
}

/* Rearranging */

/* A vector of rank 0 counts as one of one element. */
static CnView with_a_dimension(CnStep *step, const CnView *view) {
  return view->sizes.rank ? *view : cn_view_reshape(step, view, cn_point_filled(1, 1));
}

static void run_shuffle(CnStep *step) {
  CnView first = with_a_dimension(step, operand_view(step, 0));
  CnView second = with_a_dimension(step, operand_view(step, 1));
  CnView result = cn_blank_result(step);
  CnI64s mask = cn_vector_shuffle_mask(step->op);
  for (size_t i = 0; i < mask.size && cn_step_charge(step, 1); i++) {
    int64_t index = mask.data[i], split = first.sizes.at[0];
    if (index == CN_VECTOR_POISON_INDEX)
      continue;
    CnView from = index < split ? cn_view_part(step, &first, cn_point_filled(1, index))
                                : cn_view_part(step, &second, cn_point_filled(1, index - split));
    CnView to = cn_view_part(step, &result, cn_point_filled(1, (int64_t)i));
    cn_view_copy(step, &to, &from);
  }
  cn_step_give(step, result);
}

/* Every other element of each row, from `first` on. */
static CnView every_other(CnStep *step, const CnView *view, int64_t first) {
  unsigned last = view->sizes.rank - 1;
  CnPoint offsets = cn_point_filled(last + 1, 0), strides = cn_point_filled(last + 1, 1);
  CnPoint sizes = view->sizes;
  offsets.at[last] = first;
  sizes.at[last] /= 2;
  strides.at[last] = 2;
  return cn_view_slice(step, view, offsets, sizes, strides);
}

static void run_interleave(CnStep *step) {
  CnView result = cn_blank_result(step);
  for (unsigned i = 0; i < 2; i++) {
    CnView to = every_other(step, &result, i), from = with_a_dimension(step, operand_view(step, i));
    cn_view_copy(step, &to, &from);
  }
  cn_step_give(step, result);
}

static void run_deinterleave(CnStep *step) {
  for (unsigned i = 0; i < 2; i++)
    cn_datum_set_view(step, &step->results[i], every_other(step, operand_view(step, 0), i));
}

static void run_shape_cast(CnStep *step) {
  CnPoint sizes = cn_point_of(step, cn_type_shape(step->results->type));
  cn_step_give(step, cn_view_reshape(step, operand_view(step, 0), sizes));
}

static void run_transpose(CnStep *step) {
  CnPoint dims = cn_point_of(step, cn_vector_transpose_permutation(step->op));
  cn_step_give(step, cn_view_pick(operand_view(step, 0), dims));
}

/* The `width` bits of the flat `source` from `first` on, as an integer that may be poison. */
static bool read_bits(CnStep *step, const CnView *source, uint64_t first, CnArena *scratch,
                      CnInt *bits) {
  unsigned width = cn_type_width(source->element);
  for (uint64_t at = first - (first % width); at < first + bits->width; at += width) {
    CnDatum element = cn_view_load(step, source, &(CnPoint){1, {(int64_t)(at / width)}});
    if (element.kind == CN_DATUM_POISON || !cn_step_charge(step, 1))
      return false;
    bool is_float = cn_is_float(element.type);
    if (is_float && cn_float_is_nan(element.scalar.real))
      cn_step_allow(step, CN_LEEWAY_ANY);
    CnInt piece =
        is_float ? cn_float_to_bits(scratch, element.scalar.real) : element.scalar.integer;
    piece = cn_int_lshr(scratch, piece, at < first ? first - at : 0);
    piece = cn_int_resize(scratch, piece, bits->width, false);
    *bits = cn_int_or(scratch, *bits, cn_int_shl(scratch, piece, at < first ? 0 : at - first));
  }
  return true;
}

static void run_bitcast(CnStep *step) {
  const CnView *shaped = operand_view(step, 0);
  CnView source = cn_view_reshape(
      step, shaped, cn_point_filled(1, cn_shape_product(cn_point_span(&shaped->sizes))));
  CnView result = cn_blank_result(step);
  uint64_t first = 0;
  CN_FOR_EACH_POINT (point, step, result.sizes) {
    CN_LOCAL_ARENA(scratch);
    CnScalar scalar = {cn_int_zero(&scratch, cn_type_width(result.element))};
    CnDatum element = {.type = result.element};
    bool defined =
        !scalar.integer.width || read_bits(step, &source, first, &scratch, &scalar.integer);
    first += scalar.integer.width;
    if (cn_is_float(result.element))
      scalar.real = cn_float_from_bits(cn_type_float_format(result.element), scalar.integer);
    if (defined)
      cn_datum_set_scalar(step, &element, scalar);
    cn_view_store(step, &result, &point, &element);
  }
  cn_step_give(step, result);
}

static CnBehaviour *choose(CnOp *op) {
  static CnBehaviour *const table[] = {
      [CN_VECTOR_OP_BITCAST] = run_bitcast,
      [CN_VECTOR_OP_BROADCAST] = run_broadcast,
      [CN_VECTOR_OP_CONSTANT_MASK] = run_constant_mask,
      [CN_VECTOR_OP_CREATE_MASK] = run_create_mask,
      [CN_VECTOR_OP_DEINTERLEAVE] = run_deinterleave,
      [CN_VECTOR_OP_EXTRACT] = run_extract,
      [CN_VECTOR_OP_EXTRACT_STRIDED_SLICE] = run_extract_strided_slice,
      [CN_VECTOR_OP_FROM_ELEMENTS] = cn_run_from_elements,
      [CN_VECTOR_OP_INSERT] = run_insert,
      [CN_VECTOR_OP_INSERT_STRIDED_SLICE] = run_insert_strided_slice,
      [CN_VECTOR_OP_INTERLEAVE] = run_interleave,
      [CN_VECTOR_OP_MASK] = run_mask,
      [CN_VECTOR_OP_PRINT] = cn_vector_run_print,
      [CN_VECTOR_OP_SCALABLE_EXTRACT] = run_scalable_extract,
      [CN_VECTOR_OP_SCALABLE_INSERT] = run_scalable_insert,
      [CN_VECTOR_OP_SHAPE_CAST] = run_shape_cast,
      [CN_VECTOR_OP_SHUFFLE] = run_shuffle,
      [CN_VECTOR_OP_STEP] = run_step,
      [CN_VECTOR_OP_TO_ELEMENTS] = run_to_elements,
      [CN_VECTOR_OP_TRANSPOSE] = run_transpose,
      [CN_VECTOR_OP_VSCALE] = run_vscale};
  CnVectorOp kind = cn_vector_op_kind(op);
  CnBehaviour *run = CN_BEHAVIOUR_IN(table, kind);
  run = run ? run : cn_vector_access_behaviour(kind);
  return run ? run : cn_vector_reduction_behaviour(kind);
}

void cn_vector_initialize(CnDialect *dialect) {
  static const CnInterpretMethods behaviours = {.choose = choose};
  cn_allow_inlining_ops(dialect);
  cn_attach_behaviours(dialect, &behaviours);
}
