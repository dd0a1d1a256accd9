// The interface of ops that --one-shot-bufferize rewrites; <cairn/bufferize.h> has its methods.

#ifndef BUFFERIZABLE_OP_INTERFACE
#define BUFFERIZABLE_OP_INTERFACE

include "mlir/IR/OpBase.td"

def BufferizableOpInterface : OpInterface<"BufferizableOpInterface"> {
  let cppNamespace = "::mlir::bufferization";
  let description = "The op says what it does to its tensors, and can be rewritten on buffers.";
  let cPrefix = "cn";
  let cHeader = "cairn/bufferize.h";
}

#endif
