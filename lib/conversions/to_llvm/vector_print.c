/* Lowers vector.print to calls of the runtime, one for each number and each punctuation mark. */
#include "conversions/to_llvm/vector.h"

#include <cairn/dialects/vector_utils.h>
#include <cairn/limits.h>

/* How to print numbers of one type. */
typedef struct Printing {
  const char *function;
  CnType *parameter;
  CnValue *(*convert)(CnBuilder *builder, CnType *type, CnValue *value);
} Printing;

/* Has no function for a type that the runtime cannot print. */
static Printing printing_of(CnType *type) {
  CnContext *context = cn_type_context(type);
  const char *function = cn_vector_number_printer(type);
  if (!function)
    return (Printing){};
  if (cn_is_float(type))
    return (Printing){function, cn_type_width(type) == 16 ? cn_int_type(context, 16) : type,
                      cn_llvm_bitcast};
  return (Printing){function, cn_int_type(context, 64),
                    cn_vector_prints_sign(type) ? cn_llvm_sext : cn_llvm_zext};
}

static void punctuate(CnRewriter *rewriter, CnVectorPrintPunctuation mark) {
  const char *function = cn_vector_mark_printer(mark);
  if (function)
    cn_llvm_call_external(rewriter, function, nullptr, (CnValues){});
}

static CnValue *part_of(CnRewriter *rewriter, CnValue *whole, int64_t index) {
  if (!cn_is_vector(cn_value_type(whole)))
    return cn_llvm_get(rewriter, whole, index);
  return cn_llvm_lane(rewriter, whole, index);
}

static void print_value(CnRewriter *rewriter, const Printing *printing, CnValue *value,
                        CnI64s shape) {
  if (!shape.size) {
    if (cn_value_type(value) != printing->parameter)
      value = printing->convert(rewriter, printing->parameter, value);
    cn_llvm_call_external(rewriter, printing->function, nullptr, CN_VALUES(value));
    return;
  }
  punctuate(rewriter, CN_VECTOR_PRINT_PUNCTUATION_OPEN);
  for (int64_t i = 0; i < shape.data[0]; i++) {
    if (i)
      punctuate(rewriter, CN_VECTOR_PRINT_PUNCTUATION_COMMA);
    print_value(rewriter, printing, part_of(rewriter, value, i),
                cn_i64s(shape.data + 1, shape.size - 1));
  }
  punctuate(rewriter, CN_VECTOR_PRINT_PUNCTUATION_CLOSE);
}

/* Returns false after declining. A vector of rank 0 prints as one of one element. */
static bool print_source(CnRewriter *rewriter, CnType *type, CnValue *value) {
  static const int64_t one = 1;
  Printing printing = printing_of(cn_element_type(type));
  if (!printing.function)
    return cn_decline(rewriter, "the runtime cannot print numbers of this type");
  CnI64s shape = {};
  if (cn_is_vector(type)) {
    shape = cn_type_rank(type) ? cn_type_shape(type) : cn_i64s(&one, 1);
    if (cn_vector_scalable_dims(type))
      return cn_decline(rewriter, "the vector is scalable");
    if ((uint64_t)cn_shape_product(shape) > CN_MAX_UNROLLED_ELEMENTS)
      return cn_decline(rewriter, "the vector has too many elements to print");
  }
  print_value(rewriter, &printing, value, shape);
  return true;
}

bool cn_llvm_lower_vector_print(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *source = cn_vector_print_source(op);
  if (source && !print_source(rewriter, cn_value_type(source), cn_vector_print_source(adaptor)))
    return false;
  if (cn_vector_print_string_literal_attr(op)) {
    CnValue *text =
        cn_llvm_c_string(rewriter, "vector_print_str", cn_vector_print_string_literal(op));
    cn_llvm_call_external(rewriter, "printString", nullptr, CN_VALUES(text));
  } else {
    punctuate(rewriter, cn_vector_print_punctuation(op));
  }
  cn_erase_op(rewriter, op);
  return true;
}
