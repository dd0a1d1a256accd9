cairn_add_layer(bytecode)
