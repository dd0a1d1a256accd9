cairn_add_builtin_dialect(Dialect/Func/IR/FuncOps.td)
