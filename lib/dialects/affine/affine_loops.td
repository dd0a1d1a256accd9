// Passes on affine loops and accesses.

include "mlir/Pass/PassBase.td"

let cPrefix = "cn" in {
  def AffineLoopUnroll : InterfacePass<"affine-loop-unroll", "FunctionOpInterface"> {
    let summary = "Repeat the bodies of the innermost affine loops";
    let dependentDialects = ["arith::ArithDialect"];
    let options = [
      Option<"factor", "unroll-factor", "int64_t", "4",
             "Copies of the body; -1 for one per iteration">,
      Option<"upToFactor", "unroll-up-to-factor", "bool", "false",
             "Fully unroll a loop with fewer iterations than the factor">,
      Option<"repetitions", "unroll-num-reps", "unsigned", "1",
             "Unroll the innermost loops this many times over">,
      Option<"fullThreshold", "unroll-full-threshold", "unsigned", "0",
             "With the factor -1, unroll the loops at any depth with at most this many iterations">,
      Option<"unrollCleanup", "cleanup-unroll", "bool", "false",
             "Unroll fully or not at all where the factor would leave iterations over">,
    ];
  }

  def AffineScalrep : Pass<"affine-scalrep", "func::FuncOp"> {
    let summary = "Replace affine loads by known values, and erase stores that nothing reads";
    let statistics = [
      Statistic<"loads", "loads-replaced", "Loads replaced by a value stored or loaded before">,
      Statistic<"stores", "stores-erased", "Stores that nothing reads">,
    ];
  }

  def AffineLoopFusion : Pass<"affine-loop-fusion"> {
    let summary = "Join affine loops that have the same bounds and use the same buffer";
    let options = [
      Option<"mode", "mode", "greedy|producer|sibling", "greedy",
             "Join a loop with those that write what it reads, that read it too, or both">,
      Option<"maximal", "maximal", "bool", "false",
             "No effect: loops are always joined as deeply as they can be">,
      Option<"computeTolerance", "compute-tolerance", "double", "0.3",
             "No effect: no iteration is ever repeated">,
    ];
    let statistics = [Statistic<"fused", "loops-fused", "Loops joined to another">];
  }
}
