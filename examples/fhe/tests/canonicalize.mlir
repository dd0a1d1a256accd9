// RUN: cairn-fhe %s --canonicalize | FileCheck %s

!c = tensor<1x!earth.ci<0 * 0>>
!p = tensor<1x!earth.pl<0 * 0>>
!c40 = tensor<1x!earth.ci<40 * 0>>
!p40 = tensor<1x!earth.pl<40 * 0>>
!c80 = tensor<1x!earth.ci<80 * 0>>
!c110 = tensor<1x!earth.ci<110 * 0>>
!low = tensor<1x!earth.ci<50 * 1>>

// CHECK-LABEL: @neutral
// CHECK-NEXT:  %0 = "earth.negate"(%arg0)
// CHECK-NEXT:  return %0
func.func @neutral(%x: !c) -> !c {
  %zero = "earth.constant"() {value = dense<0.0> : tensor<4xf64>, rms_var = 0.0} : () -> !p
  %one = "earth.constant"() {value = dense<1.0> : tensor<4xf64>, rms_var = 1.0} : () -> !p
  %minus = "earth.constant"() {value = dense<-1.0> : tensor<4xf64>, rms_var = 1.0} : () -> !p
  %0 = "earth.add"(%zero, %x) : (!p, !c) -> !c
  %1 = "earth.mul"(%0, %one) : (!c, !p) -> !c
  %2 = "earth.upscale"(%1) {upFactor = 0} : (!c) -> !c
  %3 = "earth.modswitch"(%2) {downFactor = 0} : (!c) -> !c
  %4 = "earth.mul"(%3, %minus) : (!c, !p) -> !c
  return %4 : !c
}

// A product with 1 that raises the scale stays.
// CHECK-LABEL: @into_constant
// CHECK-NEXT:  "earth.constant"{{.*}} -> tensor<1x!earth.pl<40 * 0>>
// CHECK-NEXT:  "earth.mul"
func.func @into_constant(%x: !c40) -> !c80 {
  %one = "earth.constant"() {value = dense<1.0> : tensor<4xf64>, rms_var = 1.0} : () -> !p
  %0 = "earth.upscale"(%one) {upFactor = 40} : (!p) -> !p40
  %1 = "earth.mul"(%x, %0) : (!c40, !p40) -> !c80
  return %1 : !c80
}

// CHECK-LABEL: @up_and_down
// CHECK-NEXT:  %0 = "earth.upscale"(%arg0) <{upFactor = 10 : i64}>
// CHECK-NEXT:  %1 = "earth.modswitch"(%0) <{downFactor = 3 : i64}>
// CHECK-NEXT:  return %1
func.func @up_and_down(%x: !c40) -> tensor<1x!earth.ci<50 * 3>> {
  %0 = "earth.upscale"(%x) {upFactor = 40} : (!c40) -> !c80
  %1 = "earth.upscale"(%0) {upFactor = 30} : (!c80) -> !c110
  %2 = "earth.rescale"(%1) : (!c110) -> !low
  %3 = "earth.modswitch"(%2) {downFactor = 2} : (!low) -> tensor<1x!earth.ci<50 * 3>>
  return %3 : tensor<1x!earth.ci<50 * 3>>
}

// CHECK-LABEL: @one_rescale
// CHECK-NEXT:  %0 = "earth.add"(%arg0, %arg1)
// CHECK-NEXT:  %1 = "earth.rescale"(%0)
// CHECK-NEXT:  return %1
func.func @one_rescale(%x: !c110, %y: !c110) -> !low {
  %0 = "earth.rescale"(%x) : (!c110) -> !low
  %1 = "earth.rescale"(%y) : (!c110) -> !low
  %2 = "earth.add"(%0, %1) : (!low, !low) -> !low
  return %2 : !low
}
