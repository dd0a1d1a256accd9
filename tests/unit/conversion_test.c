/* Dialect conversion: legality, chains, changes of type and what a failure says. */
#include "with_dialects.h"

#include <cairn/conversion.h>
#include <cairn/dialects/arith_utils.h>

/* A tuple becomes its elements, and i16 becomes i32. */
static CnRuleVerdict flatten(CnTypeConverter *converter, CnType *type, CnTypeVec *types) {
  if (!cn_is_tuple(type))
    return CN_TYPE_PASSED;
  return cn_convert_types(converter, cn_tuple_type_elements(type), types) ? CN_TYPE_CONVERTED
                                                                          : CN_TYPE_REFUSED;
}

static CnType *widen(CnTypeConverter *converter, CnType *type) {
  return cn_is_int(type, 16) ? cn_int_type(cn_type_context(type), 32) : nullptr;
}

static CnValue *truncate_back(CnBuilder *builder, CnType *type, CnValues inputs) {
  return cn_arith_trunci(builder, type, cn_value_at(inputs, 0));
}

static CnValue *extend(CnBuilder *builder, CnType *type, CnValues inputs) {
  return cn_arith_extsi(builder, type, cn_value_at(inputs, 0));
}

static CnTypeConverter *make_converter(CnContext *context, CnMaterializers materializers) {
  CnTypeConverter *converter = cn_type_converter_create(context, materializers, nullptr);
  cn_type_converter_add(converter, cn_keep_type);
  cn_type_converter_add(converter, widen);
  cn_type_converter_add_list(converter, flatten);
  return converter;
}

static bool add_to_subtract(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  cn_replace_op_with_value(
      rewriter, op,
      cn_arith_subi(rewriter, cn_arith_addi_lhs(adaptor), cn_arith_addi_rhs(adaptor)));
  return true;
}

static bool subtract_to_xor(CnOp *op, const CnOp *adaptor, CnRewriter *rewriter) {
  if (!cn_is_int(cn_op_type(op), 32))
    return cn_decline(rewriter, "only i32 will do");
  cn_replace_op_with_value(
      rewriter, op,
      cn_arith_xori(rewriter, cn_arith_subi_lhs(adaptor), cn_arith_subi_rhs(adaptor)));
  return true;
}

static void add_chain(CnConversion *conversion) {
  cn_target_set_op(conversion->target, CN_ARITH_ADDI, CN_ILLEGAL);
  cn_target_set_named(conversion->target, "arith.subi", CN_ILLEGAL);
  cn_target_set_op(conversion->target, CN_ARITH_XORI, CN_LEGAL);
  cn_pattern_set_add(conversion->patterns,
                     (CnPattern)CN_CONVERSION(add_to_subtract, .root = CN_ARITH_ADDI));
  cn_pattern_set_add(conversion->patterns,
                     (CnPattern)CN_CONVERSION(subtract_to_xor, .root = CN_ARITH_SUBI));
}

static void collect_message(void *data, CnContext *context, const CnDiagnostic *diagnostic) {
  cn_buffer_format(data, "%.*s\n", CN_STR_ARG(diagnostic->message));
}

static void assert_fails(CnOp *module, const CnConversion *conversion, const char *expected) {
  CN_LOCAL_BUFFER(messages);
  CnDiagnosticHandler old = cn_set_diagnostic_handler(
      cn_op_context(module), (CnDiagnosticHandler){collect_message, &messages});
  assert_false(cn_convert(module, conversion));
  cn_set_diagnostic_handler(cn_op_context(module), old);
  assert_string_equal(cn_buffer_view(&messages).data, expected);
}

static const char sums[] =
    "func.func @f(%a: i16, %b: i16) -> i16 {"
    "  %0 = arith.addi %a, %b : i16  %1 = arith.addi %0, %a : i16  return %1 : i16 }";

static void chains_patterns_and_materializes(void **state) {
  for (int backwards = 0; backwards < 2; backwards++) {
    CN_LOCAL_CONVERSION(conversion, *state,
                        make_converter(*state, (CnMaterializers){truncate_back, extend}));
    add_chain(&conversion);
    conversion.backwards = backwards;
    CnOp *module = parse_valid(
        *state, "func.func @f(%a: i16) -> i16 { %b = \"x.b\"() : () -> i16"
                "  %0 = arith.addi %a, %b : i16  %1 = arith.addi %0, %a : i16  return %1 : i16 }");
    assert_true(cn_convert(module, &conversion));
    assert_same_ir(module, "func.func @f(%a: i16) -> i16 { %x = arith.extsi %a : i16 to i32"
                           "  %b = \"x.b\"() : () -> i16  %y = arith.extsi %b : i16 to i32"
                           "  %0 = arith.xori %x, %y : i32  %1 = arith.xori %0, %x : i32"
                           "  %r = arith.trunci %1 : i32 to i16  return %r : i16 }");
  }
}

static void names_a_missing_cast(void **state) {
  CN_LOCAL_CONVERSION(conversion, *state,
                      make_converter(*state, (CnMaterializers){.target = extend}));
  add_chain(&conversion);
  assert_fails(parse_valid(*state, sums), &conversion,
               "this value needs a source materialization from (i32) to (i16), and there is none\n"
               "'func.return' still uses it here\n");
}

static void says_why_patterns_declined(void **state) {
  CN_LOCAL_CONVERSION(conversion, *state, nullptr);
  add_chain(&conversion);
  assert_fails(parse_valid(*state, sums), &conversion,
               "'arith.subi' op is not legal, and no pattern could convert it\n"
               "'subtract_to_xor' declined: only i32 will do\n");
}

static void full_conversion_needs_every_op_legal(void **state) {
  CN_LOCAL_CONVERSION(conversion, *state, nullptr);
  add_chain(&conversion);
  conversion.full = true;
  CnOp *module = parse_valid(*state, sums);
  assert_fails(module, &conversion,
               "'func.func' op is not legal, and there is no pattern for it\n");
  cn_target_set_named(conversion.target, "func", CN_RECURSIVELY_LEGAL);
  assert_true(cn_convert(module, &conversion));
  assert_same_ir(module, sums);
}

static void analysis_changes_nothing(void **state) {
  static const char text[] =
      "func.func @f(%a: i32, %b: i8) { arith.addi %b, %b : i8  arith.addi %a, %a : i32  return }";
  CN_LOCAL_CONVERSION(conversion, *state, nullptr);
  CN_LOCAL_VEC(CnOpVec, legalizable);
  add_chain(&conversion);
  CnOp *module = parse_valid(*state, text);
  cn_analyze_conversion(module, &conversion, &legalizable);
  assert_int_equal(legalizable.size, 1);
  assert_ptr_equal(legalizable.data[0], cn_op_next(find_op(module, "arith.addi")));
  assert_same_ir(module, text);
}

static void retypes_functions_calls_and_branches(void **state) {
  CN_LOCAL_CONVERSION(conversion, *state, make_converter(*state, (CnMaterializers){}));
  cn_add_structural_conversions(&conversion);
  CnOp *module = parse_valid(
      *state,
      "!p = tuple<i16, f32>\n"
      "func.func @f(%n: tuple<>, %p: !p {x.tag}, %k: i8) -> !p {"
      "  cf.switch %k : i8, [default: ^again(%n : tuple<>), 1: ^done(%p : !p), 2: ^done(%p : !p)]\n"
      "^again(%m: tuple<>): %r = call @f(%m, %p, %k) : (tuple<>, !p, i8) -> !p  return %r : !p\n"
      "^done(%q: !p): return %q : !p }");
  assert_true(cn_convert(module, &conversion));
  assert_same_ir(module, "func.func @f(%i: i32 {x.tag}, %x: f32 {x.tag}, %k: i8) -> (i32, f32) {"
                         "  cf.switch %k : i8, [default: ^again, 1: ^done(%i, %x : i32, f32), 2: "
                         "^done(%i, %x : i32, f32)]\n"
                         "^again: %r:2 = call @f(%i, %x, %k) : (i32, f32, i8) -> (i32, f32)  "
                         "return %r#0, %r#1 : i32, f32\n"
                         "^done(%j: i32, %y: f32): return %j, %y : i32, f32 }");
}

int main() {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(chains_patterns_and_materializes),
      cmocka_unit_test(names_a_missing_cast),
      cmocka_unit_test(says_why_patterns_declined),
      cmocka_unit_test(full_conversion_needs_every_op_legal),
      cmocka_unit_test(analysis_changes_nothing),
      cmocka_unit_test(retypes_functions_calls_and_branches),
  };
  return cmocka_run_group_tests(tests, create_full_context, destroy_full_context);
}
