/* Constants. */
#include "dialects/llvm/llvm.h"

bool cn_llvm_fold_filler(CnOp *op, CnFold *fold) {
  CnContext *context = cn_op_context(op);
  if (cn_llvm_is_mlir_zero(op))
    return cn_fold_to_attr(fold, cn_llvm_zero_attr(context));
  return cn_fold_to_attr(fold, cn_llvm_is_mlir_undef(op) ? cn_llvm_undef_attr(context)
                                                         : cn_llvm_poison_attr(context));
}

CnOp *cn_llvm_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  if (cn_llvm_is_undef_attr(value))
    return cn_llvm_build_mlir_undef(builder, type);
  if (cn_llvm_is_poison_attr(value))
    return cn_llvm_build_mlir_poison(builder, type);
  if (cn_llvm_is_zero_attr(value))
    return cn_llvm_build_mlir_zero(builder, type);
  if (cn_is_flat_symbol_ref(value))
    return cn_llvm_is_ptr_type(type) ? cn_llvm_build_mlir_addressof(builder, type, value) : nullptr;
  return cn_attr_type(value) == type && cn_llvm_is_compatible(type)
             ? cn_llvm_build_mlir_constant(builder, type, value)
             : nullptr;
}

/* The scalar within nested arrays and vectors. Multiplies `*count` by how many there are. */
static CnType *innermost(CnType *type, int64_t *count) {
  for (; cn_llvm_is_array_type(type); type = cn_llvm_array_type_element_type(type))
    *count = cn_shape_product(CN_I64S(*count, cn_llvm_array_type_num_elements(type)));
  if (cn_is_vector(type))
    *count = cn_shape_product(CN_I64S(*count, cn_type_element_count(type)));
  return cn_element_type(type);
}

/* A float that LLVM lacks is held in an integer of its width. */
static bool scalar_fits(const CnType *given, const CnType *wanted) {
  if (cn_is_float(given))
    return given == wanted || cn_is_int(wanted, cn_type_width(given));
  return cn_is_integer_or_index(given) ? cn_is_integer(wanted) : !cn_is_integer_or_float(wanted);
}

static bool elements_fit(const CnAttr *value, CnType *type) {
  int64_t count = 1;
  CnType *scalar = innermost(type, &count);
  bool is_scalable = cn_is_vector(type) && cn_vector_scalable_dims(type);
  return scalar != type && scalar_fits(cn_element_type(cn_attr_type(value)), scalar) &&
         (is_scalable ? cn_is_splat(value) : (size_t)count == cn_elements_count(value));
}

static bool fits(const CnAttr *value, CnType *type);

static bool members_fit(CnAttrs members, CnType *type) {
  if (cn_llvm_is_array_type(type)
          ? members.size != (size_t)cn_llvm_array_type_num_elements(type)
          : !cn_llvm_is_struct_type(type) || members.size != cn_llvm_struct_fields(type).size)
    return false;
  for (size_t i = 0; i < members.size; i++) {
    const CnAttr *member = members.data[i];
    CnType *field = cn_llvm_field_type(type, CN_I64S((int64_t)i));
    if (!cn_llvm_is_zero_attr(member) && !cn_llvm_is_undef_attr(member) &&
        !(cn_attr_type(member) && cn_llvm_is_struct_type(type) ? cn_attr_type(member) == field
                                                               : fits(member, field)))
      return false;
  }
  return true;
}

static bool fits(const CnAttr *value, CnType *type) {
  switch (cn_attr_kind(value)) {
  case CN_ATTR_STRING:
    return type == cn_llvm_array_type(cn_type_context(type), cn_int_type(cn_type_context(type), 8),
                                      (int64_t)cn_string_attr_value(value).size);
  case CN_ATTR_INTEGER:
  case CN_ATTR_FLOAT:
    return scalar_fits(cn_attr_type(value), type);
  case CN_ATTR_ARRAY:
    return members_fit(cn_array_attr_elements(value), type);
  default:
    return cn_is_elements(value) && elements_fit(value, type);
  }
}

bool cn_llvm_mlir_constant_verify(CnOp *op) {
  CnAttr *value = cn_llvm_mlir_constant_value(op);
  return fits(value, cn_op_type(op)) ||
         cn_op_error(op, "cannot make a '%s' of %s", cn_type_text(cn_op_type(op)),
                     cn_attr_text(value));
}

static bool verify_address(CnOp *op) {
  CnAttr *name = cn_llvm_mlir_addressof_global_name_attr(op);
  CnOp *target = cn_symbol_lookup(op, name);
  if (!cn_llvm_is_mlir_global(target) && !cn_llvm_is_mlir_alias(target) && !cn_llvm_is_func(target))
    return cn_op_error(op,
                       "refers to %s, which is no llvm.mlir.global, llvm.mlir.alias or llvm.func",
                       cn_attr_text(name));
  return !cn_llvm_is_mlir_global(target) ||
         cn_llvm_mlir_global_addr_space(target) == cn_llvm_ptr_type_address_space(cn_op_type(op)) ||
         cn_op_error(op, "must be a pointer into the address space of %s", cn_attr_text(name));
}

const CnSymbolUserMethods cn_llvm_mlir_addressof_symbol_user = {verify_address};
