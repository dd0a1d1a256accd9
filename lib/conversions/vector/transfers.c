/* Transfers, gathers and scatters as loads and stores of rows, or as loops over lanes. */
#include "conversions/vector/expand.h"

#include <cairn/affine_map.h>
#include <cairn/dialects/memref.h>
#include <cairn/dialects/scf_utils.h>
#include <cairn/dialects/tensor.h>

/* An access to a memref or a tensor. The dimensions of its vector are in the order of the base's,
 * as those of a mask always are, and none is a broadcast. */
typedef struct Access {
  bool writes;
  CnValue *base;
  CnValues origin;
  CnValue *vector;   /* What is written, or what a read gives where it loads nothing. */
  CnValue *mask;     /* May be nullptr. */
  CnValue *offsets;  /* Of a gather or a scatter, for each lane; otherwise nullptr. */
  CnI64Vec dims;     /* For each dimension of a transfer, that of the base, */
  CnI64Vec places;   /* that of the op's own vector, */
  CnValueVec limits; /* and the size of the base, or nullptr if it is in bounds. */
} Access;

static void free_access(Access *access) {
  cn_vec_free(&access->dims);
  cn_vec_free(&access->places);
  cn_vec_free(&access->limits);
}

/* Negative indices are out of bounds too. */
static CnValue *within(CnBuilder *builder, CnValue *index, CnValue *limit) {
  if (!limit)
    return nullptr;
  return cn_arith_cmpi(builder, CN_ARITH_CMPI_PREDICATE_ULT, index,
                       cn_vector_spread(builder, cn_value_type(index), limit));
}

/* Moves `indices` by `distance` along dimension `dim` of a transfer. Returns whether they are then
 * in bounds, or nullptr if that is known. */
static CnValue *advance(CnBuilder *builder, const Access *access, CnValueVec *indices, size_t dim,
                        CnValue *distance) {
  CnValue **index = &indices->data[access->dims.data[dim]];
  if (distance)
    *index = cn_arith_addi(builder, *index, distance);
  return within(builder, *index, access->limits.data[dim]);
}

/* The same from the origin to a constant position. */
static CnValue *locate(CnBuilder *builder, const Access *access, CnI64s position,
                       CnValueVec *indices) {
  CnValue *inside = nullptr;
  cn_append_values(indices, access->origin);
  for (size_t dim = 0; dim < position.size && !access->offsets; dim++) {
    CnValue *distance = position.data[dim] ? cn_arith_index(builder, position.data[dim]) : nullptr;
    inside = cn_vector_both(builder, inside, advance(builder, access, indices, dim, distance));
  }
  return inside;
}

/* Whole rows */

/* Which lanes of the row from `indices` on are in bounds; nullptr for all. */
static CnValue *lanes_within(CnBuilder *builder, const Access *access, CnType *row,
                             const CnValueVec *indices) {
  if (!cn_vec_last(&access->limits))
    return nullptr;
  CnType *type = cn_with_element_type(row, cn_index_type(builder->context));
  CnValue *first = cn_vector_broadcast(builder, type, cn_vec_last(indices));
  return within(builder, cn_arith_addi(builder, first, cn_vector_step(builder, type)),
                cn_vec_last(&access->limits));
}

static void access_row(CnBuilder *builder, Access *access, CnI64s position) {
  CN_LOCAL_VEC(CnValueVec, indices);
  CnType *type = cn_row_type(cn_value_type(access->vector));
  CnValue *inside = locate(builder, access, position, &indices);
  CnValue *mask = lanes_within(builder, access, type, &indices);
  if (inside)
    mask = cn_vector_both(
        builder, mask,
        cn_vector_broadcast(builder, cn_with_element_type(type, cn_value_type(inside)), inside));
  if (access->mask)
    mask = cn_vector_both(builder, mask, cn_vector_part(builder, access->mask, position));
  CnValues at = cn_values_of(&indices);
  CnValue *row =
      mask || access->writes ? cn_vector_part(builder, access->vector, position) : nullptr;
  if (access->writes && mask) {
    cn_vector_build_maskedstore(builder, access->base, at, mask, row);
  } else if (access->writes) {
    cn_vector_build_store(builder, row, access->base, at);
  } else {
    row = mask ? cn_vector_maskedload(builder, type, access->base, at, mask, row)
               : cn_vector_load(builder, type, access->base, at);
    access->vector = cn_vector_with_part(builder, access->vector, position, row);
  }
}

/* Lane by lane */

/* One element of the vector: a position that may end in the counter of a loop. */
typedef struct Lane {
  CnI64s position;
  CnValues counter;
} Lane;

static CnValue *lane_of(CnBuilder *builder, CnValue *vector, Lane lane) {
  if (!lane.position.size && cn_type_rank(cn_value_type(vector)))
    return vector;
  return cn_vector_extract(builder, vector, lane.counter, lane.position);
}

/* Where the value is that the access changes; nullptr if it changes only memory. */
static CnValue **state_of(Access *access) {
  if (!access->writes)
    return &access->vector;
  return cn_is_tensor(cn_value_type(access->base)) ? &access->base : nullptr;
}

static CnValues state_values(Access *access) {
  return cn_values(state_of(access), state_of(access) != nullptr);
}

static void move_element(CnBuilder *builder, Access *access, CnValues indices, Lane lane) {
  bool is_tensor = cn_is_tensor(cn_value_type(access->base));
  if (!access->writes) {
    CnValue *element =
        (is_tensor ? cn_tensor_extract : cn_memref_load)(builder, access->base, indices);
    access->vector =
        lane.position.size
            ? cn_vector_insert(builder, element, access->vector, lane.counter, lane.position)
            : cn_vector_spread(builder, cn_value_type(access->vector), element);
  } else if (is_tensor) {
    access->base =
        cn_tensor_insert(builder, lane_of(builder, access->vector, lane), access->base, indices);
  } else {
    cn_memref_build_store(builder, lane_of(builder, access->vector, lane), access->base, indices);
  }
}

/* Ends a region of `op` with the state, which is the result of `op` from then on. */
static void yield_state(CnBuilder *inside, Access *access, CnOp *op) {
  if (!state_of(access))
    return;
  cn_scf_build_yield(inside, state_values(access));
  *state_of(access) = cn_op_value(op);
}

static void move_element_if(CnBuilder *builder, Access *access, CnValue *condition,
                            CnValues indices, Lane lane) {
  if (!condition) {
    move_element(builder, access, indices, lane);
    return;
  }
  CnValues state = state_values(access);
  CnOp *branch = cn_scf_build_conditional(builder, cn_values_types(state), condition, false);
  if (state.size) {
    CnBuilder otherwise = cn_scf_builder_in(builder, cn_op_region(branch, 1));
    cn_scf_build_yield(&otherwise, state);
  }
  CnBuilder then = cn_scf_builder_in(builder, cn_op_region(branch, 0));
  move_element(&then, access, indices, lane);
  yield_state(&then, access, branch);
}

static void access_lane(CnBuilder *builder, Access *access, CnValue *inside, CnValueVec *indices,
                        Lane lane) {
  if (access->offsets) {
    CnValue *offset = lane_of(builder, access->offsets, lane);
    if (!cn_is_index(cn_value_type(offset)))
      offset = cn_arith_index_cast(builder, cn_index_type(builder->context), offset);
    cn_vec_last(indices) = cn_arith_addi(builder, cn_vec_last(indices), offset);
  } else {
    CnValue *counter = cn_value_at(lane.counter, 0);
    inside = cn_vector_both(builder, inside,
                            advance(builder, access, indices, access->dims.size - 1, counter));
  }
  if (access->mask)
    inside = cn_vector_both(builder, inside, lane_of(builder, access->mask, lane));
  move_element_if(builder, access, inside, cn_values_of(indices), lane);
}

static void loop_over_row(CnBuilder *builder, Access *access, CnI64s position) {
  CN_LOCAL_VEC(CnValueVec, indices);
  CN_LOCAL_VEC(CnI64Vec, lane);
  CnValue *inside = locate(builder, access, position, &indices);
  CnValue *zero = cn_arith_index(builder, 0);
  CnValue *end = cn_arith_index(builder, cn_type_dim(cn_value_type(access->vector), position.size));
  CnOp *loop = cn_scf_build_counted_loop(builder, zero, end, cn_arith_index(builder, 1),
                                         state_values(access));
  CnBuilder body = cn_scf_builder_in(builder, cn_scf_for_region(loop));
  if (state_of(access))
    *state_of(access) = cn_value_at(cn_scf_for_carried(loop), 0);
  cn_vec_append(&lane, position.data, position.size);
  cn_vec_push(&lane, CN_DYNAMIC);
  access_lane(&body, access, inside, &indices,
              (Lane){cn_i64s_of(&lane), CN_VALUES(cn_scf_for_counter(loop))});
  yield_state(&body, access, loop);
}

typedef void RowAccess(CnBuilder *builder, Access *access, CnI64s position);

static void access_rows(CnBuilder *builder, Access *access, size_t rank, RowAccess *row_access) {
  CnI64s rows = cn_i64s(cn_type_shape(cn_value_type(access->vector)).data, rank - 1);
  CN_FOR_EACH_POSITION (position, rows) {
    row_access(builder, access, cn_i64s_of(&position));
  }
}

static CnValue *only_lane(CnBuilder *builder, CnValue *mask) {
  return cn_vector_part(builder, mask, CN_I64S(0));
}

/* A transfer along no dimension. Its mask has one lane. */
static void access_element(CnBuilder *builder, Access *access) {
  CnValue *mask = access->mask ? only_lane(builder, access->mask) : nullptr;
  move_element_if(builder, access, mask, access->origin, (Lane){});
}

/* Transfers */

static void describe_transfer(const CnOp *op, Access *access) {
  CnVectorTransfer transfer = cn_vector_transfer(op);
  *access = (Access){cn_vector_is_transfer_write(op), transfer.base, transfer.indices,
                     transfer.vector, transfer.mask};
  CnAffineExprs results = cn_affine_map_results(transfer.map);
  for (unsigned dim = 0; dim < access->origin.size; dim++) {
    for (size_t place = 0; place < results.size; place++) {
      if (results.data[place] != cn_affine_dim(cn_op_context(op), dim))
        continue;
      cn_vec_push(&access->dims, dim);
      cn_vec_push(&access->places, (int64_t)place);
    }
  }
}

CnValue *cn_mask_of_read_lanes(CnBuilder *builder, const CnOp *read, CnValue *mask) {
  CN_CLEANUP(free_access) Access access = {};
  describe_transfer(read, &access);
  if (!access.places.size)
    mask = only_lane(builder, mask);
  CnType *type = cn_with_element_type(cn_op_type(read), cn_int_type(builder->context, 1));
  return cn_vector_place(builder, type, mask, cn_i64s_of(&access.places));
}

static bool is_contiguous(const Access *access) {
  return access->dims.size && cn_vec_last(&access->dims) + 1 == access->origin.size &&
         cn_holds_rows(cn_value_type(access->base));
}

static void find_limits(CnBuilder *builder, const CnOp *op, Access *access) {
  CnVectorTransfer transfer = cn_vector_transfer(op);
  bool is_tensor = cn_is_tensor(cn_value_type(access->base));
  for (size_t i = 0; i < access->dims.size; i++) {
    CnValue *limit = nullptr;
    if (!cn_vector_is_in_bounds(&transfer, (unsigned)access->places.data[i]))
      limit = (is_tensor ? cn_tensor_dim : cn_memref_dim)(
          builder, access->base, cn_arith_index(builder, access->dims.data[i]));
    cn_vec_push(&access->limits, limit);
  }
}

/* What the op writes, or its padding, in the order of the base. The dimensions of a base's own
 * vector elements stay last. */
static CnValue *starting_vector(CnBuilder *builder, const CnOp *op, Access *access, CnType *type) {
  for (unsigned dim = cn_affine_map_result_count(cn_vector_transfer(op).map);
       dim < cn_type_rank(type); dim++)
    cn_vec_push(&access->places, dim);
  if (access->writes)
    return cn_vector_reorder(builder, access->vector, cn_i64s_of(&access->places));
  CN_LOCAL_VEC(CnI64Vec, shape);
  CN_FOR_EACH_ITEM (place, access->places)
    cn_vec_push(&shape, cn_type_dim(type, *place));
  CnType *ordered = cn_vector_scalable_dims(type) ? type : cn_with_shape(type, cn_i64s_of(&shape));
  return cn_vector_spread(builder, ordered, cn_vector_transfer_read_padding(op));
}

/* Whether the trailing dimensions of `type` are just the elements of the base. */
static bool has_matching_elements(const CnOp *op, const Access *access, CnType *type) {
  CnType *element = cn_element_type(cn_value_type(access->base));
  CnI64s shape = cn_type_shape(type);
  size_t rank = cn_affine_map_result_count(cn_vector_transfer(op).map);
  return cn_element_type(element) == cn_element_type(type) &&
         cn_i64s_equal(cn_lane_shape(element), cn_i64s(shape.data + rank, shape.size - rank));
}

static bool can_transfer(CnRewriter *rewriter, const CnOp *op, const Access *access, CnType *type) {
  if (!has_matching_elements(op, access, type))
    return cn_decline(rewriter, "the elements of its vector are not those of its base");
  bool keeps_order = cn_is_minor_identity_map(cn_vector_transfer(op).map);
  return keeps_order && is_contiguous(access) ? cn_can_unroll_rows(rewriter, op)
                                              : cn_can_unroll_lanes(rewriter, op);
}

bool cn_expand_transfer(CnRewriter *rewriter, CnOp *op, CnValue *mask, CnValueVec *results) {
  CN_CLEANUP(free_access) Access access = {};
  describe_transfer(op, &access);
  CnType *type = cn_value_type(access.vector);
  if (!can_transfer(rewriter, op, &access, type))
    return false;
  access.mask = cn_vector_both(rewriter, access.mask, mask);
  find_limits(rewriter, op, &access);
  access.vector = starting_vector(rewriter, op, &access, type);
  if (access.dims.size)
    access_rows(rewriter, &access, access.dims.size,
                is_contiguous(&access) ? access_row : loop_over_row);
  else
    access_element(rewriter, &access);
  if (!access.writes)
    access.vector = cn_vector_place(rewriter, type, access.vector, cn_i64s_of(&access.places));
  cn_append_values(results, state_values(&access));
  return true;
}

bool cn_expand_contiguous_transfer(CnRewriter *rewriter, CnOp *op, CnValue *mask,
                                   CnValueVec *results) {
  CN_CLEANUP(free_access) Access access = {};
  describe_transfer(op, &access);
  if (!is_contiguous(&access))
    return cn_decline(rewriter, CN_NEEDS_LOOPS);
  return cn_expand_transfer(rewriter, op, mask, results);
}

bool cn_expand_indexed_access(CnRewriter *rewriter, CnOp *op, CnValue *mask, CnValueVec *results) {
  /* The operands are: base, origin..., offsets, mask, vector. */
  CnValues operands = cn_op_operands(op);
  Access access = {.writes = cn_vector_is_scatter(op),
                   .base = cn_value_at(operands, 0),
                   .origin = cn_values_slice(operands, 1, operands.size - 4),
                   .offsets = cn_value_at(operands, operands.size - 3),
                   .vector = cn_value_at(operands, operands.size - 1)};
  if (!access.origin.size)
    return cn_decline(rewriter, "its base has no dimension to index");
  if (!cn_can_unroll_lanes(rewriter, op))
    return false;
  access.mask = cn_vector_both(rewriter, cn_value_at(operands, operands.size - 2), mask);
  access_rows(rewriter, &access, cn_type_rank(cn_value_type(access.vector)), loop_over_row);
  cn_append_values(results, state_values(&access));
  return true;
}
