/* Data as attributes and back, and running an op through its fold. */
#include "interpret/machine.h"

#include <cairn/clone.h>
#include <cairn/fold.h>

enum { MAX_FOLDS_IN_PLACE = 8, STEPS_PER_FOLD = 20, BYTES_PER_ATTR = 64 };

/* An integer may stand for one of another type of the same width. */
static bool is_scalar_of(const CnAttr *attr, CnType *type) {
  if (cn_is_complex(type)) {
    CnAttrs parts = cn_is_attr(attr, CN_ATTR_ARRAY) ? cn_array_attr_elements(attr) : (CnAttrs){};
    return parts.size == 2 && cn_attr_type(parts.data[0]) == cn_complex_type_element(type);
  }
  if (cn_is_float(type))
    return cn_attr_type(attr) == type;
  return cn_is_attr(attr, CN_ATTR_INTEGER) && cn_is_integer_or_index(type) &&
         cn_type_width(cn_attr_type(attr)) == cn_type_width(type);
}

static CnDatum element_at(CnStep *step, const CnAttr *elements, size_t index) {
  CnDatum element = {.type = cn_element_type(cn_attr_type(elements))};
  if (!cn_is_attr(elements, CN_ATTR_DENSE_ELEMENTS)) {
    cn_datum_set_attr(step, &element, cn_elements_at(elements, index));
    return element;
  }
  cn_datum_set_scalar(step, &element, cn_dense_scalar(elements, index, &step->machine->scratch));
  cn_arena_reset(&step->machine->scratch);
  return element;
}

static void set_elements(CnStep *step, CnDatum *datum, const CnAttr *elements) {
  CnType *type = cn_attr_type(elements);
  CnView view = cn_view_create(step, cn_element_type(type), cn_point_of(step, cn_type_shape(type)));
  size_t index = 0;
  CN_FOR_EACH_POINT (point, step, view.sizes) {
    CnDatum element = element_at(step, elements, index++);
    if (cn_is_splat(elements)) {
      cn_view_fill(step, &view, &element);
      break;
    }
    cn_view_store(step, &view, &point, &element);
  }
  cn_datum_set_view(step, datum, view);
}

static void set_poison(CnStep *step, CnDatum *datum) {
  CnType *type = datum->type;
  datum->kind = CN_DATUM_POISON;
  if (cn_has_static_shape(type) && !cn_is_memref(type))
    cn_datum_set_view(
        step, datum,
        cn_view_create(step, cn_element_type(type), cn_point_of(step, cn_type_shape(type))));
}

void cn_datum_set_attr(CnStep *step, CnDatum *datum, CnAttr *attr) {
  CnType *type = datum->type;
  CnScalar scalar;
  if (cn_is_poison(attr))
    set_poison(step, datum);
  else if (attr && is_scalar_of(attr, type) && cn_attr_scalar(attr, &scalar))
    cn_datum_set_scalar(step, datum, scalar);
  else if (cn_is_elements(attr) && cn_is_shaped(type) && !cn_is_memref(type) &&
           cn_element_type(cn_attr_type(attr)) == cn_element_type(type))
    set_elements(step, datum, attr);
  else if (attr && !cn_is_shaped(type) && !cn_is_scalar_type(type))
    *datum = (CnDatum){.attr = attr, type, CN_DATUM_ATTR};
  else
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "has a constant that cannot be read as '%s'",
                 cn_type_text(type));
}

void cn_step_give_constant(CnStep *step, unsigned result, CnAttr *constant) {
  CnType *type = cn_value_type(cn_op_result(step->op, result));
  const CnRepresentedMethods *methods = cn_type_interface(type, &cn_represented_interface);
  if (methods && methods->constant && constant && !cn_is_poison(constant))
    constant = methods->constant(type, constant);
  cn_datum_set_attr(step, &step->results[result], constant);
}

static CnAttr *elements_attr(CnStep *step, CnType *type, const CnView *view) {
  if (cn_is_memref(type) || !cn_is_scalar_type(view->element))
    return nullptr;
  CnView packed = cn_view_clone(step, view);
  const CnStorage *storage = packed.storage;
  if (!storage->bytes || !cn_heap_reserve(step, storage->size))
    return nullptr;
  for (size_t i = 0; i < storage->size; i++)
    if (storage->bytes[storage->size + i] != CN_BYTE_DEFINED)
      return nullptr;
  if (!cn_has_static_shape(type))
    type = cn_with_shape(type, cn_point_span(&view->sizes));
  return cn_dense_from_bytes(type, storage->bytes,
                             cn_scalar_size(view->element) ? storage->size : 0);
}

/* Attributes last as long as the context, so they count against the budget for good. */
CnAttr *cn_datum_attr(CnStep *step, const CnDatum *datum) {
  if (datum->kind == CN_DATUM_VIEW)
    return elements_attr(step, datum->type, datum->view);
  if (datum->kind == CN_DATUM_ATTR)
    return datum->attr;
  if (datum->kind != CN_DATUM_SCALAR ||
      (cn_is_complex(datum->type) && !cn_is_float(cn_complex_type_element(datum->type))))
    return nullptr;
  cn_heap_reserve(step, BYTES_PER_ATTR);
  return cn_scalar_attr(datum->type, datum->scalar);
}

static CnFoldOutcome fold_on_data(CnStep *step, CnOp *op, CnMixedVec *results) {
  CN_LOCAL_VEC(CnAttrVec, constants);
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    cn_vec_push(&constants, cn_datum_attr(step, cn_step_slot(step, operand)));
  return cn_op_fold(op, constants.data, results);
}

/* A fold may change its op, so it gets a copy. */
void cn_run_fold(CnStep *step) {
  CnOp *copy = cn_op_clone(step->op, nullptr);
  CN_LOCAL_VEC(CnMixedVec, results);
  CnFoldOutcome outcome = CN_FOLDED_IN_PLACE;
  for (int i = 0; i < MAX_FOLDS_IN_PLACE && outcome == CN_FOLDED_IN_PLACE; i++)
    outcome =
        cn_step_charge(step, STEPS_PER_FOLD) ? fold_on_data(step, copy, &results) : CN_NOT_FOLDED;
  if (outcome != CN_FOLDED)
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot be interpreted, and does not fold");
  for (uint32_t i = 0; outcome == CN_FOLDED && i < results.size; i++) {
    if (results.data[i].value)
      step->results[i] = *cn_step_slot(step, results.data[i].value);
    else
      cn_step_give_constant(step, i, results.data[i].attr);
  }
  cn_op_erase(copy);
}
