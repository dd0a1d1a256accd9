/* What belongs to the whole dialect or to several of its ops. */
#include "dialects/tensor/tensor.h"

CnOp *cn_tensor_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  CnDialect *dialect =
      cn_find_dialect(builder->context, cn_str(cn_is_complex(type) ? "complex" : "arith"));
  return cn_materialize_constant(builder, dialect, value, type);
}

static const char *const result_names[] = {
    [CN_TENSOR_OP_CAST] = "cast",
    [CN_TENSOR_OP_COLLAPSE_SHAPE] = "collapsed",
    [CN_TENSOR_OP_CONCAT] = "concat",
    [CN_TENSOR_OP_DIM] = "dim",
    [CN_TENSOR_OP_EXPAND_SHAPE] = "expanded",
    [CN_TENSOR_OP_EXTRACT] = "extracted",
    [CN_TENSOR_OP_EXTRACT_SLICE] = "extracted_slice",
    [CN_TENSOR_OP_FROM_ELEMENTS] = "from_elements",
    [CN_TENSOR_OP_GATHER] = "gather",
    [CN_TENSOR_OP_GENERATE] = "generated",
    [CN_TENSOR_OP_INSERT] = "inserted",
    [CN_TENSOR_OP_INSERT_SLICE] = "inserted_slice",
    [CN_TENSOR_OP_PAD] = "padded",
    [CN_TENSOR_OP_RANK] = "rank",
    [CN_TENSOR_OP_RESHAPE] = "reshape",
    [CN_TENSOR_OP_SCATTER] = "scatter",
    [CN_TENSOR_OP_SPLAT] = "splat",
};

static void name_result(CnOp *op, unsigned index, CnBuffer *name) {
  cn_buffer_text(name, result_names[cn_tensor_op_kind(op)]);
}

const CnAsmMethods cn_tensor_asm = {.name_result = name_result};

static CnOperandRange destination(CnOp *op) {
  return cn_op_operand_group(op, 1);
}

const CnDestinationStyleMethods cn_tensor_destination_style = {destination};

bool cn_tensor_verify_element_type(CnOp *op, const CnValue *value) {
  CnType *given = cn_element_type(cn_value_type(value));
  CnType *yielded = cn_element_type(cn_op_type(op));
  return given == yielded || cn_op_error(op, "takes elements of type '%s', but yields '%s'",
                                         cn_type_text(given), cn_type_text(yielded));
}

bool cn_tensor_fold_splat_source(CnOp *op, CnFold *fold) {
  CnAttr *source = fold->operands[0];
  return cn_is_attr(source, CN_ATTR_DENSE_ELEMENTS) && cn_is_splat(source) &&
         cn_is_elements_type(cn_op_type(op)) &&
         cn_fold_to_attr(fold, cn_dense_reshape(source, cn_op_type(op)));
}
