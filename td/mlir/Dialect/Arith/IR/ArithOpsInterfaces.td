// Markers for ops that carry arith's flags.

#ifndef ARITH_OPS_INTERFACES
#define ARITH_OPS_INTERFACES

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir::arith", cPrefix = "cn_arith" in {
  def ArithFastMathInterface : OpInterface<"ArithFastMathInterface"> {
    let description = "The op has fast-math flags in the attribute `fastmath`.";
  }

  def ArithIntegerOverflowFlagsInterface : OpInterface<"ArithIntegerOverflowFlagsInterface"> {
    let description = "The op has overflow flags in the attribute `overflowFlags`.";
  }

  def ArithRoundingModeInterface : OpInterface<"ArithRoundingModeInterface"> {
    let description = "The op may have a rounding mode in the attribute `roundingmode`.";
  }
}

#endif
