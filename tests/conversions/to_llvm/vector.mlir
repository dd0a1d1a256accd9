// RUN: cairn-opt %s --split-input-file --verify-diagnostics --convert-vector-to-llvm | FileCheck %s

// CHECK-LABEL: func @scalable
// CHECK:         llvm.intr.stepvector
// CHECK:         llvm.intr.masked.load
// CHECK:         llvm.intr.vector.reduce.fadd
func.func @scalable(%m: memref<?xf32>, %i: index, %pad: f32) -> f32 {
  %0 = vector.transfer_read %m[%i], %pad : memref<?xf32>, vector<[4]xf32>
  %1 = vector.reduction <add>, %0 : vector<[4]xf32> into f32
  return %1 : f32
}

// -----

func.func @strided(%m: memref<4xf32, strided<[2]>>, %i: index, %pad: f32) -> vector<4xf32> {
  // expected-error @below {{no pattern could convert it}}
  // expected-note @below {{it needs loops, which --convert-vector-to-scf makes}}
  %0 = vector.transfer_read %m[%i], %pad : memref<4xf32, strided<[2]>>, vector<4xf32>
  return %0 : vector<4xf32>
}

// -----

func.func @scalable_lanes(%v: vector<[4]xf32>) -> vector<[8]xf32> {
  // expected-error @below {{no pattern could convert it}}
  // expected-note @below {{it would have to unroll a scalable dimension}}
  %0 = vector.interleave %v, %v : vector<[4]xf32> -> vector<[8]xf32>
  return %0 : vector<[8]xf32>
}

// -----

func.func @huge(%v: vector<4096x2048xf32>) -> vector<2048x4096xf32> {
  // expected-error @below {{no pattern could convert it}}
  // expected-note @below {{a vector is too large to unroll}}
  %0 = vector.transpose %v, [1, 0] : vector<4096x2048xf32> to vector<2048x4096xf32>
  return %0 : vector<2048x4096xf32>
}

// -----

func.func @padded_rows(%m: memref<2x3xf32>) -> memref<vector<2x3xf32>> {
  // expected-error @below {{no pattern could convert it}}
  // expected-note @below {{the vector would not lie in memory as the elements do}}
  %0 = vector.type_cast %m : memref<2x3xf32> to memref<vector<2x3xf32>>
  return %0 : memref<vector<2x3xf32>>
}
