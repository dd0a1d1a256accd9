// Interfaces of the builtin types, which other types may implement too.

#ifndef MLIR_IR_BUILTINTYPEINTERFACES_TD_
#define MLIR_IR_BUILTINTYPEINTERFACES_TD_

include "mlir/IR/OpBase.td"

def VectorElementTypeInterface : TypeInterface<"VectorElementTypeInterface"> {
  let cppNamespace = "::mlir";
  let description = "The type may be the element of a vector.";
}

def FloatTypeInterface : TypeInterface<"FloatType", [VectorElementTypeInterface]> {
  let cppNamespace = "::mlir";
  let description = "The type is a floating-point format.";
  let methods = [
    _Required<"const ::llvm::fltSemantics &", "getFloatSemantics">,
    _Defaulted<"::mlir::FloatType", "scaleElementBitwidth", (ins "unsigned":$scale)>,
  ];
}

def MemRefElementTypeInterface : TypeInterface<"MemRefElementTypeInterface"> {
  let cppNamespace = "::mlir";
  let description = "The type may be the element of a memref.";
}

def PtrLikeTypeInterface : TypeInterface<"PtrLikeTypeInterface"> {
  let cppNamespace = "::mlir";
  let description = "The type points into a memory space.";
  let methods = [
    _Required<"::mlir::Attribute", "getMemorySpace">,
    _Required<"::mlir::Type", "getElementType">,
    _Required<"bool", "hasPtrMetadata">,
    _Required<"::llvm::FailureOr<::mlir::PtrLikeTypeInterface>", "clonePtrWith",
        (ins "::mlir::Attribute":$memorySpace, "::std::optional<::mlir::Type>":$elementType)>,
  ];
}

def ShapedTypeInterface : TypeInterface<"ShapedType"> {
  let cppNamespace = "::mlir";
  let description = "The type has an element type and, if ranked, a list of sizes.";
  let methods = [
    _Required<"::mlir::ShapedType", "cloneWith",
        (ins "::std::optional<::llvm::ArrayRef<int64_t>>":$shape, "::mlir::Type":$elementType)>,
    _Required<"::mlir::Type", "getElementType">,
    _Required<"bool", "hasRank">,
    _Required<"::llvm::ArrayRef<int64_t>", "getShape">,
  ];
}

#endif
