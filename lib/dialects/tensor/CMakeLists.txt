cairn_add_builtin_dialect(Dialect/Tensor/IR/TensorOps.td)
