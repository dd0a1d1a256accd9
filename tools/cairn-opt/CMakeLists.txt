add_executable(cairn-opt main.c)
add_executable(Cairn::cairn-opt ALIAS cairn-opt)
target_link_libraries(cairn-opt PRIVATE cairn)
