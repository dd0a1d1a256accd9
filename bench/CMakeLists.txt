# The target `api-benchmarks` builds the programs that bench/api.py runs.

add_executable(api-with-cairn EXCLUDE_FROM_ALL api/with_cairn.c)
target_link_libraries(api-with-cairn PRIVATE cairn)

# MLIR tells its traits apart by the compiler's spelling of their names, and Clang built Debian's.
set(mlir /usr/lib/llvm-22)
set(peer ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/api-with-mlir)
add_custom_command(
  OUTPUT ${peer}
  COMMAND clang++-22 -std=c++23 -O2 -DNDEBUG -Wall -Werror -isystem ${mlir}/include
          ${CMAKE_CURRENT_SOURCE_DIR}/api/with_mlir.cpp -o ${peer}
          -L${mlir}/lib -Wl,-rpath,${mlir}/lib -lMLIR -lLLVM
  DEPENDS api/with_mlir.cpp
  COMMENT "Building api-with-mlir"
  VERBATIM)

add_custom_target(api-benchmarks DEPENDS api-with-cairn ${peer})
