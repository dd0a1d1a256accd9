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

  def ComplexToStandard : Pass<"convert-complex-to-standard"> {
    let summary = "Compute complex functions from their parts, with arith and math ops";
    let dependentDialects = ["arith::ArithDialect", "math::MathDialect"];
    let options = [
      Option<"range", "complex-range", "improved|basic|none", "improved",
             "Only an improved division handles huge, tiny and infinite operands">,
    ];
  }

  def MathToLibm : Pass<"convert-math-to-libm", "builtin.module"> {
    let summary = "Lower math ops on scalars to calls of the C library";
    let dependentDialects = ["arith::ArithDialect", "func::FuncDialect"];
  }

  def VectorToScf : Pass<"convert-vector-to-scf"> {
    let summary = "Lower vector transfers to loads and stores of rows, or to loops over lanes";
    let dependentDialects = ["arith::ArithDialect", "memref::MemRefDialect", "scf::SCFDialect",
                             "tensor::TensorDialect"];
    let options = [
      Option<"fullUnroll", "full-unroll", "bool", "false", "Has no effect: rows are always unrolled">,
      Option<"lowerTensors", "lower-tensors", "bool", "false",
             "Has no effect: transfers on tensors are always lowered">,
    ];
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
