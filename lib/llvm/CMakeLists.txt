# Each folder here adds itself. Only export is part of libcairn, which never links LLVM.
cairn_add_folders(${CMAKE_CURRENT_SOURCE_DIR})
