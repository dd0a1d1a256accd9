// The passes of the memref dialect.

include "mlir/Pass/PassBase.td"

let cPrefix = "cn" in
def ExpandStridedMetadata : Pass<"expand-strided-metadata"> {
  let summary = "Write subviews and reshapes as arithmetic on offsets, sizes and strides";
  let dependentDialects = ["affine::AffineDialect", "arith::ArithDialect"];
}
