# What find_package(Cairn) reads, in an installation or a build tree. It gives the libraries
# Cairn::cairn and Cairn::static, a target for each tool such as Cairn::cairn-opt, and the functions below.

include("${CMAKE_CURRENT_LIST_DIR}/CairnTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/CairnDialect.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/CairnLit.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/CairnPlugin.cmake")
