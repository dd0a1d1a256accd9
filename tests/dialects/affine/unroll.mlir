// DEFINE: %{opt} = cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope
// RUN: %{opt} --affine-loop-unroll=unroll-factor=2 | FileCheck %s --check-prefixes=CHECK,TWO
// RUN: %{opt} --affine-loop-unroll=unroll-factor=-1 | FileCheck %s --check-prefixes=CHECK,FULL
// RUN: %{opt} --affine-loop-unroll='unroll-factor=8 unroll-up-to-factor' | FileCheck %s --check-prefix=UP-TO
// RUN: %{opt} --affine-loop-unroll='unroll-factor=3 cleanup-unroll' | FileCheck %s --check-prefix=CLEANUP
// RUN: %{opt} --affine-loop-unroll='unroll-factor=-1 unroll-num-reps=2' | FileCheck %s --check-prefix=TWICE
// RUN: %{opt} --affine-loop-unroll='unroll-factor=-1 unroll-full-threshold=2' | FileCheck %s --check-prefix=SHORT
// RUN: not %{opt} --affine-loop-unroll=unroll-factor=0 2>&1 | FileCheck %s --check-prefix=ZERO
// ZERO: expected a positive factor or -1

// CHECK-LABEL: @five
// TWO:       %[[FOUR:.*]] = arith.constant 4
// TWO-NEXT:  affine.for %[[I:.*]] = 0 to 4 step 2 {
// TWO-NEXT:    "test.use"(%[[I]])
// TWO-NEXT:    %[[NEXT:.*]] = affine.apply affine_map<(d0) -> (d0 + 1)>(%[[I]])
// TWO-NEXT:    "test.use"(%[[NEXT]])
// TWO-NEXT:  }
// TWO-NEXT:  "test.use"(%[[FOUR]])
// FULL-NOT:  affine.for
// FULL-COUNT-5: "test.use"
// FULL-NEXT: return
// UP-TO-LABEL: @five
// UP-TO-NOT:   affine.for
// UP-TO:       return
// CLEANUP-LABEL: @five
// CLEANUP-NOT:   affine.for
// CLEANUP-COUNT-5: "test.use"
// CLEANUP-NEXT:  return
func.func @five() {
  affine.for %i = 0 to 5 {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// With a negative %n, the loop over the rest must not start below 0.
// CHECK-LABEL: @unknown_bound
// TWO:  affine.for %{{.*}} = 0 to affine_map<()[s0] -> ((s0 floordiv 2) * 2)>()[%arg0] step 2
// TWO:  affine.for %{{.*}} = max affine_map<()[s0] -> (0, (s0 floordiv 2) * 2)>()[%arg0] to %arg0 {
// FULL: affine.for %{{.*}} = 0 to %arg0 {
func.func @unknown_bound(%n: index) {
  affine.for %i = 0 to %n {
    "test.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: @swaps
// FULL-NEXT: "test.use"(%arg0)
// FULL-NEXT: "test.use"(%arg1)
// FULL-NEXT: "test.use"(%arg0)
// FULL-NEXT: return %arg1, %arg0
func.func @swaps(%a: f32, %b: f32) -> (f32, f32) {
  %r:2 = affine.for %i = 0 to 3 iter_args(%x = %a, %y = %b) -> (f32, f32) {
    "test.use"(%x) : (f32) -> ()
    affine.yield %y, %x : f32, f32
  }
  return %r#0, %r#1 : f32, f32
}

// CHECK-LABEL: @nest
// FULL:        affine.for %{{.*}} = 0 to 2 {
// FULL-NOT:    affine.for
// TWICE-LABEL: @nest
// TWICE-NOT:   affine.for
// TWICE-COUNT-6: "test.use"
// SHORT-LABEL: @nest
// SHORT-COUNT-2: affine.for %{{.*}} = 0 to 3 {
func.func @nest() {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      "test.use"(%i, %j) : (index, index) -> ()
    }
  }
  return
}

// CHECK-LABEL: @too_much
// FULL:  affine.for %{{.*}} = 0 to 1000000000000 {
// CHECK: step 4611686018427387904 {
func.func @too_much() {
  affine.for %i = 0 to 1000000000000 {
    "test.use"(%i) : (index) -> ()
  }
  affine.for %i = 0 to 9223372036854775807 step 4611686018427387904 {
    "test.use"(%i) : (index) -> ()
  }
  return
}
