// Lowerings among the core dialects.

include "mlir/Pass/PassBase.td"

let cPrefix = "cn" in {
  def ReconcileUnrealizedCasts : Pass<"reconcile-unrealized-casts"> {
    let summary = "Erase the unrealized casts that are unused or lead back to their own types";
  }

  def LowerAffine : Pass<"lower-affine"> {
    let summary = "Lower affine ops to arith, scf, memref and vector ops";
    let dependentDialects = ["arith::ArithDialect", "memref::MemRefDialect", "scf::SCFDialect",
                             "vector::VectorDialect"];
  }

  def ScfToCf : Pass<"convert-scf-to-cf"> {
    let summary = "Lower structured loops and conditionals to blocks and branches";
    let dependentDialects = ["arith::ArithDialect", "cf::ControlFlowDialect"];
    let options = [
      Option<"allowPatternRollback", "allow-pattern-rollback", "bool", "true",
             "Has no effect, since nothing is rolled back">,
    ];
  }
}
