cairn_add_layer(dialects/common)
