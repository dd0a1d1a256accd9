// The math dialect.

#ifndef MATH_BASE
#define MATH_BASE

include "mlir/IR/OpBase.td"

def Math_Dialect : Dialect {
  let name = "math";
  let summary = "Elementary functions of scalars, vectors and tensors";
  let cppNamespace = "::mlir::math";
  let cPrefix = "cn_math";
  let dependentDialects = ["::mlir::arith::ArithDialect"];
  let cHooks = [CHook<"initialize", "cn_math_initialize">,
                CHook<"materialize_constant", "cn_arith_materialize_constant">];
}

#endif
