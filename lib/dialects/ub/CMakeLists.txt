cairn_add_builtin_dialect(Dialect/UB/IR/UBOps.td)
