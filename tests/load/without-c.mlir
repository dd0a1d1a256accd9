// DEFINE: %{opt} = cairn-opt --load-dialect=%S/Inputs/Partial.td --split-input-file
// RUN: %{opt} --verify-diagnostics --canonicalize --cse %s 2>%t | %{opt} | FileCheck %s
// RUN: FileCheck %s --check-prefix=SUMMARY --input-file=%t
// RUN: count 1 < %t
// RUN: not %{opt} --strict-dialects %s 2>&1 | FileCheck %s --check-prefix=STRICT
// RUN: cairn-tblgen --coverage %S/Inputs/Partial.td | FileCheck %s --check-prefix=SHARES

// SUMMARY: Partial.td: warning: 1 op has only generic syntax, 1 op is not fully checked, 2 types or attributes are kept as text, 1 rule is off

// STRICT: HandOp: needs the C function p_hand_parse
// STRICT: CheckedOp: the constraint on 'input' is left out
// STRICT: error: cannot be loaded in full
// STRICT-NOT: module

// SHARES: 4 of 5 ops have full syntax (80%)
// SHARES-NEXT: 4 of 5 ops have full constraints (80%)
// SHARES: 1 of 2 rules run without C

// CHECK-LABEL: @nothing_is_rewritten
// CHECK-NEXT: "p.hand"
// CHECK-NEXT: "p.small"
// CHECK-NEXT: "p.effects"
// CHECK-NEXT: "p.effects"
// CHECK-NEXT: return %1
func.func @nothing_is_rewritten(%a: !p.box<16>) -> !p.box<16> {
  %0 = "p.hand"(%a) : (!p.box<16>) -> !p.box<16>
  %1 = "p.small"(%0) : (!p.box<16>) -> !p.box<16>
  %2 = "p.effects"(%a) : (!p.box<16>) -> i32
  %3 = "p.effects"(%a) : (!p.box<16>) -> i32
  return %1 : !p.box<16>
}

// -----

// CHECK-LABEL: @text(%arg0: !p.box<4 x tuple<i32>, "!t">, %arg1: !p.handle<tuple<i32>>)
// CHECK-NEXT: p.use %arg0, <a -> b> of <4 x tuple<i32>, "!t">
// CHECK-NEXT: p.use %arg0, #p<mode fast> of <
!t = tuple<i32>
func.func @text(%a: !p.box<4 x !t, "!t">, %b: !p.handle<!t>) {
  p.use %a, #p.mode<a -> b> of <4 x tuple<i32>, "!t">
  p.use %a, #p<mode fast> of !p.box<4 x !t, "!t">
  return
}

// -----

func.func @text_has_a_class(%a: !p.handle) {
  // expected-error @below {{operand #0 must be}}
  "p.use"(%a) <{mode = #p.mode<1>}> : (!p.handle) -> ()
  return
}

// -----

func.func @part_of_a_constraint(%a: tensor<2x!p.handle>, %b: i32) {
  %0 = "p.checked"(%a) : (tensor<2x!p.handle>) -> i32
  // expected-error @below {{operand #0 must be tensor}}
  %1 = "p.checked"(%b) : (i32) -> i32
  return
}

// -----

// expected-error @below {{has no attribute 'other'}}
module attributes {p.a = #p.other} {}
