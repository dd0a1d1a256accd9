// DEFINE: %{opt} = cairn-opt %s --allow-unregistered-dialect
// RUN: %{opt} --affine-loop-fusion --affine-scalrep | FileCheck %s
// RUN: %{opt} --affine-loop-fusion=mode=producer | FileCheck %s --check-prefix=PRODUCER
// RUN: %{opt} --affine-loop-fusion=mode=sibling | FileCheck %s --check-prefix=SIBLING

// The consumer reads the transpose, so one nest is turned inside out.
// CHECK-LABEL: @transposed
// CHECK-NEXT: %[[OUT:.*]] = memref.alloc
// CHECK-NEXT: affine.for %[[I:.*]] = 0 to 3 {
// CHECK-NEXT:   affine.for %[[J:.*]] = 0 to 2 {
// CHECK-NEXT:     %[[V:.*]] = affine.load %arg0[%[[J]], %[[I]]]
// CHECK-NEXT:     %[[SQUARE:.*]] = arith.mulf %[[V]], %[[V]]
// CHECK-NEXT:     affine.store %[[SQUARE]], %[[OUT]][%[[I]], %[[J]]]
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: return
// SIBLING-LABEL: @transposed
// SIBLING-COUNT-4: affine.for
func.func @transposed(%in: memref<2x3xf64>) -> memref<3x2xf64> {
  %copy = memref.alloc() : memref<2x3xf64>
  %out = memref.alloc() : memref<3x2xf64>
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %v = affine.load %in[%i, %j] : memref<2x3xf64>
      affine.store %v, %copy[%i, %j] : memref<2x3xf64>
    }
  }
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 2 {
      %v = affine.load %copy[%j, %i] : memref<2x3xf64>
      %square = arith.mulf %v, %v : f64
      affine.store %square, %out[%i, %j] : memref<3x2xf64>
    }
  }
  memref.dealloc %copy : memref<2x3xf64>
  return %out : memref<3x2xf64>
}

// CHECK-LABEL: @siblings
// CHECK:      affine.for
// CHECK-NEXT:   affine.load
// CHECK-NEXT:   affine.store
// CHECK-NEXT:   arith.addf
// SIBLING-LABEL: @siblings
// SIBLING:     affine.for
// SIBLING-NOT: affine.for
// SIBLING:     return
// PRODUCER-LABEL: @siblings
// PRODUCER:      affine.store
// PRODUCER-NEXT: }
func.func @siblings(%in: memref<?xf32>, %n: index, %zero: f32) -> (memref<?xf32>, f32) {
  %copy = memref.alloc(%n) : memref<?xf32>
  affine.for %i = 0 to %n {
    %v = affine.load %in[%i] : memref<?xf32>
    affine.store %v, %copy[%i] : memref<?xf32>
  }
  %sum = affine.for %i = 0 to %n iter_args(%partial = %zero) -> f32 {
    %v = affine.load %in[%i] : memref<?xf32>
    %next = arith.addf %partial, %v : f32
    affine.yield %next : f32
  }
  return %copy, %sum : memref<?xf32>, f32
}

// Reading behind the producer is fine; reading ahead of it is not.
// CHECK-LABEL: @shifted
// CHECK:      affine.for
// CHECK-NEXT:   affine.store
// CHECK-NEXT:   affine.load %{{.*}}[%{{.*}} - 1]
// CHECK-NEXT: }
// CHECK-NEXT: affine.for
// CHECK-NEXT:   affine.load %{{.*}}[%{{.*}} + 1]
func.func @shifted(%m: memref<10xf32>, %x: f32) {
  affine.for %i = 1 to 9 {
    affine.store %x, %m[%i] : memref<10xf32>
  }
  affine.for %i = 1 to 9 {
    %v = affine.load %m[%i - 1] : memref<10xf32>
  }
  affine.for %i = 1 to 9 {
    %v = affine.load %m[%i + 1] : memref<10xf32>
  }
  return
}

// CHECK-LABEL: @arguments_may_alias
// CHECK-COUNT-2: affine.for
func.func @arguments_may_alias(%m: memref<8xf32>, %n: memref<8xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    affine.store %x, %m[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %v = affine.load %m[%i] : memref<8xf32>
    affine.store %v, %n[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: @something_between
// CHECK-COUNT-2: affine.for
func.func @something_between(%m: memref<8xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    affine.store %x, %m[%i] : memref<8xf32>
  }
  "test.anything"() : () -> ()
  affine.for %i = 0 to 8 {
    %v = affine.load %m[%i] : memref<8xf32>
  }
  return
}

// Only the inner loop of the first nest lines up with the second, but it carries a dependence.
// CHECK-LABEL: @cannot_be_reordered
// CHECK-COUNT-4: affine.for
func.func @cannot_be_reordered(%m: memref<9x9xf32>) {
  affine.for %i = 1 to 8 {
    affine.for %j = 1 to 5 {
      %v = affine.load %m[%i - 1, %j + 1] : memref<9x9xf32>
      affine.store %v, %m[%i, %j] : memref<9x9xf32>
    }
  }
  affine.for %j = 1 to 5 {
    affine.for %i = 1 to 8 {
      %v = affine.load %m[%i, %j] : memref<9x9xf32>
      %w = arith.negf %v : f32
      %x = arith.negf %w : f32
    }
  }
  return
}
