// RUN: cairn-opt %s --mlir-print-op-generic | FileCheck %s

// CHECK: overflowFlags = 0 : i32
// CHECK: overflowFlags = 1 : i32
llvm.func @f(%x: i32) {
  %0 = "llvm.add"(%x, %x) <{overflowFlags = 0 : i64}> : (i32, i32) -> i32
  %1 = "llvm.add"(%x, %x) <{overflowFlags = 1 : i8}> : (i32, i32) -> i32
  llvm.return
}
