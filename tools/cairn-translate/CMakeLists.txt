add_executable(cairn-translate main.c)
add_executable(Cairn::cairn-translate ALIAS cairn-translate)
target_link_libraries(cairn-translate PRIVATE cairn)
