/* Complex constants: the op and the attribute. */
#include <cairn/dialects/arith.h>
#include <cairn/dialects/complex.h>
#include <cairn/ir.h>
#include <cairn/parser.h>
#include <cairn/printer.h>

/* Whether `parts` are two numbers of the element type of `type`. */
static bool are_parts(CnAttrs parts, const CnType *type) {
  if (parts.size != 2 || !cn_is_complex(type))
    return false;
  for (size_t i = 0; i < parts.size; i++) {
    const CnAttr *part = parts.data[i];
    if ((!cn_is_attr(part, CN_ATTR_FLOAT) && !cn_is_attr(part, CN_ATTR_INTEGER)) ||
        cn_attr_type(part) != cn_complex_type_element(type))
      return false;
  }
  return true;
}

bool cn_complex_constant_verify(CnOp *op) {
  CnType *type = cn_op_type(op);
  return are_parts(cn_array_attr_elements(cn_complex_constant_value(op)), type) ||
         cn_op_error(op, "expects an array of two numbers of type '%s'",
                     cn_type_text(cn_complex_type_element(type)));
}

const CnAsmMethods cn_complex_constant_asm = {.result_name = "cst"};

CnOp *cn_complex_materialize_constant(CnBuilder *builder, CnAttr *value, CnType *type) {
  if (cn_is_attr(value, CN_ATTR_ARRAY) && are_parts(cn_array_attr_elements(value), type))
    return cn_complex_build_constant(builder, type, value);
  return cn_arith_materialize_constant(builder, value, type);
}

enum { REAL, IMAGINARY, TYPE };

bool cn_complex_number_attr_verify(CnContext *context, CnLoc loc, CnAttrs parameters) {
  CnType *type = cn_type_attr_value(parameters.data[TYPE]);
  return are_parts((CnAttrs){parameters.data, 2}, type) ||
         cn_error(context, loc, "expected a complex type with the type of the parts, found '%s'",
                  cn_type_text(type));
}

static bool parse_part(CnParser *parser, CnType *type, CnAttr **part) {
  CnFloat value;
  if (!cn_parse_float(parser, cn_type_float_format(type), &value))
    return false;
  *part = cn_float_attr(type, value);
  return true;
}

/* `<` `:` float-type float `,` float `>` */
bool cn_complex_number_attr_parse(CnParser *parser, CnAttr **parameters) {
  CnType *element;
  if (!cn_parse_token(parser, CN_TOKEN_LESS) || !cn_parse_colon_type(parser, &element))
    return false;
  if (!cn_is_float(element))
    return cn_parse_error(parser, "expected a float type, found '%s'", cn_type_text(element));
  parameters[TYPE] = cn_type_attr(cn_complex_type(element));
  return parse_part(parser, element, &parameters[REAL]) && cn_parse_token(parser, CN_TOKEN_COMMA) &&
         parse_part(parser, element, &parameters[IMAGINARY]) &&
         cn_parse_token(parser, CN_TOKEN_GREATER);
}

void cn_complex_number_attr_print(CnPrinter *printer, CnAttrs parameters) {
  cn_print_text(printer, "<:");
  cn_print_type(printer, cn_attr_type(parameters.data[REAL]));
  cn_print_text(printer, " ");
  cn_print_float(printer, cn_float_attr_value(parameters.data[REAL]));
  cn_print_text(printer, ", ");
  cn_print_float(printer, cn_float_attr_value(parameters.data[IMAGINARY]));
  cn_print_text(printer, ">");
}
