// RUN: cairn-opt %s --convert-cf-to-llvm | FileCheck %s

// CHECK: llvm.mlir.global private constant @assert_msg_0(dense<[98, 0]>
// CHECK: llvm.func @abort()
// CHECK: llvm.func @puts(!llvm.ptr)
// CHECK: llvm.mlir.global private constant @assert_msg(dense<[97, 0]>

// CHECK-LABEL: @assertions
// CHECK:      llvm.cond_br %arg0, ^bb1, ^bb3
// CHECK:      llvm.cond_br %arg1, ^bb2, ^bb4
// CHECK:      ^bb3:
// CHECK-NEXT: llvm.mlir.addressof @assert_msg :
// CHECK:      llvm.unreachable
// CHECK-NEXT: ^bb4:
// CHECK-NEXT: llvm.mlir.addressof @assert_msg_0 :
func.func @assertions(%a: i1, %b: i1) {
  cf.assert %a, "a"
  cf.assert %b, "b"
  return
}

// CHECK-LABEL: @branches
// CHECK: llvm.cond_br %arg0 weights([1, 9]), ^bb1, ^bb2(%[[I:.*]] : i64)
// CHECK: llvm.switch %arg1 : i32, ^bb1 [
// CHECK:   7: ^bb2(%[[I]] : i64)
// CHECK: ^bb2(%[[RESULT:.*]]: i64):
// CHECK: builtin.unrealized_conversion_cast %[[RESULT]] : i64 to index
func.func @branches(%test: i1, %key: i32, %i: index) -> index {
  cf.cond_br %test weights([1, 9]), ^wait, ^end(%i : index)
^wait:
  cf.switch %key : i32, [default: ^wait, 7: ^end(%i : index)]
^end(%result: index):
  return %result : index
}

// CHECK-LABEL: @within_one_block
// CHECK: cf.assert
func.func @within_one_block(%a: i1, %b: i1) {
  scf.if %a {
    cf.assert %b, "c"
  }
  return
}
