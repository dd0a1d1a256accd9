// Encodings of ranked tensors.

#ifndef MLIR_IR_TENSORINTERFACES
#define MLIR_IR_TENSORINTERFACES

include "mlir/IR/OpBase.td"

def VerifiableTensorEncoding : AttrInterface<"VerifiableTensorEncoding"> {
  let cppNamespace = "::mlir";
  let description = "The attribute checks the tensor type that it is the encoding of.";
  let methods = [
    _Required<"::llvm::LogicalResult", "verifyEncoding",
        (ins "::mlir::ArrayRef<int64_t>":$shape, "::mlir::Type":$elementType,
             "::llvm::function_ref<::mlir::InFlightDiagnostic()>":$emitError)>,
  ];
}

#endif
