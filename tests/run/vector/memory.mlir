// Loads and stores of vectors.
// RUN: cairn-run %s | FileCheck %s --match-full-lines
// RUN: cairn-run --interpret %s | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --convert-vector-to-llvm | cairn-run -O0 | FileCheck %s --match-full-lines

memref.global @grid : memref<3x4xi32> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]> {alignment = 64}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %grid = memref.get_global @grid : memref<3x4xi32>
  %mask = arith.constant dense<[true, false, true]> : vector<3xi1>
  %other = arith.constant dense<[-1, -2, -3]> : vector<3xi32>
  %offsets = arith.constant dense<[2, 100, 0]> : vector<3xi32>
  %0 = vector.load %grid[%c1, %c1] : memref<3x4xi32>, vector<2x3xi32>
  vector.print %0 : vector<2x3xi32>
  %1 = vector.maskedload %grid[%c1, %c1], %mask, %other : memref<3x4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %1 : vector<3xi32>
  %2 = vector.expandload %grid[%c1, %c1], %mask, %other : memref<3x4xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %2 : vector<3xi32>
  %3 = vector.gather %grid[%c2, %c1][%offsets], %mask, %other
      : memref<3x4xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %3 : vector<3xi32>

  vector.store %0, %grid[%c0, %c0] : memref<3x4xi32>, vector<2x3xi32>
  vector.maskedstore %grid[%c0, %c1], %mask, %other : memref<3x4xi32>, vector<3xi1>, vector<3xi32>
  vector.compressstore %grid[%c1, %c2], %mask, %other : memref<3x4xi32>, vector<3xi1>, vector<3xi32>
  vector.scatter %grid[%c2, %c0][%offsets], %mask, %other : memref<3x4xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32>
  %whole = vector.type_cast %grid : memref<3x4xi32> to memref<vector<3x4xi32>>
  %4 = memref.load %whole[] : memref<vector<3x4xi32>>
  vector.print %4 : vector<3x4xi32>
  return
}

// CHECK:      ( ( 11, 12, 13 ), ( 21, 22, 23 ) )
// CHECK-NEXT: ( 11, -2, 13 )
// CHECK-NEXT: ( 11, -2, 12 )
// CHECK-NEXT: ( 23, -2, 21 )
// CHECK-NEXT: ( ( 11, -1, 13, -3 ), ( 21, 22, -1, -3 ), ( -3, 21, -1, 23 ) )
