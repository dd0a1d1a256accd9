/* What Toy.td cannot say of the dialect: inlining, one piece of syntax, and verifiers. */
#include "Toy.td.h"
#include "shapes.h"

#include <cairn/inliner.h>
#include <cairn/ir.h>
#include <cairn/parser.h>
#include <cairn/printer.h>

#include <inttypes.h>

/* A tensor becomes a buffer of at most 2 GB, and each dimension a loop. */
enum { MAX_ELEMENTS = 1 << 28, MAX_RANK = 64 };

/* Inlining */

/* Bridges an argument whose shape is known and a parameter that takes any. */
static CnOp *build_cast(CnBuilder *builder, CnValue *value, CnType *type) {
  return toy_build_cast(builder, type, value);
}

void toy_initialize(CnDialect *dialect) {
  static const CnInlinerMethods methods = {.allows_call = cn_inline_always,
                                           .allows_destination = cn_inline_always,
                                           .allows_op = cn_inline_any_op,
                                           .build_cast = build_cast};
  cn_attach_inliner(dialect, &methods);
}

/* Syntax: one type if all three are the same, and otherwise `(lhs, rhs) -> result` */

bool toy_parse_binary_types(CnParser *parser, CnType **lhs, CnType **rhs, CnType **result) {
  const char *start = cn_parser_position(parser);
  CnType *type;
  if (!cn_parse_type(parser, &type))
    return false;
  *lhs = *rhs = *result = type;
  if (!cn_is_function_type(type))
    return true;
  CnTypes inputs = cn_function_type_inputs(type), results = cn_function_type_results(type);
  if (inputs.size != 2 || results.size != 1)
    return cn_parse_error_at(parser, start, "expected the types of two operands and one result");
  *lhs = cn_type_at(inputs, 0);
  *rhs = cn_type_at(inputs, 1);
  *result = cn_type_at(results, 0);
  return true;
}

void toy_print_binary_types(CnPrinter *printer, CnOp *op, CnType *lhs, CnType *rhs,
                            CnType *result) {
  if (lhs != result || rhs != result)
    result = cn_function_type(cn_op_context(op), CN_TYPES(lhs, rhs), CN_TYPES(result));
  cn_print_type(printer, result);
}

/* Tensors. What an unranked one hides is checked when the verifier runs after shape inference. */

/* Whether the types are equal, or may be once all shapes are known. */
static bool may_match(const CnType *a, const CnType *b) {
  return a == b || (cn_is_tensor(a) && cn_is_tensor(b) && cn_type_shapes_compatible(a, b) &&
                    cn_element_type(a) == cn_element_type(b));
}

static bool all_may_match(CnTypes a, CnTypes b) {
  if (a.size != b.size)
    return false;
  CN_FOR_EACH_TYPE (type, a)
    if (!may_match(type, cn_type_at(b, type_index)))
      return false;
  return true;
}

static bool verify_match(CnOp *op, CnType *a, CnType *b) {
  return may_match(a, b) || cn_op_error(op, "expected one shape, found '%s' and '%s'",
                                        cn_type_text(a), cn_type_text(b));
}

bool toy_verify_same_shapes(CnOp *op) {
  CnType *first = cn_value_type(cn_op_operand(op, 0));
  CN_FOR_EACH_TYPE (type, cn_op_operand_types(op))
    if (!verify_match(op, first, type) || !verify_match(op, type, cn_op_type(op)))
      return false;
  return true;
}

static bool verify_size(CnOp *op, CnType *type) {
  int64_t count = cn_type_element_count(type);
  if (count >= 1 && count <= MAX_ELEMENTS && cn_type_rank(type) <= MAX_RANK)
    return true;
  return cn_op_error(op, "expected 1 to %d elements in at most %d dimensions, found '%s'",
                     MAX_ELEMENTS, MAX_RANK, cn_type_text(type));
}

static bool verify_literal(CnOp *op, CnAttr *value, CnType *type) {
  if (cn_is_attr(value, CN_ATTR_DENSE_ELEMENTS) && may_match(cn_attr_type(value), type))
    return verify_size(op, cn_attr_type(value));
  if (!toy_is_struct_type(type) || !cn_is_attr(value, CN_ATTR_ARRAY) ||
      cn_array_attr_elements(value).size != toy_struct_type_members_count(type))
    return cn_op_error(op, "expected a literal of type '%s', found %s", cn_type_text(type),
                       cn_attr_text(value));
  CnAttrs members = cn_array_attr_elements(value);
  for (size_t i = 0; i < members.size; i++)
    if (!verify_literal(op, members.data[i], toy_struct_type_members(type, i)))
      return false;
  return true;
}

bool toy_constant_verify(CnOp *op) {
  return verify_literal(op, toy_constant_value(op), cn_op_type(op));
}

bool toy_transpose_verify(CnOp *op) {
  CnType *input = cn_value_type(toy_transpose_input(op));
  return !cn_is_ranked(input) || verify_match(op, toy_transposed_type(input), cn_op_type(op));
}

bool toy_reshape_verify(CnOp *op) {
  CnType *input = cn_value_type(toy_reshape_input(op)), *result = cn_op_type(op);
  if (!verify_size(op, result))
    return false;
  if (!cn_is_ranked(input) || cn_type_rank(input) == 0 ||
      cn_type_element_count(input) == cn_type_element_count(result))
    return true;
  return cn_op_error(op, "expected a scalar or %" PRId64 " elements, found '%s'",
                     cn_type_element_count(result), cn_type_text(input));
}

/* Structs */

bool toy_struct_type_verify(CnContext *context, CnLoc loc, CnAttrs parameters) {
  CnType *any_tensor = cn_unranked_tensor_type(cn_float_type(context, CN_F64));
  CnAttrs members = cn_array_attr_elements(parameters.data[0]);
  CN_FOR_EACH_ITEM (member, members) {
    CnType *type = cn_type_attr_value(*member);
    if (!toy_is_struct_type(type) && !may_match(type, any_tensor))
      return cn_error(context, loc, "expected a struct or a tensor of f64 as a member, found '%s'",
                      cn_type_text(type));
  }
  return true;
}

bool toy_struct_constant_verify(CnOp *op) {
  return verify_literal(op, toy_struct_constant_value(op), cn_op_type(op));
}

bool toy_struct_access_verify(CnOp *op) {
  CnType *whole = cn_value_type(toy_struct_access_input(op));
  size_t index = (size_t)toy_struct_access_index(op), count = toy_struct_type_members_count(whole);
  if (index >= count)
    return cn_op_error(op, "expected an index below %zu, found %" PRId64, count,
                       toy_struct_access_index(op));
  return verify_match(op, toy_struct_type_members(whole, index), cn_op_type(op));
}

/* Functions */

bool toy_return_verify(CnOp *op) {
  CnType *signature = toy_func_function_type(cn_op_parent(op));
  return all_may_match(cn_op_operand_types(op), cn_function_type_results(signature)) ||
         cn_op_error(op, "does not fit its function, which has type '%s'", cn_type_text(signature));
}

/* This is no plain verifier, since those run in parallel and may not look at other functions. */
static bool verify_callee(CnOp *op) {
  CnOp *callee = cn_call_resolve(op);
  if (!toy_is_func(callee))
    return cn_op_error(op, "calls %s, which is no toy.func", cn_attr_text(cn_call_callee(op)));
  CnType *signature = toy_func_function_type(callee);
  if (all_may_match(cn_op_operand_types(op), cn_function_type_inputs(signature)) &&
      all_may_match(cn_op_result_types(op), cn_function_type_results(signature)))
    return true;
  return cn_op_error(op, "does not fit its callee, which has type '%s'", cn_type_text(signature));
}

const CnSymbolUserMethods toy_generic_call_symbol_user = {.verify_uses = verify_callee};
