/* The ops that load and store, but for transfers. */
#include "dialects/vector/vector.h"

#include <cairn/dialects/memref_utils.h>

bool cn_has_unit_stride(const CnType *type) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset;
  return cn_is_ranked_memref(type) && cn_memref_strides(type, &strides, &offset) &&
         (!strides.size || cn_vec_last(&strides) == 1);
}

/* A vector packs its elements, and memory pads each to a power of two bytes. */
bool cn_holds_rows(const CnType *type) {
  CnType *element = cn_element_type(type);
  unsigned width = cn_is_integer_or_float(element) ? cn_type_width(element) : 0;
  return (cn_is_index(element) || (width >= 8 && !(width & (width - 1)))) &&
         cn_has_unit_stride(type);
}

static bool verify_access(CnOp *op, const CnValue *base, CnValues indices, CnType *vector) {
  CnType *memref = cn_value_type(base);
  CnType *element = cn_element_type(memref);
  bool is_single = cn_type_element_count(vector) == 1 && !cn_vector_scalable_dims(vector);
  if (!is_single && !cn_has_unit_stride(memref))
    return cn_op_error(op, "needs a stride of 1 in the last dimension of '%s'",
                       cn_type_text(memref));
  if (cn_type_rank(memref) < cn_type_rank(vector) && !cn_is_vector(element))
    return cn_op_error(op, "cannot access '%s' as '%s', which has more dimensions",
                       cn_type_text(memref), cn_type_text(vector));
  if (element != vector && element != cn_element_type(vector))
    return cn_op_error(op, "cannot access '%s' as '%s', whose elements differ",
                       cn_type_text(memref), cn_type_text(vector));
  return cn_verify_indices(op, base, indices);
}

bool cn_vector_load_verify(CnOp *op) {
  return verify_access(op, cn_vector_load_base(op), cn_vector_load_indices(op), cn_op_type(op));
}

bool cn_vector_store_verify(CnOp *op) {
  return verify_access(op, cn_vector_store_base(op), cn_vector_store_indices(op),
                       cn_value_type(cn_vector_store_value_to_store(op)));
}

/* A cast stays if it is what says that the rows are contiguous. */
bool cn_vector_fold_access(CnOp *op, CnFold *fold) {
  (void)fold;
  CnValue *base = cn_op_operand(op, cn_vector_is_store(op));
  CnOp *cast = cn_value_defining_op(base);
  CnType *source = cn_memref_is_cast(cast) ? cn_value_type(cn_memref_cast_source(cast)) : nullptr;
  return cn_has_unit_stride(source) && cn_memref_fold_casts(op, nullptr);
}

/* A masked access takes its base, its indices, any vector of distances, its mask and then the
 * vector that is stored or passed through. */

static CnValue *lanes_of(const CnOp *op) {
  return cn_op_operand(op, cn_op_operand_count(op) - 1);
}

static CnValue *mask_of(const CnOp *op) {
  return cn_op_operand(op, cn_op_operand_count(op) - 2);
}

static CnValues indices_of(const CnOp *op) {
  return cn_operand_range_values(cn_op_operand_group(op, 1));
}

static bool verify_lane_count(CnOp *op, const char *what, const CnValue *value) {
  CnType *type = cn_value_type(value);
  CnType *lanes = cn_value_type(lanes_of(op));
  return cn_i64s_equal(cn_type_shape(type), cn_type_shape(lanes)) ||
         cn_op_error(op, "needs %s with the shape of '%s', but has '%s'", what, cn_type_text(lanes),
                     cn_type_text(type));
}

bool cn_vector_verify_masked(CnOp *op) {
  CnType *base = cn_vector_operand_type(op, 0);
  CnType *lanes = cn_value_type(lanes_of(op));
  if (!cn_is_ranked(base))
    return cn_op_error(op, "needs a ranked base, but has '%s'", cn_type_text(base));
  if (cn_op_result_count(op) && !cn_vector_is_scatter(op) &&
      !cn_vector_verify_type(op, "a pass-through vector", lanes, cn_op_type(op)))
    return false;
  return cn_vector_verify_type(op, "elements", cn_element_type(lanes), cn_element_type(base)) &&
         cn_verify_indices(op, cn_op_operand(op, 0), indices_of(op)) &&
         verify_lane_count(op, "a mask", mask_of(op));
}

bool cn_vector_gather_verify(CnOp *op) {
  return cn_vector_verify_masked(op) &&
         verify_lane_count(op, "indices", cn_vector_gather_indices(op));
}

bool cn_vector_scatter_verify(CnOp *op) {
  return cn_vector_verify_masked(op) &&
         verify_lane_count(op, "indices", cn_vector_scatter_indices(op));
}

/* Whether a plain load or store would be valid in place of `op`, and reach the same elements. */
static bool can_unmask(const CnOp *op) {
  CnType *base = cn_vector_operand_type(op, 0);
  unsigned rank = cn_type_rank(cn_value_type(lanes_of(op)));
  bool is_packed = cn_vector_is_expandload(op) || cn_vector_is_compressstore(op);
  return cn_has_unit_stride(base) && rank <= cn_type_rank(base) && (rank == 1 || !is_packed);
}

/* With every lane set, a masked access is a plain one. */
static bool unmask(CnOp *op, CnRewriter *rewriter) {
  if (!cn_vector_mask_is_all(mask_of(op), true) || !can_unmask(op))
    return false;
  CnValue *base = cn_op_operand(op, 0);
  CnOp *plain = cn_op_result_count(op)
                    ? cn_vector_build_load(rewriter, cn_op_type(op), base, indices_of(op))
                    : cn_vector_build_store(rewriter, lanes_of(op), base, indices_of(op));
  cn_op_set_attr(plain, "nontemporal", cn_bool_attr(rewriter->context, false)); /* As in MLIR. */
  cn_replace_op_with_op(rewriter, op, plain);
  return true;
}

/* With no lane set, it does nothing. */
static bool drop_idle_access(CnOp *op, CnRewriter *rewriter) {
  if (!cn_vector_mask_is_all(mask_of(op), false) || cn_vector_is_masked(op))
    return false;
  CnValue *unchanged = cn_vector_is_scatter(op) ? cn_op_operand(op, 0) : lanes_of(op);
  cn_replace_op(rewriter, op, cn_values(&unchanged, cn_op_result_count(op)));
  return true;
}

/* Whether `distances` is the row 0, 1, 2 and so on. */
static bool counts_up(const CnValue *distances) {
  CnType *type = cn_value_type(distances);
  CnAttr *constant = cn_value_constant(distances);
  if (!cn_is_dense(constant) || cn_type_rank(type) != 1 || cn_vector_scalable_dims(type))
    return cn_vector_is_step(cn_value_defining_op(distances));
  for (int64_t lane = 0; lane < cn_type_dim(type, 0); lane++) {
    int64_t distance;
    if (!cn_mixed_constant(cn_mixed_attr(cn_dense_element(constant, lane)), &distance) ||
        distance != lane || (lane && cn_is_int(cn_element_type(type), 1)))
      return false;
  }
  return true;
}

/* A gather or a scatter of neighbours is a masked load or store. */
static bool access_neighbours(CnOp *op, CnRewriter *rewriter) {
  CnValue *base = cn_op_operand(op, 0);
  if (cn_vector_is_masked(op) || !cn_holds_rows(cn_value_type(base)) ||
      !counts_up(cn_op_operand(op, cn_op_operand_count(op) - 3)))
    return false;
  cn_replace_op_with_op(
      rewriter, op,
      cn_vector_is_gather(op)
          ? cn_vector_build_maskedload(rewriter, cn_op_type(op), base, indices_of(op), mask_of(op),
                                       lanes_of(op))
          : cn_vector_build_maskedstore(rewriter, base, indices_of(op), mask_of(op), lanes_of(op)));
  return true;
}

#define MASKED_PATTERNS {CN_PATTERN(drop_idle_access), CN_PATTERN(unmask), CN_END_PATTERNS}
#define INDEXED_PATTERNS                                                                           \
  {CN_PATTERN(drop_idle_access), CN_PATTERN(access_neighbours), CN_END_PATTERNS}

const CnPattern cn_vector_maskedload_patterns[] = MASKED_PATTERNS;
const CnPattern cn_vector_maskedstore_patterns[] = MASKED_PATTERNS;
const CnPattern cn_vector_expandload_patterns[] = MASKED_PATTERNS;
const CnPattern cn_vector_compressstore_patterns[] = MASKED_PATTERNS;
const CnPattern cn_vector_gather_patterns[] = INDEXED_PATTERNS;
const CnPattern cn_vector_scatter_patterns[] = INDEXED_PATTERNS;

/* type_cast */

static bool is_row_major(const CnType *memref) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  CN_LOCAL_VEC(CnI64Vec, expected);
  int64_t offset;
  cn_row_major_strides(cn_type_shape(memref), &expected);
  return cn_memref_strides(memref, &strides, &offset) && offset == 0 &&
         cn_i64s_equal(cn_i64s_of(&strides), cn_i64s_of(&expected));
}

/* Appends the sizes of a memref and of its vector elements, and returns the scalar type. */
static CnType *append_whole_shape(CnType *type, CnI64Vec *sizes) {
  for (; cn_is_ranked(type); type = cn_element_type(type))
    cn_vec_append(sizes, cn_type_shape(type).data, cn_type_rank(type));
  return type;
}

bool cn_vector_type_cast_verify(CnOp *op) {
  CnType *source = cn_vector_operand_type(op, 0);
  CnType *result = cn_op_type(op);
  if (!is_row_major(source) || !cn_memref_has_identity_layout(result))
    return cn_op_error(op, "needs memrefs with the identity layout");
  if (cn_memref_memory_space(source) != cn_memref_memory_space(result))
    return cn_op_error(op, "cannot change the memory space");
  CN_LOCAL_VEC(CnI64Vec, before);
  CN_LOCAL_VEC(CnI64Vec, after);
  return (append_whole_shape(source, &before) == append_whole_shape(result, &after) &&
          cn_i64s_equal(cn_i64s_of(&before), cn_i64s_of(&after))) ||
         cn_op_error(op, "cannot view '%s' as '%s': the scalars or the joined shapes differ",
                     cn_type_text(source), cn_type_text(result));
}

static CnValue *viewed_memref(CnOp *op) {
  return cn_vector_type_cast_memref(op);
}

const CnViewLikeMethods cn_vector_type_cast_view = {viewed_memref};
