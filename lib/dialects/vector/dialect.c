/* What belongs to the whole dialect, and the ops that have no family. */
#include "dialects/vector/vector.h"

#include <cairn/dialects/tensor.h>

const CnPattern cn_vector_patterns[] = {
    CN_PATTERN(cn_vector_accumulate_addend, .root = CN_ARITH_ADDF),
    CN_PATTERN(cn_vector_accumulate_addend, .root = CN_ARITH_ADDI),
    CN_PATTERN(cn_vector_compare_step, .root = CN_ARITH_CMPI),
    CN_PATTERN(cn_vector_write_into_slice, .root = CN_TENSOR_INSERT_SLICE), CN_END_PATTERNS};

CnOp *cn_vector_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  CnDialect *dialect =
      cn_find_dialect(builder->context, cn_str(cn_is_poison(value) ? "ub" : "arith"));
  return cn_materialize_constant(builder, dialect, value, type);
}

void cn_vector_append_ints(const CnAttr *array, CnI64Vec *values) {
  CnAttrs elements = cn_array_attr_elements(array);
  for (size_t i = 0; i < elements.size; i++)
    cn_vec_push(values, cn_int_attr_value(elements.data[i]));
}

const CnAsmMethods cn_vector_vscale_asm = {.result_name = "vscale"};

bool cn_vector_print_verify(CnOp *op) {
  bool has_more = cn_vector_print_source(op) ||
                  cn_vector_print_punctuation(op) != CN_VECTOR_PRINT_PUNCTUATION_NEW_LINE;
  return !cn_vector_print_string_literal_attr(op) || !has_more ||
         cn_op_error(op, "prints a string, so it can have neither a value nor punctuation");
}
