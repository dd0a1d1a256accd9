/* Lowers the memref ops that make and free storage: on the heap, on the stack and in globals. */
#include "conversions/to_llvm/memref.h"
#include <stdckdint.h>

/* Whether the static part of every stride, and the size in bytes, fit in an index. */
static bool size_fits(const CnRewriter *rewriter, const CnType *memref, uint64_t padding) {
  uint64_t limit = (UINT64_C(1) << (cn_type_width(cn_llvm_index_type(rewriter)) - 1)) - 1;
  uint64_t bytes = cn_llvm_size_bound(cn_llvm_convert_type(rewriter, cn_element_type(memref)));
  for (unsigned dim = cn_type_rank(memref); dim-- > 0;) {
    int64_t size = cn_type_dim(memref, dim);
    if (size != CN_DYNAMIC && (ckd_mul(&bytes, bytes, size) || bytes > limit))
      return false;
  }
  return bytes <= limit && padding <= limit - bytes;
}

/* Whether `op` can tell where its elements lie. An allocation can for strides and an offset that
 * are not negative, and are constants or the operands of a `strided<...>`. */
static bool knows_layout(const CnOp *op, const CnType *memref) {
  if (cn_memref_has_identity_layout(memref))
    return true;
  CN_LOCAL_VEC(CnI64Vec, numbers);
  int64_t offset;
  if ((!cn_memref_is_alloc(op) && !cn_memref_is_alloca(op)) ||
      !cn_memref_strides(memref, &numbers, &offset))
    return false;
  cn_vec_push(&numbers, offset);
  CN_FOR_EACH_ITEM (number, numbers)
    if (*number == CN_DYNAMIC ? !cn_is_attr(cn_memref_layout(memref), CN_ATTR_STRIDED_LAYOUT)
                              : *number < 0)
      return false;
  return true;
}

/* Whether `op` can have storage for `memref`. Declines if not, or fails if it is too large. */
static bool can_store(CnRewriter *rewriter, const CnOp *op, CnType *memref, int64_t alignment) {
  if (!cn_llvm_convert_type(rewriter, memref))
    return cn_decline(rewriter, CN_NO_LLVM_TYPE);
  if (!knows_layout(op, memref))
    return cn_decline(rewriter, "it cannot make storage with this layout");
  if (size_fits(rewriter, memref, (uint64_t)alignment))
    return true;
  cn_op_error(op, "needs more bytes for %s than an index of %u bits can count",
              cn_type_text(memref), cn_type_width(cn_llvm_index_type(rewriter)));
  return cn_fail_conversion(rewriter);
}

/* New storage. */
typedef struct Buffer {
  CnValueVec dims; /* The sizes and then the strides. */
  CnValue *offset; /* nullptr with the identity layout. */
  CnValue *count;  /* Of elements, with those that the layout skips. */
  CnType *element;
} Buffer;

/* Sizes that are only known at run time saturate, so that one that is too large makes the
 * allocation fail instead of wrapping around to a small one. */
static CnValue *saturating_product(CnBuilder *builder, CnValue *lhs, CnValue *rhs) {
  CnType *type = cn_value_type(lhs);
  CnType *pair =
      cn_llvm_struct_of(builder->context, CN_TYPES(type, cn_int_type(builder->context, 1)));
  CnValue *outcome = cn_llvm_intr_umul_with_overflow(builder, pair, lhs, rhs);
  CnValue *product = cn_llvm_get(builder, outcome, 0);
  CnValue *overflows = cn_llvm_get(builder, outcome, 1);
  return cn_llvm_select(builder, overflows, cn_llvm_int(builder, type, -1), product);
}

static void lay_out_strides(CnRewriter *rewriter, Buffer *buffer, CnI64s shape) {
  CnValue **sizes = buffer->dims.data;
  int64_t known = 1;
  buffer->count = cn_llvm_index(rewriter, 1);
  for (size_t dim = shape.size; dim-- > 0;) {
    sizes[shape.size + dim] = buffer->count;
    bool is_first = known == 1;
    known =
        known == CN_DYNAMIC || shape.data[dim] == CN_DYNAMIC ? CN_DYNAMIC : known * shape.data[dim];
    if (is_first)
      buffer->count = sizes[dim];
    else if (known == CN_DYNAMIC)
      buffer->count = cn_llvm_mul(rewriter, buffer->count, sizes[dim]);
    else
      buffer->count = cn_llvm_index(rewriter, known);
  }
}

/* `number`, or the next of `operands` if that is dynamic. */
static CnValue *take_index(CnRewriter *rewriter, int64_t number, CnValues *operands) {
  if (number != CN_DYNAMIC)
    return cn_llvm_index(rewriter, number);
  CnValue *operand = cn_value_at(*operands, 0);
  *operands = cn_values_drop(*operands, 1);
  return operand;
}

/* The storage reaches to the element whose indices are all at their largest. */
static void follow_layout(CnRewriter *rewriter, Buffer *buffer, const CnType *memref,
                          CnValues symbols) {
  CN_LOCAL_VEC(CnI64Vec, strides);
  int64_t offset;
  [[maybe_unused]] bool is_strided = cn_memref_strides(memref, &strides, &offset);
  assert(is_strided);
  CnValue *one = cn_llvm_index(rewriter, 1);
  buffer->offset = take_index(rewriter, offset, &symbols);
  buffer->count = cn_llvm_intr_uadd_sat(rewriter, buffer->offset, one);
  for (size_t dim = 0; dim < strides.size; dim++) {
    CnValue *stride = take_index(rewriter, strides.data[dim], &symbols);
    CnValue *last = cn_llvm_intr_usub_sat(rewriter, buffer->dims.data[dim], one);
    buffer->dims.data[strides.size + dim] = stride;
    buffer->count =
        cn_llvm_intr_uadd_sat(rewriter, buffer->count, saturating_product(rewriter, last, stride));
  }
}

/* `operands` are the dynamic sizes, and then the symbols of the layout. */
static Buffer start_buffer(CnRewriter *rewriter, const CnType *memref, CnValues operands) {
  Buffer buffer = {.element = cn_llvm_convert_type(rewriter, cn_element_type(memref))};
  CnI64s shape = cn_type_shape(memref);
  cn_vec_resize(&buffer.dims, 2 * shape.size);
  for (size_t dim = 0; dim < shape.size; dim++)
    buffer.dims.data[dim] = take_index(rewriter, shape.data[dim], &operands);
  if (cn_memref_has_identity_layout(memref))
    lay_out_strides(rewriter, &buffer, shape);
  else
    follow_layout(rewriter, &buffer, memref, operands);
  return buffer;
}

/* Replaces `op` with the descriptor, and frees the buffer. */
static bool finish_buffer(CnRewriter *rewriter, CnOp *op, Buffer *buffer, CnValue *allocated,
                          CnValue *aligned) {
  CnValue *offset = buffer->offset ? buffer->offset : cn_llvm_index(rewriter, 0);
  CnValue *descriptor =
      cn_llvm_make_struct(rewriter, cn_llvm_convert_type(rewriter, cn_op_type(op)),
                          CN_VALUES(allocated, aligned, offset));
  uint32_t rank = buffer->dims.size / 2;
  for (uint32_t i = 0; i < 2 * rank; i++)
    descriptor = cn_llvm_set_dim(rewriter, descriptor, CN_MEMREF_SIZES + (i / rank), i % rank,
                                 buffer->dims.data[i]);
  cn_vec_free(&buffer->dims);
  return cn_llvm_replace(rewriter, op, descriptor);
}

/* The heap */

static CnValue *heap_size(CnRewriter *rewriter, const CnType *memref, const Buffer *buffer) {
  if (cn_has_static_shape(memref) && !buffer->offset)
    return cn_llvm_byte_size(rewriter, buffer->element, buffer->count);
  CnValue *size = cn_llvm_byte_size(rewriter, buffer->element, nullptr);
  if (buffer->offset)
    return saturating_product(rewriter, size, buffer->count);
  for (unsigned dim = 0; dim < cn_type_rank(memref); dim++)
    size = saturating_product(rewriter, size, buffer->dims.data[dim]);
  return size;
}

static CnValue *pad(CnBuilder *builder, CnValue *value, CnValue *padding, bool saturates) {
  return saturates ? cn_llvm_intr_uadd_sat(builder, value, padding)
                   : cn_llvm_add(builder, value, padding);
}

static CnValue *round_up(CnBuilder *builder, CnValue *value, CnValue *multiple, bool saturates) {
  CnValue *one =
      cn_llvm_mlir_constant(builder, cn_value_type(value), cn_index_attr(builder->context, 1));
  CnValue *bumped = pad(builder, value, cn_llvm_sub(builder, multiple, one), saturates);
  return cn_llvm_sub(builder, bumped, cn_llvm_urem(builder, bumped, multiple));
}

static CnValue *align_pointer(CnBuilder *builder, CnValue *pointer, CnValue *alignment) {
  /* A narrower index would cut the address short. */
  CnType *word = cn_int_type(builder->context, CN_LLVM_POINTER_SIZE * 8);
  if (cn_value_type(alignment) != word)
    alignment = cn_llvm_zext(builder, word, alignment);
  CnValue *address = round_up(builder, cn_llvm_ptrtoint(builder, word, pointer), alignment, false);
  return cn_llvm_inttoptr(builder, cn_value_type(pointer), address);
}

/* An alignment that suits `element`: the power of two that holds it, within reason. */
static int64_t natural_alignment(const CnType *element) {
  enum { LEAST = 16, MOST = 1 << 16 };
  int64_t alignment = LEAST;
  while (alignment < MOST && (uint64_t)alignment < cn_llvm_size_bound(element))
    alignment *= 2;
  return alignment;
}

static CnValue *allocate_aligned(CnRewriter *rewriter, const CnOp *op, CnType *element,
                                 CnValue *size) {
  int64_t alignment = cn_memref_alloc_alignment(op);
  CnValue *multiple = cn_llvm_index(rewriter, alignment ? alignment : natural_alignment(element));
  return cn_llvm_allocate(rewriter, round_up(rewriter, size, multiple, true), multiple);
}

/* What malloc's result must be rounded up to; nullptr if it is aligned well enough as it is. */
static CnValue *extra_alignment(CnRewriter *rewriter, const CnOp *op, CnType *element) {
  if (cn_memref_alloc_alignment(op))
    return cn_llvm_index(rewriter, cn_memref_alloc_alignment(op));
  if (cn_is_vector(element))
    return cn_llvm_byte_size(rewriter, element, nullptr);
  return cn_is_vector(cn_element_type(cn_op_type(op)))
             ? cn_llvm_index(rewriter, natural_alignment(element))
             : nullptr;
}

static bool lower_alloc(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *memref = cn_op_type(op);
  if (!can_store(rewriter, op, memref, cn_memref_alloc_alignment(op)))
    return false;
  Buffer buffer = start_buffer(rewriter, memref, cn_op_operands(adaptor));
  CnValue *size = heap_size(rewriter, memref, &buffer);
  bool comes_aligned = cn_llvm_options(rewriter)->aligned_alloc;
  CnValue *alignment = comes_aligned ? nullptr : extra_alignment(rewriter, op, buffer.element);
  if (alignment)
    size = pad(rewriter, size, alignment, buffer.offset || !cn_has_static_shape(memref));
  CnValue *allocated = comes_aligned ? allocate_aligned(rewriter, op, buffer.element, size)
                                     : cn_llvm_allocate(rewriter, size, nullptr);
  allocated = cn_llvm_cast_pointer(rewriter, allocated, cn_llvm_element_pointer(memref));
  return finish_buffer(rewriter, op, &buffer, allocated,
                       alignment ? align_pointer(rewriter, allocated, alignment) : allocated);
}

static bool lower_dealloc(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  cn_llvm_free(rewriter,
               cn_llvm_get_pointer(rewriter, cn_value_type(cn_memref_dealloc_memref(op)),
                                   cn_memref_dealloc_memref(adaptor), CN_MEMREF_ALLOCATED));
  cn_erase_op(rewriter, op);
  return true;
}

/* The stack */

static bool lower_alloca(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *memref = cn_op_type(op);
  if (!can_store(rewriter, op, memref, 0))
    return false;
  Buffer buffer = start_buffer(rewriter, memref, cn_op_operands(adaptor));
  CnOp *room =
      cn_llvm_build_alloca(rewriter, cn_llvm_element_pointer(memref), buffer.count, buffer.element);
  if (cn_memref_alloca_alignment(op))
    cn_llvm_alloca_set_alignment(room, cn_memref_alloca_alignment(op));
  return finish_buffer(rewriter, op, &buffer, cn_op_value(room), cn_op_value(room));
}

static bool lower_alloca_scope(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *top = cn_llvm_intr_stacksave(rewriter, cn_llvm_pointer(rewriter->context));
  cn_insert_after(rewriter, op);
  cn_llvm_build_intr_stackrestore(rewriter, top);
  cn_replace_op_with_block(rewriter, op, cn_op_body(op), CN_NO_VALUES);
  return true;
}

/* Globals. memref<2x3xT> is stored as array<2 x array<3 x T>>. */

static CnType *global_type(const CnRewriter *rewriter, const CnType *memref) {
  CnType *type = cn_llvm_convert_type(rewriter, cn_element_type(memref));
  for (unsigned dim = cn_type_rank(memref); dim-- > 0;)
    type = cn_llvm_array_type(rewriter->context, type, cn_type_dim(memref, dim));
  return type;
}

static void initialize_global(CnRewriter *rewriter, CnOp *global, CnAttr *value) {
  if (cn_is_attr(value, CN_ATTR_UNIT)) {
    CnBuilder inside = *rewriter;
    cn_build_block(&inside, cn_llvm_mlir_global_initializer(global), nullptr, CN_NO_TYPES);
    cn_llvm_build_return(&inside,
                         cn_llvm_mlir_undef(&inside, cn_llvm_mlir_global_global_type(global)));
    return;
  }
  bool is_scalar = !cn_type_rank(cn_attr_type(value)) && cn_is_dense(value);
  cn_llvm_mlir_global_set_value(global, is_scalar ? cn_dense_element(value, 0) : value);
}

static bool lower_global(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnType *memref = cn_memref_global_type(op);
  if (!can_store(rewriter, op, memref, 0))
    return false;
  CnAttr *value = cn_memref_global_initial_value(op);
  bool is_private = value && cn_symbol_visibility(op) != CN_PUBLIC;
  CnOp *global = cn_llvm_build_mlir_global(
      rewriter, global_type(rewriter, memref), cn_memref_global_sym_name(op),
      is_private ? CN_LLVM_LINKAGE_PRIVATE : CN_LLVM_LINKAGE_EXTERNAL);
  cn_llvm_mlir_global_set_constant(global, cn_memref_global_constant(op));
  cn_llvm_mlir_global_set_addr_space(global, cn_llvm_address_space(memref));
  if (cn_memref_global_alignment(op))
    cn_llvm_mlir_global_set_alignment(global, cn_memref_global_alignment(op));
  if (value)
    initialize_global(rewriter, global, value);
  cn_erase_op(rewriter, op);
  return true;
}

static bool lower_get_global(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  /* Stands for the allocated pointer, so that freeing a global fails at once. */
  static const int64_t never_allocated = 0xdeadbeef;
  CnType *memref = cn_op_type(op);
  if (!can_store(rewriter, op, memref, 0))
    return false;
  Buffer buffer = start_buffer(rewriter, memref, CN_NO_VALUES);
  CnType *pointer = cn_llvm_element_pointer(memref);
  CnValue *address = cn_llvm_mlir_addressof(rewriter, pointer, cn_memref_get_global_name(op));
  CnValue *allocated =
      cn_llvm_inttoptr(rewriter, pointer, cn_llvm_index(rewriter, never_allocated));
  return finish_buffer(rewriter, op, &buffer, allocated, address);
}

const CnPattern cn_llvm_storage_patterns[] = {
    CN_CONVERSION(lower_alloc, .root = CN_MEMREF_ALLOC),
    CN_CONVERSION(lower_alloca, .root = CN_MEMREF_ALLOCA),
    CN_CONVERSION(lower_alloca_scope, .root = CN_MEMREF_ALLOCA_SCOPE),
    CN_CONVERSION(lower_dealloc, .root = CN_MEMREF_DEALLOC),
    CN_CONVERSION(lower_get_global, .root = CN_MEMREF_GET_GLOBAL),
    CN_CONVERSION(lower_global, .root = CN_MEMREF_GLOBAL),
    CN_END_PATTERNS,
};
