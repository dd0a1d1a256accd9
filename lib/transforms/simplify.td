// Passes that simplify ops where they stand.

include "mlir/Pass/PassBase.td"

let cPrefix = "cn" in {
  def Canonicalize : Pass<"canonicalize"> {
    let summary = "Fold ops, erase dead ones and bring the rest into canonical form";
    let hasPrepare = 1;
    let options = [
      Option<"topDown", "top-down", "bool", "true", "Visit ops from the first to the last">,
      Option<"regionSimplify", "region-simplify", "disabled|normal|aggressive", "normal",
             "Erase dead blocks and block arguments; aggressive also merges blocks">,
      Option<"maxIterations", "max-iterations", "int64_t", "10",
             "Sweep over the IR at most this often; -1 for no limit">,
      Option<"maxRewrites", "max-num-rewrites", "int64_t", "-1",
             "End a sweep after this many rewrites; -1 for no limit">,
      Option<"testConvergence", "test-convergence", "bool", "false",
             "Fail if the IR still changes in the last sweep">,
      ListOption<"disabled", "disable-patterns", "std::string",
                 "Leave out the patterns with these names">,
      ListOption<"enabled", "enable-patterns", "std::string",
                 "Use only the patterns with these names">,
    ];
  }

  def SCCP : Pass<"sccp"> {
    let summary = "Propagate constants through the branches, regions and calls that can run";
  }

  def CSE : Pass<"cse"> {
    let summary = "Replace each op that repeats an earlier one, and erase dead ops";
    let statistics = [
      Statistic<"replaced", "num-cse'd", "Ops replaced by an earlier one">,
      Statistic<"erased", "num-dce'd", "Dead ops erased">,
    ];
  }
}
