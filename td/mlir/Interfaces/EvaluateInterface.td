// An op's meaning, written once for folding, SCCP and the interpreter.

#ifndef CAIRN_EVALUATE_INTERFACE_TD
#define CAIRN_EVALUATE_INTERFACE_TD

include "mlir/IR/OpBase.td"

def EvaluateOpInterface : OpInterface<"EvaluateOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op computes scalar results from scalar operands in C.";
}

#endif
