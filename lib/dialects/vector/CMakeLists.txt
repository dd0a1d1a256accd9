cairn_add_builtin_dialect(Dialect/Vector/IR/VectorOps.td)
