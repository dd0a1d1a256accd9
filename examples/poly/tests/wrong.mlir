// --check-passes catches and names each of twenty wrong rules, and passes these functions without them.
// DEFINE: %{check} = poly-opt %s --split-input-file --canonicalize --check-passes --check-reproducer=%t
// RUN: not %{check} --load-dialect=%S/Inputs/Wrong.td -I %S/.. 2>&1 | FileCheck %s
// RUN: %{check} --poly-to-standard 2>&1 | grep ', 0 not checked' | count 40

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'SquaresOfDifferences'
func.func @f(%x: !poly.poly<4>, %y: !poly.poly<4>) -> !poly.poly<4> {
  %0 = poly.sub %x, %x : !poly.poly<4>
  %1 = poly.sub %0, %y : !poly.poly<4>
  return %1 : !poly.poly<4>
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'SquaresTurned'
func.func @f(%x: !poly.poly<4>, %y: !poly.poly<4>) -> !poly.poly<4> {
  %0 = poly.mul %x, %x : !poly.poly<4>
  %1 = poly.mul %y, %y : !poly.poly<4>
  %2 = poly.sub %0, %1 : !poly.poly<4>
  return %2 : !poly.poly<4>
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'SquareOfSum'
func.func @f(%x: !poly.poly<4>, %y: !poly.poly<4>) -> !poly.poly<4> {
  %0 = poly.add %x, %y : !poly.poly<4>
  %1 = poly.mul %0, %0 : !poly.poly<4>
  return %1 : !poly.poly<4>
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'AssociateDifference'
func.func @f(%x: !poly.poly<4>, %y: !poly.poly<4>, %z: !poly.poly<4>) -> !poly.poly<4> {
  %0 = poly.sub %y, %z : !poly.poly<4>
  %1 = poly.sub %x, %0 : !poly.poly<4>
  return %1 : !poly.poly<4>
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'CancelWrongTerm'
func.func @f(%x: !poly.poly<4>, %y: !poly.poly<4>) -> !poly.poly<4> {
  %0 = poly.add %x, %y : !poly.poly<4>
  %1 = poly.sub %0, %y : !poly.poly<4>
  return %1 : !poly.poly<4>
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'HalfDistribute'
func.func @f(%x: !poly.poly<4>, %y: !poly.poly<4>) -> !poly.poly<4> {
  %0 = poly.constant dense<[1, 1]> : tensor<2xi8> : !poly.poly<4>
  %1 = poly.sub %x, %y : !poly.poly<4>
  %2 = poly.mul %1, %0 : !poly.poly<4>
  return %2 : !poly.poly<4>
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'EvalProduct'
func.func @f(%x: !poly.poly<4>, %y: !poly.poly<4>, %z: i32) -> i32 {
  %0 = poly.mul %x, %y : !poly.poly<4>
  %1 = poly.eval %0, %z : (!poly.poly<4>, i32) -> i32
  return %1 : i32
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'LiftNeg'
func.func @f(%x: !poly.poly<4>, %z: complex<f64>) -> complex<f64> {
  %0 = complex.neg %z : complex<f64>
  %1 = poly.eval %x, %0 : (!poly.poly<4>, complex<f64>) -> complex<f64>
  return %1 : complex<f64>
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'CancelDivision'
func.func @f(%x: i64, %y: i64) -> i64 {
  %0 = arith.muli %x, %y : i64
  %1 = arith.divui %0, %y : i64
  return %1 : i64
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'ShiftBack'
func.func @f(%x: i32, %y: i32) -> i32 {
  %0 = arith.shli %x, %y : i32
  %1 = arith.shrui %0, %y : i32
  return %1 : i32
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'AddAsOr'
func.func @f(%x: i32, %y: i32, %z: i32) -> i32 {
  %0 = arith.andi %x, %y : i32
  %1 = arith.addi %0, %z : i32
  return %1 : i32
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'CompareDifference'
func.func @f(%x: i64, %y: i64, %z: i64) -> i1 {
  %0 = arith.subi %x, %z : i64
  %1 = arith.subi %y, %z : i64
  %2 = arith.cmpi slt, %0, %1 : i64
  return %2 : i1
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'RemainderUnsigned'
func.func @f(%x: i16, %y: i16) -> i16 {
  %0 = arith.remsi %x, %y : i16
  return %0 : i16
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'PromiseNoWrap'
func.func @f(%x: i8, %y: i8) -> i8 {
  %0 = arith.muli %x, %y : i8
  return %0 : i8
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'ThroughFloat'
func.func @f(%x: i32) -> i32 {
  %0 = arith.sitofp %x : i32 to f32
  %1 = arith.fptosi %0 : f32 to i32
  return %1 : i32
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'NegatedExtreme'
func.func @f(%x: i128, %y: i128) -> i128 {
  %0 = arith.constant 0 : i128
  %1 = arith.subi %0, %x : i128
  %2 = arith.subi %0, %y : i128
  %3 = arith.maxsi %1, %2 : i128
  return %3 : i128
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'Reassociate'
func.func @f(%x: f64, %y: f64, %z: f64) -> f64 {
  %0 = arith.addf %x, %y : f64
  %1 = arith.addf %0, %z : f64
  return %1 : f64
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'AddZero'
func.func @f(%x: f32) -> f32 {
  %0 = arith.constant 0.0 : f32
  %1 = arith.addf %x, %0 : f32
  return %1 : f32
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'IgnoreNaN'
func.func @f(%x: vector<4xf16>, %y: vector<4xf16>) -> vector<4xf16> {
  %0 = arith.minimumf %x, %y : vector<4xf16>
  return %0 : vector<4xf16>
}

// -----

// CHECK: error: the pass 'canonicalize' changed the behaviour of @f by applying 'NegateDifference'
func.func @f(%x: f32, %y: f32) -> f32 {
  %0 = arith.subf %x, %y : f32
  %1 = arith.negf %0 : f32
  return %1 : f32
}
