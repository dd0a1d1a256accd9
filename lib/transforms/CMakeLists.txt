cairn_add_layer(transforms)
