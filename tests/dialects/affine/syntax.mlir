// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @arithmetic
func.func @arithmetic(%a: index, %b: index) {
  // CHECK: affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%arg0)[%arg1] {tag}
  %0 = affine.apply affine_map<(i)[n] -> (2 * i + n)>(%a)[%b] {tag}
  // CHECK: affine.min affine_map<(d0) -> (d0, 4)>(%arg0)
  %1 = affine.min affine_map<(i) -> (i, 4)>(%a)
  // CHECK: affine.max affine_map<()[s0] -> (s0, 0)>()[%arg1]
  %2 = affine.max affine_map<()[n] -> (n, 0)>()[%b]
  // CHECK: affine.delinearize_index %arg0 into (%arg1, 8) : index, index, index
  %3:3 = affine.delinearize_index %a into (%b, 8) : index, index, index
  // CHECK: affine.linearize_index disjoint [%3#0, %3#1] by (4, %arg1) : index
  %4 = affine.linearize_index disjoint [%3#0, %3#1] by (4, %b) : index
  return
}

// CHECK-LABEL: @control
func.func @control(%n: index, %x: f32) {
  // CHECK: affine.for %arg2 = -2 to %arg0 step 3 {
  affine.for %i = -2 to %n step 3 {
    // CHECK: = max affine_map<(d0) -> (d0, 0)>(%arg2) to affine_map<()[s0] -> (s0 + 1)>()[%arg0] iter_args(%arg4 = %arg1) -> (f32) {
    %0 = affine.for %j = max affine_map<(i) -> (i, 0)>(%i) to min affine_map<()[n] -> (n + 1)>()[%n]
        iter_args(%sum = %x) -> f32 {
      // CHECK: affine.if affine_set<(d0) : (d0 - 1 >= 0)>(%arg3) -> f32 {
      %1 = affine.if affine_set<(j) : (j >= 1)>(%j) -> f32 {
        affine.yield %sum : f32
      // CHECK: } else {
      } else {
        affine.yield %x : f32
      }
      affine.yield %1 : f32
    }
    // CHECK: affine.parallel (%arg3, %arg4) = (max(%arg2, 0), %arg2 + 1) to (min(symbol(%arg0), 8), 9) step (2, 1) reduce ("addf") -> (f32) {
    %2 = affine.parallel (%p, %q) = (max(%i, 0), %i + 1) to (min(symbol(%n), 8), 9) step (2, 1)
        reduce ("addf") -> f32 {
      affine.yield %x : f32
    }
  // CHECK: } {tag}
  } {tag}
  return
}

// CHECK-LABEL: @memory
func.func @memory(%m: memref<8x8xf32>, %tag: memref<1xi32>, %n: index) {
  affine.for %i = 0 to 8 {
    // CHECK: affine.load %arg0[%arg3 + symbol(%arg2), 0] : memref<8x8xf32>
    %0 = affine.load %m[%i + symbol(%n), 0] : memref<8x8xf32>
    // CHECK: affine.store %0, %arg0[%arg3, %arg3 mod 2] {tag} : memref<8x8xf32>
    affine.store %0, %m[%i, %i mod 2] {tag} : memref<8x8xf32>
    // CHECK: affine.vector_load %arg0[%arg3, 0] : memref<8x8xf32>, vector<4xf32>
    %1 = affine.vector_load %m[%i, 0] : memref<8x8xf32>, vector<4xf32>
    // CHECK: affine.vector_store %1, %arg0[%arg3, 4] : memref<8x8xf32>, vector<4xf32>
    affine.vector_store %1, %m[%i, 4] : memref<8x8xf32>, vector<4xf32>
    // CHECK: affine.prefetch %arg0[%arg3 + 1, 0], write, locality<2>, instr : memref<8x8xf32>
    affine.prefetch %m[%i + 1, 0], write, locality<2>, instr : memref<8x8xf32>
    // CHECK: affine.dma_start %arg0[%arg3, 0], %arg0[0, %arg3], %arg1[0], %arg2, %arg2, %arg3 {tag} : memref<8x8xf32>, memref<8x8xf32>, memref<1xi32>
    affine.dma_start %m[%i, 0], %m[0, %i], %tag[0], %n, %n, %i {tag}
        : memref<8x8xf32>, memref<8x8xf32>, memref<1xi32>
    // CHECK: affine.dma_wait %arg1[0], %arg2 : memref<1xi32>
    affine.dma_wait %tag[0], %n : memref<1xi32>
  }
  return
}

// CHECK-LABEL: @symbols_within_a_loop
func.func @symbols_within_a_loop(%n: index) {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %twice = arith.addi %n, %n : index
    %m = memref.alloc(%twice) : memref<?xf32>
    // CHECK: %[[SIZE:.*]] = memref.dim
    %size = memref.dim %m, %c0 : memref<?xf32>
    // CHECK: = 0 to %[[SIZE]] {
    affine.for %j = 0 to %size {}
  }
  return
}
