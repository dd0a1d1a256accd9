// A pass-through value under a transposed read, and LLVM's predicated intrinsics.
// RUN: cairn-run %s | FileCheck %s --match-full-lines

memref.global constant @numbers : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>

func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i32
  %m = memref.get_global @numbers : memref<2x3xi32>
  %mask = vector.constant_mask [1, 2] : vector<2x3xi1>
  %other = arith.constant dense<9> : vector<3x2xi32>
  %0 = vector.mask %mask, %other {
    vector.transfer_read %m[%c0, %c0], %zero {permutation_map = affine_map<(i, j) -> (j, i)>}
        : memref<2x3xi32>, vector<3x2xi32>
  } : vector<2x3xi1> -> vector<3x2xi32>
  vector.print %0 : vector<3x2xi32>
  // CHECK: ( ( 1, 9 ), ( 2, 9 ), ( 9, 9 ) )

  %v = arith.constant dense<[1, 2, 3, 4]> : vector<4xi16>
  %on = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %length = arith.constant 3 : i32
  %1 = "llvm.intr.vp.sext"(%v, %on, %length) : (vector<4xi16>, vector<4xi1>, i32) -> vector<4xi32>
  %2 = "llvm.intr.vp.mul"(%1, %1, %on, %length) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  %3 = "llvm.intr.vp.reduce.add"(%zero, %2, %on, %length) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  vector.print %3 : i32
  // CHECK-NEXT: 10
  return
}
