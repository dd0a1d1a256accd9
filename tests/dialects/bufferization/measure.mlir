// Sizes and elements are taken from across the border.
// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @allocated
// CHECK: bufferization.alloc_tensor() : tensor<6xf32>
// CHECK: return %{{.*}}, %arg0
func.func @allocated(%n: index) -> (tensor<?xf32>, index) {
  %c0 = arith.constant 0 : index
  %c6 = arith.constant 6 : index
  %0 = bufferization.alloc_tensor(%c6) : tensor<?xf32>
  %1 = bufferization.alloc_tensor(%n) : tensor<?xf32>
  %2 = tensor.dim %1, %c0 : tensor<?xf32>
  return %0, %2 : tensor<?xf32>, index
}

// CHECK-LABEL: @across
// CHECK-NEXT: memref.dim %arg0
// CHECK-NEXT: tensor.dim %arg1
// CHECK-NEXT: tensor.extract %arg1
func.func @across(%m: memref<?xf32>, %t: tensor<?xf32>, %i: index) -> (index, index, f32) {
  %0 = bufferization.to_tensor %m : memref<?xf32> to tensor<?xf32>
  %1 = tensor.dim %0, %i : tensor<?xf32>
  %2 = bufferization.to_buffer %t read_only : tensor<?xf32> to memref<?xf32>
  %3 = memref.dim %2, %i : memref<?xf32>
  %4 = memref.load %2[%i] : memref<?xf32>
  return %1, %3, %4 : index, index, f32
}
