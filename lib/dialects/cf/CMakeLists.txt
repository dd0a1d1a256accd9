cairn_add_builtin_dialect(Dialect/ControlFlow/IR/ControlFlowOps.td)
