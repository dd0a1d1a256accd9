# How the folders of lib/ become the one library.

# Makes the object library cairn_NAME from the C files in lib/NAME and adds it to libcairn. Each
# STEM.td there holds passes, and gives <cairn/passes/STEM.h>; for Passes.td, STEM is its folder.
function(cairn_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/${name}/*.c)
  string(REPLACE "/" "_" target cairn_${name})
  add_library(${target} OBJECT ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include
                             ${PROJECT_BINARY_DIR}/include ${PROJECT_SOURCE_DIR}/lib)
  target_link_libraries(cairn PRIVATE ${target})
  if(name MATCHES "^(transforms|interpret|dialects|conversions|llvm|opt)")
    add_dependencies(${target} cairn_generated_headers)
  endif()
  file(GLOB_RECURSE pass_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/${name}/*.td)
  foreach(td IN LISTS pass_files)
    string(REGEX REPLACE "(/Passes)?\\.td$" "" stem ${td})
    cmake_path(GET stem FILENAME stem)
    cairn_add_generated(${target} ${td} HEADER cairn/passes/${stem}.h PASS_TABLE cn_${stem}_passes)
  endforeach()
endfunction()

# Makes the calling folder, lib/dialects/NAME, the dialect NAME that td/mlir/FILE defines, with the
# header <cairn/dialects/NAME.h> and the page reference/NAME.md, which `make docs` copies.
function(cairn_add_builtin_dialect file)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  cairn_add_layer(dialects/${name})
  cairn_add_generated(cairn_dialects_${name} ${PROJECT_SOURCE_DIR}/td/mlir/${file} DIALECT ${name}
                      HEADER cairn/dialects/${name}.h PASS_TABLE cn_${name}_dialect_passes
                      DOCS ${PROJECT_BINARY_DIR}/reference/${name}.md)
  set_property(GLOBAL APPEND_STRING PROPERTY CAIRN_BUILTINS "CN_DIALECT(cn_${name}_dialect)\n")
endfunction()

add_custom_target(cairn_generated_headers)

# cairn_add_dialect, for a header under build/include and passes that are built in.
function(cairn_add_generated target td)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" PASS_TABLE "")
  cairn_add_dialect(${ARGV} HEADER_DIR ${PROJECT_BINARY_DIR}/include OUT_TARGET generate)
  add_dependencies(cairn_generated_headers ${generate})
  set_property(GLOBAL APPEND_STRING PROPERTY CAIRN_BUILTINS "CN_PASSES(${arg_PASS_TABLE})\n")
endfunction()

# Writes the list of dialects and passes for lib/dialects/register.c, once all layers are added.
function(cairn_write_builtins)
  get_property(rows GLOBAL PROPERTY CAIRN_BUILTINS)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/builtins.inc CONTENT "@rows@" @ONLY)
endfunction()

# Adds each folder of PARENT that has a CMakeLists.txt.
function(cairn_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
