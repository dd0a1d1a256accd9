// Passes that work across the symbols of a table.

include "mlir/Pass/PassBase.td"

let cPrefix = "cn" in {
  def Inline : Pass<"inline"> {
    let summary = "Replace calls with the bodies that they call";
    let hasPrepare = 1;
    let options = [
      Option<"defaultPipeline", "default-pipeline", "std::string", "canonicalize",
             "The passes that simplify a callable before and after inlining">,
      ListOption<"opPipelines", "op-pipelines", "std::string",
                 "Other passes for callables of one kind, as dialect.op(passes)">,
      Option<"maxIterations", "max-iterations", "unsigned", "4",
             "Simplify and inline a callable at most this often">,
      Option<"threshold", "inlining-threshold", "unsigned", "4294967295",
             "Keep a call whose callee has more than this percentage of its caller's ops">,
    ];
  }

  def SymbolDCE : Pass<"symbol-dce"> {
    let summary = "Erase the symbols that nothing visible can reach";
    let statistics = [Statistic<"erased", "num-dce'd", "Symbols erased">];
  }

  def SymbolPrivatize : Pass<"symbol-privatize"> {
    let summary = "Make the symbols directly within an op private";
    let options = [ListOption<"excluded", "exclude", "std::string", "Names to leave alone">];
  }
}
