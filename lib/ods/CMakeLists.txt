cairn_add_layer(ods)
