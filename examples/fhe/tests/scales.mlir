// RUN: cairn-fhe %s --waterline-rescaling | FileCheck %s --check-prefix=LAZY
// RUN: cairn-fhe %s --proactive-rescaling --cse | FileCheck %s --check-prefix=EAGER
// RUN: cairn-fhe %s --waterline-rescaling='waterline=30 input-bound=1000' | FileCheck %s --check-prefix=ROOM
// RUN: cairn-fhe %s --waterline-rescaling --early-modswitch --canonicalize | FileCheck %s --check-prefix=EARLY

!c = tensor<1x!earth.ci<0 * 0>>
!p = tensor<1x!earth.pl<0 * 0>>

// (3x)^2 + rotate(x) is at most 10, which takes 4 bits and a sign.
func.func @f(%x: !c) -> !c {
  %three = "earth.constant"() {value = dense<3.0> : tensor<1xf64>, rms_var = 3.0} : () -> !p
  %0 = "earth.mul"(%x, %three) : (!c, !p) -> !c
  %1 = "earth.mul"(%0, %0) : (!c, !c) -> !c
  %2 = "earth.rotate"(%x) {offset = array<i64: 1>} : (!c) -> !c
  %3 = "earth.add"(%1, %2) : (!c, !c) -> !c
  return %3 : !c
}

// LAZY:      arg_scale = array<i64: 40>, init_level = 3 : i64, output_val = 5 : i64, res_scale = array<i64: 40>
// LAZY-NEXT: earth.constant{{.*}} -> tensor<1x!earth.pl<40 * 0>>
// LAZY-NEXT: earth.mul{{.*}} -> tensor<1x!earth.ci<80 * 0>>
// LAZY-NEXT: earth.mul{{.*}} -> tensor<1x!earth.ci<160 * 0>>
// LAZY-NEXT: earth.rescale{{.*}} -> tensor<1x!earth.ci<100 * 1>>
// LAZY-NEXT: earth.rescale{{.*}} -> tensor<1x!earth.ci<40 * 2>>
// LAZY-NEXT: earth.rotate{{.*}} -> tensor<1x!earth.ci<40 * 0>>
// LAZY-NEXT: earth.modswitch{{.*}} -> tensor<1x!earth.ci<40 * 2>>
// LAZY-NEXT: earth.add

// EAGER:      earth.mul{{.*}} -> tensor<1x!earth.ci<80 * 0>>
// EAGER-NEXT: earth.upscale{{.*}} -> tensor<1x!earth.ci<100 * 0>>
// EAGER-NEXT: earth.rescale{{.*}} -> tensor<1x!earth.ci<40 * 1>>
// EAGER-NEXT: earth.mul{{.*}} -> tensor<1x!earth.ci<80 * 1>>
// EAGER:      earth.add{{.*}} -> tensor<1x!earth.ci<80 * 1>>

// ROOM: arg_scale = array<i64: 30>, init_level = 3 : i64, output_val = 25 : i64

// EARLY:      %[[LOW:.*]] = "earth.modswitch"(%arg0) <{downFactor = 2 : i64}>
// EARLY-NEXT: "earth.rotate"(%[[LOW]])
// EARLY-NEXT: earth.add
