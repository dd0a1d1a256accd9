/* What builtin types become in LLVM. */
#include "conversions/to_llvm/descriptor.h"

#include <cairn/dialects/builtin.h>
#include <stdckdint.h>

static const CnLlvmOptions default_options = {};

const CnLlvmOptions *cn_llvm_options(const CnRewriter *rewriter) {
  return cn_type_converter_data(cn_rewriter_converter(rewriter));
}

CnType *cn_llvm_convert_type(const CnRewriter *rewriter, CnType *type) {
  return cn_convert_type(cn_rewriter_converter(rewriter), type);
}

static CnType *index_type(const CnTypeConverter *converter, CnContext *context) {
  const CnLlvmOptions *options = cn_type_converter_data(converter);
  return cn_int_type(context, options->index_width ? options->index_width : CN_INDEX_WIDTH);
}

CnType *cn_llvm_index_type(const CnRewriter *rewriter) {
  return index_type(cn_rewriter_converter(rewriter), rewriter->context);
}

int64_t cn_llvm_address_space(const CnType *memref) {
  enum { MAX_ADDRESS_SPACE = (1 << 24) - 1 };
  const CnAttr *space = cn_memref_memory_space(memref);
  if (!space)
    return 0;
  uint64_t number;
  bool fits = cn_is_attr(space, CN_ATTR_INTEGER) &&
              cn_int_to_u64(cn_integer_attr_value(space), &number) && number <= MAX_ADDRESS_SPACE;
  return fits ? (int64_t)number : -1;
}

static uint64_t saturating_product(uint64_t a, uint64_t b) {
  uint64_t product;
  return ckd_mul(&product, a, b) ? UINT64_MAX : product;
}

static uint64_t struct_size_bound(const CnType *type) {
  uint64_t largest = 0;
  CN_FOR_EACH_TYPE (field, cn_llvm_struct_fields(type)) {
    uint64_t size = cn_llvm_size_bound(field);
    largest = size > largest ? size : largest;
  }
  return saturating_product(largest, cn_llvm_struct_fields(type).size);
}

uint64_t cn_llvm_size_bound(const CnType *type) {
  if (cn_llvm_is_array_type(type))
    return saturating_product(cn_llvm_size_bound(cn_llvm_array_type_element_type(type)),
                              (uint64_t)cn_llvm_array_type_num_elements(type));
  if (cn_llvm_is_struct_type(type))
    return struct_size_bound(type);
  const CnType *scalar = cn_is_vector(type) ? cn_element_type(type) : type;
  uint64_t bits = saturating_product(cn_is_integer_or_float(scalar) ? cn_type_width(scalar)
                                                                    : CN_LLVM_POINTER_SIZE * 8,
                                     cn_is_vector(type) ? (uint64_t)cn_type_dim(type, 0) : 1);
  if (bits > INT64_MAX)
    return UINT64_MAX;
  return bits <= 8 ? 1 : UINT64_C(1) << (61 - __builtin_clzll(bits - 1));
}

/* A float of a byte or less is stored as an integer. */
static CnType *convert_float(CnType *type) {
  if (cn_llvm_is_compatible(type))
    return type;
  return cn_type_width(type) <= 8 ? cn_int_type(cn_type_context(type), cn_type_width(type))
                                  : nullptr;
}

/* vector<2x3x4xT> -> array<2 x array<3 x vector<4xT>>> */
static CnType *convert_vector(CnTypeConverter *converter, CnType *type) {
  CnType *element = cn_convert_type(converter, cn_element_type(type));
  if (!element || !cn_is_valid_element(CN_TYPE_VECTOR, element))
    return nullptr;
  if (!cn_type_rank(type))
    return cn_vector_type(CN_I64S(1), element, nullptr);
  const bool *scalable = cn_vector_scalable_dims(type);
  unsigned dim = cn_type_rank(type) - 1;
  CnType *result =
      cn_vector_type(CN_I64S(cn_type_dim(type, dim)), element, scalable ? scalable + dim : nullptr);
  while (dim-- > 0) {
    if (scalable && scalable[dim])
      return nullptr;
    result = cn_llvm_array_type(cn_type_context(type), result, cn_type_dim(type, dim));
  }
  return result;
}

static CnType *convert_memref(CnTypeConverter *converter, CnType *type) {
  CnContext *context = cn_type_context(type);
  int64_t space = cn_llvm_address_space(type);
  if (space < 0 || !cn_convert_type(converter, cn_element_type(type)))
    return nullptr;
  if (!cn_is_ranked(type))
    return cn_llvm_unranked_type(index_type(converter, context));
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset;
  if (!cn_memref_strides(type, &strides, &offset))
    return nullptr;
  return cn_llvm_descriptor_type(cn_llvm_ptr_type(context, space), index_type(converter, context),
                                 cn_type_rank(type));
}

/* Arrays, and structs with no name, may hold builtin types. */
static CnType *convert_aggregate(CnTypeConverter *converter, CnType *type) {
  CnContext *context = cn_type_context(type);
  if (cn_llvm_is_array_type(type)) {
    CnType *element = cn_convert_type(converter, cn_llvm_array_type_element_type(type));
    return element ? cn_llvm_array_type(context, element, cn_llvm_array_type_num_elements(type))
                   : nullptr;
  }
  CN_LOCAL_VEC(CnTypeVec, fields);
  if (!cn_llvm_is_struct_type(type) || cn_llvm_struct_type_name(type) ||
      !cn_convert_types(converter, cn_llvm_struct_fields(type), &fields))
    return nullptr;
  return cn_llvm_struct_type(context, nullptr, cn_tuple_type(context, cn_types_of(&fields)),
                             cn_llvm_struct_type_packed(type));
}

static CnType *convert_type(CnTypeConverter *converter, CnType *type) {
  CnContext *context = cn_type_context(type);
  switch (cn_type_kind(type)) {
  case CN_TYPE_INTEGER:
    return cn_int_type(context, cn_type_width(type));
  case CN_TYPE_INDEX:
    return index_type(converter, context);
  case CN_TYPE_FLOAT:
    return convert_float(type);
  case CN_TYPE_COMPLEX: {
    CnType *part = cn_convert_type(converter, cn_complex_type_element(type));
    return part ? cn_llvm_struct_of(context, CN_TYPES(part, part)) : nullptr;
  }
  case CN_TYPE_FUNCTION:
    return cn_llvm_pointer(context);
  case CN_TYPE_VECTOR:
    return convert_vector(converter, type);
  case CN_TYPE_MEMREF:
  case CN_TYPE_UNRANKED_MEMREF:
    return convert_memref(converter, type);
  default:
    return cn_llvm_is_compatible(type) ? type : convert_aggregate(converter, type);
  }
}

CnTypeConverter *cn_llvm_type_converter_create(CnContext *context, const CnLlvmOptions *options) {
  cn_load_dialect(context, &cn_llvm_dialect);
  CnTypeConverter *converter =
      cn_type_converter_create(context, (CnMaterializers){.keep_casts = true},
                               (void *)(options ? options : &default_options));
  cn_type_converter_add(converter, convert_type);
  return converter;
}

CnConversion cn_llvm_conversion_create(CnContext *context, const CnLlvmOptions *options) {
  CnConversion conversion =
      cn_conversion_create(context, cn_llvm_type_converter_create(context, options));
  cn_target_set_dialect(conversion.target, &cn_llvm_dialect, CN_LEGAL);
  cn_target_set_op(conversion.target, CN_BUILTIN_UNREALIZED_CONVERSION_CAST, CN_LEGAL);
  return conversion;
}
