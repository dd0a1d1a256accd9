cairn_add_builtin_dialect(Dialect/Index/IR/IndexOps.td)
