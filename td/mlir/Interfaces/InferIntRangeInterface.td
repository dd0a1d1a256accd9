// Integer range analysis.

#ifndef MLIR_INTERFACES_INFERINTRANGEINTERFACE
#define MLIR_INTERFACES_INFERINTRANGEINTERFACE

include "mlir/IR/OpBase.td"

def InferIntRangeInterface : OpInterface<"InferIntRangeInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op bounds its results, given bounds on its operands.";
  let methods = [
    _Defaulted<"void", "inferResultRanges",
        (ins "::llvm::ArrayRef<::mlir::ConstantIntRanges>":$argRanges,
             "::mlir::SetIntRangeFn":$setResultRanges)>,
    _Defaulted<"void", "inferResultRangesFromOptional",
        (ins "::llvm::ArrayRef<::mlir::IntegerValueRange>":$argRanges,
             "::mlir::SetIntLatticeFn":$setResultRanges)>,
  ];
}

#endif
