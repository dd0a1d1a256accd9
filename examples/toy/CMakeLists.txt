cmake_minimum_required(VERSION 4.4)
project(Toy LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Cairn REQUIRED)
elseif(NOT TARGET Cairn::jit)
  return()
endif()

add_executable(toyc main.c lexer.c parser.c dump.c call_order.c irgen.c dialect.c rewrites.c
                    shapes.c loops.c to_affine.c lifetimes.c lower_print.c)
cairn_add_dialect(toyc Toy.td)
target_link_libraries(toyc PRIVATE Cairn::cairn Cairn::jit)

enable_testing()
cairn_add_lit_tests(toyc tests)
