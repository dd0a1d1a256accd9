func.func @sample(%a: memref<64x64xf32>, %b: memref<64x64xf32>, %x: f32) -> memref<64x64xf32> {
  %t = memref.alloc() : memref<64x64xf32>
  %c = memref.alloc() : memref<64x64xf32>
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 64 {
      %0 = affine.load %a[%i, %j] : memref<64x64xf32>
      %1 = arith.mulf %x, %x : f32
      %2 = arith.addf %0, %1 : f32
      affine.store %2, %t[%i, %j] : memref<64x64xf32>
    }
  }
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 64 {
      %0 = affine.load %t[%i, %j] : memref<64x64xf32>
      affine.store %0, %c[%i, %j] : memref<64x64xf32>
      %1 = affine.load %c[%i, %j] : memref<64x64xf32>
      %2 = affine.load %b[%j floordiv 2, %i mod 8 + 1] : memref<64x64xf32>
      %3 = arith.mulf %1, %2 : f32
      affine.store %3, %c[%i, %j] : memref<64x64xf32>
    }
  }
  return %c : memref<64x64xf32>
}
