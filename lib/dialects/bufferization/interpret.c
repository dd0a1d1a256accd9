/* The ops in the interpreter. Each that may or may not share its storage gets a copy. */
#include "dialects/bufferization/interpret.h"

#include "dialects/common/behaviours.h"

#include <cairn/dialects/bufferization.h>

static void run_alloc_tensor(CnStep *step) {
  CnValue *copy = cn_bufferization_alloc_tensor_copy(step->op);
  CnType *type = step->results->type;
  if (copy)
    cn_step_give(step, *cn_step_view(step, copy));
  else
    cn_step_give(step, cn_view_create(step, cn_element_type(type),
                                      cn_step_mixed_point(
                                          step, cn_type_shape(type),
                                          cn_bufferization_alloc_tensor_dynamic_sizes(step->op))));
}

static const CnView *shared_source(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  if (cn_view_lifetime(source) == CN_LIFETIME_HEAP)
    cn_view_set_lifetime(source, CN_LIFETIME_SHARED);
  else if (cn_view_lifetime(source) == CN_LIFETIME_SCOPE ||
           cn_view_lifetime(source) == CN_LIFETIME_GLOBAL)
    cn_step_allow(step, CN_LEEWAY_ANY);
  return source;
}

static void run_to_tensor(CnStep *step) {
  cn_step_give(step, cn_view_clone(step, shared_source(step)));
}

/* clone and to_buffer */
static void run_to_buffer(CnStep *step) {
  const CnView *source = shared_source(step);
  CnView buffer = cn_view_allocate(step, step->results->type, source->sizes, CN_LIFETIME_HEAP);
  cn_view_copy(step, &buffer, source);
  cn_view_set_lifetime(&buffer, CN_LIFETIME_SHARED);
  cn_step_give(step, buffer);
}

static void run_materialize(CnStep *step) {
  const CnView *source = cn_datum_view(step, step->operands[0]);
  CnView destination = *cn_datum_view(step, step->operands[1]);
  if (step->result_count)
    destination = cn_view_create(step, destination.element, destination.sizes);
  cn_view_copy(step, &destination, source);
  if (step->result_count)
    cn_step_give(step, destination);
}

/* Frees each buffer that is owned and not retained, once. */
static void run_dealloc(CnStep *step) {
  CnValues conditions = cn_bufferization_dealloc_conditions(step->op);
  CnValues retained = cn_bufferization_dealloc_retained(step->op);
  CN_LOCAL_MAP(seen);
  CN_LOCAL_MAP(kept);
  CN_FOR_EACH_VALUE (buffer, retained)
    cn_map_add(&kept, cn_step_view(step, buffer)->storage);
  CN_FOR_EACH_VALUE (buffer, cn_bufferization_dealloc_memrefs(step->op)) {
    if (!cn_step_int(step, cn_value_at(conditions, buffer_index)))
      continue;
    const CnView *view = cn_step_view(step, buffer);
    if (cn_map_add(&seen, view->storage) && !cn_map_find(&kept, view->storage))
      cn_view_free(step, view);
  }
  CN_FOR_EACH_VALUE (buffer, retained)
    step->results[buffer_index] = cn_int_datum(
        step->results->type, cn_map_find(&seen, cn_step_view(step, buffer)->storage) != nullptr);
}

static CnBehaviour *choose(CnOp *op) {
  static CnBehaviour *const table[] = {[CN_BUFFERIZATION_OP_ALLOC_TENSOR] = run_alloc_tensor,
                                       [CN_BUFFERIZATION_OP_CLONE] = run_to_buffer,
                                       [CN_BUFFERIZATION_OP_DEALLOC] = run_dealloc,
                                       [CN_BUFFERIZATION_OP_DEALLOC_TENSOR] = cn_run_nothing,
                                       [CN_BUFFERIZATION_OP_MATERIALIZE_IN_DESTINATION] =
                                           run_materialize,
                                       [CN_BUFFERIZATION_OP_TO_BUFFER] = run_to_buffer,
                                       [CN_BUFFERIZATION_OP_TO_TENSOR] = run_to_tensor};
  return CN_BEHAVIOUR_IN(table, cn_bufferization_op_kind(op));
}

const CnInterpretMethods cn_bufferization_behaviours = {.choose = choose};
