cmake_minimum_required(VERSION 4.4)
project(Sample LANGUAGES C)

find_package(Cairn REQUIRED)

cairn_add_plugin(sample_plugin SampleOps.td dialect.c)

add_executable(sample-opt main.c)
target_link_libraries(sample-opt PRIVATE sample_plugin)

enable_testing()
add_test(NAME sample-simplifies
         COMMAND sh -c [["$0" input.mlir --expand-squares --canonicalize | diff -uB expected.mlir -]]
                 $<TARGET_FILE:sample-opt>
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
