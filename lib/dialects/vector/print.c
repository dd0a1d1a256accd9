/* vector.print as calls of the runtime, one for each number and each punctuation mark. */
#include "dialects/vector/interpret.h"

bool cn_vector_prints_sign(const CnType *type) {
  return cn_is_integer(type) && cn_type_width(type) > 1 && cn_type_signedness(type) != CN_UNSIGNED;
}

const char *cn_vector_number_printer(const CnType *type) {
  static const char *const floats[CN_FLOAT_FORMAT_COUNT] = {
      [CN_F16] = "printF16", [CN_BF16] = "printBF16", [CN_F32] = "printF32", [CN_F64] = "printF64"};
  if (cn_is_float(type))
    return floats[cn_type_float_format(type)];
  if (!cn_is_integer_or_index(type) || cn_type_width(type) > 64)
    return nullptr;
  return cn_is_index(type) || cn_type_signedness(type) == CN_UNSIGNED ? "printU64" : "printI64";
}

const char *cn_vector_mark_printer(CnVectorPrintPunctuation mark) {
  static const char *const functions[] = {[CN_VECTOR_PRINT_PUNCTUATION_NEW_LINE] = "printNewline",
                                          [CN_VECTOR_PRINT_PUNCTUATION_COMMA] = "printComma",
                                          [CN_VECTOR_PRINT_PUNCTUATION_OPEN] = "printOpen",
                                          [CN_VECTOR_PRINT_PUNCTUATION_CLOSE] = "printClose"};
  return functions[mark];
}

static void punctuate(CnStep *step, CnVectorPrintPunctuation mark) {
  const char *function = cn_vector_mark_printer(mark);
  if (function)
    cn_step_call_host(step, cn_str(function), nullptr, 0);
}

static void print_number(CnStep *step, CnDatum number) {
  CnType *type = number.type;
  const char *function = cn_vector_number_printer(type);
  if (!function) {
    cn_step_stop(step, CN_STOP_UNSUPPORTED, "cannot print numbers of '%s'", cn_type_text(type));
    return;
  }
  if (!cn_is_float(type)) {
    number.type = cn_int_type(cn_type_context(type), 64);
    if (number.kind == CN_DATUM_SCALAR)
      number.scalar.integer =
          cn_int_resize(nullptr, number.scalar.integer, 64, cn_vector_prints_sign(type));
  }
  cn_step_call_host(step, cn_str(function), (CnDatum *[]){&number}, 1);
}

/* A vector of rank 0 prints as one of one element. */
static void print_from(CnStep *step, const CnView *vector, CnPoint *point, unsigned dim) {
  if (dim && dim >= point->rank) {
    print_number(step, cn_view_load(step, vector, point));
    return;
  }
  punctuate(step, CN_VECTOR_PRINT_PUNCTUATION_OPEN);
  for (int64_t i = 0; i < (point->rank ? vector->sizes.at[dim] : 1) && cn_step_charge(step, 1);
       i++) {
    if (i)
      punctuate(step, CN_VECTOR_PRINT_PUNCTUATION_COMMA);
    point->at[dim] = i;
    print_from(step, vector, point, dim + 1);
  }
  punctuate(step, CN_VECTOR_PRINT_PUNCTUATION_CLOSE);
}

void cn_vector_print_datum(CnStep *step, const CnDatum *datum) {
  if (cn_is_vector(datum->type)) {
    const CnView *vector = cn_datum_view(step, datum);
    print_from(step, vector, &(CnPoint){vector->sizes.rank}, 0);
  } else {
    print_number(step, *datum);
  }
}

void cn_vector_run_print(CnStep *step) {
  CnAttr *text = cn_vector_print_string_literal_attr(step->op);
  if (step->operand_count)
    cn_vector_print_datum(step, step->operands[0]);
  if (text)
    cn_step_call_host(step, cn_str("printString"),
                      (CnDatum *[]){&(CnDatum){.attr = text, cn_attr_type(text), CN_DATUM_ATTR}},
                      1);
  else
    punctuate(step, cn_vector_print_punctuation(step->op));
}
