// The forms that vector ops take. tests/run/vector/random.test checks that they keep their values.
// RUN: cairn-opt %s --canonicalize --cse | FileCheck %s

// CHECK-LABEL: @constants
// CHECK-NEXT: %[[C:.*]] = arith.constant dense<[9, 6, 4]>
// CHECK-NEXT: return %[[C]]
func.func @constants() -> vector<3xi32> {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %nine = arith.constant 9 : i32
  %0 = vector.insert %nine, %a[1, 1] : i32 into vector<2x3xi32>
  %1 = vector.extract %0[1] : vector<3xi32> from vector<2x3xi32>
  %2 = vector.shuffle %1, %1 [1, 5, 0] : vector<3xi32>, vector<3xi32>
  return %2 : vector<3xi32>
}

// An index that is out of bounds cannot be static.
// CHECK-LABEL: @indices
// CHECK-DAG: %[[POISON:.*]] = ub.poison
// CHECK-DAG: %[[E:.*]] = vector.extract %arg0[1, %c7]
// CHECK: return %[[E]], %[[POISON]]
func.func @indices(%v: vector<2x3xf32>) -> (f32, f32) {
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %none = arith.constant -1 : index
  %0 = vector.extract %v[%c1, %c7] : f32 from vector<2x3xf32>
  %1 = vector.extract %v[%none, 0] : f32 from vector<2x3xf32>
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @past_inserts
// CHECK-NEXT: vector.extract %arg0[2] : f32
// CHECK-NEXT: return
func.func @past_inserts(%row: vector<3xf32>, %x: f32, %v: vector<2x3xf32>, %i: index) -> f32 {
  %0 = vector.insert %row, %v[1] : vector<3xf32> into vector<2x3xf32>
  %1 = vector.insert %x, %0[0, %i] : f32 into vector<2x3xf32>
  %2 = vector.transpose %1, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %3 = vector.extract %2[2, 1] : f32 from vector<3x2xf32>
  return %3 : f32
}

// One broadcast would repeat the two elements by turns.
// CHECK-LABEL: @cast_of_stretched
// CHECK-NEXT: vector.broadcast %arg0 : vector<2x1xf32> to vector<2x4xf32>
// CHECK-NEXT: vector.shape_cast
func.func @cast_of_stretched(%v: vector<2x1xf32>) -> vector<2x2x2xf32> {
  %0 = vector.broadcast %v : vector<2x1xf32> to vector<2x4xf32>
  %1 = vector.shape_cast %0 : vector<2x4xf32> to vector<2x2x2xf32>
  return %1 : vector<2x2x2xf32>
}

// CHECK-LABEL: @packed_splat
// CHECK-NEXT: dense<16843009> : vector<2xi32>
func.func @packed_splat() -> vector<2xi32> {
  %ones = arith.constant dense<1> : vector<8xi8>
  %0 = vector.bitcast %ones : vector<8xi8> to vector<2xi32>
  return %0 : vector<2xi32>
}

// CHECK-LABEL: @scalable_masks
// CHECK: vector.constant_mask [2, 4] : vector<3x[4]xi1>
// CHECK: vector.create_mask %c4 : vector<[4]xi1>
func.func @scalable_masks() -> (vector<3x[4]xi1>, vector<[4]xi1>) {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %scale = vector.vscale
  %all = arith.muli %scale, %c4 : index
  %0 = vector.create_mask %c2, %all : vector<3x[4]xi1>
  %1 = vector.create_mask %c4 : vector<[4]xi1>
  return %0, %1 : vector<3x[4]xi1>, vector<[4]xi1>
}

// CHECK-LABEL: @steps
// CHECK-DAG: %[[ALL:.*]] = arith.constant dense<true>
// CHECK-DAG: %[[SOME:.*]] = arith.cmpi ult
// CHECK: return %[[ALL]], %[[SOME]]
func.func @steps() -> (vector<4xi1>, vector<4xi1>) {
  %step = vector.step : vector<4xindex>
  %last = arith.constant dense<3> : vector<4xindex>
  %0 = arith.cmpi ule, %step, %last : vector<4xindex>
  %1 = arith.cmpi ult, %step, %last : vector<4xindex>
  return %0, %1 : vector<4xi1>, vector<4xi1>
}

// CHECK-LABEL: @masked_twin
// CHECK-NEXT: vector.reduction <add>
// CHECK-NEXT: vector.mask %arg1 { vector.reduction <add>
func.func @masked_twin(%v: vector<4xf32>, %mask: vector<4xi1>) -> (f32, f32) {
  %0 = vector.reduction <add>, %v : vector<4xf32> into f32
  %1 = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @one_masked_lane
// CHECK: %[[ONE:.*]] = arith.constant 1 : i32
// CHECK: arith.select %{{.*}}, %{{.*}}, %[[ONE]]
func.func @one_masked_lane(%v: vector<1xi32>, %mask: vector<1xi1>) -> i32 {
  %0 = vector.mask %mask { vector.reduction <mul>, %v : vector<1xi32> into i32 } : vector<1xi1> -> i32
  return %0 : i32
}

#dot = {
  indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
  iterator_types = ["reduction"]
}

// CHECK-LABEL: @addend
// CHECK: %[[DOT:.*]] = vector.contract {{.*}} %arg0, %arg0, %cst
// CHECK-NEXT: arith.addf %[[DOT]], %arg1 : f32
// CHECK-NEXT: vector.contract {{.*}} %arg0, %arg0, %arg1
func.func @addend(%v: vector<4xf32>, %x: f32) -> (f32, f32) {
  %zero = arith.constant 0.0 : f32
  %0 = vector.contract #dot %v, %v, %zero : vector<4xf32>, vector<4xf32> into f32
  %1 = arith.addf %0, %x : f32
  %2 = arith.addf %0, %x fastmath<reassoc,nsz> : f32
  return %1, %2 : f32, f32
}

// CHECK-LABEL: @accesses
// CHECK: %[[V:.*]] = vector.load %arg0[%arg1]
// CHECK-NEXT: vector.maskedstore %arg0[%arg1], %arg2, %[[V]]
// CHECK-NEXT: return
func.func @accesses(%m: memref<?xf32>, %i: index, %mask: vector<4xi1>, %v: vector<4xf32>) {
  %all = vector.constant_mask [4] : vector<4xi1>
  %none = vector.constant_mask [0] : vector<4xi1>
  %step = vector.step : vector<4xindex>
  %0 = vector.gather %m[%i][%step], %all, %v
      : memref<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %m[%i][%step], %mask, %0 : memref<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
  vector.compressstore %m[%i], %none, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}

// CHECK-LABEL: @bounds
// CHECK: vector.transfer_read %arg0[%c4], %arg1 {in_bounds = [true]}
// CHECK-NEXT: vector.transfer_read %arg0[%c4], %arg1 : memref<8xf32>, vector<[4]xf32>
// CHECK-NEXT: vector.transfer_read %arg0[%c-1], %arg1 : memref<8xf32>
func.func @bounds(%m: memref<8xf32>, %x: f32) -> (vector<4xf32>, vector<[4]xf32>, vector<4xf32>) {
  %c4 = arith.constant 4 : index
  %before = arith.constant -1 : index
  %0 = vector.transfer_read %m[%c4], %x : memref<8xf32>, vector<4xf32>
  %1 = vector.transfer_read %m[%c4], %x : memref<8xf32>, vector<[4]xf32>
  %2 = vector.transfer_read %m[%before], %x : memref<8xf32>, vector<4xf32>
  return %0, %1, %2 : vector<4xf32>, vector<[4]xf32>, vector<4xf32>
}

#column = affine_map<(i, j) -> (i)>

// The write from row 1 down lies over the first; the one to the next column does not.
// CHECK-LABEL: @columns
// CHECK: %[[READ:.*]] = vector.transfer_read
// CHECK: return %[[READ]], %arg1
func.func @columns(%t: tensor<4x4xf32>, %a: vector<2xf32>, %b: vector<2xf32>, %x: f32) -> (vector<2xf32>, vector<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_write %a, %t[%c0, %c0] {permutation_map = #column} : vector<2xf32>, tensor<4x4xf32>
  %1 = vector.transfer_write %b, %0[%c1, %c0] {permutation_map = #column} : vector<2xf32>, tensor<4x4xf32>
  %2 = vector.transfer_read %1[%c0, %c0], %x {permutation_map = #column} : tensor<4x4xf32>, vector<2xf32>
  %3 = vector.transfer_write %b, %0[%c0, %c1] {permutation_map = #column} : vector<2xf32>, tensor<4x4xf32>
  %4 = vector.transfer_read %3[%c0, %c0], %x {permutation_map = #column} : tensor<4x4xf32>, vector<2xf32>
  return %2, %4 : vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: @write_into_slice
// CHECK: %[[PART:.*]] = tensor.extract_slice %arg2[3] [%arg3] [1]
// CHECK-NEXT: vector.transfer_write %arg0, %[[PART]][%c0] : vector<4xf32>, tensor<?xf32>
func.func @write_into_slice(%v: vector<4xf32>, %t: tensor<4xf32>, %u: tensor<16xf32>, %n: index) -> tensor<16xf32> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<4xf32>
  %1 = tensor.extract_slice %0[0] [%n] [1] : tensor<4xf32> to tensor<?xf32>
  %2 = tensor.insert_slice %1 into %u[3] [%n] [1] : tensor<?xf32> into tensor<16xf32>
  return %2 : tensor<16xf32>
}
