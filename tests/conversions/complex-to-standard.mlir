// Each operand is opaque until it is inlined, which then folds the formula.
// RUN: cairn-opt %s --convert-complex-to-standard | FileCheck %s --check-prefix=GONE
// RUN: cairn-opt %s --convert-complex-to-standard --inline | FileCheck %s

// GONE: func private @number
// GONE-NOT: complex.{{sqrt|div|exp|log|tanh|cos|pow}}
!c = complex<f32>
func.func private @number(%z: !c) -> !c {
  return %z : !c
}

// CHECK-LABEL: func @root_on_the_cut(
//   CHECK-DAG:   %[[RE:.*]] = arith.constant 0.000000e+00 :
//   CHECK-DAG:   %[[IM:.*]] = arith.constant -2.000000e+00 :
//       CHECK:   complex.create %[[RE]], %[[IM]] :
func.func @root_on_the_cut() -> !c {
  %z0 = complex.constant [-4.0 : f32, -0.0 : f32] : !c
  %z = call @number(%z0) : (!c) -> !c
  %r = complex.sqrt %z : !c
  return %r : !c
}

// CHECK-LABEL: func @huge_quotient(
//   CHECK-DAG:   %[[RE:.*]] = arith.constant 0.000000e+00 :
//   CHECK-DAG:   %[[IM:.*]] = arith.constant 1.000000e+00 :
//       CHECK:   complex.create %[[RE]], %[[IM]] :
func.func @huge_quotient() -> !c {
  %z0 = complex.constant [3.0e38 : f32, 3.0e38 : f32] : !c
  %z = call @number(%z0) : (!c) -> !c
  %w0 = complex.constant [3.0e38 : f32, -3.0e38 : f32] : !c
  %w = call @number(%w0) : (!c) -> !c
  %r = complex.div %z, %w : !c
  return %r : !c
}

// CHECK-LABEL: func @pole(
//   CHECK-DAG:   %[[RE:.*]] = arith.constant 0x7F800000 :
//   CHECK-DAG:   %[[IM:.*]] = arith.constant 0xFF800000 :
//       CHECK:   complex.create %[[RE]], %[[IM]] :
func.func @pole() -> !c {
  %z0 = complex.constant [1.0 : f32, -1.0 : f32] : !c
  %z = call @number(%z0) : (!c) -> !c
  %w0 = complex.constant [0.0 : f32, 0.0 : f32] : !c
  %w = call @number(%w0) : (!c) -> !c
  %r = complex.div %z, %w : !c
  return %r : !c
}

// CHECK-LABEL: func @large_power(
//   CHECK-DAG:   %[[RE:.*]] = arith.constant 2.7907{{.*}}+38 :
//   CHECK-DAG:   %[[IM:.*]] = arith.constant 0x7F800000 :
//       CHECK:   complex.create %[[RE]], %[[IM]] :
func.func @large_power() -> !c {
  %z0 = complex.constant [89.0 : f32, 0.9 : f32] : !c
  %z = call @number(%z0) : (!c) -> !c
  %r = complex.exp %z : !c
  return %r : !c
}

// CHECK-LABEL: func @huge_logarithm(
//   CHECK-DAG:   %[[RE:.*]] = arith.constant 88.943{{.*}} :
//   CHECK-DAG:   %[[IM:.*]] = arith.constant 0.78539{{.*}} :
//       CHECK:   complex.create %[[RE]], %[[IM]] :
func.func @huge_logarithm() -> !c {
  %z0 = complex.constant [3.0e38 : f32, 3.0e38 : f32] : !c
  %z = call @number(%z0) : (!c) -> !c
  %r = complex.log %z : !c
  return %r : !c
}

// CHECK-LABEL: func @tiny_logarithm(
//   CHECK-DAG:   %[[RE:.*]] = arith.constant 1.000000e-10 :
//   CHECK-DAG:   %[[IM:.*]] = arith.constant 0.000000e+00 :
//       CHECK:   complex.create %[[RE]], %[[IM]] :
func.func @tiny_logarithm() -> !c {
  %z0 = complex.constant [1.0e-10 : f32, 0.0 : f32] : !c
  %z = call @number(%z0) : (!c) -> !c
  %r = complex.log1p %z : !c
  return %r : !c
}

// CHECK-LABEL: func @saturated(
//   CHECK-DAG:   %[[RE:.*]] = arith.constant -1.000000e+00 :
//   CHECK-DAG:   %[[IM:.*]] = arith.constant 0.000000e+00 :
//       CHECK:   complex.create %[[RE]], %[[IM]] :
func.func @saturated() -> !c {
  %z0 = complex.constant [-200.0 : f32, 1.0 : f32] : !c
  %z = call @number(%z0) : (!c) -> !c
  %r = complex.tanh %z : !c
  return %r : !c
}

// CHECK-LABEL: func @cosine(
//   CHECK-DAG:   %[[RE:.*]] = arith.constant 2.03272{{.*}} :
//   CHECK-DAG:   %[[IM:.*]] = arith.constant -3.05189{{.*}} :
//       CHECK:   complex.create %[[RE]], %[[IM]] :
func.func @cosine() -> !c {
  %z0 = complex.constant [1.0 : f32, 2.0 : f32] : !c
  %z = call @number(%z0) : (!c) -> !c
  %r = complex.cos %z : !c
  return %r : !c
}

// CHECK-LABEL: func @zero_to_zero(
//   CHECK-DAG:   %[[RE:.*]] = arith.constant 1.000000e+00 :
//   CHECK-DAG:   %[[IM:.*]] = arith.constant 0.000000e+00 :
//       CHECK:   complex.create %[[RE]], %[[IM]] :
func.func @zero_to_zero() -> !c {
  %z0 = complex.constant [0.0 : f32, 0.0 : f32] : !c
  %z = call @number(%z0) : (!c) -> !c
  %w0 = complex.constant [0.0 : f32, 0.0 : f32] : !c
  %w = call @number(%w0) : (!c) -> !c
  %r = complex.pow %z, %w : !c
  return %r : !c
}
