// RUN: test-opt %s -allow-unregistered-dialect --test-patterns --trace-rewrites 2>%t >/dev/null
// RUN: FileCheck %s --check-prefixes=CHECK,SOME < %t
// RUN: test-opt %s -allow-unregistered-dialect --test-patterns --trace-rewrites=all 2>%t >/dev/null
// RUN: FileCheck %s --check-prefixes=CHECK,ALL < %t

// CHECK:      trace.mlir:[[#@LINE+2]]:1: test-patterns: erase_doomed applied to 'test.doomed'
// CHECK-NEXT:   erased 'test.doomed'
"test.doomed"() : () -> ()

// CHECK: trace.mlir:[[#@LINE+1]]:1: test-patterns: erase_doomed declined 'test.doomed': it is spared
"test.doomed"() {spared} : () -> ()

// SOME-NOT: trace.mlir:[[#@LINE+2]]
// ALL: trace.mlir:[[#@LINE+1]]:1: test-patterns: erase_doomed declined 'test.doomed'{{$}}
"test.doomed"() {quiet} : () -> ()
