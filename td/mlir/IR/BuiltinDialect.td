// The builtin dialect.

#ifndef BUILTIN_BASE
#define BUILTIN_BASE

include "mlir/IR/OpBase.td"

def Builtin_Dialect : Dialect {
  let name = "builtin";
  let summary = "The ops, types and attributes that every context has";
  let cppNamespace = "::mlir";
  let cPrefix = "cn_builtin";
  let cHooks = [CHook<"initialize", "cn_builtin_initialize">];
}

#endif
