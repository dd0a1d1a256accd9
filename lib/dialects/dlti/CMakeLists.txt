cairn_add_builtin_dialect(Dialect/DLTI/DLTIAttrs.td)
