// RUN: cairn-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

func.func private @use(index)

// CHECK-LABEL: @compose
// CHECK-NOT: affine.apply
// CHECK: affine.store %arg2, %arg0[%arg3 * 2 + symbol(%arg1) * 2 + 3] : memref<64xf32>
func.func @compose(%m: memref<64xf32>, %n: index, %x: f32) {
  %three = arith.constant 3 : index
  %loose = memref.cast %m : memref<64xf32> to memref<?xf32>
  affine.for %i = 0 to 8 {
    %0 = affine.apply affine_map<(a, b) -> (a + b)>(%i, %n)
    affine.store %x, %loose[%0 * 2 + %three] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: @loop_ranges
// CHECK: affine.for %[[TILE:.*]] = 0 to 64 step 8
// CHECK: affine.for %[[POINT:.*]] = 0 to 8 {
// CHECK: affine.store %arg1, %arg0[%[[TILE]] floordiv 8, %[[POINT]]]
// CHECK-NEXT: affine.store %arg1, %arg0[0, %[[POINT]]]
func.func @loop_ranges(%m: memref<8x8xf32>, %x: f32) {
  affine.for %i = 0 to 64 step 8 {
    affine.for %j = 0 to min affine_map<(i) -> (8, 64 - i)>(%i) {
      affine.store %x, %m[(%i + %j) floordiv 8, (%i + %j) mod 8] : memref<8x8xf32>
      affine.store %x, %m[%j floordiv 8, %j mod 8] : memref<8x8xf32>
    }
  }
  return
}

// CHECK-LABEL: @within_a_loop_that_never_runs
// CHECK: = 0 to affine_map<(d0) -> (d0)>
func.func @within_a_loop_that_never_runs() {
  affine.for %i = 4 to 0 {
    affine.for %j = 0 to min affine_map<(i) -> (i, i + 1)>(%i) {
      func.call @use(%j) : (index) -> ()
    }
  }
  return
}

// CHECK-LABEL: @nested_min
// CHECK-NEXT: affine.min affine_map<()[s0, s1] -> (4, s1, s0)>()[%arg1, %arg0]
// CHECK-NEXT: return
func.func @nested_min(%a: index, %b: index) -> index {
  %0 = affine.min affine_map<()[s] -> (s, 4)>()[%a]
  %1 = affine.min affine_map<()[s, t] -> (s, t, 4)>()[%0, %b]
  return %1 : index
}

// CHECK-LABEL: @empty_loops
// CHECK: %[[SWAPPED:.*]]:2 = affine.for %{{.*}} = 0 to 2
// CHECK: return %arg0, %arg1, %[[SWAPPED]]#0
func.func @empty_loops(%a: i32, %b: i32) -> (i32, i32, i32) {
  %0 = affine.for %i = 4 to 4 iter_args(%x = %a) -> i32 { affine.yield %b : i32 }
  %1 = affine.for %i = 0 to 4 iter_args(%x = %a) -> i32 { affine.yield %b : i32 }
  %2:2 = affine.for %i = 0 to 2 iter_args(%x = %a, %y = %b) -> (i32, i32) {
    affine.yield %y, %x : i32, i32
  }
  return %0, %1, %2#0 : i32, i32, i32
}

// CHECK-LABEL: @known_condition
// CHECK-NEXT: call @use(%arg1)
// CHECK-NEXT: return
func.func @known_condition(%a: index, %b: index) {
  %one = arith.constant 1 : index
  affine.if affine_set<(i) : (i == 0)>(%one) {
    func.call @use(%a) : (index) -> ()
  } else {
    func.call @use(%b) : (index) -> ()
  }
  return
}

// CHECK-LABEL: @parallel_bounds
// CHECK: = (4) to (symbol(%arg0) + 4)
func.func @parallel_bounds(%n: index) {
  %four = arith.constant 4 : index
  affine.parallel (%i) = (%four) to (%n + %four) {
    func.call @use(%i) : (index) -> ()
  }
  return
}

memref.global constant @table : memref<2xi32> = dense<[5, 7]>
memref.global constant @nothing : memref<0xi32> = dense<>

// CHECK-LABEL: @constant_globals
// CHECK: %[[PAST:.*]] = affine.load %{{.*}}[2]
// CHECK: %[[NONE:.*]] = affine.load %{{.*}}[0]
// CHECK: return %c7_i32, %[[PAST]], %[[NONE]]
func.func @constant_globals() -> (i32, i32, i32) {
  %table = memref.get_global @table : memref<2xi32>
  %nothing = memref.get_global @nothing : memref<0xi32>
  %0 = affine.load %table[1] : memref<2xi32>
  %1 = affine.load %table[2] : memref<2xi32>
  %2 = affine.load %nothing[0] : memref<0xi32>
  return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: @digits
// CHECK-NOT: linearize
// CHECK: return %arg0, %arg0, %arg1, %c-1, %c5
func.func @digits(%x: index, %y: index) -> (index, index, index, index, index) {
  %0:2 = affine.delinearize_index %x into (4, 8) : index, index
  %1 = affine.linearize_index [%0#0, %0#1] by (4, 8) : index
  %2 = affine.apply affine_map<(a, b) -> (a * 8 + b)>(%0#0, %0#1)
  %3 = affine.linearize_index disjoint [%x, %y] by (4, 8) : index
  %4:2 = affine.delinearize_index %3 into (4, 8) : index, index
  %negative = arith.constant -3 : index
  %5:2 = affine.delinearize_index %negative into (8) : index, index
  return %1, %2, %4#1, %5#0, %5#1 : index, index, index, index, index
}

// CHECK-LABEL: @zero_size
// CHECK: affine.delinearize_index %arg0 into (%c0)
func.func @zero_size(%x: index) -> index {
  %zero = arith.constant 0 : index
  %0:2 = affine.delinearize_index %x into (%zero) : index, index
  return %0#0 : index
}

// CHECK-LABEL: @stays_affine
// CHECK: %[[NEXT:.*]] = affine.apply affine_map<(d0) -> (d0 + 1)>
// CHECK: affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%arg1)[%[[NEXT]]]
func.func @stays_affine(%m: memref<index>) {
  affine.for %i = 0 to 4 {
    %loaded = affine.load %m[] : memref<index>
    %next = affine.apply affine_map<(a) -> (a + 1)>(%loaded)
    %product = affine.apply affine_map<(i)[s] -> (i * s)>(%i)[%next]
    func.call @use(%product) : (index) -> ()
  }
  return
}

// CHECK-LABEL: module @cycles
// CHECK: %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%0]
// CHECK: %1 = affine.min affine_map<()[s0] -> (1, s0)>()[%2]
module @cycles {
  func.func private @use(index)
  %0 = affine.apply affine_map<()[s] -> (s + 1)>()[%0]
  %1 = affine.min affine_map<()[s] -> (1, s)>()[%2]
  %2 = affine.min affine_map<()[s] -> (2, s)>()[%1]
  func.call @use(%0) : (index) -> ()
  func.call @use(%1) : (index) -> ()
}

// The remainder wraps round to 0 in the last iteration, so the bound is not always 1.
// CHECK-LABEL: @wrapping_bound
// CHECK: affine.for %{{.*}} = 0 to affine_map
func.func @wrapping_bound() {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to affine_map<(d) -> (((d + 1) mod 4) ceildiv 4)>(%i) {
      func.call @use(%j) : (index) -> ()
    }
  }
  return
}
