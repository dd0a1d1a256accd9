# The library needs this tool's output, so the tool takes the objects of the layers below the IR.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(cairn-tblgen ${sources})
add_executable(Cairn::cairn-tblgen ALIAS cairn-tblgen)
target_link_libraries(cairn-tblgen PRIVATE cairn_support cairn_tablegen cairn_ods jansson)
