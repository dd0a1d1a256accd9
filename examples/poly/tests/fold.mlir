// RUN: poly-opt %s --canonicalize | FileCheck %s
// RUN: poly-opt %s --sccp --canonicalize | FileCheck %s

!p = !poly.poly<3>

// CHECK-LABEL: @sums
// CHECK-NEXT:    arith.constant dense<[-2147483648, -3, 0]> : tensor<3xi32>
// CHECK-NEXT:    return
func.func @sums() -> tensor<3xi32> {
  %t = arith.constant dense<2147483647> : tensor<1xi32>
  %a = poly.from_tensor %t : tensor<1xi32> -> !p
  %b = poly.constant dense<[3, 4]> : tensor<2xi32> : !p
  %c = poly.constant dense<[2, 7]> : tensor<2xi32> : !p
  %0 = poly.add %a, %b : !p
  %1 = poly.sub %0, %c : !p
  %2 = poly.to_tensor %1 : !p -> tensor<3xi32>
  return %2 : tensor<3xi32>
}

// CHECK-LABEL: @products_are_cyclic
// CHECK-NEXT:    poly.constant dense<[13, 13, 10]> : tensor<3xi32> : !poly.poly<3>
func.func @products_are_cyclic() -> !p {
  %0 = poly.constant dense<[1, 2, 3]> : tensor<3xi32> : !p
  %1 = poly.mul %0, %0 : !p
  return %1 : !p
}

// CHECK-LABEL: @narrow_coefficients
// CHECK-NEXT:    arith.constant 10404 : i32
func.func @narrow_coefficients() -> i32 {
  %one = arith.constant 1 : i32
  %0 = poly.constant dense<[100, 2]> : tensor<2xi8> : !p
  %1 = poly.mul %0, %0 : !p
  %2 = poly.eval %1, %one : (!p, i32) -> i32
  return %2 : i32
}

// CHECK-LABEL: @no_coefficients
// CHECK-NEXT:    arith.constant dense<0> : tensor<3xi32>
func.func @no_coefficients() -> tensor<3xi32> {
  %0 = poly.constant dense<> : tensor<0xi32> : !p
  %1 = poly.mul %0, %0 : !p
  %2 = poly.to_tensor %1 : !p -> tensor<3xi32>
  return %2 : tensor<3xi32>
}
