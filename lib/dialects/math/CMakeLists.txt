cairn_add_builtin_dialect(Dialect/Math/IR/MathOps.td)
