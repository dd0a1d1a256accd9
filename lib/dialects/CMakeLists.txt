# Each folder here is one dialect and has its name. Adding one touches no other file.
cairn_add_folders(${CMAKE_CURRENT_SOURCE_DIR})

add_library(cairn_dialects OBJECT register.c)
target_include_directories(cairn_dialects PRIVATE ${PROJECT_SOURCE_DIR}/include
                                                  ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(cairn PRIVATE cairn_dialects)
