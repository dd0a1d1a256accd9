func.func @sample(%m: memref<?x?xf32>, %i: index, %x: f32) -> f32 {
  %0 = vector.transfer_read %m[%i, %i], %x : memref<?x?xf32>, vector<8xf32>
  %1 = vector.broadcast %x : f32 to vector<8xf32>
  %2 = vector.fma %0, %1, %0 : vector<8xf32>
  %3 = vector.shuffle %2, %0 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32>, vector<8xf32>
  %4 = vector.insert %x, %3[2] : f32 into vector<8xf32>
  vector.transfer_write %4, %m[%i, %i] : vector<8xf32>, memref<?x?xf32>
  %5 = vector.transfer_read %m[%i, %i], %x : memref<?x?xf32>, vector<4x8xf32>
  %6 = vector.extract %5[1] : vector<8xf32> from vector<4x8xf32>
  %7 = vector.reduction <add>, %6 : vector<8xf32> into f32
  return %7 : f32
}
