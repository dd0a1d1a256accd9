// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s

func.func @forms(%i: i32, %f: f32, %v: vector<4xf32>, %m: vector<4xi1>) {
  // CHECK: %c-1_i8 = arith.constant -1 : i8
  %0 = arith.constant 255 : i8
  // CHECK: %true = arith.constant true
  %1 = arith.constant 1 : i1
  // CHECK: %cst = arith.constant dense<1.500000e+00> : vector<4xf32>
  %2 = arith.constant dense<1.5> : vector<4xf32>
  // CHECK: arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
  %3 = arith.addi %i, %i overflow<nuw, nsw> : i32
  // CHECK: arith.divsi %arg0, %arg0 exact : i32
  %4 = arith.divsi %i, %i exact : i32
  // CHECK: %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
  %5:2 = arith.addui_extended %i, %i : i32, i1
  // CHECK: arith.truncf %arg1 downward fastmath<nnan,ninf> : f32 to f16
  %6 = arith.truncf %f downward fastmath<ninf, nnan> : f32 to f16
  // CHECK: arith.select %arg3, %arg2, %cst : vector<4xi1>, vector<4xf32>
  %7 = arith.select %m, %v, %2 : vector<4xi1>, vector<4xf32>
  // CHECK: ub.poison : i32
  %8 = ub.poison <#ub.poison> : i32
  return
}
