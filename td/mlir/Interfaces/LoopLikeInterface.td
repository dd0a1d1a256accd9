// Loops.

#ifndef MLIR_INTERFACES_LOOPLIKEINTERFACE
#define MLIR_INTERFACES_LOOPLIKEINTERFACE

include "mlir/IR/OpBase.td"

def LoopLikeOpInterface : OpInterface<"LoopLikeOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op repeats its regions, and may expose bounds and carried values.";
  let verifyWithRegions = 1;
  let methods = [
    _Defaulted<"bool", "isDefinedOutsideOfLoop", (ins "::mlir::Value":$value)>,
    _Required<"::llvm::SmallVector<::mlir::Region *>", "getLoopRegions">,
    _Defaulted<"void", "moveOutOfLoop", (ins "::mlir::Operation *":$op)>,
    _Defaulted<"::llvm::LogicalResult", "promoteIfSingleIteration",
        (ins "::mlir::RewriterBase &":$rewriter)>,
    _Defaulted<"::std::optional<::llvm::SmallVector<::mlir::Value>>", "getLoopInductionVars">,
    _Defaulted<"::std::optional<::llvm::SmallVector<::mlir::OpFoldResult>>", "getLoopLowerBounds">,
    _Defaulted<"::std::optional<::llvm::SmallVector<::mlir::OpFoldResult>>", "getLoopSteps">,
    _Defaulted<"::std::optional<::llvm::SmallVector<::mlir::OpFoldResult>>", "getLoopUpperBounds">,
    _Defaulted<"::llvm::MutableArrayRef<::mlir::OpOperand>", "getInitsMutable">,
    _Defaulted<"::mlir::Block::BlockArgListType", "getRegionIterArgs">,
    _Defaulted<"::std::optional<::llvm::MutableArrayRef<::mlir::OpOperand>>",
        "getYieldedValuesMutable">,
    _Defaulted<"::std::optional<::mlir::ResultRange>", "getLoopResults">,
    _Defaulted<"::mlir::FailureOr<::mlir::LoopLikeOpInterface>", "replaceWithAdditionalYields",
        (ins "::mlir::RewriterBase &":$rewriter, "::mlir::ValueRange":$newInitOperands,
             "bool":$replaceInitOperandUsesInLoop,
             "const ::mlir::NewYieldValuesFn &":$newYieldValuesFn)>,
    _Defaulted<"::std::optional<::llvm::APInt>", "getStaticTripCount">,
  ];
}

// The op's region may run several times at once.
def HasParallelRegion : NativeOpTrait<"HasParallelRegion">;

#endif
