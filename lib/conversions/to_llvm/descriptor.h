/* The structs that memrefs become; <cairn/to_llvm.h> names their fields. */
#pragma once

#include "conversions/to_llvm/build.h"

/* The types of a ranked and of an unranked descriptor. */
CnType *cn_llvm_descriptor_type(CnType *pointer, CnType *index, unsigned rank);
CnType *cn_llvm_unranked_type(CnType *index);

/* The type of the pointers to the elements of a memref that has a conversion. */
CnType *cn_llvm_element_pointer(const CnType *memref);

/* A size or a stride of a descriptor, and the descriptor with one changed. */
CnValue *cn_llvm_get_dim(CnBuilder *builder, CnValue *descriptor, CnMemrefField field,
                         unsigned dim);
CnValue *cn_llvm_set_dim(CnBuilder *builder, CnValue *descriptor, CnMemrefField field, unsigned dim,
                         CnValue *value);

/* A descriptor of either kind is also a flat list of scalars: its fields in order, with the arrays
 * written out. These append their types, append them, and make the descriptor from them. */
void cn_llvm_scalar_types(const CnType *descriptor, CnTypeVec *types);
void cn_llvm_unpack(CnBuilder *builder, CnValue *descriptor, CnValueVec *scalars);
CnValue *cn_llvm_pack(CnBuilder *builder, CnValues scalars);

/* Whether a memref type has all that its descriptor holds, but for the pointers. */
bool cn_llvm_is_static_memref(const CnType *memref);

/* The descriptor of such a memref, for which `pointer` is both pointers. */
CnValue *cn_llvm_static_descriptor(CnRewriter *rewriter, CnType *memref, CnValue *pointer);

/* The address of a field of the ranked descriptor at `address`, whose rank is unknown; for the
 * strides, pass CN_MEMREF_SIZES and go on by the rank. `pointer` is the type of its pointers. */
CnValue *cn_llvm_field_address(CnRewriter *rewriter, CnValue *address, CnType *pointer,
                               CnMemrefField field);

/* The allocated or the aligned pointer of a memref of either kind. */
CnValue *cn_llvm_get_pointer(CnRewriter *rewriter, const CnType *memref, CnValue *descriptor,
                             CnMemrefField field);

/* The bytes in the ranked descriptor that the unranked `descriptor` points to. */
CnValue *cn_llvm_descriptor_size(CnRewriter *rewriter, CnValue *descriptor);

/* cn_llvm_element_address, which with `in_bounds` tells LLVM that the element exists. */
CnValue *cn_llvm_locate(CnRewriter *rewriter, CnType *type, CnValue *descriptor, CnValues indices,
                        bool in_bounds);
