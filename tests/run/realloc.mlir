// RUN: cairn-run %s | FileCheck %s
// RUN: cairn-run --interpret %s | FileCheck %s
// RUN: cairn-opt %s --expand-realloc | FileCheck %s --check-prefix=FREES
// RUN: cairn-opt %s --expand-realloc=emit-deallocs=false | grep memref.dealloc | count 1

// FREES: memref.alloc(%{{.*}}) {alignment = 64 : i64}
// FREES: memref.copy %[[OLD:.*]],
// FREES-NEXT: memref.dealloc %[[OLD]]
func.func @main() -> (index, index, vector<2xi32>) {
  %first = arith.constant 0 : index
  %many = arith.constant 100000 : index
  %pair = arith.constant dense<[7, 8]> : vector<2xi32>
  %small = memref.alloc() : memref<2xi32>
  vector.store %pair, %small[%first] : memref<2xi32>, vector<2xi32>
  %large = memref.realloc %small(%many) {alignment = 64} : memref<2xi32> to memref<?xi32>
  // CHECK: 100000
  %large_size = memref.dim %large, %first : memref<?xi32>
  %three = memref.realloc %large : memref<?xi32> to memref<3xi32>
  // CHECK-NEXT: 3
  %size = memref.dim %three, %first : memref<3xi32>
  // CHECK-NEXT: ( 7, 8 )
  %kept = vector.load %three[%first] : memref<3xi32>, vector<2xi32>
  memref.dealloc %three : memref<3xi32>
  return %large_size, %size, %kept : index, index, vector<2xi32>
}
