// Sizes, alignments and other facts about the target.

#ifndef MLIR_DATALAYOUTINTERFACES
#define MLIR_DATALAYOUTINTERFACES

include "mlir/IR/OpBase.td"

def DLTIQueryInterface : AttrInterface<"DLTIQueryInterface"> {
  let cppNamespace = "::mlir";
  let description = "The attribute answers queries by key.";
  let methods = [
    _Required<"::mlir::FailureOr<::mlir::Attribute>", "query",
        (ins "::mlir::DataLayoutEntryKey":$key)>,
  ];
}

def DataLayoutEntryInterface : AttrInterface<"DataLayoutEntryInterface"> {
  let cppNamespace = "::mlir";
  let description = "The attribute is one key and value of a data layout.";
  let methods = [
    _Required<"::mlir::DataLayoutEntryKey", "getKey">,
    _Required<"::mlir::Attribute", "getValue">,
    _Defaulted<"::llvm::LogicalResult", "verifyEntry", (ins "::mlir::Location":$loc)>,
  ];
}

def DataLayoutSpecInterface : AttrInterface<"DataLayoutSpecInterface", [DLTIQueryInterface]> {
  let cppNamespace = "::mlir";
  let description = "The attribute is a whole data layout.";
  let methods = [
    _Required<"::mlir::DataLayoutSpecInterface", "combineWith",
        (ins "::llvm::ArrayRef<::mlir::DataLayoutSpecInterface>":$specs)>,
    _Required<"::mlir::DataLayoutEntryListRef", "getEntries">,
    _Required<"::mlir::StringAttr", "getEndiannessIdentifier",
        (ins "::mlir::MLIRContext *":$context)>,
    _Required<"::mlir::StringAttr", "getDefaultMemorySpaceIdentifier",
        (ins "::mlir::MLIRContext *":$context)>,
    _Required<"::mlir::StringAttr", "getAllocaMemorySpaceIdentifier",
        (ins "::mlir::MLIRContext *":$context)>,
    _Required<"::mlir::StringAttr", "getProgramMemorySpaceIdentifier",
        (ins "::mlir::MLIRContext *":$context)>,
    _Required<"::mlir::StringAttr", "getGlobalMemorySpaceIdentifier",
        (ins "::mlir::MLIRContext *":$context)>,
    _Required<"::mlir::StringAttr", "getManglingModeIdentifier",
        (ins "::mlir::MLIRContext *":$context)>,
    _Required<"::mlir::StringAttr", "getStackAlignmentIdentifier",
        (ins "::mlir::MLIRContext *":$context)>,
    _Required<"::mlir::StringAttr", "getFunctionPointerAlignmentIdentifier",
        (ins "::mlir::MLIRContext *":$context)>,
    _Required<"::mlir::StringAttr", "getLegalIntWidthsIdentifier",
        (ins "::mlir::MLIRContext *":$context)>,
    _Defaulted<"::mlir::DataLayoutEntryList", "getSpecForType", (ins "::mlir::TypeID":$type)>,
    _Defaulted<"::mlir::DataLayoutEntryInterface", "getSpecForIdentifier",
        (ins "::mlir::StringAttr":$identifier)>,
    _Defaulted<"::llvm::LogicalResult", "verifySpec", (ins "::mlir::Location":$loc)>,
  ];
}

def TargetDeviceSpecInterface : AttrInterface<"TargetDeviceSpecInterface", [DLTIQueryInterface]> {
  let cppNamespace = "::mlir";
  let description = "The attribute describes one device.";
  let methods = [
    _Required<"::mlir::DataLayoutEntryListRef", "getEntries">,
    _Defaulted<"::mlir::DataLayoutEntryInterface", "getSpecForIdentifier",
        (ins "::mlir::StringAttr":$identifier)>,
    _Defaulted<"::llvm::LogicalResult", "verifyEntry", (ins "::mlir::Location":$loc)>,
  ];
}

def TargetSystemSpecInterface : AttrInterface<"TargetSystemSpecInterface", [DLTIQueryInterface]> {
  let cppNamespace = "::mlir";
  let description = "The attribute describes a set of devices.";
  let methods = [
    _Required<"::llvm::ArrayRef<DataLayoutEntryInterface>", "getEntries">,
    _Required<"std::optional<::mlir::TargetDeviceSpecInterface>", "getDeviceSpecForDeviceID",
        (ins "StringAttr":$deviceID)>,
    _Defaulted<"::llvm::LogicalResult", "verifySpec", (ins "::mlir::Location":$loc)>,
  ];
}

def DataLayoutOpInterface : OpInterface<"DataLayoutOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op sets the data layout of all that it contains.";
  let dependentTraits = [IsolatedFromAbove];
  let methods = [
    _Required<"::mlir::DataLayoutSpecInterface", "getDataLayoutSpec">,
    _Required<"::mlir::TargetSystemSpecInterface", "getTargetSystemSpec">,
    _StaticDefaulted<"::llvm::TypeSize", "getTypeSize",
        (ins "::mlir::Type":$type, "const ::mlir::DataLayout &":$dataLayout,
             "::mlir::DataLayoutEntryListRef":$params)>,
    _StaticDefaulted<"::llvm::TypeSize", "getTypeSizeInBits",
        (ins "::mlir::Type":$type, "const ::mlir::DataLayout &":$dataLayout,
             "::mlir::DataLayoutEntryListRef":$params)>,
    _StaticDefaulted<"uint64_t", "getTypeABIAlignment",
        (ins "::mlir::Type":$type, "const ::mlir::DataLayout &":$dataLayout,
             "::mlir::DataLayoutEntryListRef":$params)>,
    _StaticDefaulted<"uint64_t", "getTypePreferredAlignment",
        (ins "::mlir::Type":$type, "const ::mlir::DataLayout &":$dataLayout,
             "::mlir::DataLayoutEntryListRef":$params)>,
    _StaticDefaulted<"std::optional<uint64_t>", "getIndexBitwidth",
        (ins "::mlir::Type":$type, "const ::mlir::DataLayout &":$dataLayout,
             "::mlir::DataLayoutEntryListRef":$params)>,
    _StaticDefaulted<"::mlir::Attribute", "getEndianness",
        (ins "::mlir::DataLayoutEntryInterface":$entry)>,
    _StaticDefaulted<"::mlir::Attribute", "getDefaultMemorySpace",
        (ins "::mlir::DataLayoutEntryInterface":$entry)>,
    _StaticDefaulted<"::mlir::Attribute", "getAllocaMemorySpace",
        (ins "::mlir::DataLayoutEntryInterface":$entry)>,
    _StaticDefaulted<"::mlir::Attribute", "getManglingMode",
        (ins "::mlir::DataLayoutEntryInterface":$entry)>,
    _StaticDefaulted<"::mlir::Attribute", "getProgramMemorySpace",
        (ins "::mlir::DataLayoutEntryInterface":$entry)>,
    _StaticDefaulted<"::mlir::Attribute", "getGlobalMemorySpace",
        (ins "::mlir::DataLayoutEntryInterface":$entry)>,
    _StaticDefaulted<"uint64_t", "getStackAlignment",
        (ins "::mlir::DataLayoutEntryInterface":$entry)>,
    _StaticDefaulted<"Attribute", "getFunctionPointerAlignment",
        (ins "::mlir::DataLayoutEntryInterface":$entry)>,
    _StaticDefaulted<"Attribute", "getLegalIntWidths",
        (ins "::mlir::DataLayoutEntryInterface":$entry)>,
    _StaticDefaulted<"std::optional<Attribute>", "getDevicePropertyValue",
        (ins "::mlir::DataLayoutEntryInterface":$entry)>,
  ];
}

def DataLayoutTypeInterface : TypeInterface<"DataLayoutTypeInterface"> {
  let cppNamespace = "::mlir";
  let description = "The type works out its size and alignment from a data layout.";
  let methods = [
    _Defaulted<"::llvm::TypeSize", "getTypeSize",
        (ins "const ::mlir::DataLayout &":$dataLayout, "::mlir::DataLayoutEntryListRef":$params)>,
    _Required<"::llvm::TypeSize", "getTypeSizeInBits",
        (ins "const ::mlir::DataLayout &":$dataLayout, "::mlir::DataLayoutEntryListRef":$params)>,
    _Required<"uint64_t", "getABIAlignment",
        (ins "const ::mlir::DataLayout &":$dataLayout, "::mlir::DataLayoutEntryListRef":$params)>,
    _Defaulted<"uint64_t", "getPreferredAlignment",
        (ins "const ::mlir::DataLayout &":$dataLayout, "::mlir::DataLayoutEntryListRef":$params)>,
    _Defaulted<"std::optional<uint64_t>", "getIndexBitwidth",
        (ins "const ::mlir::DataLayout &":$dataLayout, "::mlir::DataLayoutEntryListRef":$params)>,
    _Defaulted<"bool", "areCompatible",
        (ins "::mlir::DataLayoutEntryListRef":$oldLayout,
             "::mlir::DataLayoutEntryListRef":$newLayout,
             "::mlir::DataLayoutSpecInterface":$newSpec,
             "const ::mlir::DataLayoutIdentifiedEntryMap&":$identified)>,
    _Defaulted<"::llvm::LogicalResult", "verifyEntries",
        (ins "::mlir::DataLayoutEntryListRef":$entries, "::mlir::Location":$loc)>,
  ];
}

#endif
