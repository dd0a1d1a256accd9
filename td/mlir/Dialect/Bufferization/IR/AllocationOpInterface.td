// Ops that allocate a buffer.

#ifndef ALLOCATION_OP_INTERFACE
#define ALLOCATION_OP_INTERFACE

include "mlir/IR/OpBase.td"

def AllocationOpInterface : OpInterface<"AllocationOpInterface"> {
  let cppNamespace = "::mlir::bufferization";
  let description = "The op allocates a buffer. Cairn's passes ask its memory effects instead.";
}

#endif
