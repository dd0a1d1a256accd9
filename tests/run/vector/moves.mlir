// The ops that move lanes.
// RUN: cairn-run %s | FileCheck %s --match-full-lines
// RUN: cairn-run --interpret %s | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --convert-vector-to-llvm | cairn-run -O0 | FileCheck %s --match-full-lines

func.func @whole(%m: vector<2x3xi32>, %v: vector<3xi32>, %s: i32) {
  %point = vector.broadcast %s : i32 to vector<i32>
  %square = vector.broadcast %point : vector<i32> to vector<2x2xi32>
  vector.print %square : vector<2x2xi32>
  %column = vector.shape_cast %v : vector<3xi32> to vector<3x1xi32>
  %stretched = vector.broadcast %column : vector<3x1xi32> to vector<2x3x2xi32>
  vector.print %stretched : vector<2x3x2xi32>
  %turned = vector.transpose %stretched, [1, 2, 0] : vector<2x3x2xi32> to vector<3x2x2xi32>
  vector.print %turned : vector<3x2x2xi32>
  %t = vector.transpose %m, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  vector.print %t : vector<3x2xi32>
  %recut = vector.shape_cast %m : vector<2x3xi32> to vector<3x2xi32>
  vector.print %recut : vector<3x2xi32>
  %rows = vector.shuffle %t, %recut [4, 0, 2] : vector<3x2xi32>, vector<3x2xi32>
  vector.print %rows : vector<3x2xi32>
  %lanes = vector.shuffle %point, %point [1, 0, 1] : vector<i32>, vector<i32>
  vector.print %lanes : vector<3xi32>
  %woven = vector.interleave %t, %recut : vector<3x2xi32> -> vector<3x4xi32>
  vector.print %woven : vector<3x4xi32>
  %even, %odd = vector.deinterleave %woven : vector<3x4xi32> -> vector<3x2xi32>
  vector.print %even : vector<3x2xi32>
  vector.print %odd : vector<3x2xi32>
  %halves = vector.bitcast %t : vector<3x2xi32> to vector<3x4xi16>
  vector.print %halves : vector<3x4xi16>
  %slice = vector.extract_strided_slice %woven {offsets = [1, 1], sizes = [2, 2], strides = [1, 1]}
      : vector<3x4xi32> to vector<2x2xi32>
  vector.print %slice : vector<2x2xi32>
  %patched = vector.insert_strided_slice %v, %woven {offsets = [2, 1], strides = [1]}
      : vector<3xi32> into vector<3x4xi32>
  vector.print %patched : vector<3x4xi32>
  return
}

func.func @parts(%m: vector<2x3xi32>, %v: vector<3xi32>, %s: i32, %i: index) {
  %a = vector.extract %m[%i, 2] : i32 from vector<2x3xi32>
  vector.print %a : i32
  %b = vector.extract %m[0, %i] : i32 from vector<2x3xi32>
  vector.print %b : i32
  %c = vector.insert %s, %m[%i, %i] : i32 into vector<2x3xi32>
  vector.print %c : vector<2x3xi32>
  %d = vector.insert %v, %m[0] : vector<3xi32> into vector<2x3xi32>
  vector.print %d : vector<2x3xi32>
  %e:3 = vector.to_elements %v : vector<3xi32>
  %f = vector.from_elements %e#2, %s, %e#0, %e#1 : vector<2x2xi32>
  vector.print %f : vector<2x2xi32>
  return
}

func.func @masks(%two: index, %negative: index) {
  %steps = vector.step : vector<4xindex>
  vector.print %steps : vector<4xindex>
  %a = vector.create_mask %two, %two : vector<3x4xi1>
  vector.print %a : vector<3x4xi1>
  %b = vector.create_mask %negative : vector<3xi1>
  vector.print %b : vector<3xi1>
  %c = vector.create_mask %two : vector<i1>
  vector.print %c : vector<i1>
  %d = vector.constant_mask [1, 2, 1] : vector<2x2x2xi1>
  vector.print %d : vector<2x2x2xi1>
  return
}

func.func @main() {
  %m = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %v = arith.constant dense<[10, 20, 30]> : vector<3xi32>
  %s = arith.constant 7 : i32
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %negative = arith.constant -1 : index
  call @whole(%m, %v, %s) : (vector<2x3xi32>, vector<3xi32>, i32) -> ()
  call @parts(%m, %v, %s, %one) : (vector<2x3xi32>, vector<3xi32>, i32, index) -> ()
  call @masks(%two, %negative) : (index, index) -> ()
  return
}

// CHECK:      ( ( 7, 7 ), ( 7, 7 ) )
// CHECK-NEXT: ( ( ( 10, 10 ), ( 20, 20 ), ( 30, 30 ) ), ( ( 10, 10 ), ( 20, 20 ), ( 30, 30 ) ) )
// CHECK-NEXT: ( ( ( 10, 10 ), ( 10, 10 ) ), ( ( 20, 20 ), ( 20, 20 ) ), ( ( 30, 30 ), ( 30, 30 ) ) )
// CHECK-NEXT: ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
// CHECK-NEXT: ( ( 1, 2 ), ( 3, 4 ), ( 5, 6 ) )
// CHECK-NEXT: ( ( 3, 4 ), ( 1, 4 ), ( 3, 6 ) )
// CHECK-NEXT: ( 7, 7, 7 )
// CHECK-NEXT: ( ( 1, 1, 4, 2 ), ( 2, 3, 5, 4 ), ( 3, 5, 6, 6 ) )
// CHECK-NEXT: ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
// CHECK-NEXT: ( ( 1, 2 ), ( 3, 4 ), ( 5, 6 ) )
// CHECK-NEXT: ( ( 1, 0, 4, 0 ), ( 2, 0, 5, 0 ), ( 3, 0, 6, 0 ) )
// CHECK-NEXT: ( ( 3, 5 ), ( 5, 6 ) )
// CHECK-NEXT: ( ( 1, 1, 4, 2 ), ( 2, 3, 5, 4 ), ( 3, 10, 20, 30 ) )
// CHECK-NEXT: 6
// CHECK-NEXT: 2
// CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 7, 6 ) )
// CHECK-NEXT: ( ( 10, 20, 30 ), ( 4, 5, 6 ) )
// CHECK-NEXT: ( ( 30, 7 ), ( 10, 20 ) )
// CHECK-NEXT: ( 0, 1, 2, 3 )
// CHECK-NEXT: ( ( 1, 1, 0, 0 ), ( 1, 1, 0, 0 ), ( 0, 0, 0, 0 ) )
// CHECK-NEXT: ( 0, 0, 0 )
// CHECK-NEXT: ( 1 )
// CHECK-NEXT: ( ( ( 1, 0 ), ( 1, 0 ) ), ( ( 0, 0 ), ( 0, 0 ) ) )
