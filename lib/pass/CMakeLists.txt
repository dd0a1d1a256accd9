cairn_add_layer(pass)
