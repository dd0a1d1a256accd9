cairn_add_layer(rewrite)
