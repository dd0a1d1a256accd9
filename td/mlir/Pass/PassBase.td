// The records that declare a pass, its options and its statistics.

#ifndef MLIR_PASS_PASSBASE
#define MLIR_PASS_PASSBASE

// `arg` is the option's name in a pipeline and `varName` its name in code.
class Option<string varName, string arg, string valueType, string default, string desc,
             string additionalFlags = ""> {
  string argument = arg;
  string cppName = varName;
  string description = desc;
  string type = valueType;
  string defaultValue = default;
  string additionalOptFlags = additionalFlags;
}

class ListOption<string varName, string arg, string valueType, string desc,
                 string additionalFlags = "">
    : Option<varName, arg, valueType, "", desc, additionalFlags>;

class Statistic<string varName, string statName, string desc> {
  string name = statName;
  string cppName = varName;
  string description = desc;
}

class PassBase<string passArg, string base> {
  // The pass's name in a pipeline and on the command line.
  string argument = passArg;
  string summary = "";
  string description = "";
  list<Option> options = [];
  list<Statistic> statistics = [];
  list<string> dependentDialects = [];
  // What precedes the pass's name in generated C names, if anything.
  string cPrefix = "";
  // Asks for the hook NAME_prepare, which builds what all runs of the pass share.
  bit hasPrepare = 0;
  // Makes this a name for several passes, which the hook NAME_expand adds, with no NAME_run.
  bit isPipeline = 0;
  string baseClass = base;
  code constructor = "";
}

// Runs on ops of the class `operation`, or on any op.
class Pass<string passArg, string operation = "">
    : PassBase<passArg, "::mlir::OperationPass<" # operation # ">">;

// Runs on ops that implement `interface`.
class InterfacePass<string passArg, string interface>
    : PassBase<passArg, "::mlir::InterfacePass<" # interface # ">">;

#endif
