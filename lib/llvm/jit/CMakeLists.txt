# libcairn_jit, if there is an LLVM of version 19 or newer. LLVM's own CMake package needs a C++
# compiler, so llvm-config says where it is.
foreach(version RANGE 19 30)
  list(PREPEND llvm_configs llvm-config-${version})
endforeach()
find_program(CAIRN_LLVM_CONFIG NAMES ${llvm_configs} llvm-config DOC "The LLVM to use, or OFF")
if(CAIRN_LLVM_CONFIG)
  execute_process(COMMAND ${CAIRN_LLVM_CONFIG} --version --includedir --libdir
                  OUTPUT_VARIABLE answers OUTPUT_STRIP_TRAILING_WHITESPACE)
  string(REPLACE "\n" ";" answers "${answers}")
  list(POP_FRONT answers llvm_version llvm_headers llvm_libraries)
endif()
if(NOT llvm_version VERSION_GREATER_EQUAL 19 OR NOT EXISTS ${llvm_headers}/llvm-c/LLJIT.h)
  message(STATUS "No headers of LLVM 19 or newer: leaving out the JIT, so cairn-run only interprets")
  return()
endif()
message(STATUS "The JIT uses LLVM ${llvm_version}")

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(cairn_jit SHARED ${sources})
add_library(Cairn::jit ALIAS cairn_jit)
add_dependencies(cairn_jit cairn_generated_headers cairn_runtime_static)
target_include_directories(cairn_jit PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_include_directories(cairn_jit SYSTEM PRIVATE ${llvm_headers})
# On Debian the library itself lies in a system folder: no run path, and dpkg knows its package.
file(REAL_PATH ${llvm_libraries}/libLLVM.so llvm_library)
target_link_libraries(cairn_jit PUBLIC cairn PRIVATE cairn_runtime m ${llvm_library})
# Only compiled programs call the runtime and libm, which the linker cannot know.
target_link_options(cairn_jit PRIVATE LINKER:--no-as-needed)
