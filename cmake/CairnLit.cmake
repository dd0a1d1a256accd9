# cairn_add_lit_tests(TOOL FOLDER)
#
# Adds a test called TOOL, which runs lit-22 on the .mlir, .test and .toy files in FOLDER, but for
# those in a folder called Inputs. Their RUN lines find the program TOOL, Cairn's tools and LLVM's,
# such as FileCheck and not. %{cc} is the C compiler, and the feature `jit` says that cairn-run
# can compile.
function(cairn_add_lit_tests tool folder)
  cmake_path(ABSOLUTE_PATH folder)
  set(suite ${CMAKE_CURRENT_BINARY_DIR}/${tool}-tests)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/lit.site.cfg.py ${suite}/lit.site.cfg.py COPYONLY)
  add_test(NAME ${tool}
           COMMAND lit-22 -sv ${suite} --param tests=${folder} --param cc=${CMAKE_C_COMPILER}
                   --param jit=$<TARGET_EXISTS:Cairn::jit>
                   --param path=$<TARGET_FILE_DIR:${tool}>:$<TARGET_FILE_DIR:Cairn::cairn-tblgen>)
endfunction()
