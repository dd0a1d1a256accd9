// Casts between memory spaces.

#ifndef MLIR_INTERFACES_MEMOPINTERFACES_TD
#define MLIR_INTERFACES_MEMOPINTERFACES_TD

include "mlir/IR/OpBase.td"

def MemorySpaceCastConsumerOpInterface : OpInterface<"MemorySpaceCastConsumerOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op can use the source of a memory space cast directly.";
  let methods = [
    _Required<"::llvm::FailureOr<std::optional<::llvm::SmallVector<::mlir::Value>>>",
        "bubbleDownCasts", (ins "::mlir::OpBuilder &":$builder)>,
  ];
}

def MemorySpaceCastOpInterface : OpInterface<"MemorySpaceCastOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op moves a pointer to another memory space.";
  let methods = [
    _Required<"::mlir::TypedValue<::mlir::PtrLikeTypeInterface>", "getSourcePtr">,
    _Required<"::mlir::TypedValue<::mlir::PtrLikeTypeInterface>", "getTargetPtr">,
    _Required<"bool", "isValidMemorySpaceCast",
        (ins "::mlir::PtrLikeTypeInterface":$tgt, "::mlir::PtrLikeTypeInterface":$src)>,
    _Required<"::mlir::MemorySpaceCastOpInterface", "cloneMemorySpaceCastOp",
        (ins "::mlir::OpBuilder &":$builder, "::mlir::PtrLikeTypeInterface":$tgt,
             "::mlir::TypedValue<::mlir::PtrLikeTypeInterface>":$src)>,
    _Required<"bool", "isSourcePromotable">,
  ];
}

#endif
