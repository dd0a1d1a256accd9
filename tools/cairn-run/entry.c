/* The function that starts a program, in the JIT and in an executable alike. */
#include "entry.h"

#include <cairn/call.h>
#include <cairn/dialects/func.h>
#include <cairn/dialects/index.h>
#include <cairn/dialects/llvm_utils.h>
#include <cairn/dialects/vector.h>
#include <cairn/ir.h>

static bool is_function(const CnOp *op) {
  return cn_func_is_func(op) || cn_llvm_is_func(op);
}

static void explain_missing(CnOp *module, const char *name) {
  CnSuggestion suggestion = {.typed = cn_str(name)};
  CnOp *first = cn_block_first_op(cn_op_body(module));
  for (CnOp *op = first; op; op = cn_op_next(op))
    if (is_function(op))
      cn_suggestion_consider(&suggestion, cn_string_attr_value(cn_symbol_name(op)));
  CnStr nearest = suggestion.nearest;
  cn_error(cn_op_context(module), cn_op_loc(first ? first : module),
           "the module has no function '%s' to run; %s%.*s%s", name,
           nearest.size ? "did you mean '" : "name one with -e", CN_STR_ARG(nearest),
           nearest.size ? "'?" : "");
}

static bool is_printable(CnType *type) {
  CnType *scalar = cn_is_vector(type) ? cn_element_type(type) : type;
  if (!cn_is_float(scalar))
    return cn_is_index(scalar) || (cn_is_integer(scalar) && cn_type_width(scalar) <= 64);
  CnFloatFormat format = cn_type_float_format(scalar);
  return format == CN_F16 || format == CN_BF16 || format == CN_F32 || format == CN_F64;
}

/* Whether `types` are what `name` says, once they are lowered. */
static bool are_named(CnTypes types, const char *name) {
  if (types.size != 1)
    return !types.size && strcmp(name, "void") == 0;
  CnType *type = cn_type_at(types, 0);
  if (cn_is_integer_or_index(type))
    type = cn_int_type(cn_type_context(type), cn_is_index(type) ? 64 : cn_type_width(type));
  return strcmp(cn_type_text(type), name) == 0;
}

static bool check_entry(CnOp *entry, const char *expected) {
  CnType *signature = cn_callable_signature(entry);
  CnTypes results = cn_function_type_results(signature);
  if (!cn_callable_body(entry))
    return cn_op_error(entry, "is the entry, but has no body");
  if (cn_function_type_inputs(signature).size)
    return cn_op_error(entry, "is the entry, so expected no arguments, but its type is %s",
                       cn_type_text(signature));
  if (expected && !are_named(results, expected))
    return cn_op_error(entry, "should return %s, as --entry-point-result says, but its type is %s",
                       expected, cn_type_text(signature));
  CN_FOR_EACH_TYPE (type, results)
    if (!is_printable(type))
      return cn_op_error(entry,
                         "is the entry, so expected results that are numbers of at most 64 bits or "
                         "vectors of them, but found %s",
                         cn_type_text(type));
  return true;
}

/* Returns nullptr after an error. */
static CnOp *call_runtime(CnBuilder *builder, const char *name, CnType *result, CnTypes inputs,
                          CnValues arguments) {
  CnOp *function = cn_llvm_declare_function(builder, name,
                                            cn_llvm_function_of(builder->context, inputs, result));
  return function ? cn_llvm_call_function(builder, function, arguments) : nullptr;
}

static bool print_result(CnBuilder *builder, CnValue *result) {
  CnType *type = cn_value_type(result);
  if (cn_is_index(type))
    result = cn_index_casts(builder, cn_int_type(builder->context, 64), result);
  if (!cn_is_float(type))
    return cn_vector_build_print(builder, result);
  CnType *f64 = cn_float_type(builder->context, CN_F64), *i32 = cn_int_type(builder->context, 32);
  CnValue *wide = type == f64 ? result : cn_llvm_fpext(builder, f64, result);
  return call_runtime(builder, "cn_runtime_print_float", nullptr, CN_TYPES(f64, i32),
                      CN_VALUES(wide, cn_llvm_int(builder, i32, type == f64)));
}

static CnOp *call_entry(CnBuilder *builder, CnOp *entry) {
  if (cn_llvm_is_func(entry))
    return cn_llvm_call_function(builder, entry, (CnValues){});
  return cn_func_build_call(builder, cn_function_type_results(cn_callable_signature(entry)),
                            cn_flat_symbol_ref_attr(cn_symbol_name(entry)), (CnValues){});
}

static bool build_body(CnBuilder *builder, CnOp *entry, CnType *status) {
  if (!call_runtime(builder, "cn_runtime_begin", nullptr, (CnTypes){}, (CnValues){}))
    return false;
  CnOp *call = call_entry(builder, entry);
  CN_FOR_EACH_VALUE (result, cn_op_results(call))
    if (!print_result(builder, result))
      return false;
  CnOp *end = call_runtime(builder, "cn_runtime_end", status, (CnTypes){}, (CnValues){});
  return end && cn_func_build_return(builder, cn_op_results(end));
}

CnOp *cn_find_entry(CnOp *module, const char *name, const char *expected) {
  CnOp *function = cn_symbol_lookup_in(module, cn_string_attr(cn_op_context(module), cn_str(name)));
  if (!is_function(function)) {
    explain_missing(module, name);
    return nullptr;
  }
  return check_entry(function, expected) ? function : nullptr;
}

const char *cn_add_start_function(CnOp *function) {
  CnContext *context = cn_op_context(function);
  CnOp *module = cn_op_parent(function);
  CnBuilder builder = cn_builder_before(function);
  cn_insert_at_end(&builder, cn_op_body(module));
  CnStr name = cn_string_attr_value(cn_unused_symbol_name(module, cn_str("cairn.start")));
  CnType *status = cn_int_type(context, 32);
  CnOp *start =
      cn_func_build_func(&builder, name, cn_function_type(context, (CnTypes){}, CN_TYPES(status)));
  cn_build_block(&builder, cn_op_region(start, 0), nullptr, (CnTypes){});
  return build_body(&builder, function, status) ? name.data : nullptr;
}
