// RUN: cairn-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{expects an array of two numbers of type 'f32'}}
%0 = complex.constant [1.0, 2.0] : complex<f32>

// -----

func.func @narrowing(%z: complex<f32>) {
  // expected-error @+1 {{the widths must be equal}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}

// -----

// expected-error @+1 {{expected a float type, found 'i32'}}
module attributes {a.z = #complex.number<:i32 1.0, 2.0>} {}
