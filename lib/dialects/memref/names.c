/* The names that results are printed with. */
#include "dialects/memref/memref.h"

const CnAsmMethods cn_memref_alloc_asm = {.result_name = "alloc"};
const CnAsmMethods cn_memref_alloca_asm = {.result_name = "alloca"};
const CnAsmMethods cn_memref_assume_alignment_asm = {.result_name = "assume_align"};
const CnAsmMethods cn_memref_cast_asm = {.result_name = "cast"};
const CnAsmMethods cn_memref_collapse_shape_asm = {.result_name = "collapse_shape"};
const CnAsmMethods cn_memref_dim_asm = {.result_name = "dim"};
const CnAsmMethods cn_memref_expand_shape_asm = {.result_name = "expand_shape"};
const CnAsmMethods cn_memref_extract_aligned_pointer_as_index_asm = {.result_name = "intptr"};
const CnAsmMethods cn_memref_memory_space_cast_asm = {.result_name = "memspacecast"};
const CnAsmMethods cn_memref_reinterpret_cast_asm = {.result_name = "reinterpret_cast"};
const CnAsmMethods cn_memref_reshape_asm = {.result_name = "reshape"};
const CnAsmMethods cn_memref_subview_asm = {.result_name = "subview"};
const CnAsmMethods cn_memref_transpose_asm = {.result_name = "transpose"};
const CnAsmMethods cn_memref_view_asm = {.result_name = "view"};

static void name_metadata(CnOp *op, unsigned index, CnBuffer *name) {
  static const char *const names[] = {"base_buffer", "offset", "sizes"};
  if (index < CN_COUNT_OF(names))
    cn_buffer_text(name, names[index]);
  else if (index == 2 + cn_memref_extract_strided_metadata_sizes(op).size)
    cn_buffer_text(name, "strides");
}

const CnAsmMethods cn_memref_extract_strided_metadata_asm = {.name_result = name_metadata};
