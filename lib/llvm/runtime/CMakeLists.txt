# What compiled programs call: shared for the JIT, static for executables. A plain C compiler must be
# able to link it, so it has no sanitizer and no link-time optimisation.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(cairn_runtime_objects OBJECT ${sources})
target_include_directories(cairn_runtime_objects PRIVATE ${PROJECT_SOURCE_DIR}/include
                                                         ${PROJECT_SOURCE_DIR}/lib)
target_compile_options(cairn_runtime_objects PRIVATE -fno-sanitize=all -fno-lto)

add_library(cairn_runtime SHARED $<TARGET_OBJECTS:cairn_runtime_objects>)
add_library(Cairn::runtime ALIAS cairn_runtime)
target_link_libraries(cairn_runtime PRIVATE m)

add_library(cairn_runtime_static STATIC $<TARGET_OBJECTS:cairn_runtime_objects>)
set_target_properties(cairn_runtime_static PROPERTIES OUTPUT_NAME cairn_runtime)
