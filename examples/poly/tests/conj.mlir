// RUN: poly-opt %s --canonicalize | FileCheck %s

// CHECK:      %0 = poly.eval %arg0, %arg1
// CHECK-NEXT: %1 = complex.conj %0 fastmath<nnan> : complex<f64>
// CHECK-NEXT: return %1
func.func @f(%f: !poly.poly<3>, %z: complex<f64>) -> complex<f64> {
  %0 = complex.conj %z fastmath<nnan> : complex<f64>
  %1 = poly.eval %f, %0 : (!poly.poly<3>, complex<f64>) -> complex<f64>
  return %1 : complex<f64>
}
