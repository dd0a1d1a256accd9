cairn_add_builtin_dialect(Dialect/Complex/IR/ComplexOps.td)
