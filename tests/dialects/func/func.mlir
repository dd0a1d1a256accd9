// RUN: cairn-opt %s --split-input-file --verify-diagnostics --canonicalize | FileCheck %s

// CHECK: func.func private @callee(i32 {x.tag}) -> i32
func.func private @callee(i32 {x.tag}) -> i32

// CHECK-LABEL: @direct
// CHECK-NEXT: call @callee(%arg0) : (i32) -> i32
func.func @direct(%a: i32) -> i32 {
  %f = func.constant @callee : (i32) -> i32
  %r = func.call_indirect %f(%a) : (i32) -> i32
  return %r : i32
}

// -----

// expected-error @+1 {{has no body, so it must be private or nested}}
func.func @public()

// -----

func.func @wrong_result(%a: i8) -> i32 {
  // expected-error @+1 {{operand #0 has type 'i8', but @wrong_result needs 'i32'}}
  return %a : i8
}

// -----

func.func @no_callee() {
  // expected-error @+1 {{refers to @absent, which is not defined}}
  call @absent() : () -> ()
  return
}
