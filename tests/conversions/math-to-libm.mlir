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
// CHECK-NEXT:   math.sin %arg2 : vector<[2]xf32>
func.func @calls(%x: f64, %h: f16, %v: vector<[2]xf32>) {
  %0 = math.powf %x, %x : f64
  %1 = math.powf %0, %x : f64
  %2 = math.rsqrt %h : f16
  %3 = math.sin %v : vector<[2]xf32>
  return
}

// -----

//      CHECK: func @lanes(
// CHECK-NEXT:   %cst = arith.constant dense<0.000000e+00> : vector<2x1xf64>
// CHECK-NEXT:   %0 = vector.extract %arg0[0, 0]
// CHECK-NEXT:   %1 = vector.extract %arg1[0, 0]
// CHECK-NEXT:   %2 = call @atan2(%0, %1)
// CHECK-NEXT:   %3 = vector.insert %2, %cst [0, 0]
//      CHECK:   %7 = vector.insert %6, %3 [1, 0]
//      CHECK:   vector.extract %arg2[] : f32 from vector<f32>
// CHECK-NEXT:   call @erff
//      CHECK:   return %7
func.func @lanes(%y: vector<2x1xf64>, %x: vector<2x1xf64>, %one: vector<f32>) -> vector<2x1xf64> {
  %0 = math.atan2 %y, %x : vector<2x1xf64>
  %1 = math.erf %one : vector<f32>
  return %0 : vector<2x1xf64>
}

// -----

func.func private @sin(i32)
func.func @clash(%x: f64) {
  // expected-error @+2 {{is not legal}}
  // expected-note @+1 {{another symbol has the name}}
  %0 = math.sin %x : f64
  return
}
