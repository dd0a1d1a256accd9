// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @not_float(%a: i32) {
  // expected-error @+1 {{operand #0 must be}}
  %0 = math.sin %a : i32
  return
}

// -----

func.func @scalar_answer(%a: vector<2xf32>) {
  // expected-error @+1 {{'math.isinf' op}}
  %0 = "math.isinf"(%a) : (vector<2xf32>) -> i1
  return
}
