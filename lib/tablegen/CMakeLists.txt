cairn_add_layer(tablegen)
