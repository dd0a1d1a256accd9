// Turning memory into values, and splitting aggregates in memory.

#ifndef MLIR_INTERFACES_MEMORYSLOTINTERFACES
#define MLIR_INTERFACES_MEMORYSLOTINTERFACES

include "mlir/IR/OpBase.td"

def PromotableAllocationOpInterface : OpInterface<"PromotableAllocationOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op allocates slots that may become values.";
  let methods = [
    _Required<"::llvm::SmallVector<::mlir::MemorySlot>", "getPromotableSlots">,
    _Required<"::mlir::Value", "getDefaultValue",
        (ins "const ::mlir::MemorySlot &":$slot, "::mlir::OpBuilder &":$builder)>,
    _Required<"void", "handleBlockArgument",
        (ins "const ::mlir::MemorySlot &":$slot, "::mlir::BlockArgument":$argument,
             "::mlir::OpBuilder &":$builder)>,
    _Required<"::std::optional<::mlir::PromotableAllocationOpInterface>",
        "handlePromotionComplete",
        (ins "const ::mlir::MemorySlot &":$slot, "::mlir::Value":$defaultValue,
             "::mlir::OpBuilder &":$builder)>,
  ];
}

def PromotableMemOpInterface : OpInterface<"PromotableMemOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op loads or stores a slot that may become a value.";
  let methods = [
    _Required<"bool", "loadsFrom", (ins "const ::mlir::MemorySlot &":$slot)>,
    _Required<"bool", "storesTo", (ins "const ::mlir::MemorySlot &":$slot)>,
    _Required<"::mlir::Value", "getStored",
        (ins "const ::mlir::MemorySlot &":$slot, "::mlir::OpBuilder &":$builder,
             "::mlir::Value":$reachingDef, "const ::mlir::DataLayout &":$dataLayout)>,
    _Required<"bool", "canUsesBeRemoved",
        (ins "const ::mlir::MemorySlot &":$slot,
             "const ::llvm::SmallPtrSetImpl<::mlir::OpOperand *> &":$blockingUses,
             "::llvm::SmallVectorImpl<::mlir::OpOperand *> &":$newBlockingUses,
             "const ::mlir::DataLayout &":$datalayout)>,
    _Required<"::mlir::DeletionKind", "removeBlockingUses",
        (ins "const ::mlir::MemorySlot &":$slot,
             "const ::llvm::SmallPtrSetImpl<mlir::OpOperand *> &":$blockingUses,
             "::mlir::OpBuilder &":$builder, "::mlir::Value":$reachingDefinition,
             "const ::mlir::DataLayout &":$dataLayout)>,
  ];
}

def PromotableOpInterface : OpInterface<"PromotableOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op can give up its use of a slot.";
  let methods = [
    _Required<"bool", "canUsesBeRemoved",
        (ins "const ::llvm::SmallPtrSetImpl<::mlir::OpOperand *> &":$blockingUses,
             "::llvm::SmallVectorImpl<::mlir::OpOperand *> &":$newBlockingUses,
             "const ::mlir::DataLayout &":$datalayout)>,
    _Required<"::mlir::DeletionKind", "removeBlockingUses",
        (ins "const ::llvm::SmallPtrSetImpl<mlir::OpOperand *> &":$blockingUses,
             "::mlir::OpBuilder &":$builder)>,
    _Defaulted<"bool", "requiresReplacedValues">,
    _Defaulted<"void", "visitReplacedValues",
        (ins "::llvm::ArrayRef<std::pair<::mlir::Operation*, ::mlir::Value>>":$mutatedDefs,
             "::mlir::OpBuilder &":$builder)>,
  ];
}

def DestructurableAllocationOpInterface : OpInterface<"DestructurableAllocationOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op allocates slots that may be split.";
  let methods = [
    _Required<"::llvm::SmallVector<::mlir::DestructurableMemorySlot>", "getDestructurableSlots">,
    _Required<"::llvm::DenseMap<::mlir::Attribute, ::mlir::MemorySlot>", "destructure",
        (ins "const ::mlir::DestructurableMemorySlot &":$slot,
             "const ::llvm::SmallPtrSetImpl<::mlir::Attribute> &":$usedIndices,
             "::mlir::OpBuilder &":$builder,
             "::mlir::SmallVectorImpl<::mlir::DestructurableAllocationOpInterface> &"
                 :$newAllocators)>,
    _Required<"::std::optional<::mlir::DestructurableAllocationOpInterface>",
        "handleDestructuringComplete",
        (ins "const ::mlir::DestructurableMemorySlot &":$slot, "::mlir::OpBuilder &":$builder)>,
  ];
}

def SafeMemorySlotAccessOpInterface : OpInterface<"SafeMemorySlotAccessOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op can show that it stays within a slot.";
  let methods = [
    _Required<"::llvm::LogicalResult", "ensureOnlySafeAccesses",
        (ins "const ::mlir::MemorySlot &":$slot,
             "::mlir::SmallVectorImpl<::mlir::MemorySlot> &":$mustBeSafelyUsed,
             "const ::mlir::DataLayout &":$dataLayout)>,
  ];
}

def DestructurableAccessorOpInterface : OpInterface<"DestructurableAccessorOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op can be redirected to the parts of a split slot.";
  let methods = [
    _Required<"bool", "canRewire",
        (ins "const ::mlir::DestructurableMemorySlot &":$slot,
             "::llvm::SmallPtrSetImpl<::mlir::Attribute> &":$usedIndices,
             "::mlir::SmallVectorImpl<::mlir::MemorySlot> &":$mustBeSafelyUsed,
             "const ::mlir::DataLayout &":$dataLayout)>,
    _Required<"::mlir::DeletionKind", "rewire",
        (ins "const ::mlir::DestructurableMemorySlot &":$slot,
             "::llvm::DenseMap<::mlir::Attribute, ::mlir::MemorySlot> &":$subslots,
             "::mlir::OpBuilder &":$builder, "const ::mlir::DataLayout &":$dataLayout)>,
  ];
}

def DestructurableTypeInterface : TypeInterface<"DestructurableTypeInterface"> {
  let cppNamespace = "::mlir";
  let description = "The type consists of parts that are found by index.";
  let methods = [
    _Required<"::std::optional<::llvm::DenseMap<::mlir::Attribute, ::mlir::Type>>",
        "getSubelementIndexMap">,
    _Required<"::mlir::Type", "getTypeAtIndex", (ins "::mlir::Attribute":$index)>,
  ];
}

#endif
