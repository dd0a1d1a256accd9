/* The ops that read and write memrefs and tensors, in the interpreter. */
#include "dialects/vector/interpret.h"

static const CnPoint only_point;

static void run_load(CnStep *step) {
  cn_load_vector(step, cn_datum_view(step, step->operands[0]), cn_trailing_indices(step, 1));
}

static void run_store(CnStep *step) {
  cn_store_vector(step, cn_datum_view(step, step->operands[1]), cn_trailing_indices(step, 2),
                  step->operands[0]);
}

static void run_type_cast(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  CnType *type = step->results->type;
  CnView view =
      cn_view_retype(source, cn_element_type(type), cn_point_of(step, cn_type_shape(type)));
  view.base = (int64_t)((uint64_t)view.base + ((uint64_t)source->offset * source->element_size));
  cn_step_give(step, view);
}

/* Lane by lane. The operands are the base, its indices, any vector of more, the mask, and the
 * vector that is stored or passed through. */

typedef struct Lanes {
  CnView base;
  CnPoint start;
  const CnView *offsets; /* Of a gather or a scatter. */
  bool is_compact;       /* The lanes that are on have adjacent elements. */
  int64_t moved;
} Lanes;

static CnView lane_element(CnStep *step, Lanes *lanes, const CnPoint *lane) {
  if (lanes->offsets) {
    CnDatum offset = cn_view_load(step, lanes->offsets, lane);
    return cn_view_beyond(step, &lanes->base, lanes->start, cn_datum_int(step, &offset));
  }
  if (lanes->is_compact)
    return cn_view_beyond(step, &lanes->base, lanes->start, lanes->moved++);
  CnPoint point = lanes->start;
  for (unsigned i = 2; i <= lane->rank && i <= point.rank; i++)
    point.at[point.rank - i] =
        (int64_t)((uint64_t)point.at[point.rank - i] + (uint64_t)lane->at[lane->rank - i]);
  return cn_view_beyond(step, &lanes->base, point, lane->rank ? lane->at[lane->rank - 1] : 0);
}

static Lanes lanes_of(CnStep *step) {
  CnOp *op = step->op;
  Lanes lanes = {*cn_datum_view(step, step->operands[0]),
                 .is_compact = cn_vector_is_expandload(op) || cn_vector_is_compressstore(op)};
  lanes.start = cn_step_point(step, cn_values_slice(cn_op_operands(op), 1, lanes.base.sizes.rank));
  if (cn_vector_is_gather(op) || cn_vector_is_scatter(op))
    lanes.offsets = cn_datum_view(step, step->operands[step->operand_count - 3]);
  if (cn_is_vector(lanes.base.element))
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted on elements that are vectors");
  return lanes;
}

static void run_lanes(CnStep *step) {
  Lanes lanes = lanes_of(step);
  const CnView *mask = cn_datum_view(step, step->operands[step->operand_count - 2]);
  CnView vector = *cn_datum_view(step, step->operands[step->operand_count - 1]);
  bool reads = step->result_count && cn_is_vector(step->results->type);
  CnView *written = reads ? &vector : &lanes.base;
  if (step->result_count)
    *written = cn_view_clone(step, written);
  CN_FOR_EACH_POINT (lane, step, vector.sizes) {
    if (!cn_vector_lane_is_on(step, cn_vector_enclosing_mask(step), &lane) ||
        !cn_vector_lane_is_on(step, mask, &lane))
      continue;
    CnView place = lane_element(step, &lanes, &lane);
    CnDatum element = cn_view_load(step, reads ? &place : &vector, reads ? &only_point : &lane);
    cn_view_store(step, reads ? &vector : &place, reads ? &lane : &only_point, &element);
  }
  if (step->result_count)
    cn_step_give(step, *written);
}

/* Transfers */

typedef struct Transfer {
  CnVectorTransfer parts;
  CnView base;
  CnPoint start;
  const CnView *mask;
  CnPoint lanes; /* By dimension of the base: the vector's dimension that runs along it, or -1. */
} Transfer;

static Transfer transfer_of(CnStep *step) {
  CnVectorTransfer parts = cn_vector_transfer(step->op);
  Transfer transfer = {parts, *cn_step_view(step, parts.base), cn_step_point(step, parts.indices),
                       parts.mask ? cn_step_view(step, parts.mask)
                                  : cn_vector_enclosing_mask(step)};
  transfer.lanes = cn_point_filled(transfer.start.rank, -1);
  CnAffineExprs exprs = cn_affine_map_results(parts.map);
  for (size_t i = 0; i < exprs.size; i++)
    if (cn_affine_kind(exprs.data[i]) == CN_AFFINE_DIM)
      transfer.lanes.at[cn_affine_position(exprs.data[i])] = (int64_t)i;
  if (transfer.base.element != cn_element_type(cn_value_type(parts.vector)))
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted where it converts elements");
  return transfer;
}

typedef enum LaneKind { TRANSFERRED, MASKED_OFF, PAST_THE_END } LaneKind;

/* Stores the place of `lane` in the base. */
static LaneKind find_place(CnStep *step, const Transfer *transfer, const CnPoint *lane,
                           CnPoint *place) {
  CnPoint bit = {};
  bool inside = true;
  *place = transfer->start;
  for (unsigned i = 0; i < place->rank; i++) {
    int64_t dim = transfer->lanes.at[i];
    if (dim < 0)
      continue;
    bit.at[bit.rank++] = lane->at[dim];
    if (!cn_checked_add(place->at[i], lane->at[dim], &place->at[i]) || transfer->start.at[i] < 0)
      cn_step_stop(step, CN_STOP_UNDEFINED, "starts out of bounds");
    inside &= place->at[i] < transfer->base.sizes.at[i] ||
              cn_vector_is_in_bounds(&transfer->parts, (unsigned)dim);
  }
  if (!cn_vector_lane_is_on(step, transfer->mask, &bit))
    return MASKED_OFF;
  return inside ? TRANSFERRED : PAST_THE_END;
}

static void run_transfer_read(CnStep *step) {
  Transfer transfer = transfer_of(step);
  const CnDatum *padding = cn_step_slot(step, cn_vector_transfer_read_padding(step->op));
  CnValue *passthru =
      cn_vector_is_masked(step->op) ? cn_vector_mask_passthru(step->parent->op) : nullptr;
  CnView vector = cn_blank_result(step);
  CN_FOR_EACH_POINT (lane, step, vector.sizes) {
    CnPoint place;
    LaneKind kind = find_place(step, &transfer, &lane, &place);
    CnDatum element = kind == TRANSFERRED ? cn_view_load(step, &transfer.base, &place) : *padding;
    if (kind == MASKED_OFF && passthru)
      element = cn_view_load(step, cn_step_view(step, passthru), &lane);
    cn_view_store(step, &vector, &lane, &element);
  }
  cn_step_give(step, vector);
}

static void run_transfer_write(CnStep *step) {
  Transfer transfer = transfer_of(step);
  const CnView *vector = cn_datum_view(step, step->operands[0]);
  if (step->result_count)
    transfer.base = cn_view_clone(step, &transfer.base);
  CN_FOR_EACH_POINT (lane, step, vector->sizes) {
    CnPoint place;
    CnDatum element = cn_view_load(step, vector, &lane);
    if (find_place(step, &transfer, &lane, &place) == TRANSFERRED)
      cn_view_store(step, &transfer.base, &place, &element);
  }
  if (step->result_count)
    cn_step_give(step, transfer.base);
}

CnBehaviour *cn_vector_access_behaviour(CnVectorOp kind) {
  static CnBehaviour *const table[] = {[CN_VECTOR_OP_COMPRESSSTORE] = run_lanes,
                                       [CN_VECTOR_OP_EXPANDLOAD] = run_lanes,
                                       [CN_VECTOR_OP_GATHER] = run_lanes,
                                       [CN_VECTOR_OP_LOAD] = run_load,
                                       [CN_VECTOR_OP_MASKEDLOAD] = run_lanes,
                                       [CN_VECTOR_OP_MASKEDSTORE] = run_lanes,
                                       [CN_VECTOR_OP_SCATTER] = run_lanes,
                                       [CN_VECTOR_OP_STORE] = run_store,
                                       [CN_VECTOR_OP_TRANSFER_READ] = run_transfer_read,
                                       [CN_VECTOR_OP_TRANSFER_WRITE] = run_transfer_write,
                                       [CN_VECTOR_OP_TYPE_CAST] = run_type_cast};
  return CN_BEHAVIOUR_IN(table, kind);
}
