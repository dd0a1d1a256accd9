/* Builds and reads memref descriptors. */
#include "conversions/to_llvm/descriptor.h"

CnType *cn_llvm_descriptor_type(CnType *pointer, CnType *index, unsigned rank) {
  CnContext *context = cn_type_context(pointer);
  if (!rank)
    return cn_llvm_struct_of(context, CN_TYPES(pointer, pointer, index));
  CnType *array = cn_llvm_array_type(context, index, rank);
  return cn_llvm_struct_of(context, CN_TYPES(pointer, pointer, index, array, array));
}

CnType *cn_llvm_unranked_type(CnType *index) {
  CnContext *context = cn_type_context(index);
  return cn_llvm_struct_of(context, CN_TYPES(index, cn_llvm_pointer(context)));
}

CnType *cn_llvm_element_pointer(const CnType *memref) {
  return cn_llvm_ptr_type(cn_type_context(memref), cn_llvm_address_space(memref));
}

CnValue *cn_llvm_get_dim(CnBuilder *builder, CnValue *descriptor, CnMemrefField field,
                         unsigned dim) {
  return cn_llvm_extractvalue(builder, descriptor, CN_I64S(field, dim));
}

CnValue *cn_llvm_set_dim(CnBuilder *builder, CnValue *descriptor, CnMemrefField field, unsigned dim,
                         CnValue *value) {
  return cn_llvm_insertvalue(builder, descriptor, value, CN_I64S(field, dim));
}

/* Descriptors as lists of scalars */

static unsigned rank_of(const CnType *descriptor) {
  CnTypes fields = cn_llvm_struct_fields(descriptor);
  return fields.size > CN_MEMREF_SIZES
             ? (unsigned)cn_llvm_array_type_num_elements(cn_type_at(fields, CN_MEMREF_SIZES))
             : 0;
}

static unsigned scalar_count(const CnType *descriptor) {
  unsigned rank = rank_of(descriptor);
  return rank ? CN_MEMREF_SIZES + (2 * rank) : cn_llvm_struct_fields(descriptor).size;
}

void cn_llvm_scalar_types(const CnType *descriptor, CnTypeVec *types) {
  CnTypes fields = cn_llvm_struct_fields(descriptor);
  for (unsigned i = 0, count = scalar_count(descriptor); i < count; i++)
    cn_vec_push(types, cn_type_at(fields, i < CN_MEMREF_SIZES ? i : CN_MEMREF_OFFSET));
}

void cn_llvm_unpack(CnBuilder *builder, CnValue *descriptor, CnValueVec *scalars) {
  const CnType *type = cn_value_type(descriptor);
  for (unsigned i = 0; i < CN_MEMREF_SIZES && i < cn_llvm_struct_fields(type).size; i++)
    cn_vec_push(scalars, cn_llvm_get(builder, descriptor, i));
  for (CnMemrefField field = CN_MEMREF_SIZES; field <= CN_MEMREF_STRIDES; field++)
    for (unsigned dim = 0, rank = rank_of(type); dim < rank; dim++)
      cn_vec_push(scalars, cn_llvm_get_dim(builder, descriptor, field, dim));
}

CnValue *cn_llvm_pack(CnBuilder *builder, CnValues scalars) {
  CnTypes types = cn_values_types(scalars);
  if (scalars.size <= CN_MEMREF_SIZES)
    return cn_llvm_make_struct(builder, cn_llvm_struct_of(builder->context, types), scalars);
  CnValues dims = cn_values_drop(scalars, CN_MEMREF_SIZES);
  unsigned rank = dims.size / 2;
  CnType *type = cn_llvm_descriptor_type(cn_type_at(types, CN_MEMREF_ALIGNED),
                                         cn_type_at(types, CN_MEMREF_OFFSET), rank);
  CnValue *descriptor =
      cn_llvm_make_struct(builder, type, cn_values_slice(scalars, 0, CN_MEMREF_SIZES));
  for (unsigned dim = 0; dim < rank; dim++) {
    descriptor = cn_llvm_set_dim(builder, descriptor, CN_MEMREF_SIZES, dim, cn_value_at(dims, dim));
    descriptor =
        cn_llvm_set_dim(builder, descriptor, CN_MEMREF_STRIDES, dim, cn_value_at(dims, rank + dim));
  }
  return descriptor;
}

/* Static memrefs */

bool cn_llvm_is_static_memref(const CnType *memref) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset;
  return cn_has_static_shape(memref) && cn_memref_strides(memref, &strides, &offset) &&
         offset != CN_DYNAMIC && !cn_count_dynamic(cn_i64s_of(&strides));
}

/* A memref that has a conversion has strides. Returns its offset. */
static int64_t layout_of(const CnType *memref, CnI64Vec *strides) {
  int64_t offset;
  return cn_memref_strides(memref, strides, &offset) ? offset : CN_DYNAMIC;
}

CnValue *cn_llvm_static_descriptor(CnRewriter *rewriter, CnType *memref, CnValue *pointer) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset = layout_of(memref, &strides);
  CN_LOCAL_VEC(CnValueVec, scalars);
  cn_append_values(&scalars, CN_VALUES(pointer, pointer, cn_llvm_index(rewriter, offset)));
  for (unsigned dim = 0; dim < strides.size; dim++)
    cn_vec_push(&scalars, cn_llvm_index(rewriter, cn_type_dim(memref, dim)));
  CN_FOR_EACH_ITEM (stride, strides)
    cn_vec_push(&scalars, cn_llvm_index(rewriter, *stride));
  return cn_llvm_pack(rewriter, cn_values_of(&scalars));
}

/* Addresses of elements */

static bool may_step_back(const CnType *memref, CnI64s strides) {
  CN_FOR_EACH_ITEM (stride, strides)
    if (*stride < 0)
      return !cn_memref_has_identity_layout(memref);
  return false;
}

static CnValue *promising(CnValue *value, CnLlvmIntegerOverflowFlags flags) {
  static_assert((int)CN_LLVM_ADD_OVERFLOW_FLAGS_SLOT == CN_LLVM_MUL_OVERFLOW_FLAGS_SLOT, "");
  cn_llvm_add_set_overflow_flags(cn_value_defining_op(value), flags);
  return value;
}

static CnValue *linear_index(CnRewriter *rewriter, CnValue *descriptor, CnI64s strides,
                             CnValues indices, CnLlvmIntegerOverflowFlags flags) {
  CnValue *sum = nullptr;
  CN_FOR_EACH_VALUE (index, indices) {
    int64_t stride = strides.data[index_index];
    CnValue *term = index;
    if (stride != 1) {
      CnValue *factor = stride == CN_DYNAMIC
                            ? cn_llvm_get_dim(rewriter, descriptor, CN_MEMREF_STRIDES, index_index)
                            : cn_llvm_index(rewriter, stride);
      term = promising(cn_llvm_mul(rewriter, index, factor), flags);
    }
    sum = sum ? promising(cn_llvm_add(rewriter, sum, term), flags) : term;
  }
  return sum;
}

CnValue *cn_llvm_locate(CnRewriter *rewriter, CnType *type, CnValue *descriptor, CnValues indices,
                        bool in_bounds) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset = layout_of(type, &strides);
  CnType *element = cn_llvm_convert_type(rewriter, cn_element_type(type));
  CnValue *address = cn_llvm_get(rewriter, descriptor, CN_MEMREF_ALIGNED);
  if (offset)
    address =
        cn_llvm_advance(rewriter, address, element,
                        offset == CN_DYNAMIC ? cn_llvm_get(rewriter, descriptor, CN_MEMREF_OFFSET)
                                             : cn_llvm_index(rewriter, offset));
  if (!indices.size)
    return address;
  bool forwards = in_bounds && !may_step_back(type, cn_i64s_of(&strides));
  CnValue *index = linear_index(rewriter, descriptor, cn_i64s_of(&strides), indices,
                                (in_bounds ? CN_LLVM_INTEGER_OVERFLOW_FLAGS_NSW : 0) |
                                    (forwards ? CN_LLVM_INTEGER_OVERFLOW_FLAGS_NUW : 0));
  address = cn_llvm_advance(rewriter, address, element, index);
  cn_llvm_getelementptr_set_no_wrap_flags(cn_value_defining_op(address),
                                          (in_bounds ? CN_LLVM_GEP_NO_WRAP_FLAGS_INBOUNDS : 0) |
                                              (forwards ? CN_LLVM_GEP_NO_WRAP_FLAGS_NUW : 0));
  return address;
}

CnValue *cn_llvm_element_address(CnRewriter *rewriter, CnType *type, CnValue *descriptor,
                                 CnValues indices) {
  return cn_llvm_locate(rewriter, type, descriptor, indices, false);
}

/* Unranked descriptors */

CnValue *cn_llvm_erase_rank(CnRewriter *rewriter, CnValue *descriptor) {
  CnValue *address = cn_llvm_spill(rewriter, descriptor);
  CnValue *rank = cn_llvm_index(rewriter, rank_of(cn_value_type(descriptor)));
  return cn_llvm_pack(rewriter, CN_VALUES(rank, address));
}

CnValue *cn_llvm_field_address(CnRewriter *rewriter, CnValue *address, CnType *pointer,
                               CnMemrefField field) {
  if (field == CN_MEMREF_ALLOCATED)
    return address;
  if (field != CN_MEMREF_SIZES)
    return cn_llvm_address(rewriter, address, pointer, CN_I32S(field), CN_NO_VALUES);
  CnType *shortest = cn_llvm_descriptor_type(pointer, cn_llvm_index_type(rewriter), 1);
  return cn_llvm_address(rewriter, address, shortest, CN_I32S(0, field), CN_NO_VALUES);
}

CnValue *cn_llvm_get_pointer(CnRewriter *rewriter, const CnType *memref, CnValue *descriptor,
                             CnMemrefField field) {
  if (cn_is_ranked(memref))
    return cn_llvm_get(rewriter, descriptor, field);
  CnType *pointer = cn_llvm_element_pointer(memref);
  CnValue *ranked = cn_llvm_get(rewriter, descriptor, CN_UNRANKED_POINTER);
  return cn_llvm_load(rewriter, pointer, cn_llvm_field_address(rewriter, ranked, pointer, field));
}

/* 2 * pointer_size + (2 * rank + 1) * index_size */
CnValue *cn_llvm_descriptor_size(CnRewriter *rewriter, CnValue *descriptor) {
  CnValue *one = cn_llvm_index(rewriter, 1);
  CnValue *two = cn_llvm_index(rewriter, 2);
  CnValue *index_size =
      cn_llvm_index(rewriter, (int64_t)cn_llvm_size_bound(cn_llvm_index_type(rewriter)));
  CnValue *pointers = cn_llvm_mul(rewriter, two, cn_llvm_index(rewriter, CN_LLVM_POINTER_SIZE));
  CnValue *rank = cn_llvm_get(rewriter, descriptor, CN_UNRANKED_RANK);
  CnValue *count = cn_llvm_add(rewriter, cn_llvm_mul(rewriter, two, rank), one);
  return cn_llvm_add(rewriter, pointers, cn_llvm_mul(rewriter, count, index_size));
}
