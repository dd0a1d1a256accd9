# libcairn.a, as Cairn::static. It holds one object, linked beforehand from those of the shared
# library: link-time optimisation is then done, any compiler can use it, and it shows only the
# symbols that the shared library does.

get_target_property(layers cairn LINK_LIBRARIES)
list(FILTER layers INCLUDE REGEX ^cairn_)
list(TRANSFORM layers REPLACE .+ $<TARGET_OBJECTS:\\0> OUTPUT_VARIABLE objects)
set(whole ${PROJECT_BINARY_DIR}/generated/cairn.o)
set(finish_GNU -flinker-output=nolto-rel)
add_custom_command(
  OUTPUT ${whole}
  COMMAND ${CMAKE_C_COMPILER} -r "$<$<CONFIG:Release>:${CMAKE_C_COMPILE_OPTIONS_IPO}>"
          ${finish_${CMAKE_C_COMPILER_ID}} ${objects} -o ${whole}
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${whole}
  DEPENDS ${layers} ${objects}
  COMMENT "Linking the object of libcairn.a"
  COMMAND_EXPAND_LISTS VERBATIM)

add_library(cairn_static STATIC ${whole})
add_library(Cairn::static ALIAS cairn_static)
set_target_properties(cairn_static PROPERTIES OUTPUT_NAME cairn LINKER_LANGUAGE C)
get_target_property(folders cairn INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(cairn_static INTERFACE ${folders})
target_link_libraries(cairn_static INTERFACE $<BUILD_INTERFACE:${TOMMATH_LIBRARY}>
                                             $<INSTALL_INTERFACE:tommath> m -pthread)
