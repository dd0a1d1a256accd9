// Tiling.

#ifndef MLIR_TILINGINTERFACE
#define MLIR_TILINGINTERFACE

include "mlir/IR/OpBase.td"

def TilingInterface : OpInterface<"TilingInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op can compute one tile of its iteration space at a time.";
  let methods = [
    _Defaulted<"::mlir::SmallVector<::mlir::utils::IteratorType>", "getLoopIteratorTypes">,
    _Defaulted<"::mlir::SmallVector<::mlir::Range>", "getIterationDomain",
        (ins "::mlir::OpBuilder &":$b)>,
    _Defaulted<"::mlir::FailureOr<::mlir::TilingResult>", "getTiledImplementation",
        (ins "::mlir::OpBuilder &":$b, "::mlir::ArrayRef<::mlir::OpFoldResult>":$offsets,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$sizes)>,
    _Defaulted<"::llvm::LogicalResult", "getResultTilePosition",
        (ins "::mlir::OpBuilder &":$b, "unsigned":$resultNumber,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$offsets,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$sizes,
             "::mlir::SmallVector<::mlir::OpFoldResult> &":$resultOffsets,
             "::mlir::SmallVector<::mlir::OpFoldResult> &":$resultSizes)>,
    _Defaulted<"::mlir::FailureOr<::mlir::TilingResult>", "generateResultTileValue",
        (ins "::mlir::OpBuilder &":$b, "unsigned":$resultNumber,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$offsets,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$sizes)>,
    _Defaulted<"::mlir::FailureOr<::mlir::TilingResult>",
        "getTiledImplementationFromOperandTiles",
        (ins "::mlir::OpBuilder &":$b, "::mlir::ArrayRef<unsigned>":$operandNumbers,
             "::mlir::ArrayRef<::mlir::SmallVector<::mlir::OpFoldResult>>":$allOffsets,
             "::mlir::ArrayRef<::mlir::SmallVector<::mlir::OpFoldResult>>":$allSizes)>,
    _Defaulted<"::llvm::LogicalResult", "getIterationDomainTileFromOperandTiles",
        (ins "::mlir::OpBuilder &":$b, "::mlir::ArrayRef<unsigned>":$operandNumbers,
             "::mlir::ArrayRef<::mlir::SmallVector<::mlir::OpFoldResult>>":$allOffsets,
             "::mlir::ArrayRef<::mlir::SmallVector<::mlir::OpFoldResult>>":$allSizes,
             "::mlir::SmallVectorImpl<::mlir::OpFoldResult> &":$iterDomainOffsets,
             "::mlir::SmallVectorImpl<::mlir::OpFoldResult> &":$iterDomainSizes)>,
    _Defaulted<"::llvm::LogicalResult", "getIterationDomainTileFromResultTile",
        (ins "::mlir::OpBuilder &":$b, "unsigned":$resultNumber,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$offsets,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$sizes,
             "::mlir::SmallVectorImpl<::mlir::OpFoldResult> &":$iterDomainOffsets,
             "::mlir::SmallVectorImpl<::mlir::OpFoldResult> &":$iterDomainSizes)>,
    _Defaulted<"::llvm::LogicalResult", "generateScalarImplementation",
        (ins "::mlir::OpBuilder &":$b, "::mlir::Location":$loc, "::mlir::ValueRange":$ivs)>,
    _Defaulted<"bool", "isOpFusableWithConsumerSlice",
        (ins "unsigned":$resultNumber, "::mlir::ArrayRef<::mlir::OpFoldResult>":$offsets,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$sizes)>,
    _Defaulted<"bool", "isOpFusableWithProducerSlices",
        (ins "::mlir::ArrayRef<unsigned>":$operandNumbers,
             "::mlir::ArrayRef<::mlir::SmallVector<::mlir::OpFoldResult>>":$allOffsets,
             "::mlir::ArrayRef<::mlir::SmallVector<::mlir::OpFoldResult>>":$allSizes)>,
  ];
}

def PartialReductionOpInterface : OpInterface<"PartialReductionOpInterface", [TilingInterface]> {
  let cppNamespace = "::mlir";
  let description = "The op can reduce tiles separately and then merge them.";
  let methods = [
    _Defaulted<"::mlir::FailureOr<SmallVector<Value>>",
        "generateInitialTensorForPartialReduction",
        (ins "::mlir::OpBuilder &":$b, "Location":$loc,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$tileSizes,
             "const ::mlir::SetVector<unsigned> &":$reductionDims)>,
    _Defaulted<"::mlir::FailureOr<TilingResult>", "tileToPartialReduction",
        (ins "::mlir::OpBuilder &":$b, "Location":$loc,
             "::mlir::ReductionTilingStrategy":$tilingStrategy, "ValueRange":$init,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$offsets,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$sizes,
             "const ::llvm::SetVector<unsigned> &":$reductionDims,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$splitReductionIvs)>,
    _Defaulted<"::mlir::FailureOr<MergeResult>", "mergeReductions",
        (ins "::mlir::OpBuilder &":$b, "Location":$loc, "ValueRange":$partialReduce,
             "const ::mlir::SetVector<unsigned> &":$reductionDims)>,
    _Defaulted<"::llvm::LogicalResult", "getPartialResultTilePosition",
        (ins "::mlir::OpBuilder &":$b, "unsigned":$resultNumber,
             "ReductionTilingStrategy":$tilingStrategy,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$offsets,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$sizes,
             "const ::mlir::SetVector<unsigned> &":$reductionDims,
             "::mlir::ArrayRef<::mlir::OpFoldResult>":$splitReductionIvs,
             "::mlir::SmallVector<::mlir::OpFoldResult> &":$resultOffsets,
             "::mlir::SmallVector<::mlir::OpFoldResult> &":$resultSizes)>,
  ];
}

#endif
