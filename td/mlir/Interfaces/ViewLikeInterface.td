// Views of memory.

#ifndef MLIR_INTERFACES_VIEWLIKEINTERFACE
#define MLIR_INTERFACES_VIEWLIKEINTERFACE

include "mlir/IR/OpBase.td"

def ViewLikeOpInterface : OpInterface<"ViewLikeOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op yields a view of the same memory as an operand.";
  let methods = [
    _Required<"::mlir::Value", "getViewSource">,
    _Defaulted<"::mlir::Value", "getViewDest">,
  ];
}

def OffsetSizeAndStrideOpInterface : OpInterface<"OffsetSizeAndStrideOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op has offsets, sizes and strides, each static or dynamic.";
  let methods = [
    _StaticRequired<"unsigned", "getOffsetSizeAndStrideStartOperandIndex">,
    _Required<"std::array<unsigned, 3>", "getArrayAttrMaxRanks">,
    _Defaulted<"::mlir::OperandRange", "getOffsets">,
    _Defaulted<"::mlir::OperandRange", "getSizes">,
    _Defaulted<"::mlir::OperandRange", "getStrides">,
    _Defaulted<"::llvm::ArrayRef<int64_t>", "getStaticOffsets">,
    _Defaulted<"::llvm::ArrayRef<int64_t>", "getStaticSizes">,
    _Defaulted<"::llvm::ArrayRef<int64_t>", "getStaticStrides">,
    _Defaulted<"::llvm::SmallVector<::mlir::OpFoldResult>", "getMixedOffsets">,
    _Defaulted<"::llvm::SmallVector<::mlir::OpFoldResult>", "getMixedSizes">,
    _Defaulted<"::llvm::SmallVector<::mlir::OpFoldResult>", "getMixedStrides">,
    _Defaulted<"bool", "isDynamicOffset", (ins "unsigned":$idx)>,
    _Defaulted<"bool", "isDynamicSize", (ins "unsigned":$idx)>,
    _Defaulted<"bool", "isDynamicStride", (ins "unsigned":$idx)>,
    _Defaulted<"int64_t", "getStaticOffset", (ins "unsigned":$idx)>,
    _Defaulted<"int64_t", "getStaticSize", (ins "unsigned":$idx)>,
    _Defaulted<"int64_t", "getStaticStride", (ins "unsigned":$idx)>,
    _Defaulted<"unsigned", "getIndexOfDynamicOffset", (ins "unsigned":$idx)>,
    _Defaulted<"unsigned", "getIndexOfDynamicSize", (ins "unsigned":$idx)>,
    _Defaulted<"unsigned", "getIndexOfDynamicStride", (ins "unsigned":$idx)>,
    _Defaulted<"::mlir::Value", "getDynamicOffset", (ins "unsigned":$idx)>,
    _Defaulted<"::mlir::Value", "getDynamicSize", (ins "unsigned":$idx)>,
    _Defaulted<"::mlir::Value", "getDynamicStride", (ins "unsigned":$idx)>,
    _Defaulted<"bool", "isSameAs",
        (ins "::mlir::OffsetSizeAndStrideOpInterface":$other,
             "::llvm::function_ref<bool(::mlir::OpFoldResult, ::mlir::OpFoldResult)>":$cmp)>,
    _Defaulted<"bool", "hasUnitStride">,
    _Defaulted<"bool", "hasZeroOffset">,
  ];
}

// No two results of the op alias each other.
def DistinctObjectsTrait : NativeOpTrait<"DistinctObjectsTrait">;

#endif
