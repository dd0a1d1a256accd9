# How the folders of lib/ become the one library.

# Makes the object library cairn_NAME from the C files in lib/NAME and adds it to libcairn.
function(cairn_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/${name}/*.c)
  string(REPLACE "/" "_" target cairn_${name})
  add_library(${target} OBJECT ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include
                             ${PROJECT_BINARY_DIR}/include ${PROJECT_SOURCE_DIR}/lib)
  target_link_libraries(cairn PRIVATE ${target})
endfunction()

# Adds each folder of PARENT that has a CMakeLists.txt.
function(cairn_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
