// The passes of the linalg dialect.

include "mlir/Pass/PassBase.td"

let cPrefix = "cn",
    dependentDialects = ["linalg::LinalgDialect", "scf::SCFDialect"], hasPrepare = 1 in {
  def GeneralizeNamedOps : Pass<"linalg-generalize-named-ops"> {
    let summary = "Write each structured op as a linalg.generic";
  }

  def LinalgToLoops : Pass<"convert-linalg-to-loops"> {
    let summary = "Lower structured ops on memrefs to scf.for loops";
  }

  def ElementwiseToLinalg : Pass<"convert-elementwise-to-linalg"> {
    let summary = "Write element-wise ops on ranked tensors as linalg.generic";
  }

  def TensorToLinalg : Pass<"convert-tensor-to-linalg"> {
    let summary = "Write tensor.pad as a fill and an inserted slice";
  }

  def DecomposeLinalg : Pass<"linalg-decompose"> {
    let summary = "Write pack, unpack and softmax on tensors as linalg.generic";
  }

  def FuseElementwiseOps : Pass<"linalg-fuse-elementwise-ops"> {
    let summary = "Compute the elements of a tensor within the one linalg.generic that reads them";
  }
}
