/* Rewriting the steps in order. A tensor's uses get its buffer as soon as it has one, so the IR is
 * ill-typed until the last step. */
#include "conversions/bufferize/program.h"

#include <cairn/call.h>
#include <cairn/dialects/bufferization.h>
#include <cairn/dialects/memref.h>
#include <cairn/dialects/vector.h>

static CnValue *copy_if_needed(CnBufferizer *bufferizer, CnValue *buffer, bool is_needed) {
  return (is_needed ? cn_copy_buffer : cn_bufferize_allocate_like)(bufferizer, buffer);
}

/* Gives `tensor` the buffer that its op made, or a copy if it is an evicted view. */
static CnValue *settle(CnBufferizer *bufferizer, Tensor *tensor, CnValue *buffer) {
  const Contents *contents = tensor->contents;
  const Access *view = contents->part_of;
  if (view && view->copy && view->targets->to == tensor)
    buffer = copy_if_needed(bufferizer, buffer, contents->read_count && !contents->is_undefined);
  return tensor->buffer = buffer;
}

void cn_replace_with_buffers(CnBufferizer *bufferizer, CnOp *op, CnValues values) {
  CN_LOCAL_VEC(CnValueVec, buffers);
  cn_append_values(&buffers, values);
  CN_FOR_EACH_VALUE (result, cn_op_results(op))
    if (cn_is_tensor(cn_value_type(result)))
      buffers.data[result_index] = settle(bufferizer, cn_map_get(&bufferizer->tensor_of, result),
                                          buffers.data[result_index]);
  cn_replace_op(&bufferizer->rewriter, op, cn_values_of(&buffers));
}

/* Tensors that no op's rewrite gives a buffer */

static void define_foreign(CnBufferizer *bufferizer, Tensor *tensor) {
  CnRewriter *rewriter = &bufferizer->rewriter;
  rewriter->loc = cn_value_loc(tensor->value);
  cn_insert_after_value(rewriter, tensor->value);
  CnOp *border = cn_bufferization_build_to_buffer(
      rewriter, cn_bufferize_type(tensor->type, tensor->is_strided, nullptr), tensor->value);
  cn_bufferization_to_buffer_set_read_only(border, true);
  tensor->buffer = cn_op_value(border);
  cn_replace_uses_except(rewriter, tensor->value, tensor->buffer, border);
}

/* A merge of one buffer stays, unused, since only its op knows how to drop it. */
static void define(CnBufferizer *bufferizer, Tensor *tensor) {
  if (tensor->kind == TENSOR_FOREIGN) {
    define_foreign(bufferizer, tensor);
    return;
  }
  if (tensor->kind == TENSOR_ARGUMENT)
    tensor->buffer_type = cn_type_at(cn_function_type_inputs(bufferizer->summary->signature),
                                     cn_value_index(tensor->value));
  cn_value_set_type(tensor->value, tensor->buffer_type);
  tensor->buffer = tensor->value;
  if (tensor->origin != tensor)
    cn_replace_uses(&bufferizer->rewriter, tensor->value, tensor->origin->buffer);
}

/* Operands */

/* `buffer` as the type of the merges that it flows to, which the first to arrive settles. */
static CnValue *for_merges(CnBufferizer *bufferizer, const Access *access, CnValue *buffer) {
  CnType *type = cn_value_type(buffer);
  for (Flow *flow = access->targets; flow; flow = flow->next_target) {
    Tensor *merge = flow->to;
    if (!merge->buffer_type)
      merge->buffer_type = merge->is_split ? cn_bufferize_type(merge->type, merge->is_strided,
                                                               cn_memref_memory_space(type))
                                           : type;
  }
  return cn_bufferize_convert(bufferizer, access->op, buffer, access->targets->to->buffer_type);
}

static CnValue *as_tensor(CnBufferizer *bufferizer, const Access *access, CnValue *buffer) {
  const Tensor *origin = access->tensor->origin;
  if (origin->kind == TENSOR_FOREIGN && origin->buffer == buffer)
    return origin->value;
  return cn_bufferization_to_tensor(&bufferizer->rewriter, access->tensor->type, buffer);
}

static bool prepare_operand(CnBufferizer *bufferizer, const Step *step, const Access *access) {
  CnValue *value = cn_op_operand(step->op, access->operand);

  if (access->copy && !views_part(access))
    value = access->copy->buffer = copy_if_needed(
        bufferizer, value, access->how.reads && !access->tensor->contents->is_undefined);
  if (step->role == ROLE_UNKNOWN)
    value = as_tensor(bufferizer, access, value);
  else if (access->targets && access->how.kind == CN_ALIAS_MAYBE)
    value = for_merges(bufferizer, access, value);
  if (value)
    cn_set_operand(&bufferizer->rewriter, step->op, access->operand, value);
  return value;
}

/* Ops */

static bool rewrite_op(CnBufferizer *bufferizer, const Step *step) {
  CnRewriter *rewriter = &bufferizer->rewriter;
  CnOp *op = step->op, *parent = cn_op_parent(op);
  bufferizer->step = step;
  rewriter->loc = cn_op_loc(op);
  /* A mask has room for one op only. */
  cn_insert_before(rewriter, cn_vector_is_mask(parent) ? parent : op);
  FOR_EACH_ACCESS (access, bufferizer, step)
    if (!prepare_operand(bufferizer, step, access))
      return false;
  cn_insert_before(rewriter, op);
  switch (step->role) {
  case ROLE_MODELLED:
    return (step->model->bufferize ? step->model->bufferize : cn_bufferize_in_place)(op, rewriter,
                                                                                     bufferizer);
  case ROLE_CALL:
    return cn_bufferize_call(bufferizer, step);
  case ROLE_RETURN:
    return cn_bufferize_return(bufferizer, step);
  default:
    return true;
  }
}

/* Erases the borders that nothing crossed, and the empty tensors that every write passed over. */
static void erase_unused_buffers(CnBufferizer *bufferizer) {
  CN_LOCAL_MAP(erased);
  CN_FOR_EACH_ITEM (at, bufferizer->tensors) {
    const Tensor *tensor = *at;
    if (!tensor->buffer || !(tensor->kind == TENSOR_FOREIGN || tensor->contents->is_undefined) ||
        !cn_map_add(&erased, tensor->buffer) || cn_value_is_used(tensor->buffer))
      continue;
    CnOp *op = cn_value_defining_op(tensor->buffer);
    if (cn_memref_is_alloc(op) || cn_bufferization_is_to_buffer(op))
      cn_erase_op(&bufferizer->rewriter, op);
  }
}

bool cn_bufferize_rewrite(CnBufferizer *bufferizer) {
  CN_FOR_EACH_ITEM (step, bufferizer->steps) {
    if (step->role == ROLE_DEFINES)
      define(bufferizer, step->tensor);
    else if (!rewrite_op(bufferizer, step))
      return false;
  }
  erase_unused_buffers(bufferizer);
  return true;
}
