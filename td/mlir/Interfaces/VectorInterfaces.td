// Ops on vectors.

#ifndef MLIR_INTERFACES_VECTORINTERFACES
#define MLIR_INTERFACES_VECTORINTERFACES

include "mlir/IR/OpBase.td"

def VectorUnrollOpInterface : OpInterface<"VectorUnrollOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op can be split into ops on smaller vectors.";
  let methods = [
    _Defaulted<"::std::optional<::llvm::SmallVector<int64_t, 4>>", "getShapeForUnroll">,
  ];
}

def VectorTransferOpInterface : OpInterface<"VectorTransferOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op moves a vector to or from a memref or tensor.";
  let methods = [
    _Required<"::mlir::StringRef", "getInBoundsAttrName">,
    _Required<"::mlir::StringRef", "getPermutationMapAttrName">,
    _Required<"::mlir::ArrayAttr", "getInBounds">,
    _Required<"::mlir::Value", "getBase">,
    _Required<"::mlir::Value", "getVector">,
    _Required<"::mlir::VectorType", "getVectorType">,
    _Required<"::mlir::OperandRange", "getIndices">,
    _Required<"::mlir::AffineMap", "getPermutationMap">,
    _Required<"Value", "getMask">,
  ];
}

#endif
