// RUN: cairn-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{needs integers to be signless}}
%0 = arith.constant 1 : si8

// -----

func.func @narrowing(%a: i32) {
  // expected-error @+1 {{cannot cast 'i32' to 'i16': the result must be wider}}
  %0 = arith.extsi %a : i32 to i16
  return
}

// -----

func.func @mixed(%a: i32, %b: i64) {
  // expected-error @+1 {{needs the same type for all operands and results}}
  %0 = "arith.addi"(%a, %b) : (i32, i64) -> i32
  return
}

// -----

func.func @not_float(%a: i32) {
  // expected-error @+1 {{operand #0 must be}}
  %0 = arith.addf %a, %a : i32
  return
}

// -----

func.func @mask(%c: vector<2xi1>, %a: vector<2x2xi8>) {
  // expected-error @+1 {{needs the same shape}}
  %0 = arith.select %c, %a, %a : vector<2xi1>, vector<2x2xi8>
  return
}
