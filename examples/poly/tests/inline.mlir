// RUN: poly-opt %s --inline | FileCheck %s

!p = !poly.poly<3>

func.func private @double(%p: !p) -> !p {
  %0 = poly.add %p, %p : !p
  return %0 : !p
}

// CHECK-LABEL: @folds_across_calls
// CHECK-NEXT:    poly.constant dense<[2, 4]>
// CHECK-NEXT:    return
func.func @folds_across_calls() -> !p {
  %0 = poly.constant dense<[1, 2]> : tensor<2xi32> : !p
  %1 = call @double(%0) : (!p) -> !p
  return %1 : !p
}
