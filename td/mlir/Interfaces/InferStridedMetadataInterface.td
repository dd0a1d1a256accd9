// Analysis of offsets, sizes and strides.

#ifndef MLIR_INTERFACES_INFERSTRIDEDMETADATAINTERFACE
#define MLIR_INTERFACES_INFERSTRIDEDMETADATAINTERFACE

include "mlir/IR/OpBase.td"

def InferStridedMetadataOpInterface : OpInterface<"InferStridedMetadataOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op bounds the layout of the memrefs that it yields.";
  let methods = [
    _Required<"void", "inferStridedMetadataRanges",
        (ins "::llvm::ArrayRef<::mlir::StridedMetadataRange>":$operands,
             "::mlir::GetIntRangeFn":$getIntRange, "::mlir::SetStridedMetadataRangeFn":$setMetadata,
             "int32_t":$indexBitwidth)>,
  ];
}

#endif
