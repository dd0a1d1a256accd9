// Functions.

#ifndef MLIR_INTERFACES_FUNCTIONINTERFACES_TD_
#define MLIR_INTERFACES_FUNCTIONINTERFACES_TD_

include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"

def FunctionOpInterface : OpInterface<"FunctionOpInterface", [Symbol, CallableOpInterface]> {
  let cppNamespace = "::mlir";
  let description = "The op is a named function with a signature and at most one body.";
  let methods = [
    _Required<"::mlir::Type", "getFunctionType">,
    _Required<"void", "setFunctionTypeAttr", (ins "::mlir::TypeAttr":$type)>,
    _Defaulted<"::mlir::Type", "cloneTypeWith",
        (ins "::mlir::TypeRange":$inputs, "::mlir::TypeRange":$results)>,
    _Defaulted<"::llvm::LogicalResult", "verifyBody">,
    _Defaulted<"::llvm::LogicalResult", "verifyType">,
  ];
}

#endif
