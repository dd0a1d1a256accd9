cmake_minimum_required(VERSION 4.4)
project(Fhe LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Cairn REQUIRED)
  set(CMAKE_FIND_REQUIRED ON)
endif()

find_program(PROTOC_C protoc-c)
find_library(PROTOBUF_C_LIBRARY protobuf-c)
find_path(ONNX_PROTO_DIR onnx.proto PATH_SUFFIXES onnx)
if(NOT PROTOC_C OR NOT PROTOBUF_C_LIBRARY OR NOT ONNX_PROTO_DIR)
  message(STATUS "Leaving out cairn-fhe, which needs protobuf-c and onnx.proto")
  return()
endif()

add_custom_command(
  OUTPUT onnx.pb-c.c onnx.pb-c.h
  COMMAND ${PROTOC_C} --c_out=. -I${ONNX_PROTO_DIR} onnx.proto
  DEPENDS ${ONNX_PROTO_DIR}/onnx.proto
  VERBATIM)

add_executable(cairn-fhe main.c compile.c onnx.pb-c.c
  onnx/proto.c onnx/import.c onnx/shapes.c onnx/window.c
  packing/to_earth.c packing/matrices.c packing/tensor.c packing/layout.c packing/diagonals.c
  earth/dialect.c earth/scales.c earth/early_modswitch.c
  ckks/dialect.c ckks/from_earth.c
  run/program.c run/slots.c run/parameters.c run/interface.c run/rehearsal.c run/seal.c)
cairn_add_dialect(cairn-fhe onnx/Onnx.td)
cairn_add_dialect(cairn-fhe earth/Earth.td)
cairn_add_dialect(cairn-fhe ckks/Ckks.td)
target_compile_definitions(cairn-fhe PRIVATE _GNU_SOURCE RUNTIME_DIR="${PROJECT_SOURCE_DIR}/runtime")
target_include_directories(cairn-fhe PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
target_link_libraries(cairn-fhe PRIVATE Cairn::cairn ${PROTOBUF_C_LIBRARY} m)

enable_testing()
add_test(NAME fhe COMMAND lit-22 -sv ${PROJECT_SOURCE_DIR}/tests
                          --param tools=$<TARGET_FILE_DIR:cairn-fhe>
                          --param output=${PROJECT_BINARY_DIR}/tests)
