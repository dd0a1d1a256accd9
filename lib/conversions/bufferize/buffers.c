/* Allocating, copying and converting buffers. */
#include "conversions/bufferize/program.h"
#include "dialects/memref/memref.h"

#include <cairn/dialects/scf_utils.h>

CnType *cn_bufferize_type(CnType *tensor, bool is_strided, CnAttr *memory_space) {
  CnType *element = cn_element_type(tensor);
  if (!cn_is_ranked(tensor))
    return cn_unranked_memref_type(element, memory_space);
  CnType *type = cn_memref_type(cn_type_shape(tensor), element, nullptr, memory_space);
  return is_strided ? cn_memref_any_layout(type) : type;
}

bool cn_bufferize_foreign_is_strided(const CnBufferizer *bufferizer) {
  return bufferizer->module->options->unknown_layout !=
         CN_ONE_SHOT_BUFFERIZE_UNKNOWN_LAYOUT_IDENTITY_LAYOUT_MAP;
}

static CnValue *aligned(const CnBufferizer *bufferizer, CnValue *allocated) {
  uint64_t alignment = bufferizer->module->options->alignment;
  if (alignment)
    cn_memref_alloc_set_alignment(cn_value_defining_op(allocated), (int64_t)alignment);
  return allocated;
}

CnValue *cn_bufferize_allocate(CnBufferizer *bufferizer, CnType *type, CnValues dynamic_sizes) {
  return aligned(bufferizer,
                 cn_memref_alloc(&bufferizer->rewriter, type, dynamic_sizes, CN_NO_VALUES));
}

CnValue *cn_allocate_buffer(CnBufferizer *bufferizer, CnType *tensor, CnValues dynamic_sizes) {
  return cn_bufferize_allocate(bufferizer, cn_bufferize_type(tensor, false, nullptr),
                               dynamic_sizes);
}

/* A flat buffer with as many elements, reshaped to the sizes that a loop collects. */
static CnValue *allocate_unranked(CnBufferizer *bufferizer, CnValue *buffer) {
  CnBuilder *builder = &bufferizer->rewriter;
  CnType *type = cn_value_type(buffer);
  CnType *list =
      cn_memref_type(CN_I64S(CN_DYNAMIC), cn_index_type(builder->context), nullptr, nullptr);
  CnValue *rank = cn_memref_rank(builder, buffer);
  CnValue *shape = cn_bufferize_allocate(bufferizer, list, CN_VALUES(rank));
  CnValue *zero = cn_arith_index(builder, 0), *one = cn_arith_index(builder, 1);
  CnOp *loop = cn_scf_build_counted_loop(builder, zero, rank, one, CN_VALUES(one));
  CnBuilder body = cn_scf_builder_in(builder, cn_scf_for_region(loop));
  CnValue *size = cn_memref_dim(&body, buffer, cn_scf_for_counter(loop));
  cn_memref_build_store(&body, size, shape, CN_VALUES(cn_scf_for_counter(loop)));
  cn_scf_build_yield(
      &body, CN_VALUES(cn_arith_muli(&body, cn_value_at(cn_scf_for_carried(loop), 0), size)));
  CnValue *flat = cn_bufferize_allocate(
      bufferizer, cn_memref_contiguous_type(type, CN_I64S(CN_DYNAMIC)), cn_op_results(loop));
  return cn_memref_reshape(builder, type, flat, shape);
}

CnValue *cn_bufferize_allocate_like(CnBufferizer *bufferizer, CnValue *buffer) {
  CnBuilder *builder = &bufferizer->rewriter;
  if (cn_is_ranked(cn_value_type(buffer)))
    return aligned(bufferizer, cn_memref_alloc_like(builder, buffer));
  CnOp *cast = cn_value_defining_op(buffer);
  if (!cn_memref_is_cast(cast))
    return allocate_unranked(bufferizer, buffer);
  CnValue *ranked = aligned(bufferizer, cn_memref_alloc_like(builder, cn_memref_cast_source(cast)));
  return cn_memref_cast(builder, cn_value_type(buffer), ranked);
}

CnValue *cn_copy_buffer(CnBufferizer *bufferizer, CnValue *buffer) {
  CnValue *copy = cn_bufferize_allocate_like(bufferizer, buffer);
  cn_memref_build_copy(&bufferizer->rewriter, buffer, copy);
  return copy;
}

CnValue *cn_bufferize_convert(CnBufferizer *bufferizer, CnOp *user, CnValue *buffer, CnType *type) {
  CnType *from = cn_value_type(buffer);
  if (cn_memref_memory_space(from) == cn_memref_memory_space(type)) {
    if (!cn_memref_layout_implies(from, type))
      buffer = cn_copy_buffer(bufferizer, buffer);
    if (cn_memref_layout_implies(cn_value_type(buffer), type))
      return cn_memref_cast_if_needed(&bufferizer->rewriter, buffer, type);
  }
  cn_op_error(user, "needs a buffer of the type '%s', which one of '%s' cannot become",
              cn_type_text(type), cn_type_text(from));
  return nullptr;
}
