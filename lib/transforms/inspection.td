// Passes that help to look at the IR.

include "mlir/Pass/PassBase.td"

let cPrefix = "cn" in {
  def StripDebugInfo : Pass<"strip-debuginfo"> {
    let summary = "Make every location unknown";
  }

  def PrintOpStats : Pass<"print-op-stats"> {
    let summary = "Count the ops of each name, on standard error";
    let options = [Option<"json", "json", "bool", "false", "Write a JSON object">];
  }

  def ViewOpGraph : Pass<"view-op-graph"> {
    let summary = "Draw the ops as a Graphviz graph, on standard error";
    let options = [
      Option<"maxLabelLength", "max-label-len", "unsigned", "20",
             "Cut attributes and types after this many characters">,
      Option<"attrs", "print-attrs", "bool", "true", "Show attributes">,
      Option<"controlFlow", "print-control-flow-edges", "bool", "false",
             "Join each op to those that can run next">,
      Option<"dataFlow", "print-data-flow-edges", "bool", "true", "Join each value to its uses">,
      Option<"resultTypes", "print-result-types", "bool", "true", "Show the types of values">,
    ];
  }
}
