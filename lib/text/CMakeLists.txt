cairn_add_layer(text)
