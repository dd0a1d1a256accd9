// Result types and shapes that follow from an op's operands and attributes.

#ifndef MLIR_INFERTYPEOPINTERFACE
#define MLIR_INFERTYPEOPINTERFACE

include "mlir/IR/OpBase.td"

def InferTypeOpInterface : OpInterface<"InferTypeOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op works out its result types.";
  let verifyWithRegions = 1;
  let methods = [
    _StaticRequired<"::llvm::LogicalResult", "inferReturnTypes",
        (ins "::mlir::MLIRContext *":$context, "::std::optional<::mlir::Location>":$location,
             "::mlir::ValueRange":$operands, "::mlir::DictionaryAttr":$attributes,
             "::mlir::OpaqueProperties":$properties, "::mlir::RegionRange":$regions,
             "::llvm::SmallVectorImpl<::mlir::Type>&":$inferredReturnTypes)>,
    _StaticDefaulted<"::llvm::LogicalResult", "refineReturnTypes",
        (ins "::mlir::MLIRContext *":$context, "::std::optional<::mlir::Location>":$location,
             "::mlir::ValueRange":$operands, "::mlir::DictionaryAttr":$attributes,
             "::mlir::OpaqueProperties":$properties, "::mlir::RegionRange":$regions,
             "::llvm::SmallVectorImpl<::mlir::Type>&":$returnTypes)>,
    _StaticDefaulted<"bool", "isCompatibleReturnTypes",
        (ins "::mlir::TypeRange":$lhs, "::mlir::TypeRange":$rhs)>,
  ];
}

def InferShapedTypeOpInterface : OpInterface<"InferShapedTypeOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op works out the shapes and element types of its results.";
  let methods = [
    _StaticDefaulted<"::llvm::LogicalResult", "inferReturnTypeComponents",
        (ins "::mlir::MLIRContext*":$context, "::std::optional<::mlir::Location>":$location,
             "::mlir::ValueShapeRange":$operands, "::mlir::DictionaryAttr":$attributes,
             "::mlir::OpaqueProperties":$properties, "::mlir::RegionRange":$regions,
             "::llvm::SmallVectorImpl<::mlir::ShapedTypeComponents>&":$inferredReturnShapes)>,
    _Defaulted<"::llvm::LogicalResult", "reifyReturnTypeShapes",
        (ins "::mlir::OpBuilder&":$builder, "::mlir::ValueRange":$operands,
             "::llvm::SmallVectorImpl<::mlir::Value> &":$reifiedReturnShapes)>,
  ];
}

def ReifyRankedShapedTypeOpInterface : OpInterface<"ReifyRankedShapedTypeOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op can emit code for the sizes of its results.";
  let methods = [
    _Defaulted<"::llvm::LogicalResult", "reifyResultShapes",
        (ins "::mlir::OpBuilder &":$builder,
             "::mlir::ReifiedRankedShapedTypeDims &":$reifiedReturnShapes)>,
    _Defaulted<"::llvm::FailureOr<::llvm::SmallVector<::mlir::OpFoldResult>>",
        "reifyShapeOfResult", (ins "::mlir::OpBuilder &":$builder, "int":$resultIndex)>,
    _Defaulted<"::llvm::FailureOr<::mlir::OpFoldResult>", "reifyDimOfResult",
        (ins "::mlir::OpBuilder &":$builder, "int":$resultIndex, "int":$dim)>,
  ];
}

def SameOperandsAndResultType : NativeOpTrait<"SameOperandsAndResultType">;
def SameOperandsAndResultRank : NativeOpTrait<"SameOperandsAndResultRank">;

// Bundles of the interfaces above. The adaptor forms differ from the others only in C++.

defvar _infersTypes = DeclareOpInterfaceMethods<InferTypeOpInterface>;
defvar _shapeMethods = ["inferReturnTypeComponents"];
defvar _shapeAndReifyMethods = _shapeMethods # ["reifyReturnTypeShapes"];

class InferTypeOpAdaptorBase<code additionalDecls = "">
    : TraitList<[_infersTypes, NativeOpTrait<"InferTypeOpAdaptor", [], additionalDecls>]>;
class InferShapedTypeOpAdaptorBase<list<string> overridenMethods = []>
    : TraitList<[DeclareOpInterfaceMethods<InferShapedTypeOpInterface, overridenMethods>,
                 NativeOpTrait<"InferShapedTypeOpAdaptor">]>;
class InferTensorTypeBase<list<string> overridenMethods = []>
    : TraitList<[_infersTypes,
                 DeclareOpInterfaceMethods<InferShapedTypeOpInterface, overridenMethods>,
                 NativeOpTrait<"InferTensorType">]>;
class InferTensorTypeAdaptorBase<list<string> overridenMethods = []>
    : TraitList<[_infersTypes, InferShapedTypeOpAdaptorBase<overridenMethods>,
                 NativeOpTrait<"InferTensorType">]>;

def InferTypeOpAdaptor : InferTypeOpAdaptorBase;
def InferTypeOpAdaptorWithIsCompatible : InferTypeOpAdaptorBase<"isCompatibleReturnTypes">;
def InferShapedTypeOpAdaptor : InferShapedTypeOpAdaptorBase<_shapeMethods>;
def InferShapedTypeOpAdaptorWithReify : InferShapedTypeOpAdaptorBase<_shapeAndReifyMethods>;
def InferTensorType : InferTensorTypeBase<_shapeMethods>;
def InferTensorTypeWithReify : InferTensorTypeBase<_shapeAndReifyMethods>;
def InferTensorTypeAdaptor : InferTensorTypeAdaptorBase<_shapeMethods>;
def InferTensorTypeAdaptorWithReify : InferTensorTypeAdaptorBase<_shapeAndReifyMethods>;

#endif
