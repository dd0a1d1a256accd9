// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt --mlir-print-local-scope | FileCheck %s

func.func @forms(%m: tensor<4x4xf32>, %h: tensor<4x4xf16>, %v: tensor<4xf32>, %s: f32,
                 %buffer: memref<4x4xf32>, %tiles: tensor<2x4x3xf32>) {
  // CHECK: linalg.matmul ins(%arg1, %arg1 : tensor<4x4xf16>, tensor<4x4xf16>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
  %0 = linalg.matmul ins(%h, %h : tensor<4x4xf16>, tensor<4x4xf16>) outs(%m : tensor<4x4xf32>) -> tensor<4x4xf32>
  // CHECK: linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>,
  %1 = linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]
      ins(%m, %m : tensor<4x4xf32>, tensor<4x4xf32>) outs(%m : tensor<4x4xf32>) -> tensor<4x4xf32>
  // CHECK: %mapped = linalg.map { arith.addf } ins(%arg0, %arg0
  %2 = linalg.map { arith.addf } ins(%m, %m : tensor<4x4xf32>, tensor<4x4xf32>) outs(%m : tensor<4x4xf32>)
  // CHECK: %reduced = linalg.reduce ins({{.*}}) dimensions = [1]
  // CHECK-NEXT: (%in: f32, %init: f32) {
  %3 = linalg.reduce ins(%m : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [1]
      (%x: f32, %sum: f32) { linalg.yield %x : f32 }
  // CHECK: %transposed = linalg.transpose {{.*}} permutation = [1, 0]
  %4 = linalg.transpose ins(%m : tensor<4x4xf32>) outs(%m : tensor<4x4xf32>) permutation = [1, 0]
  // CHECK: linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(
  %5 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%m : tensor<4x4xf32>) outs(%m : tensor<4x4xf32>) -> tensor<4x4xf32>
  // CHECK: %pack = linalg.pack %arg0 padding_value(%arg3 : f32) inner_dims_pos = [0] inner_tiles = [3] into %arg5
  %6 = linalg.pack %m padding_value(%s : f32) inner_dims_pos = [0] inner_tiles = [3] into %tiles : tensor<4x4xf32> -> tensor<2x4x3xf32>
  // CHECK: linalg.generic {doc = "same", indexing_maps = [{{.*}}], iterator_types = ["parallel", "parallel"]} outs(%arg4 : memref<4x4xf32>) attrs =  {tag} {
  // CHECK-NEXT: ^bb0(%out: f32):
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"], doc = "same", tag}
      outs(%buffer : memref<4x4xf32>) {
  ^bb0(%old: f32):
    linalg.yield %old : f32
  }
  return
}
