// Passes that move ops to where they run less often.

include "mlir/Pass/PassBase.td"

let cPrefix = "cn" in {
  def LoopInvariantCodeMotion : Pass<"loop-invariant-code-motion"> {
    let summary = "Move pure ops that are the same in each iteration out of their loops";
    let statistics = [Statistic<"hoisted", "num-hoisted", "Moves of an op out of a loop">];
  }

  def ControlFlowSink : Pass<"control-flow-sink"> {
    let summary = "Move ops with no effects into the only conditional region that uses them";
    let statistics = [Statistic<"sunk", "num-sunk", "Moves of an op into a region">];
  }
}
