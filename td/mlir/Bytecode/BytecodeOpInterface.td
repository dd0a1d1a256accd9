// Properties in bytecode.

#ifndef MLIR_BYTECODE_BYTECODEOPINTERFACES
#define MLIR_BYTECODE_BYTECODEOPINTERFACES

include "mlir/IR/OpBase.td"

def BytecodeOpInterface : OpInterface<"BytecodeOpInterface"> {
  let cppNamespace = "::mlir";
  let description = "The op reads and writes its own properties.";
  let methods = [
    _StaticRequired<"LogicalResult", "readProperties",
        (ins "::mlir::DialectBytecodeReader &":$reader, "::mlir::OperationState &":$state)>,
    _Required<"void", "writeProperties", (ins "::mlir::DialectBytecodeWriter &":$writer)>,
  ];
}

#endif
