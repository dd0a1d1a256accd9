// Queries on shaped values.

#ifndef MLIR_INTERFACES_SHAPEDOPINTERFACES
#define MLIR_INTERFACES_SHAPEDOPINTERFACES

include "mlir/IR/OpBase.td"

def ShapedDimOpInterface : OpInterface<"ShapedDimOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op yields the size of one dimension of a value.";
  let methods = [
    _Required<"::mlir::Value", "getShapedValue">,
    _Required<"::mlir::OpFoldResult", "getDimension">,
  ];
}

#endif
