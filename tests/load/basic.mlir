// DEFINE: %{opt} = cairn-opt -I %S/Inputs/include --load-dialect=%S/Inputs/Calc.td --split-input-file --verify-diagnostics %s
// RUN: %{opt} --strict-dialects --canonicalize 2>&1 | FileCheck %s --implicit-check-not=warning
// A file with just the dialect's type takes nothing away, before or after the whole.
// RUN: cairn-opt --load-dialect=%S/Inputs/include/calc/CalcDialect.td -I%S/Inputs/include \
// RUN:   --load-dialect=%S/Inputs/Calc.td --load-dialect=%S/Inputs/include/calc/CalcDialect.td \
// RUN:   --strict-dialects --split-input-file --verify-diagnostics --canonicalize %s | FileCheck %s
// RUN: %{opt} --show-dialects | FileCheck %s --check-prefix=LIST --implicit-check-not=rules
// LIST: builtin,calc,

// CHECK-LABEL: @rules
// CHECK-NEXT: %0 = calc.sub %arg0, %arg1 : !calc.fixed<16, 8>
// CHECK-NEXT: %1 = calc.square %0 : !calc.fixed<16, 8>
// CHECK-NEXT: return %1
!q = !calc.fixed<16, 8>
func.func @rules(%a: !q, %b: !q) -> !q {
  %0 = calc.neg %b : !q
  %1 = calc.add %a, %0 : !q
  %2 = calc.mul %1, %1 : !q
  return %2 : !q
}

// -----

// CHECK-LABEL: @each_piece_has_the_rules
// CHECK-NEXT: calc.square
func.func @each_piece_has_the_rules(%a: i32) -> i32 {
  %0 = calc.mul %a, %a : i32
  return %0 : i32
}

// -----

func.func @constraint(%a: f32) {
  // expected-error @below {{operand #0 must be}}
  %0 = calc.neg %a : f32
  return
}

// -----

// expected-error @below {{break the rule that the scale fits the width}}
func.func private @predicate(!calc.fixed<8, 16>)

// -----

// expected-error @below {{has no type 'fixd'; did you mean 'fixed'?}}
func.func private @mistyped(!calc.fixd<8, 4>)
