# A project that takes Cairn from the git repository CAIRN_URL or, without that, from an installation.
cmake_minimum_required(VERSION 4.4)
project(User LANGUAGES C)

if(CAIRN_URL)
  include(FetchContent)
  FetchContent_Declare(Cairn GIT_REPOSITORY ${CAIRN_URL} GIT_TAG ${CAIRN_TAG} EXCLUDE_FROM_ALL)
  FetchContent_MakeAvailable(Cairn)
else()
  find_package(Cairn 0.1 REQUIRED)
endif()

foreach(library cairn static)
  add_executable(with-${library} main.c)
  cairn_add_dialect(with-${library} User.td)
  target_link_libraries(with-${library} PRIVATE Cairn::${library})
endforeach()
