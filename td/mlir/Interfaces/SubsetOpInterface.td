// Ops on part of a tensor.

#ifndef SUBSET_OP_INTERFACE
#define SUBSET_OP_INTERFACE

include "mlir/IR/OpBase.td"

def SubsetOpInterface : OpInterface<"SubsetOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op can compare the part that it touches with that of another op.";
  let methods = [
    _Defaulted<"bool", "operatesOnEquivalentSubset",
        (ins "::mlir::SubsetOpInterface":$candidate,
             "::llvm::function_ref<bool(Value, Value)>":$equivalenceFn)>,
    _Defaulted<"bool", "operatesOnDisjointSubset",
        (ins "::mlir::SubsetOpInterface":$candidate,
             "::llvm::function_ref<bool(Value, Value)>":$equivalenceFn)>,
    _Defaulted<"::mlir::FailureOr<::mlir::HyperrectangularSlice>",
        "getAccessedHyperrectangularSlice">,
  ];
}

def SubsetExtractionOpInterface : OpInterface<"SubsetExtractionOpInterface", [SubsetOpInterface]> {
  let cppNamespace = "::mlir";
  let description = "The op reads part of a tensor.";
  let methods = [_Required<"::mlir::OpOperand &", "getSourceOperand">];
}

def SubsetInsertionOpInterface : OpInterface<"SubsetInsertionOpInterface", [SubsetOpInterface]> {
  let cppNamespace = "::mlir";
  let description = "The op replaces part of a tensor.";
  let methods = [
    _Required<"::mlir::OpOperand &", "getSourceOperand">,
    _Defaulted<"::mlir::OpOperand &", "getDestinationOperand">,
    _Defaulted<"::mlir::OpResult", "getUpdatedDestination">,
    _Defaulted<"bool", "isEquivalentSubset",
        (ins "::mlir::Value":$candidate,
             "::llvm::function_ref<bool(Value, Value)>":$equivalenceFn)>,
    _Required<"::mlir::Value", "buildSubsetExtraction",
        (ins "::mlir::OpBuilder &":$builder, "Location":$loc)>,
    _Required<"::llvm::SmallVector<::mlir::Value>", "getValuesNeededToBuildSubsetExtraction">,
  ];
}

#endif
