cairn_add_builtin_dialect(Dialect/Linalg/IR/LinalgOps.td)
