// Linear bounds on indices and sizes.

#ifndef VALUEBOUNDSOPINTERFACE
#define VALUEBOUNDSOPINTERFACE

include "mlir/IR/OpBase.td"

def ValueBoundsOpInterface : OpInterface<"ValueBoundsOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op states bounds on the values that it defines.";
  let methods = [
    _Defaulted<"void", "populateBoundsForIndexValue",
        (ins "::mlir::Value":$value, "::mlir::ValueBoundsConstraintSet &":$cstr)>,
    _Defaulted<"void", "populateBoundsForShapedValueDim",
        (ins "::mlir::Value":$value, "int64_t":$dim, "::mlir::ValueBoundsConstraintSet &":$cstr)>,
  ];
}

#endif
