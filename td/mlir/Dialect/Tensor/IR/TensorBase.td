// The tensor dialect.

#ifndef TENSOR_BASE
#define TENSOR_BASE

include "mlir/IR/OpBase.td"

def Tensor_Dialect : Dialect {
  let name = "tensor";
  let summary = "Making, reading, slicing and reshaping tensors of any element type";
  let cppNamespace = "::mlir::tensor";
  let cPrefix = "cn_tensor";
  let hasCanonicalizer = 1;
  let hasConstantMaterializer = 1;
  let dependentDialects = [
    "affine::AffineDialect", "arith::ArithDialect", "complex::ComplexDialect",
  ];
  let cHooks = [CHook<"initialize", "cn_tensor_initialize">];
}

#endif
