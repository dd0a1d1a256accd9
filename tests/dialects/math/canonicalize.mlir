// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @floats
// CHECK-DAG: %[[EXP:.*]] = arith.constant dense<[5.000000e-01, 8.000000e+00]>
// CHECK-DAG: %[[EVEN:.*]] = arith.constant 2.000000e+00 : f16
// CHECK: return %[[EXP]], %[[EVEN]]
func.func @floats() -> (vector<2xf64>, f16) {
  %v = arith.constant dense<[-1.0, 3.0]> : vector<2xf64>
  %h = arith.constant 2.5 : f16
  %0 = math.exp2 %v : vector<2xf64>
  %1 = math.roundeven %h : f16
  return %0, %1 : vector<2xf64>, f16
}

// CHECK-LABEL: @left_to_the_target
// CHECK: math.log
// CHECK: math.sin
func.func @left_to_the_target() -> (f32, f16) {
  %f = arith.constant -1.0 : f32
  %h = arith.constant 1.0 : f16
  %0 = math.log %f : f32
  %1 = math.sin %h : f16
  return %0, %1 : f32, f16
}

// CHECK-LABEL: @integers
// CHECK: %[[UNDEFINED:.*]] = math.ipowi %c0_i100, %c-3_i100
// CHECK: return %c-1_i100, %c0_i100, %[[UNDEFINED]], %c100_i100
func.func @integers() -> (i100, i100, i100, i100) {
  %zero = arith.constant 0 : i100
  %m1 = arith.constant -1 : i100
  %m3 = arith.constant -3 : i100
  %0 = math.ipowi %m1, %m3 : i100
  %1 = math.ipowi %m3, %m1 : i100
  %2 = math.ipowi %zero, %m3 : i100
  %3 = math.ctlz %zero : i100
  return %0, %1, %2, %3 : i100, i100, i100, i100
}
