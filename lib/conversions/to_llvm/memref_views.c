/* Lowers the memref ops that make one descriptor from another. Subviews and changes of shape by
 * reassociation are left to --expand-strided-metadata. */
#include "conversions/to_llvm/memref.h"
#include "dialects/common/slice.h"

#include <cairn/affine_map.h>

static CnType *source_type(const CnOp *op) {
  return cn_value_type(cn_op_operand(op, 0));
}

/* Appends the two pointers of the op's first operand. */
static void start_view(CnRewriter *rewriter, const CnOp *op, const CnOp *adaptor,
                       CnValueVec *scalars) {
  for (CnMemrefField field = CN_MEMREF_ALLOCATED; field <= CN_MEMREF_ALIGNED; field++)
    cn_vec_push(scalars,
                cn_llvm_get_pointer(rewriter, source_type(op), cn_op_operand(adaptor, 0), field));
}

static bool finish_view(CnRewriter *rewriter, CnOp *op, const CnValueVec *scalars) {
  return cn_llvm_replace(rewriter, op, cn_llvm_pack(rewriter, cn_values_of(scalars)));
}

static void append_list(CnRewriter *rewriter, CnIndexList list, CnValueVec *scalars) {
  size_t next = 0;
  CN_FOR_EACH_ITEM (entry, list.statics)
    cn_vec_push(scalars, *entry == CN_DYNAMIC ? cn_value_at(list.dynamics, next++)
                                              : cn_llvm_index(rewriter, *entry));
}

/* Appends row-major strides for the sizes that `scalars` ends with, which are those of `memref`. */
static void append_strides(CnRewriter *rewriter, const CnType *memref, CnValueVec *scalars) {
  CN_LOCAL_VEC(CnI64Vec, known);
  cn_row_major_strides(cn_type_shape(memref), &known);
  cn_vec_resize(scalars, scalars->size + known.size);
  CnValue **sizes = scalars->data + CN_MEMREF_SIZES;
  CnValue **strides = sizes + known.size;
  for (uint32_t dim = known.size; dim-- > 0;)
    strides[dim] = known.data[dim] == CN_DYNAMIC
                       ? cn_llvm_mul(rewriter, strides[dim + 1], sizes[dim + 1])
                       : cn_llvm_index(rewriter, known.data[dim]);
}

static bool lower_cast(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *source = cn_memref_cast_source(adaptor);
  if (cn_is_ranked(source_type(op)))
    return cn_llvm_replace(
        rewriter, op, cn_is_ranked(cn_op_type(op)) ? source : cn_llvm_erase_rank(rewriter, source));
  return cn_llvm_replace(rewriter, op,
                         cn_llvm_load(rewriter, cn_llvm_convert_type(rewriter, cn_op_type(op)),
                                      cn_llvm_get(rewriter, source, CN_UNRANKED_POINTER)));
}

static bool lower_reinterpret_cast(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnSlice slice = CN_SLICE_OF(cn_memref_reinterpret_cast, adaptor);
  CN_LOCAL_VEC(CnValueVec, scalars);
  start_view(rewriter, op, adaptor, &scalars);
  append_list(rewriter, slice.offsets, &scalars);
  append_list(rewriter, slice.sizes, &scalars);
  append_list(rewriter, slice.strides, &scalars);
  return finish_view(rewriter, op, &scalars);
}

static bool lower_view(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CN_LOCAL_VEC(CnValueVec, scalars);
  start_view(rewriter, op, adaptor, &scalars);
  cn_vec_last(&scalars) =
      cn_llvm_advance(rewriter, cn_vec_last(&scalars), cn_int_type(rewriter->context, 8),
                      cn_memref_view_byte_shift(adaptor));
  cn_vec_push(&scalars, cn_llvm_index(rewriter, 0));
  append_list(rewriter, (CnIndexList){cn_type_shape(cn_op_type(op)), cn_memref_view_sizes(adaptor)},
              &scalars);
  append_strides(rewriter, cn_op_type(op), &scalars);
  return finish_view(rewriter, op, &scalars);
}

static bool lower_transpose(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *source = cn_memref_transpose_in(adaptor);
  CnAffineExprs order = cn_affine_map_results(cn_memref_transpose_permutation(op));
  CN_LOCAL_VEC(CnValueVec, scalars);
  start_view(rewriter, op, adaptor, &scalars);
  cn_vec_push(&scalars, cn_llvm_get(rewriter, source, CN_MEMREF_OFFSET));
  for (CnMemrefField field = CN_MEMREF_SIZES; field <= CN_MEMREF_STRIDES; field++)
    CN_FOR_EACH_ITEM (dim, order)
      cn_vec_push(&scalars, cn_llvm_get_dim(rewriter, source, field, cn_affine_position(*dim)));
  return finish_view(rewriter, op, &scalars);
}

/* A descriptor of unknown rank is made on the stack */

static CnValue *make_unranked(CnRewriter *rewriter, CnValue *rank, CnType *pointer,
                              CnValues pointers, CnValue **ranked) {
  CnContext *context = rewriter->context;
  CnValue *unranked =
      cn_llvm_make_struct(rewriter, cn_llvm_unranked_type(cn_value_type(rank)), CN_VALUES(rank));
  *ranked = cn_llvm_alloca(rewriter, cn_llvm_pointer(context),
                           cn_llvm_descriptor_size(rewriter, unranked), cn_int_type(context, 8));
  cn_llvm_alloca_set_alignment(cn_value_defining_op(*ranked), CN_LLVM_POINTER_SIZE);
  CN_FOR_EACH_VALUE (value, pointers) {
    CnValue *field = cn_llvm_field_address(rewriter, *ranked, pointer, value_index);
    cn_llvm_build_store(rewriter, cn_llvm_cast_pointer(rewriter, value, pointer), field);
  }
  return cn_llvm_set(rewriter, unranked, CN_UNRANKED_POINTER, *ranked);
}

static bool cast_unranked_space(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *source = cn_memref_memory_space_cast_source(adaptor);
  CnType *pointer = cn_llvm_element_pointer(cn_op_type(op));
  CN_LOCAL_VEC(CnValueVec, pointers);
  start_view(rewriter, op, adaptor, &pointers);
  CnValue *ranked;
  CnValue *result = make_unranked(rewriter, cn_llvm_get(rewriter, source, CN_UNRANKED_RANK),
                                  pointer, cn_values_of(&pointers), &ranked);
  CnValue *to = cn_llvm_field_address(rewriter, ranked, pointer, CN_MEMREF_OFFSET);
  CnValue *from =
      cn_llvm_field_address(rewriter, cn_llvm_get(rewriter, source, CN_UNRANKED_POINTER),
                            cn_llvm_element_pointer(source_type(op)), CN_MEMREF_OFFSET);
  CnValue *size = cn_llvm_descriptor_size(rewriter, source);
  size = cn_llvm_sub(rewriter, size, cn_llvm_index(rewriter, (int64_t)2 * CN_LLVM_POINTER_SIZE));
  cn_llvm_build_intr_memcpy(rewriter, to, from, size, false);
  return cn_llvm_replace(rewriter, op, result);
}

static bool lower_memory_space_cast(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  if (!cn_is_ranked(cn_op_type(op)))
    return cast_unranked_space(op, adaptor, rewriter);
  CN_LOCAL_VEC(CnValueVec, scalars);
  cn_llvm_unpack(rewriter, cn_memref_memory_space_cast_source(adaptor), &scalars);
  for (CnMemrefField field = CN_MEMREF_ALLOCATED; field <= CN_MEMREF_ALIGNED; field++)
    scalars.data[field] = cn_llvm_cast_pointer(rewriter, scalars.data[field],
                                               cn_llvm_element_pointer(cn_op_type(op)));
  return finish_view(rewriter, op, &scalars);
}

/* Reshaping */

/* The entry at `dim` of the op's shape operand, as an index. */
static CnValue *load_size(CnRewriter *rewriter, const CnOp *op, const CnOp *adaptor, CnValue *dim) {
  CnType *shape = cn_value_type(cn_memref_reshape_shape(op));
  CnType *stored = cn_llvm_convert_type(rewriter, cn_element_type(shape));
  CnType *index = cn_llvm_index_type(rewriter);
  CnValue *size = cn_llvm_load(
      rewriter, stored,
      cn_llvm_locate(rewriter, shape, cn_memref_reshape_shape(adaptor), CN_VALUES(dim), true));
  if (stored == index)
    return size;
  return cn_type_width(stored) < cn_type_width(index) ? cn_llvm_zext(rewriter, index, size)
                                                      : cn_llvm_trunc(rewriter, index, size);
}

/* Splits the block at `op` for a loop from the last dimension to the first, which stores its size
 * at `sizes` and its stride after all those. */
static void store_dims(CnRewriter *rewriter, CnOp *op, const CnOp *adaptor, CnValue *rank,
                       CnValue *sizes) {
  CnType *index = cn_value_type(rank);
  CnValue *strides = cn_llvm_advance(rewriter, sizes, index, rank);
  CnValue *zero = cn_llvm_index(rewriter, 0);
  CnValue *one = cn_llvm_index(rewriter, 1);
  CnBlock *start = cn_llvm_split_before(rewriter, op);
  CnBlock *rest = cn_op_block(op);
  CnBlock *head = cn_build_block(rewriter, cn_block_region(rest), rest, CN_TYPES(index, index));
  CnValue *left = cn_block_argument(head, 0);
  CnValue *stride = cn_block_argument(head, 1);
  CnBlock *body = cn_build_block(rewriter, cn_block_region(rest), rest, CN_NO_TYPES);
  CnValue *dim = cn_llvm_sub(rewriter, left, one);
  CnValue *size = load_size(rewriter, op, adaptor, dim);
  cn_llvm_build_store(rewriter, size, cn_llvm_advance(rewriter, sizes, index, dim));
  cn_llvm_build_store(rewriter, stride, cn_llvm_advance(rewriter, strides, index, dim));
  cn_llvm_build_br(rewriter, CN_VALUES(dim, cn_llvm_mul(rewriter, stride, size)), head);
  cn_insert_at_end(rewriter, head);
  cn_llvm_build_cond_br(rewriter, cn_llvm_icmp(rewriter, CN_LLVM_I_CMP_PREDICATE_SGT, left, zero),
                        CN_NO_VALUES, CN_NO_VALUES, body, rest);
  cn_insert_at_end(rewriter, start);
  cn_llvm_build_br(rewriter, CN_VALUES(rank, one), head);
}

static bool reshape_to_unranked(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  if (cn_op_has_trait(cn_op_parent(op), CN_TRAIT_SINGLE_BLOCK))
    return cn_decline(rewriter, CN_NEEDS_BLOCKS);
  CnType *pointer = cn_llvm_element_pointer(cn_op_type(op));
  CnValue *rank = cn_llvm_get_dim(rewriter, cn_memref_reshape_shape(adaptor), CN_MEMREF_SIZES, 0);
  CN_LOCAL_VEC(CnValueVec, pointers);
  start_view(rewriter, op, adaptor, &pointers);
  CnValue *ranked;
  CnValue *result = make_unranked(rewriter, rank, pointer, cn_values_of(&pointers), &ranked);
  CnValue *offset = cn_llvm_field_address(rewriter, ranked, pointer, CN_MEMREF_OFFSET);
  cn_llvm_build_store(rewriter, cn_llvm_index(rewriter, 0), offset);
  store_dims(rewriter, op, adaptor, rank,
             cn_llvm_field_address(rewriter, ranked, pointer, CN_MEMREF_SIZES));
  return cn_llvm_replace(rewriter, op, result);
}

static bool lower_reshape(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  const CnType *memref = cn_op_type(op);
  if (!cn_is_ranked(memref))
    return reshape_to_unranked(op, adaptor, rewriter);
  CN_LOCAL_VEC(CnValueVec, scalars);
  start_view(rewriter, op, adaptor, &scalars);
  cn_vec_push(&scalars, cn_llvm_index(rewriter, 0));
  for (unsigned dim = 0; dim < cn_type_rank(memref); dim++)
    cn_vec_push(&scalars, cn_type_dim(memref, dim) == CN_DYNAMIC
                              ? load_size(rewriter, op, adaptor, cn_llvm_index(rewriter, dim))
                              : cn_llvm_index(rewriter, cn_type_dim(memref, dim)));
  append_strides(rewriter, memref, &scalars);
  return finish_view(rewriter, op, &scalars);
}

/* Runs the pattern's data if the result has a conversion. */
typedef struct View {
  CnConvertHook *lower;
} View;

static bool lower_any_view(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  if (!cn_llvm_convert_type(rewriter, cn_op_type(op)))
    return cn_decline(rewriter, CN_NO_LLVM_TYPE);
  return ((const View *)rewriter->pattern->data)->lower(op, adaptor, rewriter);
}

#define VIEW(function, op_class)                                                                   \
  {#function, .root = (op_class), .data = &(const View){function}, .convert = lower_any_view}

const CnPattern cn_llvm_view_patterns[] = {
    VIEW(lower_cast, CN_MEMREF_CAST),
    VIEW(lower_memory_space_cast, CN_MEMREF_MEMORY_SPACE_CAST),
    VIEW(lower_reinterpret_cast, CN_MEMREF_REINTERPRET_CAST),
    VIEW(lower_reshape, CN_MEMREF_RESHAPE),
    VIEW(lower_transpose, CN_MEMREF_TRANSPOSE),
    VIEW(lower_view, CN_MEMREF_VIEW),
    CN_END_PATTERNS,
};
