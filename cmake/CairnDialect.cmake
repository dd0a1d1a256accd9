# cairn_add_dialect(TARGET FILE.td [HEADER name.h] [HEADER_DIR dir] [DIALECT name]
#                   [PASS_TABLE name] [INCLUDE_DIRS dir...] [DOCS file.md] [OUT_TARGET variable])
#
# Has cairn-tblgen turn FILE.td into a header and a source, compiles the source into the existing
# TARGET, and puts the header on its include path.
#
#   HEADER        how C includes the header; by default "Toy.td.h" for Toy.td
#   HEADER_DIR    the folder that this name starts from; by default one in the build tree
#   DIALECT       picks one of several dialects in the file
#   PASS_TABLE    names the table of the file's passes
#   INCLUDE_DIRS  are searched for included .td files, before Cairn's prelude
#   DOCS          receives the reference manual; a relative path starts from the build tree
#   OUT_TARGET    receives the name of a target that only generates the files
function(cairn_add_dialect target td)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "HEADER;HEADER_DIR;DIALECT;PASS_TABLE;DOCS;OUT_TARGET"
                        "INCLUDE_DIRS")
  cmake_path(ABSOLUTE_PATH td)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated/${target})
  if(NOT arg_HEADER)
    cmake_path(GET td FILENAME name)
    set(arg_HEADER ${name}.h)
  endif()
  if(NOT arg_HEADER_DIR)
    set(arg_HEADER_DIR ${folder})
  endif()
  set(header ${arg_HEADER_DIR}/${arg_HEADER})
  string(REGEX REPLACE "\\.h$" "" stem ${arg_HEADER})
  string(MAKE_C_IDENTIFIER ${stem} stem)
  cmake_path(GET header PARENT_PATH header_folder)
  set(source ${folder}/${stem}.c)
  file(MAKE_DIRECTORY ${folder} ${header_folder})

  set(flags --header=${header} --header-name=${arg_HEADER} --source=${source} --depfile=${source}.d)
  if(arg_DIALECT)
    list(APPEND flags --dialect=${arg_DIALECT})
  endif()
  if(arg_PASS_TABLE)
    list(APPEND flags --pass-table=${arg_PASS_TABLE})
  endif()
  if(arg_DOCS)
    cmake_path(ABSOLUTE_PATH arg_DOCS BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    cmake_path(GET arg_DOCS PARENT_PATH docs_folder)
    file(MAKE_DIRECTORY ${docs_folder})
    list(APPEND flags --gen-docs -o ${arg_DOCS})
  endif()
  foreach(dir IN LISTS arg_INCLUDE_DIRS)
    cmake_path(ABSOLUTE_PATH dir)
    list(APPEND flags -I${dir})
  endforeach()
  add_custom_command(
    OUTPUT ${source} ${header} ${arg_DOCS}
    COMMAND Cairn::cairn-tblgen ${flags} ${td}
    DEPENDS Cairn::cairn-tblgen ${td}
    DEPFILE ${source}.d
    COMMENT "Generating ${arg_HEADER}"
    VERBATIM)

  set(generate ${target}_${stem}_generate)
  add_custom_target(${generate} DEPENDS ${source} ${header})
  add_dependencies(${target} ${generate})
  target_sources(${target} PRIVATE ${source})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${arg_HEADER_DIR}>)
  if(arg_OUT_TARGET)
    set(${arg_OUT_TARGET} ${generate} PARENT_SCOPE)
  endif()
endfunction()
