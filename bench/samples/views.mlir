func.func @sample(%n: index, %i: index, %x: f32, %c: i1) -> f32 {
  %a = memref.alloc(%n) : memref<?x16xf32>
  %b = memref.alloc(%n) : memref<?x16xf32>
  %row = memref.subview %a[%i, 0] [1, 16] [1, 1]
      : memref<?x16xf32> to memref<16xf32, strided<[1], offset: ?>>
  memref.store %x, %row[%i] : memref<16xf32, strided<[1], offset: ?>>
  %flat = memref.collapse_shape %b [[0, 1]] : memref<?x16xf32> into memref<?xf32>
  memref.store %x, %flat[%i] : memref<?xf32>
  %either = scf.if %c -> memref<?x16xf32> {
    scf.yield %a : memref<?x16xf32>
  } else {
    %fresh = memref.alloc(%n) : memref<?x16xf32>
    memref.copy %b, %fresh : memref<?x16xf32> to memref<?x16xf32>
    scf.yield %fresh : memref<?x16xf32>
  }
  %0 = memref.load %either[%i, %i] : memref<?x16xf32>
  return %0 : f32
}
