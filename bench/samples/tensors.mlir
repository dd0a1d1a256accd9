func.func @sample(%a: tensor<8x8xf32>, %b: tensor<8x8xf32>, %x: f32) -> tensor<10x10xf32> {
  %0 = arith.addf %a, %b : tensor<8x8xf32>
  %1 = arith.mulf %0, %a : tensor<8x8xf32>
  %2 = math.exp %1 : tensor<8x8xf32>
  %e = tensor.empty() : tensor<8x8xf32>
  %3 = linalg.fill ins(%x : f32) outs(%e : tensor<8x8xf32>) -> tensor<8x8xf32>
  %4 = linalg.matmul ins(%2, %b : tensor<8x8xf32>, tensor<8x8xf32>)
      outs(%3 : tensor<8x8xf32>) -> tensor<8x8xf32>
  %5 = tensor.pad %4 low[1, 1] high[1, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<8x8xf32> to tensor<10x10xf32>
  return %5 : tensor<10x10xf32>
}
