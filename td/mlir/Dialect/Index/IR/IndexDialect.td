// The index dialect.

#ifndef INDEX_DIALECT
#define INDEX_DIALECT

include "mlir/IR/OpBase.td"

def IndexDialect : Dialect {
  let name = "index";
  let summary = "Arithmetic on integers of the target's pointer width";
  let description = "An op folds only to a result that holds at both 32 and 64 bits.";
  let cppNamespace = "::mlir::index";
  let cPrefix = "cn_index";
  let hasConstantMaterializer = 1;
  let cHooks = [CHook<"initialize", "cn_allow_inlining_ops">];
}

#endif
