cairn_add_layer(opt)
if(CAIRN_SANITIZE)
  target_compile_definitions(cairn_opt PRIVATE CN_FREE_AT_EXIT)
endif()

# A plugin is refused unless it was compiled against the same contents of these files.
file(GLOB_RECURSE contract CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.h
     ${PROJECT_SOURCE_DIR}/lib/ods/*.h ${PROJECT_SOURCE_DIR}/lib/ods/*.inc
     ${PROJECT_SOURCE_DIR}/td/*.td)
set(header ${PROJECT_BINARY_DIR}/include/cairn/build_id.h)
set(script ${PROJECT_SOURCE_DIR}/cmake/WriteBuildId.cmake)
add_custom_command(
  OUTPUT ${header}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${header} -DVERSION=${PROJECT_VERSION} "-DFILES=${contract}"
          -P ${script}
  DEPENDS ${contract} ${script}
  COMMENT "Generating cairn/build_id.h"
  VERBATIM)
target_sources(cairn_opt PRIVATE ${header})
