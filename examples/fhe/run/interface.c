/* Checking and using the description of a function's inputs and outputs. */
#include "run/interface.h"

#include "onnx/proto.h"

static bool fits_arguments(const Model *model) {
  size_t arguments = 0;
  CN_FOR_EACH_ITEM (input, model->inputs) {
    if (!cn_is_attr(*input, CN_ATTR_TYPE) || !is_data_tensor(cn_type_attr_value(*input)))
      return false;
    int64_t count = cn_type_element_count(cn_type_attr_value(*input));
    if (input_period(count) > model->program.slots)
      return false;
    arguments += divide_up(count, MAX_SLOTS);
  }
  return arguments == model->program.input_count;
}

static bool fits_results(const Program *program, const CnAttr *output) {
  if (!cn_is_attr(output, CN_ATTR_DENSE_ELEMENTS) || !is_small_tensor(cn_attr_type(output)))
    return false;
  if (!cn_is_int(cn_element_type(cn_attr_type(output)), 64))
    return is_data_tensor(cn_attr_type(output));
  for (size_t i = 0; i < cn_elements_count(output); i++) {
    uint64_t position = integer_at(output, i);
    if (position / MAX_SLOTS >= program->result_count || position % MAX_SLOTS >= program->slots)
      return false;
  }
  return true;
}

static bool read_interface(Model *model) {
  CnAttr *inputs = cn_op_attr(model->function, "inputs");
  CnAttr *outputs = cn_op_attr(model->function, "outputs");
  if (!cn_is_attr(inputs, CN_ATTR_ARRAY) || !cn_is_attr(outputs, CN_ATTR_ARRAY))
    return false;
  model->inputs = cn_array_attr_elements(inputs);
  model->outputs = cn_array_attr_elements(outputs);
  CN_FOR_EACH_ITEM (output, model->outputs)
    if (!fits_results(&model->program, *output))
      return false;
  return fits_arguments(model);
}

bool load_model(CnOp *function, Model *model) {
  model->function = function;
  return read_program(function, &model->arena, &model->program) &&
         choose_parameters(function, &model->program, &model->arena, &model->parameters) &&
         (read_interface(model) ||
          cn_op_error(function, "needs inputs, outputs and slots that fit its signature"));
}

/* Inputs */

static bool check_inputs(const Model *model, CnAttrs tensors, const char *const *paths) {
  CnContext *context = cn_op_context(model->function);
  CnAttr *names = cn_op_attr(model->function, "input_names");
  if (tensors.size != model->inputs.size)
    return cn_error(context, cn_op_loc(model->function),
                    "expected one --input for each of the %zu inputs %s, found %zu",
                    model->inputs.size, names ? cn_attr_text(names) : "of the model", tensors.size);
  for (size_t i = 0; i < tensors.size; i++) {
    CnType *expected = cn_type_attr_value(model->inputs.data[i]);
    if (cn_attr_type(tensors.data[i]) != expected)
      return cn_error(context, named_loc(context, cn_str(paths[i])), "expected '%s', found '%s'",
                      cn_type_text(expected), cn_type_text(cn_attr_type(tensors.data[i])));
  }
  return true;
}

bool pack_inputs(Model *model, CnAttrs tensors, const char *const *paths, Doubles *slots) {
  if (!check_inputs(model, tensors, paths))
    return false;
  size_t size = model->program.input_count * model->program.slots;
  double *next = CN_NEW_ARRAY(&model->arena, double, size);
  *slots = (Doubles){next, size};
  CN_FOR_EACH_ITEM (tensor, tensors) {
    size_t count = cn_elements_count(*tensor);
    for (size_t first = 0; first < count; first += MAX_SLOTS)
      for (size_t slot = 0; slot < model->program.slots; slot++) {
        size_t index = first + wrap(slot, input_period(count));
        *next++ = index < count ? double_at(*tensor, index) : 0;
      }
  }
  return true;
}

/* Outputs */

Doubles unpack_output(Model *model, size_t index, Doubles slots) {
  const CnAttr *output = model->outputs.data[index];
  size_t count = cn_elements_count(output);
  double *values = CN_NEW_ARRAY(&model->arena, double, count);
  for (size_t i = 0; i < count; i++)
    if (is_data_tensor(cn_attr_type(output))) {
      values[i] = double_at(output, i);
    } else {
      int64_t position = integer_at(output, i);
      values[i] = slots.data[position / MAX_SLOTS * model->program.slots + position % MAX_SLOTS];
    }
  return (Doubles){values, count};
}
