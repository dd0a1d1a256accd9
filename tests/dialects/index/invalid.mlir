// RUN: cairn-opt %s --verify-diagnostics

func.func @no_index(%a: i32) {
  // expected-error @+1 {{cannot cast}}
  %0 = index.casts %a : i32 to i64
  return
}
