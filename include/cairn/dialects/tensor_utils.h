/* Casts and padding of tensors, for dialects that work on them. */
#pragma once

#include <cairn/dialects/tensor.h>

CN_BEGIN_DECLS

/* Whether both are ranked tensors alike but for their sizes, and each size that is static in
 * `source` is static in `target`. */
bool cn_tensor_preserves_static_sizes(const CnType *source, const CnType *target);

/* If `value` is a cast that only forgets sizes, so that a user may as well take the cast's source:
 * that source. Otherwise nullptr. */
CnValue *cn_tensor_sharper_source(const CnValue *value);

/* Whether `op`, which may be nullptr, is a cast that forgets no size, so that the op which makes
 * its source may as well make its type. */
bool cn_tensor_is_sharpening_cast(const CnOp *op);

/* Gives each operand of `op` that has a sharper source that source, as a fold in place. Returns
 * whether there was any. */
bool cn_tensor_fold_cast_operands(CnOp *op);

/* `value` if it has `type`, otherwise a cast of it. */
CnValue *cn_tensor_cast_if_needed(CnBuilder *builder, CnType *type, CnValue *value);

/* Changes the type of an op's result. Its users get a cast back to the type that it had. */
void cn_tensor_retype_result(CnRewriter *rewriter, CnValue *result, CnType *type);

/* The value that a tensor.pad adds everywhere, or nullptr if its region computes it. A constant may
 * lie within the region. */
CnValue *cn_tensor_padding_value(const CnOp *pad);

CN_END_DECLS
