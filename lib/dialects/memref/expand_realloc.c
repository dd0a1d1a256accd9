/* The expand-realloc pass: a buffer that grows is copied to a new one, and any other is viewed. */
#include "dialects/memref/memref.h"

#include <cairn/dialects/scf_utils.h>
#include <cairn/ir.h>
#include <cairn/passes/memref_passes.h>
#include <cairn/rewriter.h>

/* The start of `buffer` as a memref of `type`, which has `size` elements. */
static CnValue *prefix(CnBuilder *builder, CnValue *buffer, CnType *type, CnValue *size) {
  static const int64_t zero = 0, one = 1;
  CnValues dynamic = cn_values(&size, !cn_has_static_shape(type));
  return cn_memref_reinterpret_cast(builder, type, buffer, (CnValues){}, dynamic, (CnValues){},
                                    cn_i64s(&zero, 1), cn_type_shape(type), cn_i64s(&one, 1));
}

static CnValue *grow(CnBuilder *builder, const CnOp *op, CnValue *old_size, bool frees) {
  CnValue *source = cn_memref_realloc_source(op);
  CnValues sizes = cn_operand_range_values(cn_memref_realloc_dynamic_result_size_range(op));
  CnOp *alloc = cn_memref_build_alloc(builder, cn_op_type(op), sizes, (CnValues){});
  cn_op_set_slot(alloc, CN_MEMREF_ALLOC_ALIGNMENT_SLOT, cn_memref_realloc_alignment_attr(op));
  cn_memref_build_copy(builder, source,
                       prefix(builder, cn_op_value(alloc), cn_value_type(source), old_size));
  if (frees)
    cn_memref_build_dealloc(builder, source);
  return cn_op_value(alloc);
}

void cn_memref_expand_realloc(CnRewriter *rewriter, CnOp *op, bool frees) {
  cn_insert_before(rewriter, op);
  rewriter->loc = cn_op_loc(op);
  CnValue *source = cn_memref_realloc_source(op);
  CnType *type = cn_op_type(op);
  CnValue *old_size = cn_memref_dim(rewriter, source, cn_arith_index(rewriter, 0));
  CnValue *new_size = cn_has_static_shape(type) ? cn_arith_index(rewriter, cn_type_dim(type, 0))
                                                : cn_memref_realloc_dynamic_result_size(op);
  CnValue *grows = cn_arith_cmpi(rewriter, CN_ARITH_CMPI_PREDICATE_ULT, old_size, new_size);
  CnOp *choice = cn_scf_build_conditional(rewriter, CN_TYPES(type), grows, true);
  CnBuilder branch = cn_scf_builder_in(rewriter, cn_scf_if_then_region(choice));
  cn_scf_build_yield(&branch, CN_VALUES(grow(&branch, op, old_size, frees)));
  branch = cn_scf_builder_in(rewriter, cn_scf_if_else_region(choice));
  cn_scf_build_yield(&branch, CN_VALUES(prefix(&branch, source, type, new_size)));
  cn_replace_op(rewriter, op, cn_op_results(choice));
}

bool cn_expand_realloc_run(CnPass *pass, CnOp *root) {
  CnRewriter *rewriter = cn_pass_rewriter(pass);
  bool changed = false;
  CN_WALK_POST (op, root) {
    if (!cn_memref_is_realloc(op))
      continue;
    cn_memref_expand_realloc(rewriter, op, cn_expand_realloc_options(pass)->emit_deallocs);
    changed = true;
  }
  if (!changed)
    cn_pass_unchanged(pass);
  return true;
}
