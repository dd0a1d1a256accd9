// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s

// CHECK: z = #complex.number<:f16 1.500000e+00, -2.000000e+00> : complex<f16>
func.func @forms(%z: complex<f32>, %n: i32) attributes {z = #complex.number<:f16 1.5, -2.0>} {
  // CHECK: %cst = complex.constant [1.000000e+00, 2.000000e+00] : complex<f64>
  %0 = complex.constant [1.0, 2.0] : complex<f64>
  // CHECK: complex.abs %arg0 fastmath<nnan> : complex<f32>
  %1 = complex.abs %z fastmath<nnan> : complex<f32>
  // CHECK: complex.powi %arg0, %arg1 : complex<f32>, i32
  %2 = complex.powi %z, %n : complex<f32>, i32
  // CHECK: complex.bitcast %arg0 : complex<f32> to i64
  %3 = complex.bitcast %z : complex<f32> to i64
  return
}
