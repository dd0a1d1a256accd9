// Transfers: out of bounds, masked, permuted, broadcast and strided.
// RUN: cairn-run %s | FileCheck %s --match-full-lines
// RUN: cairn-run --interpret %s | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --convert-vector-to-scf --convert-vector-to-llvm | cairn-run -O0 \
// RUN:   | FileCheck %s --match-full-lines

memref.global @grid : memref<3x4xi32> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>
memref.global @flags : memref<3xi1> = dense<[true, false, true]>

func.func @read(%m: memref<?x?xi32>, %i: index, %j: index) {
  %pad = arith.constant -1 : i32
  %0 = vector.transfer_read %m[%i, %j], %pad : memref<?x?xi32>, vector<3x3xi32>
  vector.print %0 : vector<3x3xi32>
  %1 = vector.transfer_read %m[%i, %j], %pad {permutation_map = affine_map<(i, j) -> (i)>}
      : memref<?x?xi32>, vector<3xi32>
  vector.print %1 : vector<3xi32>
  %mask = arith.constant dense<[[true, false], [true, true], [true, true]]> : vector<3x2xi1>
  %2 = vector.transfer_read %m[%i, %j], %pad, %mask {permutation_map = affine_map<(i, j) -> (j, i)>}
      : memref<?x?xi32>, vector<2x3xi32>
  vector.print %2 : vector<2x3xi32>
  %3 = vector.transfer_read %m[%i, %j], %pad
      {in_bounds = [false, true], permutation_map = affine_map<(i, j) -> (j, 0)>}
      : memref<?x?xi32>, vector<3x2xi32>
  vector.print %3 : vector<3x2xi32>
  %4 = vector.mask %mask {
    vector.transfer_read %m[%i, %j], %pad : memref<?x?xi32>, vector<3x2xi32>
  } : vector<3x2xi1> -> vector<3x2xi32>
  vector.print %4 : vector<3x2xi32>
  %5 = vector.transfer_read %m[%i, %j], %pad : memref<?x?xi32>, vector<i32>
  vector.print %5 : vector<i32>
  %6 = vector.transfer_read %m[%i, %j], %pad {in_bounds = [true], permutation_map = affine_map<(i, j) -> (0)>}
      : memref<?x?xi32>, vector<2xi32>
  vector.print %6 : vector<2xi32>
  return
}

func.func @write(%m: memref<?x?xi32>, %i: index, %j: index) {
  %c0 = arith.constant 0 : index
  %v = arith.constant dense<[[-1, -2, -3], [-4, -5, -6]]> : vector<2x3xi32>
  vector.transfer_write %v, %m[%i, %j] {permutation_map = affine_map<(i, j) -> (j, i)>}
      : vector<2x3xi32>, memref<?x?xi32>
  %column = arith.constant dense<[7, 8, 9, 10]> : vector<4xi32>
  %mask = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  vector.transfer_write %column, %m[%c0, %c0], %mask {permutation_map = affine_map<(i, j) -> (i)>}
      : vector<4xi32>, memref<?x?xi32>
  %point = arith.constant dense<99> : vector<i32>
  vector.transfer_write %point, %m[%c0, %j] : vector<i32>, memref<?x?xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = arith.constant -1 : i32
  %grid = memref.get_global @grid : memref<3x4xi32>
  %m = memref.cast %grid : memref<3x4xi32> to memref<?x?xi32>
  call @read(%m, %c1, %c2) : (memref<?x?xi32>, index, index) -> ()
  %odd = memref.subview %grid[1, 1][2, 2][1, 2] : memref<3x4xi32> to memref<2x2xi32, strided<[4, 2], offset: 5>>
  %0 = vector.transfer_read %odd[%c0, %c0], %pad : memref<2x2xi32, strided<[4, 2], offset: 5>>, vector<2x3xi32>
  vector.print %0 : vector<2x3xi32>
  call @write(%m, %c1, %c2) : (memref<?x?xi32>, index, index) -> ()
  %1 = vector.transfer_read %grid[%c0, %c0], %pad {in_bounds = [true, true]} : memref<3x4xi32>, vector<3x4xi32>
  vector.print %1 : vector<3x4xi32>
  %false = arith.constant false
  %flags = memref.get_global @flags : memref<3xi1>
  %2 = vector.transfer_read %flags[%c0], %false : memref<3xi1>, vector<4xi1>
  vector.print %2 : vector<4xi1>
  return
}

// CHECK:      ( ( 12, 13, -1 ), ( 22, 23, -1 ), ( -1, -1, -1 ) )
// CHECK-NEXT: ( 12, 22, -1 )
// CHECK-NEXT: ( ( 12, 22, -1 ), ( -1, 23, -1 ) )
// CHECK-NEXT: ( ( 12, 12 ), ( 13, 13 ), ( -1, -1 ) )
// CHECK-NEXT: ( ( 12, -1 ), ( 22, 23 ), ( -1, -1 ) )
// CHECK-NEXT: ( 12 )
// CHECK-NEXT: ( 12, 12 )
// CHECK-NEXT: ( ( 11, 13, -1 ), ( 21, 23, -1 ) )
// CHECK-NEXT: ( ( 7, 1, 99, 3 ), ( 10, 11, -1, -4 ), ( 9, 21, -2, -5 ) )
// CHECK-NEXT: ( 1, 0, 1, 0 )
