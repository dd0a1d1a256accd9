cairn_add_layer(ir)
