# `unit-tests` builds the cmocka programs, and ctest runs them and lit. They are not part
# of the default build, which therefore needs no test tools.

add_custom_target(unit-tests)
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
if(NOT TARGET cairn_jit)
  list(FILTER unit_tests EXCLUDE REGEX /jit_test.c$)
endif()
foreach(source IN LISTS unit_tests)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE cairn cmocka m)
  add_dependencies(unit-tests ${name})
  add_test(NAME ${name} COMMAND ${name})
endforeach()

if(TARGET cairn_jit)
  target_link_libraries(jit_test PRIVATE cairn_jit)
endif()

# The library does not export these.
target_link_libraries(thread_pool_test PRIVATE cairn_support)
target_sources(print_test PRIVATE ${PROJECT_SOURCE_DIR}/lib/text/print/name_scope.c)
target_include_directories(print_test PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_sources(align_test PRIVATE ${PROJECT_SOURCE_DIR}/lib/opt/pass_report/align.c)
target_include_directories(align_test PRIVATE ${PROJECT_SOURCE_DIR}/lib)

target_compile_definitions(contexts_test PRIVATE
                           USER_DIALECT="${CMAKE_CURRENT_SOURCE_DIR}/install/Inputs/user/User.td")

cairn_add_dialect(generated_test ods/Inputs/Demo.td)

# A user's own opt tool, whose passes fail, crash and report on demand.
add_executable(test-opt EXCLUDE_FROM_ALL pass/Inputs/test_opt.c)
cairn_add_dialect(test-opt pass/Inputs/TestPasses.td PASS_TABLE test_passes)
target_link_libraries(test-opt PRIVATE cairn)
add_dependencies(unit-tests test-opt)

# One with a dialect that uses all of the format language.
add_executable(format-opt EXCLUDE_FROM_ALL format/Inputs/format_opt.c)
cairn_add_dialect(format-opt format/Inputs/Formats.td)
target_link_libraries(format-opt PRIVATE cairn)
add_dependencies(unit-tests format-opt)

add_subdirectory(fuzz)

add_test(NAME lit COMMAND lit-22 -sv --param build=${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
