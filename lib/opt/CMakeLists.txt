cairn_add_layer(opt)
if(CAIRN_SANITIZE)
  target_compile_definitions(cairn_opt PRIVATE CN_FREE_AT_EXIT)
endif()
