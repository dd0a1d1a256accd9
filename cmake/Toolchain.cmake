# Language, warnings and optimisation for Cairn's own code.

set(oldest_GNU 16)
set(oldest_Clang 22)
if(NOT CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL "${oldest_${CMAKE_C_COMPILER_ID}}")
  message(FATAL_ERROR "Cairn needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, or newer, but "
                      "${CMAKE_C_COMPILER} is version ${CMAKE_C_COMPILER_VERSION}")
endif()

if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)

# Layouts are private, so accessors are functions; link-time optimisation inlines them.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)

add_compile_definitions(_GNU_SOURCE)
# Hooks have fixed signatures, hence the unused parameters.
add_compile_options(-Wall -Wextra -Wshadow -Wmissing-prototypes -Wvla
                    -Wno-unused-parameter -Wno-missing-field-initializers
                    -fno-semantic-interposition -fno-plt -ffp-contract=off)

option(CAIRN_WERROR "Treat compiler warnings as errors" OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${CAIRN_WERROR})

set(CAIRN_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")
if(CAIRN_SANITIZE)
  add_compile_options(-fsanitize=${CAIRN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CAIRN_SANITIZE})
endif()

option(CAIRN_FUZZ "Instrument for libFuzzer and define the targets of tests/fuzz; needs Clang" OFF)
if(CAIRN_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
