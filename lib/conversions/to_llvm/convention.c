/* The calling conventions, and the wrappers that C calls or implements. */
#include "conversions/to_llvm/convention.h"

CnConvention cn_llvm_convention(const CnRewriter *rewriter, const CnOp *function) {
  bool is_bare = cn_llvm_options(rewriter)->bare_pointers ||
                 (function && cn_op_discardable(function) && cn_op_attr(function, "llvm.bareptr"));
  return is_bare ? CN_PASS_BARE_POINTERS : CN_PASS_SCALARS;
}

/* What a value of `type` is when it crosses a call in one piece, or nullptr. */
static CnType *whole_type(const CnRewriter *rewriter, CnConvention convention, CnType *type) {
  CnType *converted = cn_llvm_convert_type(rewriter, type);
  if (!converted || !cn_is_memref(type) || convention == CN_PASS_SCALARS)
    return converted;
  if (convention == CN_PASS_ADDRESSES)
    return cn_llvm_pointer(rewriter->context);
  return cn_llvm_is_static_memref(type) ? cn_llvm_element_pointer(type) : nullptr;
}

unsigned cn_llvm_parameter_count(const CnType *type, CnConvention convention) {
  if (!cn_is_memref(type) || convention != CN_PASS_SCALARS)
    return 1;
  return cn_is_ranked(type) ? CN_MEMREF_SIZES + (2 * cn_type_rank(type)) : 2;
}

bool cn_llvm_parameter_types(const CnRewriter *rewriter, CnConvention convention, CnTypes types,
                             CnTypeVec *parameters) {
  CN_FOR_EACH_TYPE (type, types) {
    CnType *whole = whole_type(rewriter, convention, type);
    if (!whole)
      return false;
    if (cn_llvm_parameter_count(type, convention) > 1)
      cn_llvm_scalar_types(whole, parameters);
    else
      cn_vec_push(parameters, whole);
  }
  return true;
}

bool cn_llvm_return_type(const CnRewriter *rewriter, CnConvention convention, CnTypes types,
                         CnType **result) {
  CN_LOCAL_VEC(CnTypeVec, fields);
  *result = nullptr;
  CN_FOR_EACH_TYPE (type, types) {
    *result = whole_type(rewriter, convention, type);
    if (!*result)
      return false;
    cn_vec_push(&fields, *result);
  }
  if (fields.size > 1)
    *result = cn_llvm_struct_of(rewriter->context, cn_types_of(&fields));
  return true;
}

void cn_llvm_pass_argument(CnRewriter *rewriter, CnConvention convention, const CnType *type,
                           CnValue *value, CnValueVec *parameters) {
  if (!cn_is_memref(type))
    cn_vec_push(parameters, value);
  else if (convention == CN_PASS_SCALARS)
    cn_llvm_unpack(rewriter, value, parameters);
  else if (convention == CN_PASS_BARE_POINTERS)
    cn_vec_push(parameters, cn_llvm_get(rewriter, value, CN_MEMREF_ALIGNED));
  else
    cn_vec_push(parameters, cn_llvm_spill(rewriter, value));
}

CnValue *cn_llvm_receive_argument(CnRewriter *rewriter, CnConvention convention, CnType *type,
                                  CnValues parameters) {
  CnValue *first = cn_value_at(parameters, 0);
  if (!cn_is_memref(type))
    return first;
  if (convention == CN_PASS_SCALARS)
    return cn_llvm_pack(rewriter, parameters);
  if (convention == CN_PASS_BARE_POINTERS)
    return cn_llvm_static_descriptor(rewriter, type, first);
  return cn_llvm_load(rewriter, cn_llvm_convert_type(rewriter, type), first);
}

/* Attributes of parameters */

static CnAttr *no_attrs(CnContext *context) {
  return cn_dictionary_attr(context, (CnNamedAttrs){});
}

/* Converts the types in attributes such as `llvm.byval`. */
static CnAttr *convert_dictionary(const CnRewriter *rewriter, CnAttr *dictionary) {
  CnNamedAttrs entries = cn_dictionary_entries(dictionary);
  CN_FOR_EACH_ITEM (entry, entries) {
    if (!cn_is_attr(entry->value, CN_ATTR_TYPE) ||
        !cn_str_starts_with(cn_string_attr_value(entry->name), "llvm."))
      continue;
    CnType *type = cn_llvm_convert_type(rewriter, cn_type_attr_value(entry->value));
    if (type)
      dictionary = cn_dictionary_with(dictionary, entry->name, cn_type_attr(type));
  }
  return dictionary;
}

CnAttr *cn_llvm_parameter_attrs(const CnRewriter *rewriter, CnConvention convention, CnTypes types,
                                CnAttr *attrs) {
  if (!attrs || cn_array_attr_elements(attrs).size != types.size)
    return nullptr;
  CN_LOCAL_VEC(CnAttrVec, dictionaries);
  CN_FOR_EACH_TYPE (type, types) {
    unsigned count = cn_llvm_parameter_count(type, convention);
    CnAttr *own = cn_array_attr_elements(attrs).data[type_index];
    for (unsigned i = 0; i < count; i++)
      cn_vec_push(&dictionaries,
                  count == 1 ? convert_dictionary(rewriter, own) : no_attrs(rewriter->context));
  }
  return cn_array_attr(rewriter->context, CN_SPAN(CnAttrs, dictionaries));
}

/* C interfaces. A struct is returned through a pointer before the other parameters. */

static CnType *result_of(const CnOp *function) {
  return cn_llvm_function_result(cn_llvm_func_function_type(function));
}

static bool returns_struct(const CnOp *function) {
  return result_of(function) && cn_llvm_is_struct_type(result_of(function));
}

static CnOp *declare_c_interface(CnRewriter *rewriter, const CnOp *function, CnTypes inputs,
                                 CnAttr *argument_attrs) {
  CnContext *context = rewriter->context;
  bool is_indirect = returns_struct(function);
  CN_LOCAL_VEC(CnTypeVec, types);
  CN_LOCAL_VEC(CnAttrVec, dictionaries);
  CN_LOCAL_BUFFER(name);
  if (is_indirect) {
    cn_vec_push(&types, cn_llvm_pointer(context));
    cn_vec_push(&dictionaries, no_attrs(context));
  }
  CN_FOR_EACH_TYPE (input, inputs)
    cn_vec_push(&types, whole_type(rewriter, CN_PASS_ADDRESSES, input));
  cn_buffer_text(&name, "_mlir_ciface_");
  cn_buffer_str(&name, cn_llvm_func_sym_name(function));
  CnOp *wrapper =
      cn_llvm_build_func(rewriter, cn_buffer_view(&name),
                         cn_llvm_function_of(context, cn_types_of(&types),
                                             is_indirect ? nullptr : result_of(function)));
  cn_op_set_discardable(wrapper, cn_op_discardable(function));
  cn_symbol_set_visibility(wrapper, cn_symbol_visibility(function));
  cn_llvm_func_set_res_attrs(wrapper, is_indirect ? nullptr : cn_llvm_func_res_attrs(function));
  if (argument_attrs) {
    CnAttrs own = cn_array_attr_elements(
        cn_llvm_parameter_attrs(rewriter, CN_PASS_ADDRESSES, inputs, argument_attrs));
    cn_vec_append(&dictionaries, own.data, own.size);
    cn_llvm_func_set_arg_attrs(wrapper, cn_array_attr(context, CN_SPAN(CnAttrs, dictionaries)));
  }
  return wrapper;
}

/* Gives `function` a body to build in, and returns its parameters. */
static CnValues start_body(CnRewriter *rewriter, CnOp *function) {
  return cn_block_arguments(
      cn_build_block(rewriter, cn_llvm_func_body(function), nullptr,
                     cn_llvm_function_inputs(cn_llvm_func_function_type(function))));
}

static void forward_arguments(CnRewriter *rewriter, CnTypes types, CnConvention from,
                              CnValues parameters, CnConvention to, CnValueVec *forwarded) {
  CN_FOR_EACH_TYPE (type, types) {
    unsigned count = cn_llvm_parameter_count(type, from);
    CnValue *value =
        cn_llvm_receive_argument(rewriter, from, type, cn_values_slice(parameters, 0, count));
    cn_llvm_pass_argument(rewriter, to, type, value, forwarded);
    parameters = cn_values_drop(parameters, count);
  }
}

static void define_for_c(CnRewriter *rewriter, CnOp *wrapper, const CnOp *function,
                         CnTypes inputs) {
  CnValues parameters = start_body(rewriter, wrapper);
  bool is_indirect = returns_struct(function);
  CN_LOCAL_VEC(CnValueVec, arguments);
  forward_arguments(rewriter, inputs, CN_PASS_ADDRESSES, cn_values_drop(parameters, is_indirect),
                    CN_PASS_SCALARS, &arguments);
  CnValue *result =
      cn_llvm_call_result(cn_llvm_call_function(rewriter, function, cn_values_of(&arguments)));
  if (is_indirect)
    cn_llvm_build_store(rewriter, result, cn_value_at(parameters, 0));
  cn_llvm_build_return(rewriter, is_indirect ? nullptr : result);
}

static void define_by_c(CnRewriter *rewriter, CnOp *function, const CnOp *wrapper, CnTypes inputs) {
  cn_llvm_func_set_linkage(function, CN_LLVM_LINKAGE_PRIVATE);
  CnValues parameters = start_body(rewriter, function);
  CN_LOCAL_VEC(CnValueVec, arguments);
  if (returns_struct(function))
    cn_vec_push(&arguments, cn_llvm_stack_slot(rewriter, result_of(function)));
  forward_arguments(rewriter, inputs, CN_PASS_SCALARS, parameters, CN_PASS_ADDRESSES, &arguments);
  CnValue *result =
      cn_llvm_call_result(cn_llvm_call_function(rewriter, wrapper, cn_values_of(&arguments)));
  if (returns_struct(function))
    result = cn_llvm_load(rewriter, result_of(function), arguments.data[0]);
  cn_llvm_build_return(rewriter, result);
}

void cn_llvm_add_c_interface(CnRewriter *rewriter, CnOp *function, CnType *signature,
                             CnAttr *argument_attrs) {
  CnRewriter at = *rewriter;
  CnTypes inputs = cn_function_type_inputs(signature);
  CnOp *wrapper = declare_c_interface(&at, function, inputs, argument_attrs);
  if (cn_region_is_empty(cn_llvm_func_body(function)))
    define_by_c(&at, function, wrapper, inputs);
  else
    define_for_c(&at, wrapper, function, inputs);
}
