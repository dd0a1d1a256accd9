// Checks at run time.

#ifndef MLIR_INTERFACES_RUNTIMEVERIFIABLEOPINTERFACE
#define MLIR_INTERFACES_RUNTIMEVERIFIABLEOPINTERFACE

include "mlir/IR/OpBase.td"

def RuntimeVerifiableOpInterface : OpInterface<"RuntimeVerifiableOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op can emit code that checks its preconditions.";
  let methods = [
    _Required<"void", "generateRuntimeVerification",
        (ins "::mlir::OpBuilder &":$builder, "::mlir::Location":$loc,
             "function_ref<std::string(Operation *, StringRef)>":$generateErrorMessage)>,
  ];
}

#endif
