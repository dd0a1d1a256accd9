// Markers of ops that address memory through an affine map.

#ifndef AFFINEMEMORYOPINTERFACES
#define AFFINEMEMORYOPINTERFACES

include "mlir/IR/OpBase.td"

let cppNamespace = "::mlir::affine" in {
  def AffineReadOpInterface : OpInterface<"AffineReadOpInterface"> {
    let description = "The op reads a memref at affine subscripts.";
  }
  def AffineWriteOpInterface : OpInterface<"AffineWriteOpInterface"> {
    let description = "The op writes a memref at affine subscripts.";
  }
  def AffineMapAccessInterface : OpInterface<"AffineMapAccessInterface"> {
    let description = "The op has an affine map for each memref that it addresses.";
  }
}

#endif
