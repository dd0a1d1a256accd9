cairn_add_layer(load)
