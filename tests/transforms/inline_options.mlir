// RUN: cairn-opt --inline %s | FileCheck %s --check-prefix=FOLDED
// RUN: cairn-opt --inline=max-iterations=1 %s | FileCheck %s --check-prefix=UNFOLDED
// RUN: cairn-opt --inline='op-pipelines=func.func(cse,strip-debuginfo)' %s | FileCheck %s --check-prefix=UNFOLDED
// RUN: cairn-opt --inline=inlining-threshold=50 %s | FileCheck %s --check-prefix=KEPT
// RUN: cairn-opt --inline=default-pipeline= --mlir-print-debuginfo --mlir-print-local-scope %s | FileCheck %s --check-prefix=LOCATED
// RUN: not cairn-opt --inline=op-pipelines=cse %s 2>&1 | FileCheck %s --check-prefix=MALFORMED
// RUN: not cairn-opt --pass-pipeline='builtin.module(func.func(inline))' %s 2>&1 | FileCheck %s --check-prefix=NO-TABLE

// FOLDED: arith.constant 9
// UNFOLDED-NOT: call
// UNFOLDED: arith.muli
// KEPT: call @square
// KEPT: call @forward
// LOCATED: arith.muli {{.*}} loc(callsite("product" at callsite("inner" at "outer")))
// MALFORMED: expected 'dialect.op(passes)' in 'op-pipelines', found 'cse'
// NO-TABLE: is no symbol table
func.func private @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32 loc("product")
  return %0 : i32
}
func.func private @forward(%x: i32) -> i32 {
  %0 = call @square(%x) : (i32) -> i32 loc("inner")
  return %0 : i32
}
func.func @nine() -> i32 {
  %three = arith.constant 3 : i32
  %0 = call @forward(%three) : (i32) -> i32 loc("outer")
  return %0 : i32
}
