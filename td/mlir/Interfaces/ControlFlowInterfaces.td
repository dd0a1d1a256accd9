// How control and values flow between blocks and regions.

#ifndef MLIR_INTERFACES_CONTROLFLOWINTERFACES
#define MLIR_INTERFACES_CONTROLFLOWINTERFACES

include "mlir/IR/OpBase.td"

def BranchOpInterface : OpInterface<"BranchOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The terminator passes operands to the arguments of its successors.";
  let methods = [
    _Required<"::mlir::SuccessorOperands", "getSuccessorOperands", (ins "unsigned":$index)>,
    _Derived<"::std::optional<::mlir::BlockArgument>", "getSuccessorBlockArgument",
        (ins "unsigned":$operandIndex)>,
    _Defaulted<"::mlir::Block *", "getSuccessorForOperands",
        (ins "::llvm::ArrayRef<::mlir::Attribute>":$operands)>,
    _Defaulted<"bool", "areTypesCompatible", (ins "::mlir::Type":$lhs, "::mlir::Type":$rhs)>,
  ];
}

def RegionBranchOpInterface : OpInterface<"RegionBranchOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op says how control enters, moves between and leaves its regions.";
  let verifyWithRegions = 1;
  let methods = [
    _Defaulted<"::mlir::OperandRange", "getEntrySuccessorOperands",
        (ins "::mlir::RegionSuccessor":$successor)>,
    _Defaulted<"void", "getEntrySuccessorRegions",
        (ins "::llvm::ArrayRef<::mlir::Attribute>":$operands,
             "::llvm::SmallVectorImpl<::mlir::RegionSuccessor> &":$regions)>,
    _Required<"void", "getSuccessorRegions",
        (ins "::mlir::RegionBranchPoint":$point,
             "::llvm::SmallVectorImpl<::mlir::RegionSuccessor> &":$regions)>,
    _Defaulted<"void", "getSuccessorRegions",
        (ins "::mlir::Region&":$region,
             "::llvm::SmallVectorImpl<::mlir::RegionSuccessor> &":$regions)>,
    _Defaulted<"void", "getPredecessors",
        (ins "::mlir::RegionSuccessor":$successor,
             "::llvm::SmallVectorImpl<::mlir::RegionBranchPoint> &":$predecessors)>,
    _Defaulted<"void", "getPredecessorValues",
        (ins "::mlir::RegionSuccessor":$successor, "int":$index,
             "::llvm::SmallVectorImpl<::mlir::Value> &":$predecessorValues)>,
    _Defaulted<"void", "getRegionInvocationBounds",
        (ins "::llvm::ArrayRef<::mlir::Attribute>":$operands,
             "::llvm::SmallVectorImpl<::mlir::InvocationBounds> &":$invocationBounds)>,
    _Defaulted<"bool", "areTypesCompatible", (ins "::mlir::Type":$lhs, "::mlir::Type":$rhs)>,
  ];
}

def RegionBranchTerminatorOpInterface : OpInterface<"RegionBranchTerminatorOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The terminator passes operands to another region or to the parent op.";
  let methods = [
    _Required<"::mlir::MutableOperandRange", "getMutableSuccessorOperands",
        (ins "::mlir::RegionSuccessor":$point)>,
    _Defaulted<"void", "getSuccessorRegions",
        (ins "::llvm::ArrayRef<::mlir::Attribute>":$operands,
             "::llvm::SmallVectorImpl<::mlir::RegionSuccessor> &":$regions)>,
  ];
}

def SelectLikeOpInterface : OpInterface<"SelectLikeOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op picks one of two values by a condition.";
  let methods = [
    _Required<"::mlir::Value", "getFalseValue">,
    _Required<"::mlir::Value", "getTrueValue">,
    _Required<"::mlir::Value", "getCondition">,
  ];
}

def WeightedBranchOpInterface : OpInterface<"WeightedBranchOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op may say how likely each successor is.";
  let methods = [
    _Defaulted<"::llvm::ArrayRef<int32_t>", "getWeights">,
    _Defaulted<"void", "setWeights", (ins "::llvm::ArrayRef<int32_t>":$weights)>,
  ];
}

def WeightedRegionBranchOpInterface : OpInterface<"WeightedRegionBranchOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op may say how likely each region is.";
  let methods = [
    _Defaulted<"::llvm::ArrayRef<int32_t>", "getWeights">,
    _Defaulted<"void", "setWeights", (ins "::llvm::ArrayRef<int32_t>":$weights)>,
  ];
}

// A terminator that hands all of its operands to the parent op.
def ReturnLike : TraitList<[DeclareOpInterfaceMethods<RegionBranchTerminatorOpInterface>,
                            NativeOpTrait<"ReturnLike">]>;

#endif
