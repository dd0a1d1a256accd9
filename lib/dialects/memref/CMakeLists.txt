cairn_add_builtin_dialect(Dialect/MemRef/IR/MemRefOps.td)
