// RUN: cairn-opt %s --allow-unregistered-dialect --cse | FileCheck %s

// CHECK-LABEL: @commutes
// CHECK-NEXT: %[[SUM:.*]] = arith.addi
// CHECK-NEXT: %[[AB:.*]] = arith.subi
// CHECK-NEXT: %[[BA:.*]] = arith.subi
// CHECK-NEXT: return %[[SUM]], %[[SUM]], %[[AB]], %[[BA]]
func.func @commutes(%a: i32, %b: i32) -> (i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.subi %a, %b : i32
  %3 = arith.subi %b, %a : i32
  %dead = arith.muli %a, %b : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// CHECK-LABEL: @loads
// CHECK-NEXT: %[[BEFORE:.*]] = memref.load
// CHECK-NEXT: memref.store
// CHECK-NEXT: %[[AFTER:.*]] = memref.load
// CHECK-NEXT: return %[[BEFORE]], %[[BEFORE]], %[[AFTER]]
func.func @loads(%m: memref<i32>, %other: memref<i32>, %v: i32) -> (i32, i32, i32) {
  %0 = memref.load %m[] : memref<i32>
  %1 = memref.load %m[] : memref<i32>
  memref.store %v, %other[] : memref<i32>
  %2 = memref.load %m[] : memref<i32>
  return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: @siblings
// CHECK-COUNT-2: arith.muli
func.func @siblings(%c: i1, %a: i32) -> i32 {
  cf.cond_br %c, ^yes, ^no
^yes:
  %0 = arith.muli %a, %a : i32
  return %0 : i32
^no:
  %1 = arith.muli %a, %a : i32
  return %1 : i32
}

// An unknown op might be isolated.
// CHECK-LABEL: @unknown_region
// CHECK-COUNT-2: arith.constant
func.func @unknown_region() -> i32 {
  %0 = arith.constant 1 : i32
  "x.region"() ({
    %1 = arith.constant 1 : i32
    "x.use"(%1) : (i32) -> ()
  }) : () -> ()
  return %0 : i32
}
