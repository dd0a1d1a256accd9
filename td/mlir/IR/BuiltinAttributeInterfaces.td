// Interfaces of the builtin attributes, which other attributes may implement too.

#ifndef MLIR_IR_BUILTINATTRIBUTEINTERFACES_TD_
#define MLIR_IR_BUILTINATTRIBUTEINTERFACES_TD_

include "mlir/IR/OpBase.td"

def TypedAttrInterface : AttrInterface<"TypedAttr"> {
  let cppNamespace = "::mlir";
  let description = "The attribute has a type.";
  let methods = [_Required<"::mlir::Type", "getType">];
}

def BlobAttrInterface : AttrInterface<"BlobAttr"> {
  let cppNamespace = "::mlir";
  let description = "The attribute holds raw bytes.";
  let methods = [_Required<"::llvm::ArrayRef<char>", "getData">];
}

def ElementsAttrInterface : AttrInterface<"ElementsAttr", [TypedAttrInterface]> {
  let cppNamespace = "::mlir";
  let description = "The attribute holds the elements of a shaped type.";
  let methods = [
    _Defaulted<"::mlir::FailureOr<::mlir::detail::ElementsAttrIndexer>", "getValuesImpl",
        (ins "::mlir::TypeID":$elementID)>,
    _Defaulted<"bool", "isSplat">,
    _Defaulted<"::mlir::ShapedType", "getShapedType">,
  ];
}

def MemRefLayoutAttrInterface : AttrInterface<"MemRefLayoutAttrInterface"> {
  let cppNamespace = "::mlir";
  let description = "The attribute maps a memref's indices to positions in memory.";
  let methods = [
    _Required<"::mlir::AffineMap", "getAffineMap">,
    _Defaulted<"bool", "isIdentity">,
    _Defaulted<"::llvm::LogicalResult", "verifyLayout",
        (ins "::llvm::ArrayRef<int64_t>":$shape,
             "::llvm::function_ref<::mlir::InFlightDiagnostic()>":$emitError)>,
    _Defaulted<"::llvm::LogicalResult", "getStridesAndOffset",
        (ins "::llvm::ArrayRef<int64_t>":$shape, "::llvm::SmallVectorImpl<int64_t>&":$strides,
             "int64_t&":$offset)>,
  ];
}

#endif
