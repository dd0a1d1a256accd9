cairn_add_layer(llvm/export)
