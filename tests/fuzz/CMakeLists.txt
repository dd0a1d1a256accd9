# Each NAME_fuzz.c is a libFuzzer program; `fuzzers` builds them all and run.py runs them.

add_custom_target(fuzzers)
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.c)
if(NOT TARGET toyc)
  list(FILTER fuzzers EXCLUDE REGEX /toy_fuzz.c$)
endif()

# Without CAIRN_FUZZ nothing builds them, but the linter still finds their flags.
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  if(NOT name STREQUAL bytecode_fuzz)
    target_sources(${name} PRIVATE mutate_text.c)
  endif()
  if(NOT name STREQUAL tablegen_fuzz)
    target_sources(${name} PRIVATE exercise.c)
    target_link_libraries(${name} PRIVATE cairn)
  endif()
  if(CAIRN_FUZZ)
    add_dependencies(fuzzers ${name})
  endif()
endforeach()

# Its seeds are written from text.
add_dependencies(bytecode_fuzz cairn-opt)

# As for cairn-tblgen: the library does not export these.
target_link_libraries(tablegen_fuzz PRIVATE cairn_support cairn_tablegen cairn_ods)

if(TARGET toyc)
  get_target_property(toy_folder toyc SOURCE_DIR)
  file(GLOB toy_sources CONFIGURE_DEPENDS ${toy_folder}/*.c)
  list(FILTER toy_sources EXCLUDE REGEX /main.c$)
  target_sources(toy_fuzz PRIVATE ${toy_sources})
  target_include_directories(toy_fuzz PRIVATE ${toy_folder})
  cairn_add_dialect(toy_fuzz ${toy_folder}/Toy.td OUT_TARGET toy_header)
  add_dependencies(toyc ${toy_header}) # The linter reads it after a plain build.
endif()
