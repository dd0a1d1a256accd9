# What other projects need to use Cairn, from the build tree or after `cmake --install`.
#
# The tools and the library find their data at ../share/cairn, so bin, lib and share are fixed, and
# an installation can be moved as a whole.

include(CMakePackageConfigHelpers)

# Appends the programs and libraries of FOLDER and its subfolders to the list `products`.
function(cairn_collect_products folder)
  get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(EXECUTABLE|SHARED_LIBRARY|STATIC_LIBRARY)$")
      list(APPEND products ${target})
    endif()
  endforeach()
  get_property(subfolders DIRECTORY ${folder} PROPERTY SUBDIRECTORIES)
  foreach(subfolder IN LISTS subfolders)
    cairn_collect_products(${subfolder})
  endforeach()
  return(PROPAGATE products)
endfunction()

# Installs the man page of TOOL, made from its --help, and its completion.
function(cairn_install_help tool)
  set(page ${PROJECT_BINARY_DIR}/share/man/man1/${tool}.1)
  set(script ${PROJECT_SOURCE_DIR}/cmake/WriteManPage.cmake)
  add_custom_command(
    OUTPUT ${page}
    COMMAND ${CMAKE_COMMAND} -DTOOL=$<TARGET_FILE:${tool}> -DVERSION=${PROJECT_VERSION}
            -DOUTPUT=${page} -P ${script}
    DEPENDS ${tool} cairn ${script}
    COMMENT "Generating ${tool}.1"
    VERBATIM)
  add_custom_target(${tool}-man-page ALL DEPENDS ${page})
  install(FILES ${page} DESTINATION share/man/man1)
  install(FILES tools/completion.bash DESTINATION share/bash-completion/completions RENAME ${tool})
endfunction()

foreach(library cairn cairn_static)
  target_include_directories(${library} INTERFACE $<INSTALL_INTERFACE:include>)
  target_compile_features(${library} INTERFACE c_std_23)
  if(CAIRN_SANITIZE)
    set(sanitize_flag -fsanitize=${CAIRN_SANITIZE})
    target_link_options(${library} INTERFACE ${sanitize_flag})
  endif()
endforeach()

# The build folder is laid out as an installation and gets the same run path. Otherwise CMake pads
# its run path with empty entries, which the loader takes for the working folder.
cairn_collect_products(${PROJECT_SOURCE_DIR})
set_target_properties(${products} PROPERTIES INSTALL_RPATH $ORIGIN/../lib
                      INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
foreach(target IN LISTS products)
  string(REGEX REPLACE "^cairn_" "" name ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  get_target_property(type ${target} TYPE)
  if(type STREQUAL EXECUTABLE)
    cairn_install_help(${target})
  elseif(type STREQUAL SHARED_LIBRARY)
    set_target_properties(${target} PROPERTIES
                          SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
  endif()
endforeach()
install(TARGETS ${products} EXPORT Cairn RUNTIME DESTINATION bin LIBRARY DESTINATION lib
        ARCHIVE DESTINATION lib)
install(DIRECTORY include/cairn ${PROJECT_BINARY_DIR}/include/cairn DESTINATION include)
install(DIRECTORY docs/ DESTINATION share/doc/cairn)
install(FILES LICENSE DESTINATION share/doc/cairn RENAME copyright)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/cairn)
foreach(folder td tools/cairn-tblgen/template)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/cairn/${name} SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION share/cairn)
endforeach()

set(package lib/cmake/Cairn)
write_basic_package_version_file(${package}/CairnConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/${package}/CairnConfigVersion.cmake DESTINATION ${package})
foreach(name CairnConfig.cmake CairnDialect.cmake CairnLit.cmake CairnPlugin.cmake lit.site.cfg.py)
  configure_file(cmake/${name} ${package}/${name} COPYONLY)
  install(FILES cmake/${name} DESTINATION ${package})
endforeach()
export(EXPORT Cairn NAMESPACE Cairn:: FILE ${PROJECT_BINARY_DIR}/${package}/CairnTargets.cmake)
install(EXPORT Cairn NAMESPACE Cairn:: FILE CairnTargets.cmake DESTINATION ${package})

configure_file(cmake/cairn.pc.in cairn.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/cairn.pc DESTINATION lib/pkgconfig)
