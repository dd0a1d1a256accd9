// The vector dialect itself.

#ifndef MLIR_DIALECT_VECTOR_IR_VECTOR
#define MLIR_DIALECT_VECTOR_IR_VECTOR

include "mlir/IR/OpBase.td"

def Vector_Dialect : Dialect {
  let name = "vector";
  let summary = "Computing with, rearranging, loading and storing vectors of any rank";
  let cppNamespace = "::mlir::vector";
  let cPrefix = "cn_vector";
  let useDefaultAttributePrinterParser = 1;
  let hasCanonicalizer = 1;
  let hasConstantMaterializer = 1;
  let dependentDialects = ["arith::ArithDialect", "ub::UBDialect"];
  let cHooks = [CHook<"initialize", "cn_vector_initialize">];
}

class Vector_Op<string mnemonic, list<Trait> traits = []> : Op<Vector_Dialect, mnemonic, traits>;

#endif
