/* Which types LLVM has, and how they are put together. */
#include "dialects/llvm/llvm.h"

static bool is_own(const CnType *type) {
  const CnDataDef *def = cn_type_def(type);
  return def &&
         cn_data_def_dialect(def) == cn_load_dialect(cn_type_context(type), &cn_llvm_dialect);
}

static bool is_llvm_float(const CnType *type) {
  return cn_is_float(type) && cn_type_float_format(type) <= CN_F128 &&
         cn_type_float_format(type) != CN_TF32;
}

static bool all_compatible(CnTypes types) {
  CN_FOR_EACH_TYPE (type, types)
    if (!cn_llvm_is_compatible(type))
      return false;
  return true;
}

bool cn_llvm_is_compatible(CnType *type) {
  if (cn_is_vector(type))
    return cn_type_rank(type) == 1 && cn_llvm_is_compatible(cn_element_type(type));
  if (cn_llvm_is_array_type(type))
    return cn_llvm_is_compatible(cn_llvm_array_type_element_type(type));
  if (cn_llvm_is_struct_type(type))
    return all_compatible(cn_llvm_struct_fields(type));
  if (cn_llvm_is_func_type(type))
    return all_compatible(cn_llvm_function_inputs(type)) &&
           all_compatible(cn_function_type_results(cn_llvm_func_type_signature(type)));
  return cn_is_signless(type) || is_llvm_float(type) || is_own(type);
}

static bool is_void_or_function(const CnType *type) {
  return cn_llvm_is_void_type(type) || cn_llvm_is_func_type(type);
}

bool cn_llvm_has_values(CnType *type) {
  return cn_llvm_is_compatible(type) && !is_void_or_function(type);
}

static bool can_be_field(const CnType *type) {
  return !is_void_or_function(type) && !cn_llvm_is_label_type(type) &&
         !cn_llvm_is_metadata_type(type) && !cn_llvm_is_token_type(type);
}

bool cn_llvm_is_sized(CnType *type) {
  return cn_llvm_is_compatible(type) && can_be_field(type) &&
         !(cn_llvm_is_struct_type(type) && !cn_llvm_struct_type_body(type));
}

static bool check_part(CnLoc loc, CnType *type, bool is_valid, const char *role) {
  return is_valid ||
         cn_error(cn_type_context(type), loc, "'%s' cannot be %s", cn_type_text(type), role);
}

bool cn_llvm_array_type_verify(CnContext *context, CnLoc loc, CnAttrs parameters) {
  CnType *element = cn_type_attr_value(parameters.data[0]);
  return check_part(loc, element, can_be_field(element), "the element of an array");
}

bool cn_llvm_struct_type_verify(CnContext *context, CnLoc loc, CnAttrs parameters) {
  if (parameters.data[1])
    CN_FOR_EACH_TYPE (field, cn_tuple_type_elements(cn_type_attr_value(parameters.data[1])))
      if (!check_part(loc, field, can_be_field(field), "a field of a struct"))
        return false;
  return true;
}

bool cn_llvm_func_type_verify(CnContext *context, CnLoc loc, CnAttrs parameters) {
  CnType *signature = cn_type_attr_value(parameters.data[0]);
  CN_FOR_EACH_TYPE (input, cn_function_type_inputs(signature))
    if (!check_part(loc, input, !is_void_or_function(input), "an argument of a function"))
      return false;
  CN_FOR_EACH_TYPE (result, cn_function_type_results(signature))
    if (!check_part(loc, result, can_be_field(result) || cn_llvm_is_token_type(result),
                    "the result of a function"))
      return false;
  return true;
}

CnType *cn_llvm_pointer(CnContext *context) {
  return cn_llvm_ptr_type(context, 0);
}

CnType *cn_llvm_struct_of(CnContext *context, CnTypes fields) {
  return cn_llvm_struct_type(context, nullptr, cn_tuple_type(context, fields), false);
}

CnTypes cn_llvm_struct_fields(const CnType *type) {
  const CnType *body = cn_llvm_struct_type_body(type);
  return body ? cn_tuple_type_elements(body) : CN_NO_TYPES;
}

CnType *cn_llvm_with_flag(CnType *type) {
  CnContext *context = cn_type_context(type);
  return cn_llvm_struct_of(context, CN_TYPES(type, cn_int_type(context, 1)));
}

CnType *cn_llvm_function_of(CnContext *context, CnTypes inputs, CnType *result) {
  return cn_llvm_func_type(
      context, cn_function_type(context, inputs, cn_types(&result, result != nullptr)), false);
}

CnTypes cn_llvm_function_inputs(const CnType *type) {
  return cn_function_type_inputs(cn_llvm_func_type_signature(type));
}

CnType *cn_llvm_function_result(const CnType *type) {
  CnTypes results = cn_function_type_results(cn_llvm_func_type_signature(type));
  return results.size ? cn_type_at(results, 0) : nullptr;
}

CnType *cn_llvm_field_type(CnType *aggregate, CnI64s position) {
  CN_FOR_EACH_ITEM (index, position) {
    if (cn_llvm_is_array_type(aggregate) && *index >= 0 &&
        *index < cn_llvm_array_type_num_elements(aggregate))
      aggregate = cn_llvm_array_type_element_type(aggregate);
    else if (cn_llvm_is_struct_type(aggregate) &&
             (uint64_t)*index < cn_llvm_struct_fields(aggregate).size)
      aggregate = cn_type_at(cn_llvm_struct_fields(aggregate), (size_t)*index);
    else
      return nullptr;
  }
  return aggregate;
}

bool cn_llvm_takes_fastmath(const CnType *type) {
  while (cn_llvm_is_array_type(type))
    type = cn_llvm_array_type_element_type(type);
  return type && (cn_is_float(cn_element_type(type)) || cn_llvm_is_ppc_fp128_type(type));
}
