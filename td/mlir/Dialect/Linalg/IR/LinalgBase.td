// The linalg dialect and its attributes.

#ifndef LINALG_BASE
#define LINALG_BASE

include "mlir/Dialect/Linalg/IR/LinalgEnums.td"
include "mlir/Dialect/Utils/StructuredOpsUtils.td"
include "mlir/IR/OpBase.td"

def Linalg_Dialect : Dialect {
  let name = "linalg";
  let summary = "Nests of loops over tensors and memrefs, kept as single ops";
  let cppNamespace = "::mlir::linalg";
  let cPrefix = "cn_linalg";
  let hasCanonicalizer = 1;
  let hasConstantMaterializer = 1;
  let dependentDialects = [
    "affine::AffineDialect", "arith::ArithDialect", "math::MathDialect", "memref::MemRefDialect",
    "tensor::TensorDialect",
  ];
  let cHooks = [CHook<"initialize", "cn_linalg_initialize">];
}

class Linalg_EnumAttr<EnumInfo info, string mnemonic> : EnumAttr<Linalg_Dialect, info, mnemonic> {
  let assemblyFormat = "`<` $value `>`";
}

def ElementwiseKindAttr : Linalg_EnumAttr<ElementwiseKind, "elementwise_kind">;
def UnaryFnAttr : Linalg_EnumAttr<UnaryFn, "unary_fn">;
def BinaryFnAttr : Linalg_EnumAttr<BinaryFn, "binary_fn">;
def TernaryFnAttr : Linalg_EnumAttr<TernaryFn, "ternary_fn">;
def TypeFnAttr : Linalg_EnumAttr<TypeFn, "type_fn">;
def IteratorTypeEnum : Linalg_EnumAttr<IteratorType, "iterator_type">;
def IteratorTypeArrayAttr : TypedArrayAttrBase<IteratorTypeEnum, "an array of iterator types">;

#endif
