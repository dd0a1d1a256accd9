BEGIN {
  for (i = 0; i < 20000; i++) {
    printf "llvm.func @f%d(%%p: !llvm.ptr, %%a: i%d) {\n", i, i % 70 + 1
    printf "  %%0 = llvm.load %%p {access_groups = [#llvm.access_group<id = distinct[%d]<>>]}", i % 999
    printf " : !llvm.ptr -> !llvm.struct<\"s\", (i%d)>\n", int(i / 400) + 1
    printf "  %%1 = llvm.intr.ctpop(%%a) : (i%d) -> i%d\n  llvm.return\n}\n", i % 70 + 1, i % 70 + 1
  }
}
