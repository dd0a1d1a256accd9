/* --convert-toy-to-arith: a partial conversion, in which functions stay but change their types. */
#include "ToyInt.td.h"

#include <cairn/conversion.h>
#include <cairn/dialects/arith_utils.h>
#include <cairn/dialects/builtin.h>
#include <cairn/ir.h>

/* Types */

/* !toy.int<N> -> iN */
static CnType *lower_int_type(CnTypeConverter *converter, CnType *type) {
  if (!toy_is_int_type(type))
    return nullptr;
  return cn_int_type(cn_type_context(type), toy_int_type_width(type));
}

/* Joins code that is converted to code that is not, in either direction. */
static CnValue *build_cast(CnBuilder *builder, CnType *type, CnValues inputs) {
  return cn_op_value(cn_builtin_build_unrealized_conversion_cast(builder, CN_TYPES(type), inputs));
}

static CnTypeConverter *create_converter(CnContext *context) {
  CnMaterializers casts = {.source = build_cast, .target = build_cast};
  CnTypeConverter *converter = cn_type_converter_create(context, casts, nullptr);
  cn_type_converter_add(converter, cn_keep_type);
  cn_type_converter_add(converter, lower_int_type);
  return converter;
}

/* Patterns. The adaptor has the operands as they are after conversion. */

static bool lower_const(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  cn_replace_op_with_value(rewriter, op, cn_arith_constant_of(rewriter, toy_const_value(op)));
  return true;
}

/* add(a, b, c) -> addi(addi(a, b), c) */
static bool lower_add(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *sum = nullptr;
  CN_FOR_EACH_VALUE (input, toy_add_inputs(adaptor))
    sum = sum ? cn_arith_addi(rewriter, sum, input) : input;
  cn_replace_op_with_value(rewriter, op, sum);
  return true;
}

static bool lower_sub(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  CnValue *difference = cn_arith_subi(rewriter, toy_sub_lhs(adaptor), toy_sub_rhs(adaptor));
  cn_replace_op_with_value(rewriter, op, difference);
  return true;
}

static const CnPattern patterns[] = {
    CN_CONVERSION(lower_const, .root = TOY_CONST),
    CN_CONVERSION(lower_add, .root = TOY_ADD),
    CN_CONVERSION(lower_sub, .root = TOY_SUB),
    CN_END_PATTERNS,
};

/* Legality */

typedef struct Selection {
  CnTypeConverter *converter;
  CnOp *function; /* The only one to convert, or nullptr for all. */
} Selection;

/* A call has the types of its callee, so it changes with that and not with its caller. */
static bool is_selected(const Selection *selection, CnOp *op) {
  if (!selection->function)
    return true;
  return cn_op_contains(selection->function, toy_is_call(op) ? cn_call_resolve(op) : op);
}

static bool is_legal(CnOp *op, void *data) {
  const Selection *selection = data;
  return !is_selected(selection, op) || cn_op_types_are_legal(op, selection->converter);
}

/* The pass */

bool convert_toy_to_arith_run(CnPass *pass, CnOp *module) {
  CnContext *context = cn_pass_context(pass);
  CnStr name = convert_toy_to_arith_options(pass)->name;
  CnOp *function = name.size ? cn_symbol_lookup_in(module, cn_string_attr(context, name)) : nullptr;
  if (name.size && !toy_is_func(function))
    return cn_op_error(module, "has no toy.func called @%s", name.data);

  CN_LOCAL_CONVERSION(conversion, context, create_converter(context));
  Selection selection = {conversion.converter, function};
  cn_add_structural_conversions(&conversion); /* Functions, calls, returns and branches. */
  cn_pattern_set_add_all(conversion.patterns, patterns);
  cn_target_set_default(conversion.target, CN_LEGAL_IF(is_legal, &selection));
  cn_target_set_op(conversion.target, CN_BUILTIN_UNREALIZED_CONVERSION_CAST, CN_LEGAL);
  if (!cn_convert(module, &conversion))
    return false;
  /* Casts from an earlier run on one function may have met their inverses. */
  cn_reconcile_casts(cn_pass_rewriter(pass), module);
  return true;
}
