cairn_add_builtin_dialect(Dialect/Arith/IR/ArithOps.td)
