// RUN: cairn-opt %s | FileCheck %s

// All names share one counter of conflicts, and a region goes on from the end of its parent.
// CHECK-LABEL: func.func @conflicts(%arg0: i1)
// CHECK-NEXT:    %c0_i32 = arith.constant 0
// CHECK-NEXT:    %c0_i32_0 = arith.constant 0
// CHECK-NEXT:    %cst = arith.constant 1.0
// CHECK-NEXT:    scf.if %arg0 {
// CHECK-NEXT:      %cst_2 = arith.constant 2.0
// CHECK-NEXT:      %c-1 = arith.constant -1
// CHECK-NEXT:    } else {
// CHECK-NEXT:      %c-1 = arith.constant -1
// CHECK-NEXT:      %c-1_2 = arith.constant -1
// CHECK-NEXT:    }
// CHECK-NEXT:    %cst_1 = arith.constant 3.0
// CHECK-NEXT:    %sum, %overflow = arith.addui_extended %c0_i32, %c0_i32_0
// CHECK-NEXT:    {{^ +}}return
func.func @conflicts(%flag: i1) {
  %a = arith.constant 0 : i32
  %b = arith.constant 0 : i32
  %c = arith.constant 1.0 : f32
  scf.if %flag {
    %d = arith.constant 2.0 : f32
    %e = arith.constant -1 : index
  } else {
    %d = arith.constant -1 : index
    %e = arith.constant -1 : index
  }
  %f = arith.constant 3.0 : f32
  %g:2 = arith.addui_extended %a, %b : i32, i1
  func.return
}

// CHECK-LABEL: func.func @afresh()
// CHECK-NEXT:    %c0_i32 = arith.constant 0
func.func @afresh() {
  %a = arith.constant 0 : i32
  return
}
