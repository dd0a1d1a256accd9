cairn_add_builtin_dialect(Dialect/SCF/IR/SCFOps.td)
