cairn_add_builtin_dialect(IR/BuiltinOps.td)
