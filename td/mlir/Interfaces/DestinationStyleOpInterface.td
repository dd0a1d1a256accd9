// Destination-passing style.

#ifndef MLIR_DESTINATIONSTYLEOPINTERFACE
#define MLIR_DESTINATIONSTYLEOPINTERFACE

include "mlir/IR/OpBase.td"

def DestinationStyleOpInterface : OpInterface<"DestinationStyleOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "Each tensor result starts from an operand that is tied to it.";
  let verifyWithRegions = 1;
  let methods = [_Required<"::mlir::MutableOperandRange", "getDpsInitsMutable">];
}

#endif
