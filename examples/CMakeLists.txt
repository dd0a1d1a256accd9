# Each example is also a project of its own, which finds an installed Cairn.
cairn_add_folders(${CMAKE_CURRENT_SOURCE_DIR})
