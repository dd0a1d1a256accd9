// RUN: cairn-opt %s --loop-invariant-code-motion | FileCheck %s --check-prefix=HOIST
// RUN: cairn-opt %s --control-flow-sink | FileCheck %s --check-prefix=SINK

// A load may see a store, and a division may trap in a loop that never runs.
// HOIST-LABEL: @nest
// HOIST-NEXT: arith.muli
// HOIST-NEXT: scf.for
// HOIST-NEXT: arith.addi
// HOIST-NEXT: scf.for
// HOIST-NEXT: arith.divui
// HOIST-NEXT: memref.load
// SINK-LABEL: @nest
func.func @nest(%n: index, %m: memref<?xindex>) {
  scf.for %i = %n to %n step %n {
    scf.for %j = %n to %n step %n {
      %square = arith.muli %n, %n : index
      %row = arith.addi %square, %i : index
      %ratio = arith.divui %square, %n : index
      %old = memref.load %m[%n] : memref<?xindex>
      memref.store %old, %m[%row] : memref<?xindex>
    }
  }
  return
}

// HOIST-LABEL: @branches
// SINK-LABEL: @branches
// SINK-NEXT: arith.subi
// SINK-NEXT: memref.load
// SINK-NEXT: scf.if
// SINK-NEXT: arith.muli
// SINK-NEXT: arith.addi
// SINK-NEXT: scf.yield
func.func @branches(%c: i1, %x: i32, %m: memref<i32>) -> i32 {
  %both = arith.subi %x, %x : i32
  %read = memref.load %m[] : memref<i32>
  %first = arith.muli %both, %x : i32
  %second = arith.addi %first, %read : i32
  %r = scf.if %c -> i32 { scf.yield %second : i32 } else { scf.yield %both : i32 }
  return %r : i32
}
