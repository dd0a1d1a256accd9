/* Reading and writing parts of vectors, arrays and structs. */
#include "dialects/llvm/llvm.h"

static bool report_position(const CnOp *op, CnType *container) {
  return cn_op_error(op, "has a position that '%s' does not have", cn_type_text(container));
}

/* The type of the field is not written; it follows from the position. */
bool cn_llvm_parse_field_type(CnParser *parser, CnType **field, CnType *container,
                              CnAttr *position) {
  *field = cn_llvm_field_type(container, cn_i64_array_values(position));
  return *field || cn_parse_error(parser, "'%s' has no such position", cn_type_text(container));
}

void cn_llvm_print_field_type(CnPrinter *printer, CnOp *op, CnType *field, CnType *container,
                              CnAttr *position) {}

static bool infer_field(CnOp *op, CnTypeVec *types) {
  CnType *container = cn_value_type(cn_llvm_extractvalue_container(op));
  cn_vec_push(types, cn_llvm_field_type(container, cn_llvm_extractvalue_position(op)));
  return cn_vec_last(types) || report_position(op, container);
}

const CnInferTypeMethods cn_llvm_extractvalue_infer_type = {infer_field};

bool cn_llvm_insertvalue_verify(CnOp *op) {
  CnType *field = cn_llvm_field_type(cn_op_type(op), cn_llvm_insertvalue_position(op));
  CnType *inserted = cn_value_type(cn_llvm_insertvalue_value(op));
  if (!field)
    return report_position(op, cn_op_type(op));
  return field == inserted || cn_op_error(op, "puts a '%s' where a '%s' belongs",
                                          cn_type_text(inserted), cn_type_text(field));
}

static bool overlap(CnI64s a, CnI64s b) {
  size_t shared = CN_MIN(a.size, b.size);
  return cn_i64s_equal(cn_i64s(a.data, shared), cn_i64s(b.data, shared));
}

static bool is_filler(const CnAttr *attr) {
  return cn_llvm_is_undef_attr(attr) || cn_llvm_is_poison_attr(attr) || cn_llvm_is_zero_attr(attr);
}

/* Looks back through insertions at other positions, to the one that wrote the field. */
bool cn_llvm_extractvalue_fold(CnOp *op, CnFold *fold) {
  enum { MAX_STEPS = 256 };
  if (is_filler(fold->operands[0]))
    return cn_fold_to_attr(fold, fold->operands[0]);
  CnI64s position = cn_llvm_extractvalue_position(op);
  CnValue *container = cn_llvm_extractvalue_container(op);
  for (int steps = 0; cn_llvm_is_insertvalue(cn_value_defining_op(container)); steps++) {
    /* To keep the part of the way that is done would only have the fold run again. */
    if (steps == MAX_STEPS)
      return false;
    CnOp *insertion = cn_value_defining_op(container);
    if (cn_i64s_equal(position, cn_llvm_insertvalue_position(insertion)))
      return cn_fold_to_value(fold, cn_llvm_insertvalue_value(insertion));
    if (overlap(position, cn_llvm_insertvalue_position(insertion)))
      break;
    container = cn_llvm_insertvalue_container(insertion);
  }
  bool moved = container != cn_llvm_extractvalue_container(op);
  cn_op_set_operand(op, 0, container);
  return moved;
}

/* nullptr unless `input` is a vector and the mask picks something. */
static CnType *shuffled_type(CnType *input, const CnAttr *mask) {
  if (!cn_is_vector(input) || cn_type_rank(input) != 1 || !cn_dense_array_size(mask))
    return nullptr;
  return cn_vector_type(CN_I64S((int64_t)cn_dense_array_size(mask)), cn_element_type(input),
                        cn_vector_scalable_dims(input));
}

bool cn_llvm_parse_shuffle_type(CnParser *parser, CnType *input, CnType **result, CnAttr *mask) {
  *result = shuffled_type(input, mask);
  return *result ||
         cn_parse_error(parser, "expected a one-dimensional vector and a mask that is not empty");
}

void cn_llvm_print_shuffle_type(CnPrinter *printer, CnOp *op, CnType *input, CnType *result,
                                CnAttr *mask) {}

static bool infer_shuffled(CnOp *op, CnTypeVec *types) {
  cn_vec_push(types, shuffled_type(cn_value_type(cn_llvm_shufflevector_v1(op)),
                                   cn_llvm_shufflevector_mask_attr(op)));
  return cn_vec_last(types) || cn_op_error(op, "has an empty mask");
}

const CnInferTypeMethods cn_llvm_shufflevector_infer_type = {infer_shuffled};

bool cn_llvm_shufflevector_verify(CnOp *op) {
  CnI32s mask = cn_i32_array_values(cn_llvm_shufflevector_mask_attr(op));
  CN_FOR_EACH_ITEM (lane, mask)
    if (*lane && cn_vector_scalable_dims(cn_value_type(cn_llvm_shufflevector_v1(op))))
      return cn_op_error(op, "can only repeat lane 0 of a scalable vector");
  return true;
}
