/* BufferizableOpInterface: how --one-shot-bufferize moves an op from tensors to buffers.
 *
 * An op says what it would do to the buffer of each operand. Where that would change a tensor that
 * is still needed, the pass hands it a copy instead, so the op's rewrite always works in place. */
#pragma once

#include <cairn/interface.h>
#include <cairn/rewriter.h>

CN_BEGIN_DECLS

/* How the buffer of a result relates to that of an operand. */
typedef enum CnAliasKind {
  CN_ALIAS_SAME,  /* It is that very buffer. */
  CN_ALIAS_WHOLE, /* It shows all the elements under another type. */
  CN_ALIAS_PART,  /* It shows some of the elements, in their order. The op must not write. */
  CN_ALIAS_MAYBE, /* It is one of several operands; the pass gives them all one type. */
} CnAliasKind;

/* What an op does to the buffer of one operand. All zeros: it needs only the shape. */
typedef struct CnTensorAccess {
  CnValue *result; /* The result that shares the buffer, or nullptr. */
  CnValue *shared; /* An argument through which parallel runs of a region write it, or nullptr. */
  CnAliasKind kind;
  bool reads; /* The old elements matter, as they do to a write that leaves any of them. */
  bool writes;
  bool keeps;    /* The buffer stays in use after the op, other than as `result`. */
  bool in_place; /* A copy would not do; needing one is an error. */
} CnTensorAccess;

/* A result that shares no operand's buffer. All zeros: a new, filled, contiguous buffer. */
typedef struct CnNewTensor {
  bool is_read_only;
  bool is_undefined; /* Its elements are not worth copying. */
  bool is_strided;   /* Its layout may not be the default. */
} CnNewTensor;

/* One run of the pass on one function. */
typedef struct CnBufferizer CnBufferizer;

/* Any method may be nullptr. With none, a destination-style op moves to buffers as it is. */
typedef struct CnBufferizableMethods {
  /* For each tensor operand. nullptr: it is read, and written to its tied result if it has one. */
  CnTensorAccess (*access)(CnOp *op, unsigned operand);
  /* Builds the op's work before it and ends with cn_replace_with_buffers. The tensor operands are
   * memrefs by now. Nested ops come later, so move them rather than copy or erase them. Returns
   * false after an error. nullptr: the op stays, less the results that are an operand's buffer. */
  bool (*bufferize)(CnOp *op, CnRewriter *rewriter, CnBufferizer *bufferizer);
  /* nullptr: all zeros. */
  CnNewTensor (*new_tensor)(CnOp *op, unsigned result);
  /* Whether one buffer can serve as both operands, since each element is read for the last time
   * before it is written. nullptr: never. */
  bool (*is_elementwise)(CnOp *op, unsigned read, unsigned written);
  /* Whether the op overwrites, unread, just the part of its destination that the op `view` shows,
   * with the elements of its only other tensor operand. nullptr: never. */
  bool (*replaces_part)(CnOp *op, CnOp *view);
  /* Whether its regions run once at most. Otherwise they may repeat, and in parallel. */
  bool runs_regions_at_most_once;
} CnBufferizableMethods;

extern const CnInterface cn_bufferizable_interface;

/* Allocates a contiguous buffer for the ranked tensor type, given its dynamic sizes. */
CnValue *cn_allocate_buffer(CnBufferizer *bufferizer, CnType *tensor, CnValues dynamic_sizes);

/* Allocates a contiguous buffer with the sizes and elements of `buffer`. */
CnValue *cn_copy_buffer(CnBufferizer *bufferizer, CnValue *buffer);

/* Replaces `op` with `values`, which hold a memref for each tensor result. */
void cn_replace_with_buffers(CnBufferizer *bufferizer, CnOp *op, CnValues values);

CN_END_DECLS
