// RUN: cairn-opt %s --split-input-file --verify-diagnostics --convert-math-to-libm | FileCheck %s

//      CHECK: func private @sqrtf(f32) -> f32 attributes {llvm.readnone}
// CHECK-NEXT: func private @pow(f64, f64) -> f64
// CHECK-NEXT: func @calls(
// CHECK-NEXT:   %0 = call @pow(%arg0, %arg0)
// CHECK-NEXT:   %1 = call @pow(%0, %arg0)
// CHECK-NEXT:   %2 = arith.extf %arg1 : f16 to f32
// CHECK-NEXT:   %3 = call @sqrtf(%2)
//      CHECK:   %4 = arith.divf %cst, %3
// CHECK-NEXT:   arith.truncf %4 : f32 to f16
// CHECK-NEXT:   math.sin %arg2 : vector<2xf32>
func.func @calls(%x: f64, %h: f16, %v: vector<2xf32>) {
  %0 = math.powf %x, %x : f64
  %1 = math.powf %0, %x : f64
  %2 = math.rsqrt %h : f16
  %3 = math.sin %v : vector<2xf32>
  return
}

// -----

func.func private @sin(i32)
func.func @clash(%x: f64) {
  // expected-error @+2 {{is not legal}}
  // expected-note @+1 {{another symbol has the name}}
  %0 = math.sin %x : f64
  return
}
