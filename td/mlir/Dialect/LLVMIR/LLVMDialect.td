// The llvm dialect.

#ifndef LLVMIR_DIALECT
#define LLVMIR_DIALECT

include "mlir/IR/OpBase.td"

def LLVM_Dialect : Dialect {
  let name = "llvm";
  let summary = "LLVM IR as ops";
  let cppNamespace = "::mlir::LLVM";
  let cPrefix = "cn_llvm";
  let cHooks = [CHook<"initialize", "cn_llvm_initialize">];
  let hasConstantMaterializer = 1;
}

#endif
