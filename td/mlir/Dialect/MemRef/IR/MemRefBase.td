// The memref dialect.

#ifndef MEMREF_BASE
#define MEMREF_BASE

include "mlir/IR/OpBase.td"

def MemRef_Dialect : Dialect {
  let name = "memref";
  let summary = "Buffers: their allocation, their views and access to their elements";
  let cppNamespace = "::mlir::memref";
  let cPrefix = "cn_memref";
  let dependentDialects = ["arith::ArithDialect", "ub::UBDialect"];
  let cHooks = [CHook<"initialize", "cn_memref_initialize">,
                CHook<"materialize_constant", "cn_arith_materialize_constant">];
}

#endif
