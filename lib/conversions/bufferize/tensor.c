/* BufferizableOpInterface for the ops of the tensor dialect. */
#include "dialects/tensor/tensor.h"
#include "conversions/bufferize/program.h"
#include "dialects/common/reshape.h"
#include "dialects/linalg/linalg.h"
#include "dialects/memref/memref.h"

#include <cairn/dialects/builtin.h>
#include <cairn/dialects/scf_utils.h>

static CnValues operands_from(const CnOp *op, unsigned first) {
  return cn_values_drop(cn_op_operands(op), first);
}

/* Elements and sizes */

static bool bufferize_dim(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  return replace_with_buffer(bufferizer, op,
                             cn_memref_dim(rewriter, cn_op_operand(op, 0), cn_op_operand(op, 1)));
}

static bool bufferize_rank(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  return replace_with_buffer(bufferizer, op, cn_memref_rank(rewriter, cn_op_operand(op, 0)));
}

static bool bufferize_extract(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  return replace_with_buffer(bufferizer, op,
                             cn_memref_load(rewriter, cn_op_operand(op, 0), operands_from(op, 1)));
}

static bool bufferize_insert(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  cn_memref_build_store(rewriter, cn_op_operand(op, 0), cn_op_operand(op, 1), operands_from(op, 2));
  return replace_with_buffer(bufferizer, op, cn_op_operand(op, 1));
}

/* Views of all elements */

static CnTensorAccess view_access(CnOp *op, unsigned operand) {
  return operand ? (CnTensorAccess){.reads = true}
                 : (CnTensorAccess){cn_op_value(op), .kind = CN_ALIAS_WHOLE};
}

static bool bufferize_cast(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnType *from = cn_memref_source_type(op), *to = cn_op_type(op);
  CnAttr *space = cn_memref_memory_space(from);
  CnType *type =
      cn_is_ranked(from) && cn_is_ranked(to)
          ? cn_memref_type(cn_type_shape(to), cn_element_type(to), cn_memref_layout(from), space)
          : cn_bufferize_type(to, true, space);
  return replace_with_buffer(bufferizer, op,
                             cn_memref_cast_if_needed(rewriter, cn_op_operand(op, 0), type));
}

/* The operand if it has the default layout, otherwise a copy. */
static CnValue *contiguous_operand(CnBufferizer *bufferizer, const CnOp *op, unsigned index) {
  CnValue *buffer = cn_op_operand(op, index);
  CnType *type = cn_value_type(buffer);
  return cn_is_ranked(type) && !cn_memref_layout(type) ? buffer
                                                       : cn_copy_buffer(bufferizer, buffer);
}

static bool bufferize_reshape(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *source = contiguous_operand(bufferizer, op, 0);
  CnValue *shape = contiguous_operand(bufferizer, op, 1);
  CnType *type =
      cn_bufferize_type(cn_op_type(op), false, cn_memref_memory_space(cn_value_type(source)));
  return replace_with_buffer(bufferizer, op, cn_memref_reshape(rewriter, type, source, shape));
}

static bool bufferize_expand(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnType *type =
      cn_memref_expanded_type(op, cn_memref_source_type(op), cn_type_shape(cn_op_type(op)));
  return replace_with_buffer(
      bufferizer, op,
      cn_memref_expand_shape(rewriter, type, cn_op_operand(op, 0),
                             cn_tensor_expand_shape_reassociation(op), operands_from(op, 1),
                             cn_tensor_expand_shape_static_output_shape(op)));
}

/* Whether the type shows that no group of the collapse `op` has gaps in its source. */
static bool is_surely_collapsible(const CnOp *op) {
  CnType *source = cn_memref_source_type(op);
  CN_LOCAL_LAYOUT(layout);
  if (!cn_memref_read_layout(source, &layout))
    return false;
  for (unsigned i = 0; i < cn_reshape_group_count(op); i++) {
    CnDimGroup group = cn_reshape_group(op, i);
    int64_t expected = 0; /* Until a dimension may be longer than 1. */
    for (unsigned dim = group.end; dim-- > group.first;) {
      int64_t size = cn_type_dim(source, dim), stride = layout.strides.data[dim];
      if (size == 1)
        continue;
      if (expected && (expected == CN_DYNAMIC || expected != stride))
        return false;
      expected = size && stride ? cn_memref_multiply(stride, size) : CN_DYNAMIC;
    }
  }
  return true;
}

static bool bufferize_collapse(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *source =
      is_surely_collapsible(op) ? cn_op_operand(op, 0) : contiguous_operand(bufferizer, op, 0);
  CnType *type = cn_memref_collapsed_type(op, cn_value_type(source), cn_type_shape(cn_op_type(op)));
  return replace_with_buffer(
      bufferizer, op,
      cn_memref_collapse_shape(rewriter, type, source, cn_tensor_collapse_shape_reassociation(op)));
}

/* Slices */

/* `slice` of `buffer` with the dimensions of `shape`; nullptr after an error at `op`. */
static CnValue *build_subview(CnBuilder *builder, CnOp *op, CnValue *buffer, CnSlice slice,
                              CnI64s shape) {
  CnType *type = cn_memref_subview_type(cn_value_type(buffer), slice, shape);
  if (type)
    return cn_memref_subview(builder, type, buffer, CN_SLICE_ARGUMENTS(slice));
  cn_op_error(op, "cannot take a slice of '%s', which is not strided",
              cn_type_text(cn_value_type(buffer)));
  return nullptr;
}

/* Copies `source` to `slice` of `dest`, unless it lies there already. */
static bool copy_to_slice(CnBuilder *builder, CnOp *op, CnValue *source, CnValue *dest,
                          CnSlice slice) {
  CnOp *view = cn_value_defining_op(source);
  if (cn_memref_is_subview(view) && cn_memref_subview_source(view) == dest &&
      cn_slices_equal(CN_SLICE_OF(cn_memref_subview, view), slice))
    return true;
  CnValue *part = build_subview(builder, op, dest, slice, cn_type_shape(cn_value_type(source)));
  if (part)
    cn_memref_build_copy(builder, source, part);
  return part;
}

static CnTensorAccess extract_slice_access(CnOp *op, unsigned operand) {
  return (CnTensorAccess){cn_op_value(op), .kind = CN_ALIAS_PART};
}

static bool bufferize_extract_slice(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *view = build_subview(rewriter, op, cn_op_operand(op, 0), cn_tensor_slice(op),
                                cn_type_shape(cn_op_type(op)));
  return view && replace_with_buffer(bufferizer, op, view);
}

static bool replaces_slice(CnOp *op, CnOp *view) {
  return cn_tensor_is_extract_slice(view) &&
         cn_slices_equal(cn_tensor_slice(op), cn_tensor_slice(view));
}

static CnTensorAccess insert_slice_access(CnOp *op, unsigned operand) {
  CnTensorAccess access = cn_bufferize_default_access(op, operand);
  access.reads =
      !access.writes || !cn_slice_is_whole(cn_tensor_slice(op), cn_type_shape(cn_op_type(op)));
  return access;
}

static bool bufferize_insert_slice(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *dest = cn_op_operand(op, 1);
  return copy_to_slice(rewriter, op, cn_op_operand(op, 0), dest, cn_tensor_slice(op)) &&
         replace_with_buffer(bufferizer, op, dest);
}

static CnTensorAccess parallel_insert_access(CnOp *op, unsigned operand) {
  return (CnTensorAccess){.reads = true, .writes = operand, .in_place = operand};
}

static bool bufferize_parallel_insert(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  cn_insert_before(rewriter, cn_op_parent(op));
  if (!copy_to_slice(rewriter, op, cn_op_operand(op, 0), cn_op_operand(op, 1), cn_tensor_slice(op)))
    return false;
  cn_erase_op(rewriter, op);
  return true;
}

/* New tensors */

static bool bufferize_empty(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  return replace_with_buffer(bufferizer, op,
                             cn_allocate_buffer(bufferizer, cn_op_type(op), cn_op_operands(op)));
}

static bool bufferize_from_elements(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnI64s shape = cn_type_shape(cn_op_type(op));
  CnValue *buffer = cn_allocate_buffer(bufferizer, cn_op_type(op), CN_NO_VALUES);
  CN_LOCAL_VEC(CnValueVec, numbers);
  CN_LOCAL_VEC(CnValueVec, indices);
  cn_vec_resize(&indices, shape.size);
  CN_FOR_EACH_VALUE (element, cn_op_operands(op)) {
    int64_t rest = element_index;
    for (size_t dim = shape.size; dim--; rest /= shape.data[dim]) {
      if (rest % shape.data[dim] == numbers.size)
        cn_vec_push(&numbers, cn_arith_index(rewriter, numbers.size));
      indices.data[dim] = numbers.data[rest % shape.data[dim]];
    }
    cn_memref_build_store(rewriter, element, buffer, cn_values_of(&indices));
  }
  return replace_with_buffer(bufferizer, op, buffer);
}

/* Starts a loop over the elements of `buffer` and appends their indices. The caller ends the body
 * with the element to store. */
static CnBuilder begin_elements(CnBuilder *builder, CnValue *buffer, CnValueVec *indices) {
  CnOp *nest = cn_linalg_build_from_indices(builder, buffer, indices);
  return cn_linalg_builder_in(builder, nest);
}

static bool bufferize_splat(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *buffer = cn_allocate_buffer(bufferizer, cn_op_type(op), operands_from(op, 1));
  CN_LOCAL_VEC(CnValueVec, indices);
  CnBuilder body = begin_elements(rewriter, buffer, &indices);
  cn_linalg_build_yield(&body, CN_VALUES(cn_op_operand(op, 0)));
  return replace_with_buffer(bufferizer, op, buffer);
}

/* Fills `buffer` with what the region of `op` yields for each index. */
static void compute_elements(CnRewriter *rewriter, CnOp *op, CnValue *buffer) {
  CN_LOCAL_VEC(CnValueVec, indices);
  CnBuilder body = begin_elements(rewriter, buffer, &indices);
  CnOp *yield = cn_block_last_op(cn_op_body(op));
  cn_inline_block(rewriter, cn_op_body(op), body.block, nullptr, cn_values_of(&indices));
  cn_linalg_build_yield(&body, cn_op_operands(yield));
  cn_erase_op(rewriter, yield);
}

static bool bufferize_generate(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *buffer = cn_allocate_buffer(bufferizer, cn_op_type(op), cn_op_operands(op));
  compute_elements(rewriter, op, buffer);
  return replace_with_buffer(bufferizer, op, buffer);
}

static CnValue *size_of(CnBuilder *builder, CnValue *buffer, unsigned dim) {
  return cn_arith_materialize_mixed(builder, cn_linalg_size(builder, buffer, dim));
}

/* Copies all of `source` into `dest`, from `offsets` on. */
static bool copy_to_offsets(CnBuilder *builder, CnOp *op, CnValue *source, CnValue *dest,
                            CnIndexList offsets) {
  CN_LOCAL_SLICE(storage);
  for (unsigned dim = 0; dim < offsets.statics.size; dim++) {
    CnMixed size = cn_linalg_size(builder, source, dim);
    cn_index_list_push(&storage.sizes, size);
    cn_index_list_push(&storage.strides, cn_mixed_index(builder->context, 1));
  }
  CnSlice slice = cn_slice_view(&storage);
  slice.offsets = offsets;
  return copy_to_slice(builder, op, source, dest, slice);
}

static bool bufferize_pad(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *source = cn_op_operand(op, 0);
  CnIndexList low = {cn_tensor_pad_static_low(op), cn_tensor_pad_low(op)};
  CnIndexList high = {cn_tensor_pad_static_high(op), cn_tensor_pad_high(op)};
  CN_LOCAL_VEC(CnValueVec, sizes);
  for (unsigned dim = 0; dim < low.statics.size; dim++) {
    if (cn_type_dim(cn_op_type(op), dim) != CN_DYNAMIC)
      continue;
    CnValue *before =
        cn_arith_materialize_mixed(rewriter, cn_index_list_at(rewriter->context, low, dim));
    CnValue *after =
        cn_arith_materialize_mixed(rewriter, cn_index_list_at(rewriter->context, high, dim));
    CnValue *added = cn_arith_addi(rewriter, before, after);
    cn_vec_push(&sizes, cn_arith_addi(rewriter, size_of(rewriter, source, dim), added));
  }
  CnValue *buffer = cn_allocate_buffer(bufferizer, cn_op_type(op), cn_values_of(&sizes));
  compute_elements(rewriter, op, buffer);
  return copy_to_offsets(rewriter, op, source, buffer, low) &&
         replace_with_buffer(bufferizer, op, buffer);
}

static bool bufferize_concat(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  unsigned axis = (unsigned)cn_tensor_concat_dim(op), rank = cn_type_rank(cn_op_type(op));
  CN_LOCAL_VEC(CnValueVec, starts);
  CN_LOCAL_VEC(CnValueVec, sizes);
  CN_LOCAL_VEC(CnI64Vec, offsets);
  CnValue *end = cn_arith_index(rewriter, 0);
  CN_FOR_EACH_VALUE (input, cn_op_operands(op)) {
    cn_vec_push(&starts, end);
    end = cn_folded(rewriter, cn_arith_build_addi(rewriter, end, size_of(rewriter, input, axis)));
  }
  for (unsigned dim = 0; dim < rank; dim++) {
    cn_vec_push(&offsets, dim == axis ? CN_DYNAMIC : 0);
    if (cn_type_dim(cn_op_type(op), dim) == CN_DYNAMIC)
      cn_vec_push(&sizes, dim == axis ? end : size_of(rewriter, cn_op_operand(op, 0), dim));
  }
  CnValue *buffer = cn_allocate_buffer(bufferizer, cn_op_type(op), cn_values_of(&sizes));
  CN_FOR_EACH_VALUE (input, cn_op_operands(op))
    if (!copy_to_offsets(
            rewriter, op, input, buffer,
            (CnIndexList){cn_i64s_of(&offsets), cn_values(&starts.data[input_index], 1)}))
      return false;
  return replace_with_buffer(bufferizer, op, buffer);
}

/* The bits of the number `value` as a `type`. Only signless integers take part in arith ops. */
static CnValue *reinterpret(CnBuilder *builder, CnValue *value, CnType *type) {
  CnType *from = cn_value_type(value);
  if (from == type)
    return value;
  CnType *bits = cn_int_type(builder->context, cn_type_width(type));
  CnType *const steps[] = {bits, type};
  for (size_t i = 0; i < CN_COUNT_OF(steps); from = steps[i++])
    if (from != steps[i])
      value = cn_is_float(from) || cn_is_float(steps[i])
                  ? cn_arith_bitcast(builder, steps[i], value)
                  : cn_op_value(cn_builtin_build_unrealized_conversion_cast(
                        builder, CN_TYPES(steps[i]), CN_VALUES(value)));
  return value;
}

static bool bufferize_bitcast(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *source = cn_op_operand(op, 0);
  CnType *type = cn_op_type(op);
  if (!cn_is_ranked(type) || !cn_is_ranked(cn_value_type(source)))
    return cn_op_error(op, "can be bufferized only on ranked tensors");
  CN_LOCAL_VEC(CnValueVec, sizes);
  CN_LOCAL_VEC(CnValueVec, indices);
  for (unsigned dim = 0; dim < cn_type_rank(type); dim++)
    if (cn_type_dim(type, dim) == CN_DYNAMIC)
      cn_vec_push(&sizes, size_of(rewriter, source, dim));
  CnValue *buffer = cn_allocate_buffer(bufferizer, type, cn_values_of(&sizes));
  CnBuilder body = begin_elements(rewriter, buffer, &indices);
  CnValue *element = cn_memref_load(&body, source, cn_values_of(&indices));
  cn_linalg_build_yield(&body, CN_VALUES(reinterpret(&body, element, cn_element_type(type))));
  return replace_with_buffer(bufferizer, op, buffer);
}

/* gather and scatter */

/* Appends where in the whole tensor, of `rank`, the element at `at` of the gathered one lies. */
static void locate(CnBuilder *body, CnValue *coordinates, CnI64s dims, unsigned rank, CnValues at,
                   CnValueVec *indices) {
  unsigned batch = cn_type_rank(cn_value_type(coordinates)) - 1, next = batch;
  bool keeps_dims = at.size == batch + rank;
  CN_LOCAL_VEC(CnValueVec, entry);
  cn_append_values(&entry, cn_values_slice(at, 0, batch));
  for (unsigned dim = 0, listed = 0; dim < rank; dim++) {
    if (!cn_i64s_contain(dims, dim)) {
      cn_vec_push(indices, cn_value_at(at, next++));
      continue;
    }
    entry.size = batch;
    cn_vec_push(&entry, cn_arith_index(body, listed++));
    CnValue *index = cn_memref_load(body, coordinates, cn_values_of(&entry));
    if (!cn_is_index(cn_value_type(index)))
      index = cn_arith_index_cast(body, cn_index_type(body->context), index);
    cn_vec_push(indices, index);
    next += keeps_dims;
  }
}

static bool bufferize_gather(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *source = cn_op_operand(op, 0), *coordinates = cn_op_operand(op, 1);
  CnI64s dims = cn_tensor_gather_gather_dims(op);
  unsigned rank = cn_type_rank(cn_value_type(source));
  CN_LOCAL_VEC(CnValueVec, sizes);
  CN_LOCAL_VEC(CnValueVec, at);
  CN_LOCAL_VEC(CnValueVec, indices);
  for (unsigned dim = 0; dim + 1 < cn_type_rank(cn_value_type(coordinates)); dim++)
    if (cn_type_dim(cn_value_type(coordinates), dim) == CN_DYNAMIC)
      cn_vec_push(&sizes, size_of(rewriter, coordinates, dim));
  for (unsigned dim = 0; dim < rank; dim++)
    if (cn_type_dim(cn_value_type(source), dim) == CN_DYNAMIC && !cn_i64s_contain(dims, dim))
      cn_vec_push(&sizes, size_of(rewriter, source, dim));
  CnValue *buffer = cn_allocate_buffer(bufferizer, cn_op_type(op), cn_values_of(&sizes));
  CnBuilder body = begin_elements(rewriter, buffer, &at);
  locate(&body, coordinates, dims, rank, cn_values_of(&at), &indices);
  cn_linalg_build_yield(&body, CN_VALUES(cn_memref_load(&body, source, cn_values_of(&indices))));
  return replace_with_buffer(bufferizer, op, buffer);
}

static CnTensorAccess scatter_access(CnOp *op, unsigned operand) {
  return (CnTensorAccess){operand == 1 ? cn_op_value(op) : nullptr, .reads = true,
                          .writes = operand == 1};
}

static bool bufferize_scatter(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *source = cn_op_operand(op, 0), *dest = cn_op_operand(op, 1);
  CN_LOCAL_VEC(CnValueVec, zeros);
  CN_LOCAL_VEC(CnValueVec, sizes);
  CN_LOCAL_VEC(CnValueVec, ones);
  CN_LOCAL_VEC(CnValueVec, at);
  CN_LOCAL_VEC(CnValueVec, indices);
  for (unsigned dim = 0; dim < cn_type_rank(cn_value_type(source)); dim++) {
    cn_vec_push(&zeros, cn_arith_index(rewriter, 0));
    cn_vec_push(&sizes, size_of(rewriter, source, dim));
    cn_vec_push(&ones, cn_arith_index(rewriter, 1));
  }
  CnBuilder body = cn_scf_build_loop_nest(rewriter, cn_values_of(&zeros), cn_values_of(&sizes),
                                          cn_values_of(&ones), &at);
  locate(&body, cn_op_operand(op, 2), cn_tensor_scatter_scatter_dims(op),
         cn_type_rank(cn_value_type(dest)), cn_values_of(&at), &indices);
  cn_memref_build_store(&body, cn_memref_load(&body, source, cn_values_of(&at)), dest,
                        cn_values_of(&indices));
  return replace_with_buffer(bufferizer, op, dest);
}

const CnBufferizableMethods *cn_bufferize_tensor_model(CnOp *op) {
  static const CnBufferizableMethods models[] = {
      [CN_TENSOR_OP_BITCAST] = {nullptr, bufferize_bitcast},
      [CN_TENSOR_OP_CAST] = {view_access, bufferize_cast},
      [CN_TENSOR_OP_COLLAPSE_SHAPE] = {view_access, bufferize_collapse},
      [CN_TENSOR_OP_CONCAT] = {nullptr, bufferize_concat},
      [CN_TENSOR_OP_DIM] = {cn_bufferize_access_nothing, bufferize_dim},
      [CN_TENSOR_OP_EMPTY] = {nullptr, bufferize_empty, cn_bufferize_undefined_tensor},
      [CN_TENSOR_OP_EXPAND_SHAPE] = {view_access, bufferize_expand},
      [CN_TENSOR_OP_EXTRACT] = {nullptr, bufferize_extract},
      [CN_TENSOR_OP_EXTRACT_SLICE] = {extract_slice_access, bufferize_extract_slice},
      [CN_TENSOR_OP_FROM_ELEMENTS] = {nullptr, bufferize_from_elements},
      [CN_TENSOR_OP_GATHER] = {nullptr, bufferize_gather},
      [CN_TENSOR_OP_GENERATE] = {nullptr, bufferize_generate},
      [CN_TENSOR_OP_INSERT] = {nullptr, bufferize_insert},
      [CN_TENSOR_OP_INSERT_SLICE] = {insert_slice_access, bufferize_insert_slice,
                                     .replaces_part = replaces_slice},
      [CN_TENSOR_OP_PAD] = {nullptr, bufferize_pad},
      [CN_TENSOR_OP_PARALLEL_INSERT_SLICE] = {parallel_insert_access, bufferize_parallel_insert,
                                              .replaces_part = replaces_slice},
      [CN_TENSOR_OP_RANK] = {cn_bufferize_access_nothing, bufferize_rank},
      [CN_TENSOR_OP_RESHAPE] = {view_access, bufferize_reshape},
      [CN_TENSOR_OP_SCATTER] = {scatter_access, bufferize_scatter},
      [CN_TENSOR_OP_SPLAT] = {nullptr, bufferize_splat},
  };
  size_t kind = (size_t)cn_tensor_op_kind(op);
  return kind < CN_COUNT_OF(models) && models[kind].bufferize ? &models[kind] : nullptr;
}
