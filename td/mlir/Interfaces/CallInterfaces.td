// Calls and their targets.

#ifndef MLIR_INTERFACES_CALLINTERFACES
#define MLIR_INTERFACES_CALLINTERFACES

include "mlir/IR/OpBase.td"

def ArgAndResultAttrsOpInterface : OpInterface<"ArgAndResultAttrsOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op keeps a dictionary for each argument and result.";
  let methods = [
    _Required<"::mlir::ArrayAttr", "getArgAttrsAttr">,
    _Required<"::mlir::ArrayAttr", "getResAttrsAttr">,
    _Required<"void", "setArgAttrsAttr", (ins "::mlir::ArrayAttr":$attrs)>,
    _Required<"void", "setResAttrsAttr", (ins "::mlir::ArrayAttr":$attrs)>,
    _Required<"::mlir::Attribute", "removeArgAttrsAttr">,
    _Required<"::mlir::Attribute", "removeResAttrsAttr">,
  ];
}

def CallOpInterface : OpInterface<"CallOpInterface", [ArgAndResultAttrsOpInterface]> {
  let cppNamespace = "::mlir";
  let description = "The op calls a symbol or a value.";
  let methods = [
    _Required<"::mlir::CallInterfaceCallable", "getCallableForCallee">,
    _Required<"void", "setCalleeFromCallable", (ins "::mlir::CallInterfaceCallable":$callee)>,
    _Required<"::mlir::Operation::operand_range", "getArgOperands">,
    _Required<"::mlir::MutableOperandRange", "getArgOperandsMutable">,
    _Defaulted<"::mlir::Operation *", "resolveCallableInTable",
        (ins "::mlir::SymbolTableCollection *":$symbolTable)>,
    _Defaulted<"::mlir::Operation *", "resolveCallable">,
  ];
}

def CallableOpInterface : OpInterface<"CallableOpInterface", [ArgAndResultAttrsOpInterface]> {
  let cppNamespace = "::mlir";
  let description = "The op can be called, and runs a region when it is.";
  let methods = [
    _Required<"::mlir::Region *", "getCallableRegion">,
    _Required<"::llvm::ArrayRef<::mlir::Type>", "getArgumentTypes">,
    _Required<"::llvm::ArrayRef<::mlir::Type>", "getResultTypes">,
  ];
}

#endif
