// RUN: cairn-opt %s --eliminate-empty-tensors --one-shot-bufferize=bufferize-function-boundaries \
// RUN:   --drop-equivalent-buffer-results | FileCheck %s
// RUN: cairn-opt %s --empty-tensor-to-alloc-tensor | FileCheck %s --check-prefix=ALLOC

// CHECK: func.func private @fill_part({{.*}}) -> (f32 {some.mark}) {
// CHECK-NEXT: %[[HALF:.*]] = memref.subview %arg0[2] [4] [1]
// CHECK-NEXT: %[[PAIR:.*]] = memref.subview %[[HALF]][0] [2] [1]
// CHECK-NEXT: linalg.fill {{.*}} outs(%[[PAIR]]
// CHECK-NEXT: return %arg1 : f32
// ALLOC: bufferization.alloc_tensor() : tensor<4xf32>
func.func private @fill_part(%t: tensor<8xf32>, %x: f32) -> (tensor<8xf32>, f32 {some.mark}) {
  %half = tensor.empty() : tensor<4xf32>
  %pair = tensor.empty() : tensor<2xf32>
  %filled = linalg.fill ins(%x : f32) outs(%pair : tensor<2xf32>) -> tensor<2xf32>
  %part = tensor.insert_slice %filled into %half[0] [2] [1] : tensor<2xf32> into tensor<4xf32>
  %r = tensor.insert_slice %part into %t[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %r, %x : tensor<8xf32>, f32
}

// The offset is known only after the fill, and a public function keeps its results.
// CHECK: func.func @late_offset({{.*}}) -> memref<8xf32
// CHECK: call @fill_part({{.*}}) -> f32
// CHECK: memref.alloc
// CHECK: memref.copy
// ALLOC: bufferization.alloc_tensor(%arg2) : tensor<?xf32>
func.func @late_offset(%t: tensor<8xf32>, %x: f32, %n: index) -> tensor<8xf32> {
  %whole, %y = call @fill_part(%t, %x) : (tensor<8xf32>, f32) -> (tensor<8xf32>, f32)
  %empty = tensor.empty(%n) : tensor<?xf32>
  %filled = linalg.fill ins(%y : f32) outs(%empty : tensor<?xf32>) -> tensor<?xf32>
  %offset = arith.addi %n, %n : index
  %r = tensor.insert_slice %filled into %whole[%offset] [%n] [1] : tensor<?xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

// Every caller is done with %spare, but not with %needed.
// CHECK-LABEL: @sum
// CHECK-NEXT: linalg.add ins(%arg0, %arg1 {{.*}} outs(%arg1
func.func @sum(%needed: tensor<8xf32>, %spare: tensor<8xf32>) -> tensor<8xf32> {
  %empty = tensor.empty() : tensor<8xf32>
  %r = linalg.add ins(%needed, %spare : tensor<8xf32>, tensor<8xf32>) outs(%empty : tensor<8xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}

// CHECK-LABEL: @chain
// CHECK-NEXT: %[[ONLY:.*]] = memref.alloc
// CHECK-NEXT: linalg.exp ins(%arg0 {{.*}} outs(%[[ONLY]]
// CHECK-NEXT: linalg.exp ins(%[[ONLY]] {{.*}} outs(%[[ONLY]]
// CHECK-NOT: memref.alloc
// CHECK: return %[[ONLY]]
func.func @chain(%t: tensor<8xf32>) -> tensor<8xf32> {
  %empty = tensor.empty() : tensor<8xf32>
  %once = linalg.exp ins(%t : tensor<8xf32>) outs(%empty : tensor<8xf32>) -> tensor<8xf32>
  %twice = linalg.exp ins(%once : tensor<8xf32>) outs(%empty : tensor<8xf32>) -> tensor<8xf32>
  %r = call @sum(%t, %twice) : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}
