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

// CHECK-LABEL: @transpose_before_broadcast
// CHECK: %[[T:.*]] = linalg.transpose ins(%arg0 : tensor<2x?xf32>) {{.*}} permutation = [1, 0]
// CHECK-NEXT: linalg.broadcast ins(%[[T]] : tensor<?x2xf32>) outs(%arg2 {{.*}} dimensions = [2, 1]
func.func @transpose_before_broadcast(%a: tensor<2x?xf32>, %b: tensor<5x2x6x?xf32>, %c: tensor<?x6x5x2xf32>) -> tensor<?x6x5x2xf32> {
  %0 = linalg.broadcast ins(%a : tensor<2x?xf32>) outs(%b : tensor<5x2x6x?xf32>) dimensions = [0, 2]
  %1 = linalg.transpose ins(%0 : tensor<5x2x6x?xf32>) outs(%c : tensor<?x6x5x2xf32>) permutation = [3, 2, 0, 1]
  return %1 : tensor<?x6x5x2xf32>
}

// The second insert has gaps, and the third lies over the first.
// CHECK-LABEL: @pad_into_fill
// CHECK: %[[PAD:.*]] = tensor.pad
// CHECK: tensor.insert_slice %arg0 into %{{.*}}[5] [2] [1]
// CHECK-NEXT: tensor.insert_slice %[[PAD]] into %{{.*}}[4] [4] [2]
// CHECK-NEXT: tensor.insert_slice %[[PAD]] into %{{.*}}[6] [4] [1]
func.func @pad_into_fill(%a: tensor<2xf32>, %x: f32, %b: tensor<16xf32>) -> (tensor<16xf32>, tensor<16xf32>) {
  %pad = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill = linalg.fill ins(%x : f32) outs(%b : tensor<16xf32>) -> tensor<16xf32>
  %0 = tensor.insert_slice %pad into %fill[4] [4] [1] : tensor<4xf32> into tensor<16xf32>
  %1 = tensor.insert_slice %pad into %fill[4] [4] [2] : tensor<4xf32> into tensor<16xf32>
  %2 = tensor.insert_slice %pad into %0[6] [4] [1] : tensor<4xf32> into tensor<16xf32>
  return %1, %2 : tensor<16xf32>, tensor<16xf32>
}

// CHECK-LABEL: @pack_exactly
// CHECK: linalg.pack %arg0 inner_dims_pos {{.*}} -> tensor<2x5x8xf32>
func.func @pack_exactly(%a: tensor<16x5xf32>, %b: tensor<2x?x8xf32>, %x: f32) -> tensor<2x?x8xf32> {
  %0 = linalg.pack %a padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [8] into %b : tensor<16x5xf32> -> tensor<2x?x8xf32>
  return %0 : tensor<2x?x8xf32>
}

// The second slice would leave a tile over.
// CHECK-LABEL: @unpack_less
// CHECK-NOT: linalg.fill
// CHECK: linalg.unpack {{.*}} -> tensor<13xf32>
// CHECK: linalg.unpack {{.*}} into %arg1 : {{.*}} -> tensor<16xf32>
func.func @unpack_less(%a: tensor<2x8xf32>, %b: tensor<16xf32>, %x: f32) -> (tensor<13xf32>, tensor<8xf32>) {
  %0 = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [8] into %b : tensor<2x8xf32> -> tensor<16xf32>
  %1 = tensor.extract_slice %0[0] [13] [1] : tensor<16xf32> to tensor<13xf32>
  %fill = linalg.fill ins(%x : f32) outs(%b : tensor<16xf32>) -> tensor<16xf32>
  %2 = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [8] into %fill : tensor<2x8xf32> -> tensor<16xf32>
  %3 = tensor.extract_slice %2[0] [8] [1] : tensor<16xf32> to tensor<8xf32>
  return %1, %3 : tensor<13xf32>, tensor<8xf32>
}
