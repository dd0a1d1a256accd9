// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s

func.func @forms(%f: f32, %v: vector<4xf16>, %i: i8) {
  // CHECK: math.tanh %arg1 fastmath<afn> : vector<4xf16>
  %0 = math.tanh %v fastmath<afn> : vector<4xf16>
  // CHECK: math.clampf %arg0 to [%arg0, %arg0] : f32
  %1 = math.clampf %f to [%f, %f] : f32
  // CHECK: %sin, %cos = math.sincos %arg0 : f32
  %2:2 = math.sincos %f : f32
  // CHECK: math.fpowi %arg0, %arg2 : f32, i8
  %3 = math.fpowi %f, %i : f32, i8
  // CHECK: math.isnan %arg1 : vector<4xf16>
  %4 = "math.isnan"(%v) : (vector<4xf16>) -> vector<4xi1>
  // CHECK: math.ipowi %arg2, %arg2 : i8
  %5 = math.ipowi %i, %i : i8
  return
}
