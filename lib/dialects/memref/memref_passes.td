// The passes of the memref dialect.

include "mlir/Pass/PassBase.td"

let cPrefix = "cn" in
def ExpandStridedMetadata : Pass<"expand-strided-metadata"> {
  let summary = "Write subviews and reshapes as arithmetic on offsets, sizes and strides";
  let dependentDialects = ["affine::AffineDialect", "arith::ArithDialect"];
}

let cPrefix = "cn" in
def ExpandRealloc : Pass<"expand-realloc"> {
  let summary = "Write memref.realloc as an allocation and a copy, where the buffer grows";
  let dependentDialects = ["arith::ArithDialect", "scf::SCFDialect"];
  let options = [Option<"emitDeallocs", "emit-deallocs", "bool", "true", "Free the old buffer">];
}
