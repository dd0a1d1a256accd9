// Ops that index their operands through affine maps.

#ifndef MLIR_INTERFACES_INDEXING_MAP_OP_INTERFACE
#define MLIR_INTERFACES_INDEXING_MAP_OP_INTERFACE

include "mlir/IR/OpBase.td"

def IndexingMapOpInterface : OpInterface<"IndexingMapOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op has a map from its loops to the indices of each operand.";
  let methods = [
    _Required<"ArrayAttr", "getIndexingMaps">,
    _Defaulted<"SmallVector<AffineMap>", "getIndexingMapsArray">,
    _Defaulted<"AffineMap", "getMatchingIndexingMap", (ins "OpOperand*":$opOperand)>,
    _Defaulted<"AffineMap", "getLoopsToShapesMap">,
    _Defaulted<"AffineMap", "getShapesToLoopsMap">,
    _Defaulted<"SmallVector<int64_t>", "getStaticOperandShape", (ins "OpOperand*":$opOperand)>,
    _Defaulted<"SmallVector<int64_t>", "getStaticLoopRanges">,
  ];
}

#endif
