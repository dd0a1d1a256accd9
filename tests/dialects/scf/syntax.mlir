// RUN: cairn-opt %s | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | cairn-opt | FileCheck %s

// CHECK-LABEL: @conditionals
func.func @conditionals(%c: i1, %k: index, %x: f32) {
  // CHECK: scf.if %arg0 {
  // CHECK-NEXT: } {note}
  scf.if %c {} {note}
  // CHECK: scf.if %arg0 -> (f32) {
  // CHECK: } else {
  %0 = scf.if %c -> f32 { scf.yield %x : f32 } else { scf.yield %x : f32 }
  // CHECK: scf.index_switch %arg1 -> f32
  // CHECK-NEXT: case -3 {
  // CHECK: default {
  %1 = scf.index_switch %k -> f32 case -3 { scf.yield %x : f32 } default { scf.yield %0 : f32 }
  // CHECK: scf.execute_region -> f32 no_inline {
  %2 = scf.execute_region -> f32 no_inline { scf.yield %x : f32 }
  return
}

// CHECK-LABEL: @sequential
func.func @sequential(%n: i8, %c: i1) {
  // CHECK: scf.for unsigned %arg2 = %arg0 to %arg0 step %arg0 iter_args(%arg3 = %arg1) -> (i1) : i8 {
  %0 = scf.for unsigned %i = %n to %n step %n iter_args(%a = %c) -> i1 : i8 { scf.yield %a : i1 }
  // CHECK: scf.while (%arg2 = %arg1) : (i1) -> i8 {
  // CHECK-NEXT: scf.condition(%arg2) %arg0 : i8
  // CHECK: } attributes {note}
  %1 = scf.while (%a = %c) : (i1) -> i8 {
    scf.condition(%a) %n : i8
  } do {
  ^body(%b: i8):
    scf.yield %c : i1
  } attributes {note}
  return
}

// CHECK-LABEL: @parallel
func.func @parallel(%n: index, %t: tensor<4xf32>) {
  // CHECK: scf.parallel (%arg2) = (%arg0) to (%arg0) step (%arg0) init (%arg0) -> index {
  // CHECK-NEXT: scf.reduce(%arg2 : index) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index) {
    ^combine(%a: index, %b: index):
      scf.reduce.return %a : index
    }
  }
  // CHECK: scf.forall (%arg2, %arg3) in (4, %arg0) {
  // CHECK-NEXT: }
  scf.forall (%i, %j) = (0, 0) to (4, %n) step (1, 1) {}
  // CHECK: scf.forall (%arg2) = (1) to (%arg0) step (2) shared_outs(%arg3 = %arg1) -> (tensor<4xf32>) {
  // CHECK-NEXT: scf.forall.in_parallel {
  %1 = scf.forall (%i) = (1) to (%n) step (2) shared_outs(%o = %t) -> tensor<4xf32> {}
  return
}
