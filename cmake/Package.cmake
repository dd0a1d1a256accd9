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

target_include_directories(cairn INTERFACE $<INSTALL_INTERFACE:include>)
target_compile_features(cairn INTERFACE c_std_23)
if(CAIRN_SANITIZE)
  set(sanitize_flag -fsanitize=${CAIRN_SANITIZE})
  target_link_options(cairn INTERFACE ${sanitize_flag})
endif()

cairn_collect_products(${PROJECT_SOURCE_DIR})
set_target_properties(${products} PROPERTIES INSTALL_RPATH $ORIGIN/../lib
                                             INSTALL_RPATH_USE_LINK_PATH ON)
foreach(target IN LISTS products)
  string(REGEX REPLACE "^cairn_" "" name ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
endforeach()
install(TARGETS ${products} EXPORT Cairn RUNTIME DESTINATION bin LIBRARY DESTINATION lib
        ARCHIVE DESTINATION lib)
install(DIRECTORY include/cairn ${PROJECT_BINARY_DIR}/include/cairn DESTINATION include)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/cairn)
foreach(folder td tools/cairn-tblgen/template)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/cairn/${name} SYMBOLIC)
  install(DIRECTORY ${folder} DESTINATION share/cairn)
endforeach()

set(package lib/cmake/Cairn)
write_basic_package_version_file(${package}/CairnConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/${package}/CairnConfigVersion.cmake DESTINATION ${package})
foreach(name CairnConfig CairnDialect CairnPlugin)
  configure_file(cmake/${name}.cmake ${package}/${name}.cmake COPYONLY)
  install(FILES cmake/${name}.cmake DESTINATION ${package})
endforeach()
export(EXPORT Cairn NAMESPACE Cairn:: FILE ${PROJECT_BINARY_DIR}/${package}/CairnTargets.cmake)
install(EXPORT Cairn NAMESPACE Cairn:: FILE CairnTargets.cmake DESTINATION ${package})

configure_file(cmake/cairn.pc.in cairn.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/cairn.pc DESTINATION lib/pkgconfig)
