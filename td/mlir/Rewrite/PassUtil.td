// Options for passes that apply patterns.

#ifndef MLIR_REWRITE_PASSUTIL_TD_
#define MLIR_REWRITE_PASSUTIL_TD_

include "mlir/Pass/PassBase.td"

def RewritePassUtils {
  list<Option> options = [
    ListOption<"disabledPatterns", "disable-patterns", "std::string", "Skip these patterns">,
    ListOption<"enabledPatterns", "enable-patterns", "std::string", "Apply these patterns alone">,
  ];
}

#endif
