// RUN: cairn-opt %s --split-input-file --convert-vector-to-scf | FileCheck %s

// CHECK-LABEL: func @rows
// CHECK-NOT:     scf.for
// CHECK-COUNT-2: vector.load
// CHECK:         vector.maskedstore
func.func @rows(%m: memref<?x?xf32>, %i: index, %pad: f32, %row: vector<4xf32>) -> vector<2x4xf32> {
  %0 = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true, true]} : memref<?x?xf32>, vector<2x4xf32>
  vector.transfer_write %row, %m[%i, %i] : vector<4xf32>, memref<?x?xf32>
  return %0 : vector<2x4xf32>
}

// -----

// CHECK-LABEL: func @column
// CHECK:         scf.for
// CHECK:           scf.if
// CHECK-NEXT:        memref.load
// CHECK:         vector.reduction
func.func @column(%m: memref<?x?xf32>, %i: index, %pad: f32) -> f32 {
  %0 = vector.transfer_read %m[%i, %i], %pad {permutation_map = affine_map<(i, j) -> (i)>}
      : memref<?x?xf32>, vector<4xf32>
  %1 = vector.reduction <add>, %0 : vector<4xf32> into f32
  return %1 : f32
}

// -----

// CHECK-LABEL: func @vector_elements
// CHECK:         memref.load {{.*}} : memref<?xvector<4xf32>>
// CHECK:         memref.store {{.*}} : memref<?xvector<4xf32>>
func.func @vector_elements(%m: memref<?xvector<4xf32>>, %i: index, %pad: vector<4xf32>) {
  %0 = vector.transfer_read %m[%i], %pad : memref<?xvector<4xf32>>, vector<2x4xf32>
  vector.transfer_write %0, %m[%i] : vector<2x4xf32>, memref<?xvector<4xf32>>
  return
}
