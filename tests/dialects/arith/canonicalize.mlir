// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @offsets
// CHECK-NEXT: %[[C:.*]] = arith.constant 13
// CHECK-NEXT: arith.subi %[[C]], %arg0 overflow<nsw>
func.func @offsets(%x: i8) -> i8 {
  %c3 = arith.constant 3 : i8
  %c10 = arith.constant 10 : i8
  %0 = arith.subi %x, %c3 overflow<nsw, nuw> : i8
  %1 = arith.subi %c10, %0 overflow<nsw> : i8
  return %1 : i8
}

// For x = -100 neither sum wraps, but x + -56 does.
// CHECK-LABEL: @wrapping_offsets_lose_their_flag
// CHECK: arith.addi %arg0, %c-56_i8 : i8
func.func @wrapping_offsets_lose_their_flag(%x: i8) -> i8 {
  %c = arith.constant 100 : i8
  %0 = arith.addi %x, %c overflow<nsw> : i8
  %1 = arith.addi %0, %c overflow<nsw> : i8
  return %1 : i8
}

// CHECK-LABEL: @index_round_trips
// CHECK-NEXT: %[[NARROW:.*]] = arith.index_cast %arg0 : index to i8
// CHECK-NEXT: %[[BACK:.*]] = arith.index_cast %[[NARROW]] : i8 to index
// CHECK-NEXT: return %[[BACK]], %arg1
func.func @index_round_trips(%i: index, %b: i8) -> (index, i8) {
  %0 = arith.index_cast %i : index to i8
  %1 = arith.index_cast %0 : i8 to index
  %2 = arith.index_cast %b : i8 to index
  %3 = arith.index_cast %2 : index to i8
  return %1, %3 : index, i8
}

// CHECK-LABEL: @double_rounding
// CHECK-NEXT: arith.sitofp %arg0 : i64 to f64
// CHECK-NEXT: arith.truncf
// CHECK-NEXT: arith.sitofp %arg1 : i32 to f32
// CHECK-NEXT: return
func.func @double_rounding(%wide: i64, %narrow: i32) -> (f32, f32) {
  %0 = arith.sitofp %wide : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.sitofp %narrow : i32 to f64
  %3 = arith.truncf %2 : f64 to f32
  return %1, %3 : f32, f32
}

// CHECK-LABEL: @signed_zeros
// CHECK: %[[SUM:.*]] = arith.addf %arg0
// CHECK: %[[PRODUCT:.*]] = arith.mulf %arg0
// CHECK: return %[[SUM]], %arg0, %[[PRODUCT]], %cst
func.func @signed_zeros(%x: f32) -> (f32, f32, f32, f32) {
  %plus = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  %0 = arith.addf %x, %plus : f32
  %1 = arith.addf %x, %minus : f32
  %2 = arith.mulf %x, %plus : f32
  %3 = arith.mulf %x, %plus fastmath<nnan, nsz> : f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// CHECK-LABEL: @converted_comparisons
// CHECK: %[[LESS:.*]] = arith.cmpi slt, %arg0, %c-4_i8
// CHECK: return %[[LESS]], %false, %true
func.func @converted_comparisons(%x: i8) -> (i1, i1, i1) {
  %f = arith.sitofp %x : i8 to f32
  %fraction = arith.constant -4.5 : f32
  %large = arith.constant 300.0 : f32
  %0 = arith.cmpf ole, %f, %fraction : f32
  %1 = arith.cmpf oeq, %f, %fraction : f32
  %2 = arith.cmpf olt, %f, %large : f32
  return %0, %1, %2 : i1, i1, i1
}

// CHECK-LABEL: @elements
// CHECK-DAG: arith.constant dense<[4, 7]>
// CHECK-DAG: ub.poison
func.func @elements(%x: tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi8>) {
  %a = arith.constant dense<[1, 4]> : tensor<2xi8>
  %b = arith.constant dense<3> : tensor<2xi8>
  %p = ub.poison : tensor<2xi8>
  %0 = arith.addi %a, %b : tensor<2xi8>
  %1 = arith.xori %x, %p : tensor<2xi8>
  return %0, %1 : tensor<2xi8>, tensor<2xi8>
}

// CHECK-LABEL: @negated_comparison
// CHECK-NEXT: %[[NOT:.*]] = arith.cmpi uge, %arg0, %arg1 : i8
// CHECK-NEXT: return %[[NOT]]
func.func @negated_comparison(%a: i8, %b: i8) -> i1 {
  %true = arith.constant true
  %0 = arith.cmpi ult, %a, %b : i8
  %1 = arith.xori %0, %true : i1
  return %1 : i1
}
