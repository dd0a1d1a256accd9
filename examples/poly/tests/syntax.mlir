// RUN: poly-opt %s | poly-opt | FileCheck %s
// RUN: poly-opt %s --mlir-print-op-generic | poly-opt | FileCheck %s

// CHECK:      %0 = poly.constant dense<[2, 3, 4]> : tensor<3xi32> : !poly.poly<10>
// CHECK-NEXT: %1 = poly.from_tensor %arg0 : tensor<3xi32> -> !poly.poly<10>
// CHECK-NEXT: %2 = poly.add %0, %1 : !poly.poly<10>
// CHECK-NEXT: %3 = poly.mul %arg1, %arg1 : tensor<2x!poly.poly<10>>
// CHECK-NEXT: %4 = poly.to_tensor %2 : !poly.poly<10> -> tensor<10xi32>
// CHECK-NEXT: %5 = poly.eval %2, %arg2 : (!poly.poly<10>, i32) -> i32
// CHECK-NEXT: %6 = poly.eval %2, %arg3 : (!poly.poly<10>, complex<f64>) -> complex<f64>
!p = !poly.poly<10>
func.func @f(%t: tensor<3xi32>, %ps: tensor<2x!p>, %x: i32, %z: complex<f64>) {
  %0 = poly.constant dense<[2, 3, 4]> : tensor<3xi32> : !p
  %1 = poly.from_tensor %t : tensor<3xi32> -> !p
  %2 = poly.add %0, %1 : !p
  %3 = poly.mul %ps, %ps : tensor<2x!p>
  %4 = poly.to_tensor %2 : !p -> tensor<10xi32>
  %5 = poly.eval %2, %x : (!p, i32) -> i32
  %6 = poly.eval %2, %z : (!p, complex<f64>) -> complex<f64>
  return
}
