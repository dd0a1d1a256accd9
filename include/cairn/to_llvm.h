/* Lowering to the llvm dialect: the type converter, each dialect's patterns, and what patterns of
 * your own need to work with memrefs and to call the C library. */
#pragma once

#include <cairn/conversion.h>
#include <cairn/dialects/llvm_utils.h>

CN_BEGIN_DECLS

/* Takes a verified module of any built-in dialects to the llvm dialect, as --lower-to-llvm does.
 * Returns false after an error at an op that cannot be lowered. */
CN_CHECKED bool cn_lower_to_llvm(CnOp *module);

/* All zeros are the defaults. */
typedef struct CnLlvmOptions {
  unsigned index_width;   /* 0 for 64 bits. */
  bool bare_pointers;     /* Functions take and return a memref as one pointer. */
  bool aligned_alloc;     /* Allocates with aligned_alloc instead of malloc. */
  bool generic_functions; /* Puts `_mlir_memref_to_llvm_` before malloc, aligned_alloc and free. */
  bool plain_complex_division; /* Not by Smith's method: shorter, but overflows sooner. */
} CnLlvmOptions;

/* A converter from builtin types to those that LLVM has; add rules for your own. `options` may be
 * nullptr, and otherwise must outlive it. The rest of this header needs such a converter. */
CnTypeConverter *cn_llvm_type_converter_create(CnContext *context, const CnLlvmOptions *options);

/* A conversion with that converter, no pattern, and the llvm dialect and unrealized casts legal. */
CnConversion cn_llvm_conversion_create(CnContext *context, const CnLlvmOptions *options);

/* Each adds the patterns for one dialect. All of them allow `split_isolated`. */
void cn_add_arith_to_llvm_patterns(CnPatternSet *set);
void cn_add_cf_to_llvm_patterns(CnPatternSet *set);
void cn_add_complex_to_llvm_patterns(CnPatternSet *set);
void cn_add_func_to_llvm_patterns(CnPatternSet *set);
void cn_add_index_to_llvm_patterns(CnPatternSet *set);
void cn_add_math_to_llvm_patterns(CnPatternSet *set);
void cn_add_memref_to_llvm_patterns(CnPatternSet *set);
void cn_add_ub_to_llvm_patterns(CnPatternSet *set);
void cn_add_vector_to_llvm_patterns(CnPatternSet *set);

/* Adds them all, as --convert-to-llvm does. */
void cn_add_to_llvm_patterns(CnPatternSet *set);

/* Within a conversion pattern */

/* What `type` becomes; nullptr if it has no conversion. */
CnType *cn_llvm_convert_type(const CnRewriter *rewriter, CnType *type);

/* The integer type that index becomes, and a constant of it. */
CnType *cn_llvm_index_type(const CnRewriter *rewriter);
CnValue *cn_llvm_index(CnRewriter *rewriter, int64_t value);

/* Calls the external function `name`, and sees to it that it is declared. `result` is nullptr for
 * void, and so is then the value returned. */
CnValue *cn_llvm_call_external(CnRewriter *rewriter, const char *name, CnType *result,
                               CnValues arguments);

/* The address of a new private global, named after `stem`, that holds `text` and a NUL. */
CnValue *cn_llvm_c_string(CnRewriter *rewriter, const char *stem, CnStr text);

/* The fields of the descriptor that a ranked memref becomes. The last two are arrays, which a
 * memref of rank 0 lacks. */
typedef enum CnMemrefField {
  CN_MEMREF_ALLOCATED, /* The pointer to free. */
  CN_MEMREF_ALIGNED,   /* The pointer that the offset counts from. */
  CN_MEMREF_OFFSET,
  CN_MEMREF_SIZES,
  CN_MEMREF_STRIDES,
} CnMemrefField;

/* The fields for an unranked memref. The pointer leads to a ranked descriptor. */
typedef enum CnUnrankedField { CN_UNRANKED_RANK, CN_UNRANKED_POINTER } CnUnrankedField;

/* The address of an element of a ranked memref of `type`, from converted values. With no `indices`,
 * that of its first element. */
CnValue *cn_llvm_element_address(CnRewriter *rewriter, CnType *type, CnValue *descriptor,
                                 CnValues indices);

/* The unranked descriptor for a ranked one, which is put on the stack. */
CnValue *cn_llvm_erase_rank(CnRewriter *rewriter, CnValue *descriptor);

CN_END_DECLS
