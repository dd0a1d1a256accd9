// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --sccp | FileCheck %s

// The edge that would spoil %x is taken only if %x is spoiled.
// CHECK-LABEL: @optimistic
// CHECK: return %c1_i32
func.func @optimistic(%other: i32) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^head(%one : i32)
^head(%x: i32):
  %same = arith.cmpi eq, %x, %one : i32
  cf.cond_br %same, ^exit, ^head(%other : i32)
^exit:
  return %x : i32
}

// At first the sum folds in place and the difference to 1; neither may last.
// CHECK-LABEL: @second_thoughts
// CHECK: ^bb1(%[[X:.*]]: i32):
// CHECK: %[[SUM:.*]] = arith.addi %[[X]], %arg0
// CHECK: %[[BACK:.*]] = arith.subi %[[SUM]], %arg0
// CHECK: return %[[BACK]]
func.func @second_thoughts(%y: i32, %again: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^head(%one : i32)
^head(%x: i32):
  %sum = arith.addi %x, %y : i32
  %back = arith.subi %sum, %y : i32
  cf.cond_br %again, ^head(%y : i32), ^exit
^exit:
  return %back : i32
}

// CHECK-LABEL: @regions
// CHECK: %[[LOOP:.*]]:2 = scf.for
// CHECK: return %c1, %[[LOOP]]#1
func.func @regions(%n: index) -> (index, index) {
  %one = arith.constant 1 : index
  %0:2 = scf.for %i = %one to %n step %one iter_args(%a = %one, %b = %one) -> (index, index) {
    %same = arith.cmpi eq, %a, %one : index
    %next = scf.if %same -> index {
      scf.yield %a : index
    } else {
      scf.yield %n : index
    }
    scf.yield %next, %i : index, index
  }
  return %0#0, %0#1 : index, index
}

// CHECK-LABEL: @some_results
// CHECK: return %c4, %sizes#1
func.func @some_results(%m: memref<4x?xf32>) -> (index, index) {
  %0:6 = memref.extract_strided_metadata %m
      : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
  return %0#2, %0#3 : index, index
}

// -----

// CHECK-LABEL: @square
// CHECK: return %c9_i32
func.func private @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}

// CHECK-LABEL: @exported
// CHECK-NEXT: return %arg0
func.func @exported(%x: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL: @address_taken
// CHECK-NEXT: return %arg0
func.func private @address_taken(%x: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL: @caller
// CHECK: call @square(%c3_i32)
// CHECK: call @exported(%c9_i32)
func.func @caller() -> ((i32) -> i32) {
  %three = arith.constant 3 : i32
  %0 = call @square(%three) : (i32) -> i32
  %1 = call @exported(%0) : (i32) -> i32
  %2 = call @address_taken(%0) : (i32) -> i32
  %f = constant @address_taken : (i32) -> i32
  return %f : (i32) -> i32
}

// -----

// Ops that wait for each other in a graph region still give a value.
// CHECK-LABEL: @fed_by_a_cycle
// CHECK-NEXT: return %arg0
func.func private @fed_by_a_cycle(%x: i32) -> i32 {
  return %x : i32
}
%state = "test.register"(%state) : (i32) -> i32
%five = arith.constant 5 : i32
%0 = func.call @fed_by_a_cycle(%five) : (i32) -> i32
%1 = func.call @fed_by_a_cycle(%state) : (i32) -> i32
