// RUN: cairn-opt %s --convert-elementwise-to-linalg --linalg-generalize-named-ops \
// RUN:   --linalg-fuse-elementwise-ops --convert-linalg-to-loops --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @chain
// CHECK: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>]
// CHECK-NEXT: ^bb0
// CHECK-NEXT: math.exp %in
// CHECK-NEXT: arith.mulf
// CHECK-NOT: linalg.generic
func.func @chain(%a: tensor<2x3xf32>, %b: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %0 = math.exp %a : tensor<2x3xf32>
  %1 = linalg.transpose ins(%0 : tensor<2x3xf32>) outs(%b : tensor<3x2xf32>) permutation = [1, 0]
  %2 = arith.mulf %1, %b : tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @read_twice
// CHECK-COUNT-2: linalg.generic
func.func @read_twice(%a: tensor<?xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %0 = math.exp %a : tensor<?xf32>
  %1 = arith.negf %0 : tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: @strided_window
// CHECK-COUNT-4: scf.for
// CHECK-NEXT: affine.apply affine_map<(d0, d1) -> (d0 * 2 + d1 * 3)>
// CHECK: arith.maximumf
// CHECK-NEXT: memref.store
func.func @strided_window(%in: memref<1x8x1xf32>, %window: memref<2xf32>, %out: memref<1x3x1xf32>) {
  linalg.pooling_nwc_max {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}
      ins(%in, %window : memref<1x8x1xf32>, memref<2xf32>) outs(%out : memref<1x3x1xf32>)
  return
}
