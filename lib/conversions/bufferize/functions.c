/* Functions, calls and returns.
 *
 * A result is the caller's own to write, unless the summary ties it to an argument or says that it
 * is read-only. */
#include "conversions/bufferize/program.h"

#include <cairn/call.h>
#include <cairn/dialects/memref_utils.h>
#include <cairn/walk.h>

enum {
  INFERRED_LAYOUT = CN_ONE_SHOT_BUFFERIZE_BOUNDARY_LAYOUT_INFER_LAYOUT_MAP,
  IDENTITY_LAYOUT = CN_ONE_SHOT_BUFFERIZE_BOUNDARY_LAYOUT_IDENTITY_LAYOUT_MAP,
};

bool cn_bufferize_is_function(const CnOp *op) {
  return cn_op_is_isolated(op) && cn_op_interface(op, &cn_function_interface);
}

static CnAttr *argument_attr(const CnOp *function, unsigned index, const char *name) {
  CnAttr *attrs = cn_function_argument_attrs(function, index);
  return attrs ? cn_dictionary_get(attrs, cn_str(name)) : nullptr;
}

static CnType *boundary_type(const Module *module, CnType *type, CnAttr *layout) {
  if (!cn_is_tensor(type))
    return type;
  if (layout && cn_is_ranked(type))
    return cn_memref_type(cn_type_shape(type), cn_element_type(type), layout, nullptr);
  return cn_bufferize_type(type, module->options->boundary_layout != IDENTITY_LAYOUT, nullptr);
}

static bool is_writable(const CnOp *function, unsigned index) {
  CnAttr *writable = argument_attr(function, index, "bufferization.writable");
  return !writable || cn_int_attr_value(writable);
}

/* What `bufferization.access` promises. */
static Parameter declared_parameter(const CnOp *function, unsigned index) {
  CnAttr *attr = argument_attr(function, index, "bufferization.access");
  CnStr access = attr ? cn_string_attr_value(attr) : cn_str("read-write");
  bool both = cn_str_is(access, "read-write");
  bool writes = (both || cn_str_is(access, "write")) && is_writable(function, index);
  return (Parameter){-1, .reads = both || cn_str_is(access, "read"), .writes = writes,
                     .keeps = writes};
}

void cn_bufferize_declare(Module *module, CnOp *function) {
  CnType *signature = cn_callable_signature(function);
  if (!signature)
    return;
  CnTypes given = cn_function_type_inputs(signature);
  Summary *summary = CN_NEW(&module->arena, Summary);
  summary->parameters = CN_NEW_ARRAY(&module->arena, Parameter, given.size);
  summary->gives_read_only =
      CN_NEW_ARRAY(&module->arena, bool, cn_function_type_results(signature).size);
  CN_LOCAL_VEC(CnTypeVec, inputs);
  CN_LOCAL_VEC(CnTypeVec, results);
  CN_FOR_EACH_TYPE (type, given) {
    CnAttr *layout = argument_attr(function, type_index, "bufferization.buffer_layout");
    cn_vec_push(&inputs, boundary_type(module, type, layout));
    summary->parameters[type_index] = declared_parameter(function, type_index);
  }
  CN_FOR_EACH_TYPE (type, cn_function_type_results(signature)) {
    cn_vec_push(&results, boundary_type(module, type, nullptr));
    summary->gives_buffers |= cn_is_memref(cn_vec_last(&results));
  }
  summary->signature =
      cn_function_type(cn_op_context(function), cn_types_of(&inputs), cn_types_of(&results));
  cn_map_put(&module->summaries, function, summary);
}

CnNewTensor cn_bufferize_describe_argument(const CnBufferizer *bufferizer, unsigned index) {
  CnType *type = cn_type_at(cn_function_type_inputs(bufferizer->summary->signature), index);
  return (CnNewTensor){.is_read_only = !is_writable(bufferizer->root, index),
                       .is_strided = has_layout(type)};
}

/* Summaries */

typedef CN_VEC(const Tensor *) TensorVec;

/* For each result, the argument whose buffer every return gives, or nullptr. */
static void find_returned_arguments(const CnBufferizer *bufferizer, TensorVec *returned) {
  cn_vec_resize(returned, cn_function_type_results(bufferizer->summary->signature).size);
  bool is_first = true;
  CN_FOR_EACH_ITEM (step, bufferizer->steps) {
    if (step->role != ROLE_RETURN)
      continue;
    FOR_EACH_ACCESS (access, bufferizer, step) {
      const Tensor *origin = access->tensor->origin, **slot = &returned->data[access->operand];
      bool agrees =
          !access->copy && origin->kind == TENSOR_ARGUMENT && (is_first || *slot == origin);
      *slot = agrees ? origin : nullptr;
    }
    is_first = false;
  }
}

static void summarize_argument(const Contents *contents) {
  Parameter *parameter = contents->parameter;
  parameter->reads = contents->read_count;
  parameter->writes = contents->consumed.position;
  parameter->keeps = parameter->writes || contents->last_use == FOREVER;
  parameter->kind = CN_ALIAS_PART;
  if (parameter->writes)
    parameter->result = -1;
}

void cn_bufferize_summarize(CnBufferizer *bufferizer) {
  if (!bufferizer->summary || bufferizer->summary->is_recursive)
    return;
  CN_FOR_EACH_ITEM (at, bufferizer->tensors)
    if ((*at)->kind == TENSOR_ARGUMENT)
      summarize_argument((*at)->contents);
  CN_LOCAL_VEC(TensorVec, returned);
  find_returned_arguments(bufferizer, &returned);
  for (uint32_t i = 0; i < returned.size; i++) {
    if (!returned.data[i])
      continue;
    Parameter *parameter = returned.data[i]->contents->parameter;
    *parameter = (Parameter){(int)i, CN_ALIAS_SAME, parameter->reads, parameter->writes};
  }
}

/* Calls */

CnTensorAccess cn_bufferize_call_access(CnOp *call, const Summary *callee, unsigned operand) {
  const Parameter *parameter = &callee->parameters[operand - cn_call_arguments(call).first];
  return (CnTensorAccess){
      .result = parameter->result < 0 ? nullptr : cn_op_result(call, (unsigned)parameter->result),
      .kind = parameter->kind,
      .reads = parameter->reads,
      .writes = parameter->writes,
      .keeps = parameter->keeps && callee->gives_buffers};
}

/* Converts the tensor operands of the step to `types`, which start at the operand `first`. */
static bool convert_operands(CnBufferizer *bufferizer, const Step *step, unsigned first,
                             CnTypes types) {
  FOR_EACH_ACCESS (access, bufferizer, step) {
    CnValue *buffer =
        cn_bufferize_convert(bufferizer, step->op, cn_op_operand(step->op, access->operand),
                             cn_type_at(types, access->operand - first));
    if (!buffer)
      return false;
    cn_set_operand(&bufferizer->rewriter, step->op, access->operand, buffer);
  }
  return true;
}

bool cn_bufferize_call(CnBufferizer *bufferizer, const Step *step) {
  CnType *signature = step->callee->signature;
  CN_LOCAL_VEC(CnValueVec, given);
  CN_LOCAL_VEC(CnValueVec, results);
  cn_append_values(&given, cn_op_operands(step->op));
  if (!convert_operands(bufferizer, step, cn_call_arguments(step->op).first,
                        cn_function_type_inputs(signature)))
    return false;
  CnOpSpec spec = cn_op_spec(step->op);
  spec.result_types = cn_function_type_results(signature);
  CnOp *call = cn_build(&bufferizer->rewriter, spec);
  cn_append_values(&results, cn_op_results(call));
  FOR_EACH_ACCESS (access, bufferizer, step) {
    if (!access->how.result || access->how.kind != CN_ALIAS_SAME)
      continue;
    CnValue *own = given.data[access->operand], *passed = cn_op_operand(call, access->operand);
    if (access->how.writes && !cn_memref_layout_implies(cn_value_type(own), cn_value_type(passed)))
      cn_memref_build_copy(&bufferizer->rewriter, passed, own);
    results.data[cn_value_index(access->how.result)] = own;
  }
  cn_replace_with_buffers(bufferizer, step->op, cn_values_of(&results));
  return true;
}

bool cn_bufferize_return(CnBufferizer *bufferizer, const Step *step) {
  Summary *summary = bufferizer->summary;
  if (bufferizer->module->options->boundary_layout != INFERRED_LAYOUT || summary->is_recursive ||
      bufferizer->return_count > 1)
    return convert_operands(bufferizer, step, 0, cn_function_type_results(summary->signature));
  summary->signature =
      cn_function_type(bufferizer->rewriter.context, cn_function_type_inputs(summary->signature),
                       cn_op_operand_types(step->op));
  return true;
}
