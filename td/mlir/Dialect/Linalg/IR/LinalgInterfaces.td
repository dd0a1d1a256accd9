// The interface of structured ops; <cairn/dialects/linalg_interface.h> has its methods.

#ifndef LINALG_IR_LINALGINTERFACES
#define LINALG_IR_LINALGINTERFACES

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"

def LinalgStructuredInterface : OpInterface<"LinalgOp"> {
  let cppNamespace = "::mlir::linalg";
  let cPrefix = "cn";
  let cHeader = "cairn/dialects/linalg_interface.h";
}

#endif
