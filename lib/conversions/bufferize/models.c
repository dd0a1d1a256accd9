/* BufferizableOpInterface: its defaults, and its tables for built-in ops outside tensor. */
#include "conversions/bufferize/program.h"
#include "dialects/memref/memref.h"

#include <cairn/destination_style.h>
#include <cairn/dialects/bufferization.h>
#include <cairn/dialects/linalg_utils.h>
#include <cairn/dialects/scf_utils.h>
#include <cairn/dialects/vector.h>
#include <cairn/symbol.h>

static const CnBufferizableMethods defaults = {};

const CnInterface cn_bufferizable_interface = {"BufferizableOpInterface", 0, &defaults};

CnTensorAccess cn_bufferize_default_access(CnOp *op, unsigned operand) {
  CnValue *result = cn_tied_result(cn_op_use(op, operand));
  return (CnTensorAccess){result, .reads = true, .writes = result};
}

CnTensorAccess cn_bufferize_access_nothing(CnOp *op, unsigned operand) {
  return (CnTensorAccess){};
}

CnNewTensor cn_bufferize_undefined_tensor(CnOp *op, unsigned result) {
  return (CnNewTensor){.is_undefined = true};
}

/* Replaces `op` with one that lacks the results for which `buffers` has a value. */
static void drop_results(CnBufferizer *bufferizer, CnOp *op, CnValueVec *buffers) {
  CN_LOCAL_VEC(CnTypeVec, kept);
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op))
    if (!buffers->data[type_index])
      cn_vec_push(&kept, type);
  CnOpSpec spec = cn_op_spec(op);
  spec.result_types = cn_types_of(&kept);
  CnOp *rebuilt = cn_build(&bufferizer->rewriter, spec);
  for (unsigned i = 0; i < spec.region_count; i++)
    cn_region_take_blocks(cn_op_region(rebuilt, i), nullptr, cn_op_region(op, i));
  for (unsigned i = 0, next = 0; i < buffers->size; i++)
    if (!buffers->data[i])
      buffers->data[i] = cn_op_result(rebuilt, next++);
  cn_replace_with_buffers(bufferizer, op, cn_values_of(buffers));
}

/* Fills the empty `buffers` with the operand of the current step, if any, for each result of `op`.
 */
static void collect_tied_buffers(const CnBufferizer *bufferizer, const CnOp *op,
                                 CnValueVec *buffers) {
  cn_vec_resize(buffers, cn_op_result_count(op));
  FOR_EACH_ACCESS (access, bufferizer, bufferizer->step)
    if (access->how.result && access->how.kind == CN_ALIAS_SAME)
      buffers->data[cn_value_index(access->how.result)] =
          cn_op_operand(access->op, access->operand);
}

bool cn_bufferize_in_place(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CN_LOCAL_VEC(CnValueVec, buffers);
  collect_tied_buffers(bufferizer, op, &buffers);
  bool has_tensors = false;
  CN_FOR_EACH_TYPE (type, cn_op_result_types(op)) {
    has_tensors |= cn_is_tensor(type);
    if (cn_is_tensor(type) && !buffers.data[type_index])
      return cn_op_error(
          op, "needs a method to bufferize it, since result #%u is tied to no operand", type_index);
  }
  if (has_tensors)
    drop_results(bufferizer, op, &buffers);
  return true;
}

static bool leave_as_it_is(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  return true;
}

/* arith */

static CnNewTensor read_only_tensor(CnOp *op, unsigned result) {
  return (CnNewTensor){.is_read_only = true};
}

static bool bufferize_constant(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnOp *global = cn_map_get(&bufferizer->module->globals, op);
  return replace_with_buffer(bufferizer, op,
                             cn_memref_get_global(rewriter, cn_memref_global_type(global),
                                                  cn_flat_symbol_ref_attr(cn_symbol_name(global))));
}

static CnTensorAccess select_access(CnOp *op, unsigned operand) {
  return (CnTensorAccess){cn_op_value(op), .kind = CN_ALIAS_MAYBE};
}

static const CnBufferizableMethods *arith_model(CnOp *op) {
  static const CnBufferizableMethods constant = {nullptr, bufferize_constant, read_only_tensor};
  static const CnBufferizableMethods select = {select_access, leave_as_it_is};
  if (cn_arith_is_select(op) && !cn_is_shaped(cn_value_type(cn_arith_select_condition(op))))
    return &select;
  return cn_arith_is_constant(op) ? &constant : nullptr;
}

/* linalg */

static bool visits_each_element_once(CnOp *op, unsigned operand) {
  return cn_is_permutation_map(cn_linalg_maps(op).data[operand]);
}

static CnTensorAccess structured_access(CnOp *op, unsigned operand) {
  CnTensorAccess access = cn_bufferize_default_access(op, operand);
  access.reads = cn_linalg_reads_operand(op, operand) ||
                 (access.writes && !visits_each_element_once(op, operand));
  return access;
}

static bool structured_is_elementwise(CnOp *op, unsigned read, unsigned written) {
  CnAttrs maps = cn_linalg_maps(op);
  return maps.data[read] == maps.data[written] && visits_each_element_once(op, written);
}

static const CnBufferizableMethods *linalg_model(CnOp *op) {
  static const CnBufferizableMethods structured = {structured_access,
                                                   .is_elementwise = structured_is_elementwise};
  if (cn_linalg_is_structured(op))
    return &structured;
  return cn_linalg_is_softmax(op) ? &defaults : nullptr;
}

/* scf; its other ops need only RegionBranchOpInterface */

static CnTensorAccess forall_access(CnOp *op, unsigned operand) {
  CnTensorAccess access = cn_bufferize_default_access(op, operand);
  access.shared = cn_value_at(cn_scf_forall_shared(op), cn_value_index(access.result));
  return access;
}

static bool bufferize_forall(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CN_LOCAL_VEC(CnValueVec, buffers);
  CN_LOCAL_VEC(CnBoolVec, is_shared);
  collect_tied_buffers(bufferizer, op, &buffers);
  cn_vec_resize(&is_shared, cn_scf_forall_counters(op).size);
  CN_FOR_EACH_VALUE (shared, cn_scf_forall_shared(op)) {
    cn_replace_uses(rewriter, shared, buffers.data[shared_index]);
    cn_vec_push(&is_shared, true);
  }
  cn_block_erase_arguments(cn_op_body(op), is_shared.data);
  cn_operand_range_assign(cn_scf_forall_outputs_range(op), CN_NO_VALUES);
  drop_results(bufferizer, op, &buffers);
  return true;
}

/* vector */

static CnTensorAccess scatter_access(CnOp *op, unsigned operand) {
  return (CnTensorAccess){cn_op_value(op), .reads = true, .writes = true};
}

static CnTensorAccess mask_yield_access(CnOp *op, unsigned operand) {
  return (CnTensorAccess){cn_op_result(cn_op_parent(op), operand)};
}

/* The masked op has its buffers by now, so the mask can give up its tensor results. */
static bool bufferize_mask_yield(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnOp *mask = cn_op_parent(op);
  CN_LOCAL_VEC(CnValueVec, buffers);
  CN_LOCAL_VEC(CnBoolVec, is_buffer);
  collect_tied_buffers(bufferizer, mask, &buffers);
  CN_FOR_EACH_ITEM (buffer, buffers)
    cn_vec_push(&is_buffer, *buffer);
  cn_operand_range_erase(cn_op_operand_range(op), is_buffer.data);
  cn_insert_before(rewriter, mask);
  drop_results(bufferizer, mask, &buffers);
  return true;
}

static const CnBufferizableMethods *vector_model(CnOp *op) {
  static const CnBufferizableMethods scatter = {scatter_access};
  static const CnBufferizableMethods mask = {nullptr, leave_as_it_is,
                                             .runs_regions_at_most_once = true};
  static const CnBufferizableMethods yield = {mask_yield_access, bufferize_mask_yield};
  switch (cn_vector_op_kind(op)) {
  case CN_VECTOR_OP_TRANSFER_READ:
  case CN_VECTOR_OP_TRANSFER_WRITE:
  case CN_VECTOR_OP_GATHER:
    return &defaults;
  case CN_VECTOR_OP_SCATTER:
    return &scatter;
  case CN_VECTOR_OP_MASK:
    return &mask;
  case CN_VECTOR_OP_YIELD:
    return cn_vector_is_mask(cn_op_parent(op)) ? &yield : nullptr;
  default:
    return nullptr;
  }
}

/* bufferization */

static CnNewTensor allocated_tensor(CnOp *op, unsigned result) {
  return (CnNewTensor){.is_undefined = !cn_bufferization_alloc_tensor_copy(op)};
}

static bool bufferize_alloc_tensor(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *source = cn_bufferization_alloc_tensor_copy(op);
  CnAttr *space = cn_bufferization_alloc_tensor_memory_space(op);
  if (source && (!space || !cn_is_ranked(cn_op_type(op))))
    return replace_with_buffer(bufferizer, op, cn_copy_buffer(bufferizer, source));
  CN_LOCAL_VEC(CnValueVec, sizes);
  cn_append_values(&sizes, cn_bufferization_alloc_tensor_dynamic_sizes(op));
  for (unsigned dim = 0; source && dim < cn_type_rank(cn_op_type(op)); dim++)
    if (cn_type_dim(cn_op_type(op), dim) == CN_DYNAMIC)
      cn_vec_push(&sizes, cn_memref_dim(rewriter, source, cn_arith_index(rewriter, dim)));
  CnValue *buffer = cn_bufferize_allocate(
      bufferizer, cn_bufferize_type(cn_op_type(op), false, space), cn_values_of(&sizes));
  if (source)
    cn_memref_build_copy(rewriter, source, buffer);
  return replace_with_buffer(bufferizer, op, buffer);
}

static bool bufferize_dealloc_tensor(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  cn_replace_op_with_op(rewriter, op, cn_memref_build_dealloc(rewriter, cn_op_operand(op, 0)));
  return true;
}

static CnTensorAccess materialize_access(CnOp *op, unsigned operand) {
  if (!operand)
    return (CnTensorAccess){.reads = true};
  return (CnTensorAccess){cn_op_value(op), .writes = true, .in_place = true};
}

static bool is_always_elementwise(CnOp *op, unsigned read, unsigned written) {
  return true;
}

static bool bufferize_materialize(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *source = cn_op_operand(op, 0), *dest = cn_op_operand(op, 1);
  if (source != dest)
    cn_memref_build_copy(rewriter, source, dest);
  cn_replace_with_buffers(bufferizer, op, cn_values(&dest, cn_op_result_count(op)));
  return true;
}

/* Without `restrict` the buffer may change while the tensor is in use, so the tensor is a copy. */
static CnNewTensor tensor_of_buffer(CnOp *op, unsigned result) {
  if (!cn_bufferization_to_tensor_restrict(op))
    return (CnNewTensor){};
  return (CnNewTensor){.is_read_only = !cn_bufferization_to_tensor_writable(op),
                       .is_strided = has_layout(cn_memref_source_type(op))};
}

static bool bufferize_to_tensor(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *buffer = cn_op_operand(op, 0);
  return replace_with_buffer(
      bufferizer, op,
      cn_bufferization_to_tensor_restrict(op) ? buffer : cn_copy_buffer(bufferizer, buffer));
}

static CnTensorAccess to_buffer_access(CnOp *op, unsigned operand) {
  return (CnTensorAccess){
      .reads = true, .writes = !cn_bufferization_to_buffer_read_only(op), .keeps = true};
}

static bool bufferize_to_buffer(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer) {
  CnValue *buffer = cn_bufferize_convert(bufferizer, op, cn_op_operand(op, 0), cn_op_type(op));
  return buffer && replace_with_buffer(bufferizer, op, buffer);
}

static const CnBufferizableMethods *bufferization_model(CnOp *op) {
  static const CnBufferizableMethods models[] = {
      [CN_BUFFERIZATION_OP_ALLOC_TENSOR] = {nullptr, bufferize_alloc_tensor, allocated_tensor},
      [CN_BUFFERIZATION_OP_DEALLOC_TENSOR] = {cn_bufferize_access_nothing,
                                              bufferize_dealloc_tensor},
      [CN_BUFFERIZATION_OP_MATERIALIZE_IN_DESTINATION] = {materialize_access, bufferize_materialize,
                                                          .is_elementwise = is_always_elementwise},
      [CN_BUFFERIZATION_OP_TO_BUFFER] = {to_buffer_access, bufferize_to_buffer},
      [CN_BUFFERIZATION_OP_TO_TENSOR] = {nullptr, bufferize_to_tensor, tensor_of_buffer},
  };
  size_t kind = (size_t)cn_bufferization_op_kind(op);
  return kind < CN_COUNT_OF(models) && models[kind].bufferize ? &models[kind] : nullptr;
}

static const CnBufferizableMethods *scf_model(CnOp *op) {
  static const CnBufferizableMethods forall = {forall_access, bufferize_forall};
  return cn_scf_is_forall(op) ? &forall : nullptr;
}

const CnBufferizableMethods *cn_bufferize_model(CnOp *op) {
  static const CnBufferizableMethods *(*const dialects[])(CnOp *op) = {
      linalg_model, cn_bufferize_tensor_model, arith_model, scf_model,
      vector_model, bufferization_model};
  const CnBufferizableMethods *model = cn_op_interface(op, &cn_bufferizable_interface);
  for (size_t i = 0; !model && i < CN_COUNT_OF(dialects); i++)
    model = dialects[i](op);
  return model;
}
