/* What the interpreter, and so --check-passes, needs beyond the folds. */
#include "Poly.td.h"
#include "coefficients.h"

#include <cairn/behaviour.h>

static CnAttr *all_coefficients(CnType *type, CnAttr *constant) {
  return poly_padded_attr(constant, type);
}

const CnRepresentedMethods poly_poly_type_represented = {poly_tensor_type, all_coefficients};

/* Horner's rule. The op does not promise that order, so another may round differently. */
static void evaluate_at_complex_point(CnStep *step) {
  const CnView *coefficients = cn_datum_view(step, step->operands[0]);
  const CnDatum *point = step->operands[1];
  step->results[0] = *point;
  if (point->kind == CN_DATUM_POISON)
    return;
  double x = cn_float_to_double(point->scalar.complex_number.real);
  double y = cn_float_to_double(point->scalar.complex_number.imaginary);
  double real = 0, imaginary = 0;
  CN_FOR_EACH_POINT (done, step, coefficients->sizes) {
    CnPoint degree = cn_point_filled(1, coefficients->sizes.at[0] - 1 - done.at[0]);
    CnDatum coefficient = cn_view_load(step, coefficients, &degree);
    double next = (real * x) - (imaginary * y) + (double)cn_datum_int(step, &coefficient);
    imaginary = (real * y) + (imaginary * x);
    real = next;
  }
  cn_step_allow(step, CN_LEEWAY_ROUNDING);
  step->results[0].scalar.complex_number =
      (CnComplex){cn_float_from_double(CN_F64, real), cn_float_from_double(CN_F64, imaginary)};
}

static CnBehaviour *choose_evaluation(CnOp *op) {
  return cn_is_complex(cn_op_type(op)) ? evaluate_at_complex_point : nullptr;
}

const CnInterpretMethods poly_eval_interpret = {.choose = choose_evaluation};
