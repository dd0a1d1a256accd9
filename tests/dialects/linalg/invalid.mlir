// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @sizes_disagree(%a: memref<2x3xf32>, %b: memref<4x2xf32>, %c: memref<2x2xf32>) {
  // expected-error @+1 {{reach index 2 in dimension 0 of operand #1, whose size is 4}}
  linalg.matmul ins(%a, %b : memref<2x3xf32>, memref<4x2xf32>) outs(%c : memref<2x2xf32>)
  return
}

// -----

func.func @window_too_wide(%in: memref<4xf32>, %filter: memref<3xf32>, %out: memref<3xf32>) {
  // expected-error @+1 {{reach index 4 in dimension 0 of operand #0}}
  linalg.conv_1d ins(%in, %filter : memref<4xf32>, memref<3xf32>) outs(%out : memref<3xf32>)
  return
}

// -----

func.func @not_a_float(%a: memref<2xi32>) {
  // expected-error @+1 {{'linalg.exp' is not defined on these element types}}
  linalg.exp ins(%a : memref<2xi32>) outs(%a : memref<2xi32>)
  return
}

// -----

func.func @mixed(%a: tensor<2xf32>, %b: memref<2xf32>) {
  // expected-error @+1 {{tensors or memrefs, but not both}}
  linalg.copy ins(%a : tensor<2xf32>) outs(%b : memref<2xf32>)
  return
}

// -----

func.func @loop_without_extent(%a: memref<4xf32>) {
  // expected-error @+1 {{indexes no operand by itself}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>], iterator_types = ["parallel", "parallel"]}
      outs(%a : memref<4xf32>) {
  ^bb0(%old: f32):
    linalg.yield %old : f32
  }
  return
}

// -----

func.func @needs_padding(%a: tensor<5xf32>, %b: tensor<3x2xf32>) {
  // expected-error @+1 {{needs a padding value}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<5xf32> -> tensor<3x2xf32>
  return
}

// -----

func.func @no_iterator_type(%m: memref<4xf32>) {
  // expected-error @+1 {{must be an array of iterator types}}
  "linalg.generic"(%m) <{indexing_maps = [affine_map<(i) -> (i)>], iterator_types = [1],
                         operandSegmentSizes = array<i32: 0, 1>}> ({
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }) : (memref<4xf32>) -> ()
  return
}
