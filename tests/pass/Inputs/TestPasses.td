include "mlir/Pass/PassBase.td"

def TestOptions : Pass<"test-options"> {
  let summary = "Report the options";
  let options = [
    Option<"flag", "flag", "bool", "true", "A boolean">,
    Option<"number", "number", "int64_t", "-3", "An integer">,
    Option<"size", "size", "unsigned", "7", "An unsigned integer">,
    Option<"ratio", "ratio", "double", "0.5", "A float">,
    Option<"text", "text", "std::string", "", "A string">,
    Option<"mode", "mode", "slow|fast", "fast", "A choice">,
    ListOption<"sizes", "sizes", "int64_t", "Integers">,
    ListOption<"names", "names", "std::string", "Strings">,
  ];
}

def TestMark : Pass<"test-mark"> {
  let summary = "Count this run in the op's test.marks";
  let statistics = [Statistic<"marked", "marked", "Ops marked">];
}

def TestReport : Pass<"test-report"> {
  let summary = "Report the op's name and emit a remark";
}

def TestMisbehave : Pass<"test-misbehave"> {
  let summary = "Do what the op's test.fail, test.break or test.crash says";
}

def TestOnHolders : Pass<"test-on-holders", "test.holder"> {
  let summary = "Run on an op that does not exist";
}

def TestAnalysis : Pass<"test-analysis"> {
  let summary = "Report whether an analysis is cached, and then compute it";
  let options = [Option<"preserve", "preserve", "bool", "false", "Preserve it">];
}

def TestInner : Pass<"test-inner"> {
  let summary = "Run a pipeline on each op directly inside";
  let options = [Option<"pipeline", "pipeline", "std::string", "", "The passes">];
  let hasPrepare = 1;
}

def TestPatterns : Pass<"test-patterns"> {
  let summary = "Erase each test.doomed that is not spared";
  let hasPrepare = 1;
}
