// Transfers and gathers on tensors, which keep their values.
// RUN: cairn-run %s | FileCheck %s --match-full-lines
// RUN: cairn-run --interpret %s | FileCheck %s --match-full-lines

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %pad = arith.constant -1 : i32
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %v = arith.constant dense<[7, 8, 9]> : vector<3xi32>
  %u = vector.transfer_write %v, %t[%c1, %c1] : vector<3xi32>, tensor<2x3xi32>
  %0 = vector.transfer_read %u[%c0, %c0], %pad : tensor<2x3xi32>, vector<2x4xi32>
  vector.print %0 : vector<2x4xi32>
  %mask = vector.constant_mask [2] : vector<3xi1>
  %offsets = arith.constant dense<[2, 0, 100]> : vector<3xi32>
  %1 = vector.gather %t[%c1, %c0][%offsets], %mask, %v
      : tensor<2x3xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %1 : vector<3xi32>
  return
}

// CHECK:      ( ( 1, 2, 3, -1 ), ( 4, 7, 8, -1 ) )
// CHECK-NEXT: ( 6, 4, 9 )
