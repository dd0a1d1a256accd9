// The rule and the same rewrite in C give the same results.
// RUN: poly-opt %s --canonicalize | FileCheck %s
// RUN: poly-opt %s --factor-squares | FileCheck %s

!p = !poly.poly<3>

// CHECK-LABEL: @difference_of_squares
// CHECK-NEXT:    %0 = poly.add %arg0, %arg1
// CHECK-NEXT:    %1 = poly.sub %arg0, %arg1
// CHECK-NEXT:    %2 = poly.mul %0, %1
// CHECK-NEXT:    return %2
func.func @difference_of_squares(%x: !p, %y: !p) -> !p {
  %xx = poly.mul %x, %x : !p
  %yy = poly.mul %y, %y : !p
  %0 = poly.sub %xx, %yy : !p
  return %0 : !p
}

// CHECK-LABEL: @squares_with_other_uses
// CHECK-NOT:     poly.add
func.func @squares_with_other_uses(%x: !p, %y: !p) -> (!p, !p) {
  %xx = poly.mul %x, %x : !p
  %yy = poly.mul %y, %y : !p
  %again = poly.mul %y, %y : !p
  %0 = poly.sub %xx, %yy : !p
  %1 = poly.sub %again, %xx : !p
  return %0, %1 : !p, !p
}

// CHECK-LABEL: @no_square
// CHECK-NOT:     poly.add
func.func @no_square(%x: !p, %y: !p) -> !p {
  %xx = poly.mul %x, %x : !p
  %xy = poly.mul %x, %y : !p
  %0 = poly.sub %xx, %xy : !p
  return %0 : !p
}
