// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @element_of_fill
// CHECK-NEXT: return %arg0
func.func @element_of_fill(%x: f32, %init: tensor<4xf32>, %i: index) -> f32 {
  %filled = linalg.fill ins(%x : f32) outs(%init : tensor<4xf32>) -> tensor<4xf32>
  %element = tensor.extract %filled[%i] : tensor<4xf32>
  return %element : f32
}

// CHECK-LABEL: @transposed_twice
// CHECK-NEXT: return %arg0
func.func @transposed_twice(%a: tensor<2x3xf32>, %b: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %0 = linalg.transpose ins(%a : tensor<2x3xf32>) outs(%b : tensor<3x2xf32>) permutation = [1, 0]
  %1 = linalg.transpose ins(%0 : tensor<3x2xf32>) outs(%a : tensor<2x3xf32>) permutation = [1, 0]
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @broadcast_twice
// CHECK-NEXT: linalg.broadcast ins(%arg0 {{.*}} dimensions = [0, 2]
func.func @broadcast_twice(%a: tensor<3xf32>, %b: tensor<3x4xf32>, %c: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = linalg.broadcast ins(%a : tensor<3xf32>) outs(%b : tensor<3x4xf32>) dimensions = [1]
  %1 = linalg.broadcast ins(%0 : tensor<3x4xf32>) outs(%c : tensor<2x3x4xf32>) dimensions = [0]
  return %1 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @sizes_spread
// CHECK: linalg.add ins({{.*}} : tensor<4xf32>, tensor<4xf32>) outs({{.*}} : tensor<4xf32>)
func.func @sizes_spread(%a: tensor<4xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.add ins(%a, %b : tensor<4xf32>, tensor<?xf32>) outs(%b : tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @no_elements
// CHECK-NEXT: return
func.func @no_elements(%x: f32, %a: memref<0x4xf32>) {
  linalg.fill ins(%x : f32) outs(%a : memref<0x4xf32>)
  return
}
