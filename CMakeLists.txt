cmake_minimum_required(VERSION 4.4)
project(Cairn VERSION 0.1.0 DESCRIPTION "MLIR's compiler infrastructure, in C" LANGUAGES C)

include(cmake/Toolchain.cmake)
include(cmake/CairnDialect.cmake)
include(cmake/CairnLit.cmake)
include(cmake/CairnPlugin.cmake)
include(cmake/Layers.cmake)

find_package(Threads REQUIRED)
find_library(TOMMATH_LIBRARY tommath REQUIRED)

add_library(cairn SHARED)
add_library(Cairn::cairn ALIAS cairn)
target_include_directories(cairn PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                                        "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
target_link_options(cairn PRIVATE LINKER:-Bsymbolic-functions)

cairn_add_layer(support)
target_link_libraries(cairn_support PUBLIC Threads::Threads ${TOMMATH_LIBRARY} m)
set_property(SOURCE lib/support/flags.c PROPERTY COMPILE_DEFINITIONS CN_VERSION="${PROJECT_VERSION}")
cairn_add_folders(lib)
cairn_write_builtins()
cairn_add_folders(tools)
include(cmake/StaticLibrary.cmake)
include(cmake/Package.cmake)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Debian.cmake)
  enable_testing()
  add_subdirectory(bench)
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
