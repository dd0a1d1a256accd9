/* Small pieces of llvm IR that the lowerings share. */
#pragma once

#include <cairn/ir.h>
#include <cairn/to_llvm.h>

/* Reasons for declining. */
#define CN_NO_LLVM_TYPE "a type has no counterpart in LLVM"
#define CN_NEEDS_BLOCKS "it needs branches, but its region must stay one block"

/* The options of the running conversion. */
const CnLlvmOptions *cn_llvm_options(const CnRewriter *rewriter);

/* The address space of a memref type; negative unless its memory space is a fitting integer. */
int64_t cn_llvm_address_space(const CnType *memref);

enum { CN_LLVM_POINTER_SIZE = 8 };

/* The most bytes that a value of an LLVM type takes in memory on a 64-bit machine, where scalars
 * and vectors are padded to a power of two. UINT64_MAX if that overflows. */
uint64_t cn_llvm_size_bound(const CnType *type);

/* Replaces `op` and returns true. */
bool cn_llvm_replace(CnRewriter *rewriter, CnOp *op, CnValue *value);

/* Splits the block of `op` before it, and returns the part before, which lacks a terminator. The
 * rewriter stays before `op`. Splitting one block many times, from its start, takes linear time. */
CnBlock *cn_llvm_split_before(CnRewriter *rewriter, CnOp *op);

/* One field of a struct, and the struct with one field changed. */
CnValue *cn_llvm_get(CnBuilder *builder, CnValue *aggregate, int64_t field);
CnValue *cn_llvm_set(CnBuilder *builder, CnValue *aggregate, int64_t field, CnValue *value);

/* A struct of `type` that starts with `fields` and is poison after them. */
CnValue *cn_llvm_make_struct(CnBuilder *builder, CnType *type, CnValues fields);

/* A constant of `type`, a scalar or a vector, that is the number `scalar` throughout. */
CnValue *cn_llvm_splat(CnBuilder *builder, CnType *type, CnAttr *scalar);

/* A getelementptr. `dynamic` has a value for each CN_LLVM_DYNAMIC_INDEX among `indices`. */
CnValue *cn_llvm_address(CnBuilder *builder, CnValue *base, CnType *element, CnI32s indices,
                         CnValues dynamic);

/* The address `count` elements past `base`. */
CnValue *cn_llvm_advance(CnBuilder *builder, CnValue *base, CnType *element, CnValue *count);

/* The bytes that `count` elements take, or one if that is nullptr. */
CnValue *cn_llvm_byte_size(CnRewriter *rewriter, CnType *element, CnValue *count);

/* Room for one `type` on the stack, and such room that holds `value`. */
CnValue *cn_llvm_stack_slot(CnRewriter *rewriter, CnType *type);
CnValue *cn_llvm_spill(CnRewriter *rewriter, CnValue *value);

/* `pointer` as one of `type`, which may be in another address space. */
CnValue *cn_llvm_cast_pointer(CnBuilder *builder, CnValue *pointer, CnType *type);

/* Calls malloc, or aligned_alloc if there is an `alignment`, and free, as the options name them. */
CnValue *cn_llvm_allocate(CnRewriter *rewriter, CnValue *size, CnValue *alignment);
void cn_llvm_free(CnRewriter *rewriter, CnValue *pointer);
