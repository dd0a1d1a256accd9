// RUN: cairn-fhe %s --split-input-file --verify-diagnostics --convert-earth-to-ckks \
// RUN:   | FileCheck %s --implicit-check-not=earth

!c40 = tensor<1x!earth.ci<40 * 0>>
!p40 = tensor<1x!earth.pl<40 * 0>>
!c80 = tensor<1x!earth.ci<80 * 0>>

// CHECK-LABEL: @given(%arg0: tensor<1x!ckks.poly<2 * 3>>) -> tensor<1x!ckks.poly<2 * 2>>
// CHECK-NEXT:  %0 = tensor.empty() : tensor<1x!ckks.poly<1 * 3>>
// CHECK-NEXT:  %1 = "ckks.encode"(%0) <{level = 3 : i64, scale = 40 : i64, value = 7 : i64}>
// CHECK:       %3 = "ckks.mulcp"(%2, %arg0, %1)
// CHECK:       %5 = "ckks.addcc"(%4, %3, %3)
// CHECK:       %7 = "ckks.rescalec"(%6, %5)
func.func @given(%x: !c40) -> tensor<1x!earth.ci<20 * 1>> attributes {init_level = 3} {
  %c = "earth.constant"() {value = 7, rms_var = 1.0} : () -> !p40
  %0 = "earth.mul"(%c, %x) : (!p40, !c40) -> !c80
  %1 = "earth.add"(%0, %0) : (!c80, !c80) -> !c80
  %2 = "earth.rescale"(%1) : (!c80) -> tensor<1x!earth.ci<20 * 1>>
  return %2 : tensor<1x!earth.ci<20 * 1>>
}

// CHECK-LABEL: @absent(%arg0: tensor<1x!ckks.poly<2 * 13>>, %arg1: i32) -> (tensor<1x!ckks.poly<2 * 11>>, i32)
// CHECK:       ckks.negatec
// CHECK:       ckks.rotatec{{.*}} array<i64: -2>
// CHECK:       ckks.upscalec{{.*}} <{upFactor = 40 : i64}>
// CHECK:       ckks.modswitchc{{.*}} <{downFactor = 2 : i64}>
func.func @absent(%x: !c40, %n: i32) -> (tensor<1x!earth.ci<80 * 2>>, i32) {
  %0 = "earth.negate"(%x) : (!c40) -> !c40
  %1 = "earth.rotate"(%0) {offset = array<i64: -2>} : (!c40) -> !c40
  %2 = "earth.upscale"(%1) {upFactor = 40} : (!c40) -> !c80
  %3 = "earth.modswitch"(%2) {downFactor = 2} : (!c80) -> tensor<1x!earth.ci<80 * 2>>
  return %3, %n : tensor<1x!earth.ci<80 * 2>>, i32
}

// -----

func.func @exhausted(%x: tensor<1x!earth.ci<80 * 0>>) attributes {init_level = 1} {
  // expected-error @+2 {{earth.rescale}}
  // expected-note @+1 {{init_level leaves no prime for the result}}
  %0 = "earth.rescale"(%x) : (tensor<1x!earth.ci<80 * 0>>) -> tensor<1x!earth.ci<20 * 1>>
  return
}

// -----

!cipher = tensor<1x!ckks.poly<2 * 3>>
func.func @not_plain(%x: !cipher) {
  // expected-error @+1 {{expected operand 2 to be 'tensor<1x!ckks.poly<1 * 3>>'}}
  %0 = "ckks.mulcp"(%x, %x, %x) : (!cipher, !cipher, !cipher) -> !cipher
  return
}

// -----

!cipher = tensor<1x!ckks.poly<2 * 3>>
func.func @same_level(%x: !cipher) {
  // expected-error @+1 {{expected a result at level 2, found 3}}
  %0 = "ckks.rescalec"(%x, %x) : (!cipher, !cipher) -> !cipher
  return
}
