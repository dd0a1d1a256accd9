/* Lowers the vector ops that only move lanes. The dialect says where each lane of a result comes
 * from, and one routine makes shuffles of that. */
#include "conversions/to_llvm/vector.h"

#include <cairn/limits.h>

enum { POISON_LANE = -1, MAX_OPERANDS = 2 };

typedef struct Lane {
  CnValue *row; /* nullptr for poison, and once the lane is in place. */
  int32_t index;
} Lane;

typedef CN_VEC(Lane) LaneVec;
typedef CN_VEC(int32_t) MaskVec;

static int32_t length_of(const CnType *row) {
  return (int32_t)cn_type_dim(row, 0);
}

static CnValue *shuffle(CnBuilder *builder, CnValue *first, CnValue *second, const MaskVec *mask) {
  CnAttr *lanes = cn_i32_array_attr(builder->context, (CnI32s){mask->data, mask->size});
  return cn_llvm_shufflevector(builder, first, second, lanes);
}

/* Marks the lanes that come from `source` as done, and fills `mask` with where they are in it.
 * Returns how many they are. */
static size_t claim_lanes(LaneVec *lanes, const CnValue *source, MaskVec *mask) {
  size_t count = 0;
  CN_FOR_EACH_ITEM (lane, *lanes) {
    cn_vec_push(mask, lane->row == source ? lane->index : POISON_LANE);
    if (lane->row == source) {
      lane->row = nullptr;
      count++;
    }
  }
  return count;
}

static bool keeps_places(const MaskVec *mask, const CnValue *source) {
  for (size_t i = 0; i < mask->size; i++)
    if (mask->data[i] != POISON_LANE && mask->data[i] != (int32_t)i)
      return false;
  return (int32_t)mask->size == length_of(cn_value_type(source));
}

/* Adds to `row`, which may be nullptr, all that comes from the same source as the lane at `first`.
 */
static CnValue *merge_source(CnRewriter *rewriter, CnValue *row, LaneVec *lanes, size_t first) {
  Lane lane = lanes->data[first];
  CN_LOCAL_VEC(MaskVec, mask);
  if (claim_lanes(lanes, lane.row, &mask) == 1 && row)
    return cn_llvm_with_lane(rewriter, row, (int64_t)first,
                             cn_llvm_lane(rewriter, lane.row, lane.index));
  CnValue *placed =
      keeps_places(&mask, lane.row) ? lane.row : shuffle(rewriter, lane.row, lane.row, &mask);
  if (!row)
    return placed;
  for (size_t i = 0; i < mask.size; i++)
    mask.data[i] = (int32_t)(mask.data[i] == POISON_LANE ? i : i + mask.size);
  return shuffle(rewriter, row, placed, &mask);
}

typedef struct Move {
  const CnOp *op;
  CnValueVec rows[MAX_OPERANDS]; /* Of each operand, in order. */
} Move;

static void free_move(Move *move) {
  for (unsigned i = 0; i < MAX_OPERANDS; i++)
    cn_vec_free(&move->rows[i]);
}

static Lane find_lane(const Move *move, unsigned result, CnI64s position) {
  CnLaneOrigin origin = cn_lane_origin(move->op, result, position);
  if (origin.operand == CN_NO_OPERAND)
    return (Lane){};
  CnValue *const *rows = move->rows[origin.operand].data;
  int32_t length = length_of(cn_value_type(rows[0]));
  return (Lane){rows[origin.index / length], (int32_t)(origin.index % length)};
}

static CnValue *build_row(CnRewriter *rewriter, const Move *move, unsigned result, CnI64s at,
                          CnType *type) {
  size_t rank = cn_type_rank(cn_value_type(cn_op_result(move->op, result)));
  CN_LOCAL_VEC(LaneVec, lanes);
  CN_LOCAL_VEC(CnI64Vec, position);
  cn_vec_append(&position, at.data, at.size);
  cn_vec_push(&position, 0);
  for (; cn_vec_last(&position) < length_of(type); cn_vec_last(&position)++)
    cn_vec_push(&lanes, find_lane(move, result, cn_i64s(position.data, rank)));
  CnValue *row = nullptr;
  for (size_t i = 0; i < lanes.size; i++)
    if (lanes.data[i].row)
      row = merge_source(rewriter, row, &lanes, i);
  return row ? row : cn_llvm_mlir_poison(rewriter, type);
}

static CnValue *build_result(CnRewriter *rewriter, const Move *move, unsigned result) {
  CnType *vector = cn_value_type(cn_op_result(move->op, result));
  CnType *row_type = cn_llvm_convert_type(rewriter, cn_row_type(vector));
  CnValue *whole = cn_llvm_mlir_poison(rewriter, cn_llvm_convert_type(rewriter, vector));
  CN_FOR_EACH_POSITION (position, cn_row_shape(vector)) {
    CnI64s at = cn_i64s_of(&position);
    whole = cn_llvm_with_part(rewriter, whole, at, build_row(rewriter, move, result, at, row_type));
  }
  return whole;
}

static bool lower_move(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  if (!cn_can_unroll_lanes(rewriter, op))
    return false;
  CN_CLEANUP(free_move) Move move = {op};
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op)) {
    CN_FOR_EACH_POSITION (position, cn_row_shape(cn_value_type(operand))) {
      cn_vec_push(
          &move.rows[operand_index],
          cn_llvm_part(rewriter, cn_op_operand(adaptor, operand_index), cn_i64s_of(&position)));
    }
  }
  CN_LOCAL_VEC(CnValueVec, results);
  for (unsigned i = 0; i < cn_op_result_count(op); i++)
    cn_vec_push(&results, build_result(rewriter, &move, i));
  cn_replace_op(rewriter, op, cn_values_of(&results));
  return true;
}

/* The row of `type` that is `scalar` throughout. */
static CnValue *splat_row(CnRewriter *rewriter, CnType *type, CnValue *scalar) {
  CnValue *row = cn_llvm_with_lane(rewriter, cn_llvm_mlir_poison(rewriter, type), 0, scalar);
  CN_LOCAL_VEC(MaskVec, zeros);
  cn_vec_resize(&zeros, (size_t)length_of(type));
  return shuffle(rewriter, row, row, &zeros);
}

/* A scalar or a whole row is just repeated, which also works if the rows are scalable. */
static bool lower_broadcast(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *source = cn_value_type(cn_op_operand(op, 0));
  CnType *row_type = cn_row_type(cn_op_type(op));
  if (cn_is_vector(source) && source != row_type)
    return lower_move(op, adaptor, rewriter);
  CnType *type = cn_llvm_rows_type(rewriter, op);
  if (!type)
    return false;
  if (cn_type_element_count(row_type) > CN_MAX_VECTOR_ROWS)
    return cn_decline(rewriter, "a vector is too large to unroll");
  CnValue *row = cn_op_operand(adaptor, 0);
  if (!cn_is_vector(source))
    row = splat_row(rewriter, cn_llvm_convert_type(rewriter, row_type), row);
  CnValue *whole = cn_llvm_mlir_poison(rewriter, type);
  CN_FOR_EACH_POSITION (position, cn_row_shape(cn_op_type(op))) {
    whole = cn_llvm_with_part(rewriter, whole, cn_i64s_of(&position), row);
  }
  return cn_llvm_replace(rewriter, op, whole);
}

static const CnPattern patterns[] = {
    CN_CONVERSION(lower_broadcast, .root = CN_VECTOR_BROADCAST),
    CN_CONVERSION(lower_move, .root = CN_VECTOR_DEINTERLEAVE),
    CN_CONVERSION(lower_move, .root = CN_VECTOR_EXTRACT_STRIDED_SLICE),
    CN_CONVERSION(lower_move, .root = CN_VECTOR_INSERT_STRIDED_SLICE),
    CN_CONVERSION(lower_move, .root = CN_VECTOR_INTERLEAVE),
    CN_CONVERSION(lower_move, .root = CN_VECTOR_SHAPE_CAST),
    CN_CONVERSION(lower_move, .root = CN_VECTOR_SHUFFLE),
    CN_CONVERSION(lower_move, .root = CN_VECTOR_TRANSPOSE),
    CN_END_PATTERNS,
};

void cn_llvm_add_vector_move_patterns(CnPatternSet *set) {
  cn_pattern_set_add_all(set, patterns);
}
