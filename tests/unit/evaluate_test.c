/* The evaluations that no fold shows, against values worked out by hand. */
#include "with_dialects.h"

#include <cairn/evaluate.h>
#include <math.h>

/* The last result of `op`, whose operands are constants. It must not fold. */
static CnScalar evaluate(CnOp *op) {
  CnScalar operands[3], results[2];
  CN_FOR_EACH_VALUE (operand, cn_op_operands(op))
    assert_true(cn_attr_scalar(cn_value_constant(operand), &operands[operand_index]));
  const CnEvaluateMethods *methods = cn_op_interface(op, &cn_evaluate_interface);
  assert_int_equal(methods->evaluate(op, &(CnEval){operands, results}), CN_EVAL_KEEP);
  return results[cn_op_result_count(op) - 1];
}

static void assert_near(const char *text, CnFloat actual, double expected) {
  if (!(fabs(cn_float_to_double(actual) - expected) <= 1e-12 * fabs(expected)))
    fail_msg("%s gives %.17g, not %.17g", text, cn_float_to_double(actual), expected);
}

static void kept_ops_compute(void **state) {
  static const struct {
    const char *text;
    double real, imaginary;
  } cases[] = {
      {"math.rsqrt %four : f64", 0.5},
      {"math.cbrt %eight : f64", 2},
      {"math.fma %four, %eight, %four : f64", 36},
      {"math.clampf %eight to [%zero, %four] : f64", 4},
      {"math.fpowi %four, %minus2 : f64, i8", 0.0625},
      {"math.sincos %zero : f64", 1},
      {"complex.abs %z : !z", 5},
      {"complex.angle %i : !z", M_PI / 2},
      {"complex.sign %z : !z", 0.6, 0.8},
      {"complex.sqrt %z : !z", 2, 1},
      {"complex.rsqrt %z : !z", 0.4, -0.2},
      {"complex.conj %z : !z", 3, -4},
      {"complex.mul %z, %i : !z", -4, 3},
      {"complex.div %z, %i : !z", 4, -3},
      {"complex.powi %z, %minus2 : !z, i8", -7.0 / 625, -24.0 / 625},
      {"complex.expm1 %tiny : !z", 1e-30, 2e-30},
      {"complex.log1p %tiny : !z", 1e-30, 2e-30},
      {"complex.bitcast %bits : i64 to complex<f32>", 1, 2},
  };
  for (size_t i = 0; i < CN_COUNT_OF(cases); i++) {
    CN_LOCAL_BUFFER(text);
    cn_buffer_format(&text,
                     "!z = complex<f64>\n"
                     "%%zero = arith.constant 0.0 : f64\n"
                     "%%four = arith.constant 4.0 : f64\n"
                     "%%eight = arith.constant 8.0 : f64\n"
                     "%%minus2 = arith.constant -2 : i8\n"
                     "%%bits = arith.constant 0x400000003F800000 : i64\n"
                     "%%z = complex.constant [3.0, 4.0] : !z\n"
                     "%%i = complex.constant [0.0, 1.0] : !z\n"
                     "%%tiny = complex.constant [1.0e-30, 2.0e-30] : !z\n"
                     "%s\n",
                     cases[i].text);
    CnOp *op = cn_block_last_op(cn_op_body(parse_valid(*state, cn_buffer_view(&text).data)));
    CnScalar result = evaluate(op);
    bool is_complex = cn_is_complex(cn_op_type(op));
    assert_near(cases[i].text, is_complex ? result.complex_number.real : result.real,
                cases[i].real);
    if (is_complex)
      assert_near(cases[i].text, result.complex_number.imaginary, cases[i].imaginary);
  }
}

int main() {
  const struct CMUnitTest tests[] = {cmocka_unit_test(kept_ops_compute)};
  return cmocka_run_group_tests(tests, create_full_context, destroy_full_context);
}
