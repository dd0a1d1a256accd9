cmake_minimum_required(VERSION 4.4)
project(Poly LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Cairn REQUIRED)
endif()

add_executable(poly-opt main.c coefficients.c verify.c fold.c interpret.c squares.c loops.c to_standard.c)
cairn_add_dialect(poly-opt Poly.td)
target_link_libraries(poly-opt PRIVATE Cairn::cairn)

enable_testing()
cairn_add_lit_tests(poly-opt tests)
