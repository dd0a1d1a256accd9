cairn_add_layer(interpret)
