// Reductions, scans and products, with masks and without.
// RUN: cairn-run %s | FileCheck %s --match-full-lines
// RUN: cairn-run --interpret %s | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --convert-vector-to-llvm | cairn-run -O0 | FileCheck %s --match-full-lines

#matmul = {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>,
                            affine_map<(i, j, k) -> (i, j)>],
           iterator_types = ["parallel", "parallel", "reduction"]}
#turned = {indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>,
                            affine_map<(i, j, k) -> (j, i)>],
           iterator_types = ["parallel", "parallel", "reduction"]}
#dot = {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>,
                         affine_map<(i, j) -> ()>],
        iterator_types = ["reduction", "reduction"]}
#matvec = {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>,
                            affine_map<(i, k) -> (i)>],
           iterator_types = ["parallel", "reduction"]}

func.func @products(%a: vector<2x3xf32>, %b: vector<3x2xf32>, %v: vector<3xf32>, %s: f32) {
  %c = vector.broadcast %s : f32 to vector<2x2xf32>
  %0 = vector.contract #matmul %a, %b, %c : vector<2x3xf32>, vector<3x2xf32> into vector<2x2xf32>
  vector.print %0 : vector<2x2xf32>
  %at = vector.transpose %a, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %1 = vector.contract #turned %at, %b, %c : vector<3x2xf32>, vector<3x2xf32> into vector<2x2xf32>
  vector.print %1 : vector<2x2xf32>
  %2 = vector.contract #dot %a, %b, %s : vector<2x3xf32>, vector<3x2xf32> into f32
  vector.print %2 : f32
  %mask = vector.constant_mask [1, 2, 2] : vector<2x2x3xi1>
  %3 = vector.mask %mask {
    vector.contract #matmul %a, %b, %c : vector<2x3xf32>, vector<3x2xf32> into vector<2x2xf32>
  } : vector<2x2x3xi1> -> vector<2x2xf32>
  vector.print %3 : vector<2x2xf32>
  %row = vector.extract %b[1] : vector<2xf32> from vector<3x2xf32>
  %4 = vector.outerproduct %row, %v : vector<2xf32>, vector<3xf32>
  vector.print %4 : vector<2x3xf32>
  %5 = vector.outerproduct %row, %v, %a {kind = #vector.kind<maxnumf>} : vector<2xf32>, vector<3xf32>
  vector.print %5 : vector<2x3xf32>
  %6 = vector.outerproduct %v, %s, %v : vector<3xf32>, f32
  vector.print %6 : vector<3xf32>
  %7 = vector.fma %a, %a, %4 : vector<2x3xf32>
  vector.print %7 : vector<2x3xf32>
  return
}

func.func @widening(%a: vector<2x2xi8>, %v: vector<2xi8>) {
  %zero = arith.constant dense<0> : vector<2xi32>
  %0 = vector.contract #matvec %a, %v, %zero : vector<2x2xi8>, vector<2xi8> into vector<2xi32>
  vector.print %0 : vector<2xi32>
  return
}

func.func @reductions(%m: vector<2x3xi32>, %v: vector<3xf32>, %s: f32) {
  %row = vector.extract %m[1] : vector<3xi32> from vector<2x3xi32>
  %ten = arith.constant 10 : i32
  %0 = vector.reduction <minui>, %row, %ten : vector<3xi32> into i32
  vector.print %0 : i32
  %1 = vector.reduction <mul>, %v, %s : vector<3xf32> into f32
  vector.print %1 : f32
  %mask = vector.constant_mask [2] : vector<3xi1>
  %2 = vector.mask %mask { vector.reduction <maximumf>, %v : vector<3xf32> into f32 } : vector<3xi1> -> f32
  vector.print %2 : f32
  %tens = vector.broadcast %ten : i32 to vector<2xi32>
  %3 = vector.multi_reduction <add>, %m, %tens [1] : vector<2x3xi32> to vector<2xi32>
  vector.print %3 : vector<2xi32>
  %corner = vector.constant_mask [2, 2] : vector<2x3xi1>
  %4 = vector.mask %corner {
    vector.multi_reduction <mul>, %m, %ten [0, 1] : vector<2x3xi32> to i32
  } : vector<2x3xi1> -> i32
  vector.print %4 : i32
  %5:2 = vector.scan <add>, %m, %tens {inclusive = false, reduction_dim = 1} : vector<2x3xi32>, vector<2xi32>
  vector.print %5#0 : vector<2x3xi32>
  vector.print %5#1 : vector<2xi32>
  %point = vector.broadcast %ten : i32 to vector<i32>
  %6:2 = vector.scan <mul>, %row, %point {inclusive = true, reduction_dim = 0} : vector<3xi32>, vector<i32>
  vector.print %6#0 : vector<3xi32>
  vector.print %6#1 : vector<i32>
  return
}

func.func @main() {
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : vector<2x3xf32>
  %b = arith.constant dense<[[1.0, -1.0], [2.0, 0.5], [0.0, 3.0]]> : vector<3x2xf32>
  %v = arith.constant dense<[-2.0, -1.0, 4.0]> : vector<3xf32>
  %s = arith.constant 0.5 : f32
  call @products(%a, %b, %v, %s) : (vector<2x3xf32>, vector<3x2xf32>, vector<3xf32>, f32) -> ()
  %bytes = arith.constant dense<[[100, -100], [127, 127]]> : vector<2x2xi8>
  %pair = arith.constant dense<[100, -3]> : vector<2xi8>
  call @widening(%bytes, %pair) : (vector<2x2xi8>, vector<2xi8>) -> ()
  %m = arith.constant dense<[[1, 2, 3], [-4, 5, 6]]> : vector<2x3xi32>
  call @reductions(%m, %v, %s) : (vector<2x3xi32>, vector<3xf32>, f32) -> ()
  return
}

// CHECK:      ( ( 5.5, 9.5 ), ( 14.5, 17 ) )
// CHECK-NEXT: ( ( 5.5, 14.5 ), ( 9.5, 17 ) )
// CHECK-NEXT: 22
// CHECK-NEXT: ( ( 5.5, 0.5 ), ( 0.5, 0.5 ) )
// CHECK-NEXT: ( ( -4, -2, 8 ), ( -1, -0.5, 2 ) )
// CHECK-NEXT: ( ( 1, 2, 8 ), ( 4, 5, 6 ) )
// CHECK-NEXT: ( -3, -1.5, 6 )
// CHECK-NEXT: ( ( -3, 2, 17 ), ( 15, 24.5, 38 ) )
// CHECK-NEXT: ( 10300, 12319 )
// CHECK-NEXT: 5
// CHECK-NEXT: 4
// CHECK-NEXT: -1
// CHECK-NEXT: ( 16, 17 )
// CHECK-NEXT: -400
// CHECK-NEXT: ( ( 10, 11, 13 ), ( 10, 6, 11 ) )
// CHECK-NEXT: ( 13, 11 )
// CHECK-NEXT: ( -4, -20, -120 )
// CHECK-NEXT: ( -120 )
