// RUN: cairn-opt %s --reconcile-unrealized-casts | FileCheck %s

// CHECK-LABEL: func @chain(
//  CHECK-NEXT:   %0 = builtin.unrealized_conversion_cast %arg0 : i32 to f32
//  CHECK-NEXT:   return %arg0, %0
func.func @chain(%x: i32) -> (i32, f32) {
  %a = builtin.unrealized_conversion_cast %x : i32 to f32
  %b:2 = builtin.unrealized_conversion_cast %a : f32 to i16, i16
  %c = builtin.unrealized_conversion_cast %b#0, %b#1 : i16, i16 to i32
  return %c, %a : i32, f32
}
