// RUN: cairn-opt %s --canonicalize | FileCheck %s

!z = complex<f64>

// CHECK-LABEL: @strict
// CHECK: complex.sub
// CHECK-COUNT-2: complex.add
// CHECK: complex.mul
// CHECK: complex.log
// CHECK: complex.exp
func.func @strict(%a: !z, %b: !z) -> (!z, !z, !z, !z) {
  %zero = complex.constant [0.0, 0.0] : !z
  %one = complex.constant [1.0, 0.0] : !z
  %d = complex.sub %a, %b : !z
  %0 = complex.add %d, %b : !z
  %1 = complex.add %a, %zero : !z
  %2 = complex.mul %a, %one : !z
  %l = complex.log %a : !z
  %3 = complex.exp %l : !z
  return %0, %1, %2, %3 : !z, !z, !z, !z
}

// CHECK-LABEL: @relaxed
// CHECK-NEXT: %[[EXP:.*]] = complex.exp
// CHECK-NEXT: %[[WRAPPED:.*]] = complex.log %[[EXP]]
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %[[WRAPPED]]
func.func @relaxed(%a: !z, %b: !z) -> (!z, !z, !z, !z, !z) {
  %zero = complex.constant [0.0, 0.0] : !z
  %one = complex.constant [1.0, 0.0] : !z
  %d = complex.sub %a, %b fastmath<reassoc,nsz> : !z
  %0 = complex.add %d, %b fastmath<reassoc,nsz> : !z
  %1 = complex.add %a, %zero fastmath<nsz> : !z
  %2 = complex.mul %a, %one fastmath<nnan,nsz> : !z
  %l = complex.log %a fastmath<fast> : !z
  %3 = complex.exp %l fastmath<fast> : !z
  %e = complex.exp %a fastmath<fast> : !z
  %4 = complex.log %e fastmath<fast> : !z
  return %0, %1, %2, %3, %4 : !z, !z, !z, !z, !z
}

// (3 - 2^80) + 2^80 is 0, but (3 - 4) + 4 is 3.
// CHECK-LABEL: @constants
// CHECK: %[[THREE:.*]] = complex.constant [3.0
// CHECK: %[[ROUNDED:.*]] = complex.add
// CHECK-NEXT: return %[[ROUNDED]], %[[THREE]]
func.func @constants() -> (!z, !z) {
  %three = complex.constant [3.0, 0.0] : !z
  %four = complex.constant [4.0, 0.0] : !z
  %big = complex.constant [1208925819614629174706176.0, 0.0] : !z
  %d = complex.sub %three, %big : !z
  %0 = complex.add %d, %big : !z
  %e = complex.sub %three, %four : !z
  %1 = complex.add %e, %four : !z
  return %0, %1 : !z, !z
}

// CHECK-LABEL: @parts
// CHECK-NEXT: %[[NEG:.*]] = arith.negf %arg2
// CHECK-NEXT: %[[BITS:.*]] = arith.bitcast %arg1 : f64 to i64
// CHECK-NEXT: return %arg0, %[[NEG]], %[[BITS]]
func.func @parts(%z: !z, %x: f64, %y: f64) -> (!z, f64, i64) {
  %re = complex.re %z : !z
  %im = complex.im %z : !z
  %0 = complex.create %re, %im : !z
  %made = complex.create %x, %y : !z
  %negated = complex.neg %made : !z
  %1 = complex.im %negated : !z
  %halves = complex.bitcast %x : f64 to complex<f32>
  %2 = complex.bitcast %halves : complex<f32> to i64
  return %0, %1, %2 : !z, f64, i64
}
