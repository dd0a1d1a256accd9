// RUN: cairn-run %s | FileCheck %s --match-full-lines
// RUN: cairn-run --interpret %s | FileCheck %s --match-full-lines
// RUN: cairn-run -O3 %s | FileCheck %s --match-full-lines

func.func @integers(%bases: vector<8xi32>, %exponents: vector<8xi32>) {
  // CHECK: ( 243, -8, 1, 0, 1, -1, 1, 0 )
  %powers = math.ipowi %bases, %exponents : vector<8xi32>
  vector.print %powers : vector<8xi32>
  return
}

func.func @floats(%x: vector<2x2xf32>, %tiny: f64, %half: f16) {
  // CHECK-NEXT: ( ( 0, 1 ), ( 2, -3 ) )
  %roots = math.cbrt %x : vector<2x2xf32>
  vector.print %roots : vector<2x2xf32>
  // CHECK-NEXT: ( ( 0, 0.785398 ), ( 0.785398, -2.35619 ) )
  %angles = math.atan2 %x, %x : vector<2x2xf32>
  vector.print %angles : vector<2x2xf32>
  // CHECK-NEXT: ( ( 1, 1 ), ( 0.125, 729 ) )
  %exponents = arith.constant dense<[[0, 5], [-1, 2]]> : vector<2x2xi32>
  %powers = math.fpowi %x, %exponents : vector<2x2xf32>, vector<2x2xi32>
  vector.print %powers : vector<2x2xf32>
  // CHECK-NEXT: 1e-30
  %small = math.expm1 %tiny : f64
  vector.print %small : f64
  // CHECK-NEXT: 1e-30, 1
  %sine, %cosine = math.sincos %tiny : f64
  vector.print %sine : f64 punctuation <comma>
  vector.print %cosine : f64
  // CHECK-NEXT: 0.520508
  %error = math.erf %half : f16
  vector.print %error : f16
  // CHECK-NEXT: ( ( 0, 0.761594 ), ( 1, -1 ) )
  %squashed = math.tanh %x : vector<2x2xf32>
  vector.print %squashed : vector<2x2xf32>
  // CHECK-NEXT: 0.523438
  %arc = math.asin %half : f16
  vector.print %arc : f16
  return
}

func.func @main() {
  %bases = arith.constant dense<[3, -2, 0, 2, 1, -1, -1, 2]> : vector<8xi32>
  %exponents = arith.constant dense<[5, 3, 0, -1, -7, -3, -4, 32]> : vector<8xi32>
  call @integers(%bases, %exponents) : (vector<8xi32>, vector<8xi32>) -> ()
  %x = arith.constant dense<[[0.0, 1.0], [8.0, -27.0]]> : vector<2x2xf32>
  %tiny = arith.constant 1.0e-30 : f64
  %half = arith.constant 0.5 : f16
  call @floats(%x, %tiny, %half) : (vector<2x2xf32>, f64, f16) -> ()
  return
}
