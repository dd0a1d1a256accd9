// The bufferization dialect.

#ifndef BUFFERIZATION_BASE
#define BUFFERIZATION_BASE

include "mlir/IR/OpBase.td"

def Bufferization_Dialect : Dialect {
  let name = "bufferization";
  let summary = "The border between tensors and the buffers that hold them";
  let cppNamespace = "::mlir::bufferization";
  let cPrefix = "cn_bufferization";
  let hasCanonicalizer = 1;
  let hasOperationAttrVerify = 1;
  let dependentDialects = [
    "affine::AffineDialect", "arith::ArithDialect", "memref::MemRefDialect",
    "tensor::TensorDialect",
  ];
  let cHooks = [CHook<"initialize", "cn_bufferization_set_up">];
}

#endif
