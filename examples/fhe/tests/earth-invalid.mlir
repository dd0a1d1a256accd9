// RUN: cairn-fhe %s --split-input-file --verify-diagnostics --proactive-rescaling

func.func @scales(%a: tensor<1x!earth.ci<40 * 0>>, %b: tensor<1x!earth.ci<80 * 0>>) {
  // expected-error @+1 {{expected equal scales, found 40 and 80}}
  %0 = "earth.add"(%a, %b) : (tensor<1x!earth.ci<40 * 0>>, tensor<1x!earth.ci<80 * 0>>) -> tensor<1x!earth.ci<40 * 0>>
  return
}

// -----

func.func @levels(%a: tensor<1x!earth.ci<40 * 0>>, %b: tensor<1x!earth.pl<40 * 1>>) {
  // expected-error @+1 {{expected equal levels, found 0 and 1}}
  %0 = "earth.mul"(%a, %b) : (tensor<1x!earth.ci<40 * 0>>, tensor<1x!earth.pl<40 * 1>>) -> tensor<1x!earth.ci<80 * 0>>
  return
}

// -----

!plain = tensor<1x!earth.pl<0 * 0>>
func.func @plain(%a: !plain) {
  // expected-error @+1 {{needs a ciphertext}}
  %0 = "earth.add"(%a, %a) : (!plain, !plain) -> !plain
  return
}

// -----

!cipher = tensor<1x!earth.ci<40 * 0>>
func.func @product(%a: !cipher) {
  // expected-error @+1 {{'tensor<1x!earth.ci<80 * 0>>'}}
  %0 = "earth.mul"(%a, %a) : (!cipher, !cipher) -> !cipher
  return
}

// -----

func.func @underflow(%a: tensor<1x!earth.ci<40 * 0>>) {
  // expected-error @+1 {{expected a scale of at least 60, found 40}}
  %0 = "earth.rescale"(%a) : (tensor<1x!earth.ci<40 * 0>>) -> tensor<1x!earth.ci<0 * 1>>
  return
}

// -----

func.func @factor(%a: tensor<1x!earth.ci<40 * 1>>) {
  // expected-error @+1 {{expected a factor from 0}}
  %0 = "earth.modswitch"(%a) {downFactor = -1} : (tensor<1x!earth.ci<40 * 1>>) -> tensor<1x!earth.ci<40 * 0>>
  return
}

// -----

// expected-error @+1 {{expected a scale and a level from 0}}
func.func private @negative(tensor<1x!earth.ci<40 * -1>>)

// -----

func.func @managed(%a: tensor<1x!earth.ci<60 * 0>>) {
  // expected-error @+1 {{has no place in an earth function whose scales are still open}}
  %0 = "earth.rescale"(%a) : (tensor<1x!earth.ci<60 * 0>>) -> tensor<1x!earth.ci<0 * 1>>
  return
}
