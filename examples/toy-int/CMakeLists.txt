cmake_minimum_required(VERSION 4.4)
project(ToyInt LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Cairn REQUIRED)
endif()

add_executable(toy-opt main.c dialect.c to_arith.c dce.c)
cairn_add_dialect(toy-opt ToyInt.td)
target_link_libraries(toy-opt PRIVATE Cairn::cairn)

enable_testing()
cairn_add_lit_tests(toy-opt tests)
