// RUN: cairn-opt %s --convert-arith-to-llvm --convert-ub-to-llvm | FileCheck %s
// RUN: cairn-opt %s --convert-arith-to-llvm=index-bitwidth=32 | FileCheck %s --check-prefix=NARROW

// CHECK-LABEL: @flags
// CHECK: llvm.add %arg0, %arg1 overflow<nuw> {note}
// CHECK: llvm.sdiv exact
// CHECK: llvm.icmp "ule"
// CHECK: llvm.fcmp "olt" {{.*}}fastmath<nnan, reassoc>
func.func @flags(%a: i32, %b: i32, %x: f32, %y: f32) -> (i1, i1) {
  %sum = arith.addi %a, %b overflow<nuw> {note} : i32
  %quotient = arith.divsi %sum, %b exact : i32
  %ints = arith.cmpi ule, %quotient, %a : i32
  %floats = arith.cmpf olt, %x, %y fastmath<reassoc,nnan> : f32
  return %ints, %floats : i1, i1
}

// CHECK-LABEL: @index_casts
// CHECK: %[[INDEX:.*]] = builtin.unrealized_conversion_cast %arg0 : index to i64
// CHECK: %[[SHORT:.*]] = llvm.trunc %[[INDEX]] : i64 to i32
// CHECK: return %[[SHORT]], %[[INDEX]]
// NARROW-LABEL: @index_casts
// NARROW: %[[INDEX:.*]] = builtin.unrealized_conversion_cast %arg0 : index to i32
// NARROW: %[[LONG:.*]] = llvm.zext %[[INDEX]] : i32 to i64
// NARROW: return %[[INDEX]], %[[LONG]]
func.func @index_casts(%i: index) -> (i32, i64) {
  %short = arith.index_cast %i : index to i32
  %long = arith.index_castui %i : index to i64
  return %short, %long : i32, i64
}

// CHECK-LABEL: @two_results_by_row
// CHECK: llvm.extractvalue %{{.*}}[0, 0] : !llvm.array<2 x array<1 x vector<4xi8>>>
// CHECK: uadd.with.overflow{{.*}} -> !llvm.struct<(vector<4xi8>, vector<4xi1>)>
// CHECK: uadd.with.overflow
// CHECK: llvm.insertvalue %{{.*}}[1, 0] : !llvm.array<2 x array<1 x vector<4xi1>>>
// CHECK-NOT: uadd.with.overflow
func.func @two_results_by_row(%a: vector<2x1x4xi8>, %b: vector<2x1x4xi8>) -> vector<2x1x4xi1> {
  %sum, %carry = arith.addui_extended %a, %b : vector<2x1x4xi8>, vector<2x1x4xi1>
  return %carry : vector<2x1x4xi1>
}

// The test of the divisor's sign, which the expansion builds, is folded.
// CHECK-LABEL: @rounded_division
// CHECK: llvm.sdiv
// CHECK: llvm.icmp "slt" %arg0
// CHECK-NOT: llvm.icmp "slt"
// CHECK: llvm.select
func.func @rounded_division(%a: i32) -> i32 {
  %five = arith.constant 5 : i32
  %quotient = arith.ceildivsi %a, %five : i32
  return %quotient : i32
}

// A fold to a constant that cannot be lowered is not taken either.
// CHECK-LABEL: @stays
// CHECK: arith.addi {{.*}} : tensor<2xi8>
// CHECK: arith.addf {{.*}} : f8E4M3FN
// CHECK: arith.index_cast {{.*}} : memref<2xi32> to memref<2xindex>
// CHECK: arith.truncf %arg2 upward
// CHECK: llvm.mlir.poison : i64
func.func @stays(%tiny: f8E4M3FN, %memref: memref<2xi32>, %x: f128) {
  %tensor = arith.constant dense<1> : tensor<2xi8>
  %0 = arith.addi %tensor, %tensor : tensor<2xi8>
  %1 = arith.addf %tiny, %tiny : f8E4M3FN
  %2 = arith.index_cast %memref : memref<2xi32> to memref<2xindex>
  %3 = arith.truncf %x upward : f128 to f80
  %4 = ub.poison : index
  return
}
