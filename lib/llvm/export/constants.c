/* Attributes as constants of LLVM IR. */
#include "llvm/export/writer.h"

#include <cairn/limits.h>
#include <stdckdint.h>

bool cn_ir_is_inline(const CnOp *op) {
  switch (cn_op_index_in(op, &cn_llvm_dialect)) {
  case CN_LLVM_OP_MLIR_CONSTANT:
  case CN_LLVM_OP_MLIR_ADDRESSOF:
  case CN_LLVM_OP_MLIR_UNDEF:
  case CN_LLVM_OP_MLIR_POISON:
  case CN_LLVM_OP_MLIR_ZERO:
  case CN_LLVM_OP_MLIR_NONE:
    return true;
  default:
    return false;
  }
}

static CnAttr *attr_of(const CnOp *op) {
  switch (cn_op_index_in(op, &cn_llvm_dialect)) {
  case CN_LLVM_OP_MLIR_CONSTANT:
    return cn_llvm_mlir_constant_value(op);
  case CN_LLVM_OP_MLIR_ADDRESSOF:
    return cn_llvm_mlir_addressof_global_name_attr(op);
  case CN_LLVM_OP_MLIR_UNDEF:
    return cn_llvm_undef_attr(cn_op_context(op));
  case CN_LLVM_OP_MLIR_POISON:
    return cn_llvm_poison_attr(cn_op_context(op));
  default:
    return cn_llvm_zero_attr(cn_op_context(op));
  }
}

CnIrConstant cn_ir_constant_of(const CnOp *op) {
  return cn_ir_is_inline(op) ? (CnIrConstant){cn_op_type(op), attr_of(op)} : (CnIrConstant){};
}

/* Members */

size_t cn_ir_member_count(const CnType *type) {
  if (cn_is_vector(type))
    return (size_t)cn_type_element_count(type);
  if (cn_llvm_is_array_type(type))
    return (size_t)cn_llvm_array_type_num_elements(type);
  return cn_llvm_is_struct_type(type) ? cn_llvm_struct_fields(type).size : 0;
}

static bool is_sequence(const CnType *type) {
  return cn_is_vector(type) || cn_llvm_is_array_type(type);
}

static CnType *member_type(CnType *type, size_t index) {
  if (cn_llvm_is_struct_type(type))
    return cn_type_at(cn_llvm_struct_fields(type), index);
  return cn_is_vector(type) ? cn_element_type(type) : cn_llvm_array_type_element_type(type);
}

/* How many elements of an attribute fill `type`; SIZE_MAX if that overflows. */
static size_t element_count(CnType *type) {
  size_t count = 1;
  for (; is_sequence(type); type = member_type(type, 0))
    if (ckd_mul(&count, count, cn_ir_member_count(type)))
      return SIZE_MAX;
  return count;
}

static bool is_filler(const CnAttr *attr) {
  return cn_llvm_is_zero_attr(attr) || cn_llvm_is_undef_attr(attr) || cn_llvm_is_poison_attr(attr);
}

CnIrConstant cn_ir_member(CnIrConstant constant, size_t index) {
  CnType *type = member_type(constant.type, index);
  CnAttr *attr = constant.attr;
  if (is_filler(attr))
    return (CnIrConstant){type, attr};
  if (cn_is_elements(attr) && is_sequence(constant.type)) {
    size_t first = constant.first + index * element_count(type);
    return cn_llvm_is_struct_type(type) ? (CnIrConstant){type, cn_elements_at(attr, first)}
                                        : (CnIrConstant){type, attr, first};
  }
  if (cn_is_attr(attr, CN_ATTR_STRING) && cn_is_int(type, 8) &&
      cn_string_attr_value(attr).size == cn_ir_member_count(constant.type))
    return (CnIrConstant){type, cn_int_attr(type, cn_string_attr_value(attr).data[index])};
  bool fits = cn_is_attr(attr, CN_ATTR_ARRAY) &&
              cn_array_attr_elements(attr).size == cn_ir_member_count(constant.type);
  return (CnIrConstant){type, fits ? cn_array_attr_elements(attr).data[index] : nullptr};
}

const char *cn_ir_bracket(const CnType *type, bool closing) {
  if (cn_is_vector(type))
    return closing ? ">" : "<";
  if (cn_llvm_is_array_type(type))
    return closing ? "]" : "[";
  if (cn_llvm_struct_type_packed(type))
    return closing ? " }>" : "<{ ";
  return closing ? " }" : "{ ";
}

/* Numbers */

static void write_hex(CnIrWriter *w, const char *prefix, uint64_t bits, unsigned digits) {
  cn_ir_text(w, prefix);
  char *out = cn_buffer_reserve(&w->text, digits);
  for (unsigned i = digits; i--; bits >>= 4)
    out[i] = "0123456789ABCDEF"[bits & 15];
  w->text.size += digits;
}

/* LLVM spells a float as the double of the same value. A conversion would make a NaN quiet. */
static uint64_t widened_bits(CnFloat value) {
  uint64_t sign = value.low >> 31 << 63, exponent = value.low >> 23 & 0xFF;
  uint64_t fraction = (value.low & 0x7FFFFF) << 29;
  if (!exponent)
    return cn_float_convert(value, CN_F64, CN_ROUND_NEAREST_EVEN, nullptr).low;
  return sign | (exponent == 0xFF ? 0x7FF : exponent + 1023 - 127) << 52 | fraction;
}

static void write_float(CnIrWriter *w, CnFloat value) {
  if (value.format == CN_F16 || value.format == CN_BF16) {
    write_hex(w, value.format == CN_F16 ? "0xH" : "0xR", value.low, 4);
  } else if (value.format == CN_F80) {
    write_hex(w, "0xK", value.high, 4);
    write_hex(w, "", value.low, 16);
  } else if (value.format == CN_F128) {
    write_hex(w, "0xL", value.low, 16);
    write_hex(w, "", value.high, 16);
  } else {
    write_hex(w, "0x", value.format == CN_F32 ? widened_bits(value) : value.low, 16);
  }
}

/* Makes a number of the type `given` one of `type`, or returns false if it cannot be one. */
static bool convert(const CnType *given, const CnType *type, CnArena *scratch, CnScalar *number) {
  if (cn_is_integer_or_index(given) && cn_is_integer(type))
    number->integer =
        cn_int_resize(scratch, number->integer, cn_type_width(type),
                      cn_type_signedness(given) != CN_UNSIGNED && cn_type_width(given) > 1);
  else if (cn_is_float(given) && cn_is_int(type, cn_type_width(given)))
    number->integer = cn_float_to_bits(scratch, number->real);
  else
    return cn_is_float(given) && given == type;
  return true;
}

/* Elements are read where they lie, without an attribute for each. */
static bool load_element(const CnAttr *attr, size_t index, CnArena *scratch, CnScalar *number) {
  CnType *element = cn_element_type(cn_attr_type(attr));
  if (cn_is_attr(attr, CN_ATTR_DENSE_ELEMENTS)) {
    *number = cn_dense_scalar(attr, index, scratch);
    return true;
  }
  if (!cn_is_attr(attr, CN_ATTR_DENSE_RESOURCE) || !cn_is_scalar_type(element))
    return cn_attr_scalar(cn_elements_at(attr, index), number);
  CnBlob blob = cn_resource_blob(cn_dense_resource(attr));
  size_t size = cn_scalar_size(element);
  if (!size || index >= blob.size / size)
    return false;
  *number = cn_scalar_load(element, (const char *)blob.data + index * size, scratch);
  return true;
}

bool cn_ir_number(CnIrConstant constant, CnArena *scratch, CnScalar *number) {
  const CnAttr *attr = constant.attr;
  if (!cn_is_integer_or_float(constant.type))
    return false;
  if (cn_llvm_is_zero_attr(attr)) {
    *number = cn_is_float(constant.type)
                  ? (CnScalar){.real = cn_float_zero(cn_type_float_format(constant.type), false)}
                  : (CnScalar){.integer = cn_int_zero(scratch, cn_type_width(constant.type))};
    return true;
  }
  bool is_number = cn_is_elements(attr)
                       ? load_element(attr, constant.first, scratch, number)
                       : attr && cn_attr_type(attr) && cn_attr_scalar(attr, number);
  return is_number && convert(cn_element_type(cn_attr_type(attr)), constant.type, scratch, number);
}

static void write_number(CnIrWriter *w, const CnType *type, CnScalar number) {
  if (cn_is_float(type))
    write_float(w, number.real);
  else if (cn_type_width(type) == 1)
    cn_ir_text(w, cn_int_is_zero(number.integer) ? "false" : "true");
  else
    cn_int_print(&w->text, number.integer, true);
}

/* Aggregates */

static bool write_part(CnIrWriter *w, CnIrConstant constant);

static bool write_member(CnIrWriter *w, CnIrConstant member) {
  cn_ir_type(w, member.type);
  cn_ir_char(w, ' ');
  return write_part(w, member);
}

static bool write_members(CnIrWriter *w, CnIrConstant constant) {
  bool is_splat = cn_is_vector(constant.type) && cn_is_splat(constant.attr);
  size_t count = is_splat ? 1 : cn_ir_member_count(constant.type);
  if (cn_is_vector(constant.type) && cn_vector_scalable_dims(constant.type) && !is_splat)
    return false;
  if (cn_is_splat(constant.attr) && !is_splat &&
      element_count(constant.type) > CN_MAX_EXPORTED_SPLAT) {
    cn_ir_fail(w, "has a splat of more than %d elements, which LLVM IR must list one by one",
               CN_MAX_EXPORTED_SPLAT);
    return false;
  }
  cn_ir_text(w, is_splat ? "splat (" : cn_ir_bracket(constant.type, false));
  for (size_t i = 0; i < count; i++) {
    cn_ir_comma(w, i);
    if (!write_member(w, cn_ir_member(constant, i)))
      return false;
  }
  cn_ir_text(w, is_splat ? ")" : cn_ir_bracket(constant.type, true));
  return true;
}

static bool is_zero_splat(const CnAttr *attr) {
  if (!cn_is_attr(attr, CN_ATTR_DENSE_ELEMENTS) || !cn_is_splat(attr))
    return false;
  CnStr bytes = cn_dense_bytes(attr);
  while (bytes.size && !bytes.data[bytes.size - 1])
    bytes.size--;
  return !bytes.size;
}

static const char *filler_text(CnIrConstant constant) {
  if (cn_llvm_is_undef_attr(constant.attr))
    return "undef";
  if (cn_llvm_is_poison_attr(constant.attr))
    return "poison";
  if (cn_llvm_is_token_type(constant.type))
    return "none";
  return cn_llvm_is_ptr_type(constant.type) ? "null" : "zeroinitializer";
}

static bool write_string(CnIrWriter *w, CnType *type, CnStr text) {
  cn_ir_write(w, "c%q", text);
  return cn_llvm_is_array_type(type) && cn_is_int(member_type(type, 0), 8) &&
         cn_ir_member_count(type) == text.size;
}

static bool write_part(CnIrWriter *w, CnIrConstant constant) {
  CnAttr *attr = constant.attr;
  CnScalar number;
  if (cn_ir_number(constant, &w->arena, &number)) {
    write_number(w, constant.type, number);
    return true;
  }
  if (cn_is_attr(attr, CN_ATTR_STRING))
    return write_string(w, constant.type, cn_string_attr_value(attr));
  if (cn_is_flat_symbol_ref(attr)) {
    cn_ir_write(w, "%@", attr);
    return cn_llvm_is_ptr_type(constant.type) && cn_symbol_lookup(w->op, attr);
  }
  if (is_filler(attr) || is_zero_splat(attr)) {
    cn_ir_text(w, filler_text(constant));
    return true;
  }
  return attr && (is_sequence(constant.type) || cn_llvm_is_struct_type(constant.type)) &&
         write_members(w, constant);
}

static void fail_to_fit(CnIrWriter *w, CnIrConstant constant) {
  cn_ir_fail(w, "cannot make a '%s' of %s", cn_type_text(constant.type),
             constant.attr ? cn_attr_text(constant.attr) : "its value");
}

void cn_ir_constant(CnIrWriter *w, CnIrConstant constant) {
  CnAttr *attr = constant.attr;
  if (cn_is_attr(attr, CN_ATTR_DENSE_RESOURCE) && !cn_resource_blob(cn_dense_resource(attr)).data)
    cn_ir_fail(w, "refers to the resource '%.*s', whose contents are not in the file",
               CN_STR_ARG(cn_resource_name(cn_dense_resource(attr))));
  else if (!write_part(w, constant))
    fail_to_fit(w, constant);
}

/* Whether each attribute of elements has as many as its place in the type. */
static bool counts_agree(CnIrConstant constant) {
  if (cn_is_elements(constant.attr))
    return cn_elements_count(constant.attr) == element_count(constant.type);
  if (!cn_is_attr(constant.attr, CN_ATTR_ARRAY))
    return true;
  size_t count = cn_ir_member_count(constant.type);
  if (cn_array_attr_elements(constant.attr).size != count)
    return false;
  for (size_t i = 0; i < count; i++)
    if (!counts_agree(cn_ir_member(constant, i)))
      return false;
  return true;
}

void cn_ir_whole_constant(CnIrWriter *w, CnIrConstant constant) {
  if (counts_agree(constant))
    cn_ir_constant(w, constant);
  else
    fail_to_fit(w, constant);
}
