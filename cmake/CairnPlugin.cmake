# cairn_add_plugin(TARGET source... [INCLUDE_DIRS dir...])
#
# Makes the shared library TARGET, for --load-dialect-plugin and --load-pass-plugin, from C files
# and .td files. One of the C files holds CN_PLUGIN; each .td file goes through cairn_add_dialect,
# with the INCLUDE_DIRS. Programs and other plugins may link TARGET, and then see its headers.
function(cairn_add_plugin target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" INCLUDE_DIRS)
  add_library(${target} SHARED)
  target_link_libraries(${target} PUBLIC Cairn::cairn)
  # A hook that is not defined is an error now, rather than on loading. A sanitizer's functions come
  # from the program, so then there is no telling.
  get_target_property(inherited Cairn::cairn INTERFACE_LINK_OPTIONS)
  if(NOT inherited MATCHES "-fsanitize")
    target_link_options(${target} PRIVATE LINKER:--no-undefined)
  endif()
  foreach(source IN LISTS arg_UNPARSED_ARGUMENTS)
    if(source MATCHES "\\.td$")
      cairn_add_dialect(${target} ${source} INCLUDE_DIRS ${arg_INCLUDE_DIRS})
    else()
      target_sources(${target} PRIVATE ${source})
    endif()
  endforeach()
endfunction()
