// Merging the results of parallel iterations.

#ifndef MLIR_INTERFACES_PARALLELCOMBININGOPINTERFACE
#define MLIR_INTERFACES_PARALLELCOMBININGOPINTERFACE

include "mlir/IR/OpBase.td"

def InParallelOpInterface : OpInterface<"InParallelOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The terminator holds the ops that merge results.";
  let methods = [
    _Derived<"::mlir::OpResult", "getParentResult", (ins "int64_t":$idx)>,
    _Derived<"::llvm::iterator_range<Block::iterator>", "getYieldingOps">,
  ];
}

def ParallelCombiningOpInterface : OpInterface<"ParallelCombiningOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op merges one iteration's result into a shared one.";
  let methods = [
    _Required<"::mlir::MutableOperandRange", "getUpdatedDestinations">,
    _Required<"::mlir::Operation*", "getIteratingParent">,
  ];
}

#endif
