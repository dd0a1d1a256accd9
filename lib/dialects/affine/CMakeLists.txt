cairn_add_builtin_dialect(Dialect/Affine/IR/AffineOps.td)
