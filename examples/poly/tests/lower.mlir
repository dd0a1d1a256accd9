// RUN: poly-opt %s --poly-to-standard | FileCheck %s --check-prefix=STANDARD --implicit-check-not=poly --implicit-check-not=unrealized
// RUN: %if jit %{ poly-opt %s --poly-to-llvm | cairn-run | FileCheck %s %}

!p = !poly.poly<3>

// STANDARD: func.func @show(%arg0: tensor<3xi32>)
func.func @show(%p: !p) {
  %t = poly.to_tensor %p : !p -> tensor<3xi32>
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %3 = arith.constant 3 : index
  scf.for %i = %0 to %3 step %1 {
    %coefficient = tensor.extract %t[%i] : tensor<3xi32>
    vector.print %coefficient : i32
  }
  return
}

// STANDARD: func.func @power(%arg0: tensor<3xi32>, %arg1: index) -> tensor<3xi32>
// STANDARD:   scf.for {{.*}} -> (tensor<3xi32>)
func.func @power(%p: !p, %exponent: index) -> !p {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %unit = poly.constant dense<1> : tensor<1xi32> : !p
  %result = scf.for %i = %0 to %exponent step %1 iter_args(%product = %unit) -> !p {
    %next = poly.mul %product, %p : !p
    scf.yield %next : !p
  }
  return %result : !p
}

// STANDARD: func.func @narrow_square(%arg0: tensor<2xi8>, %arg1: i32) -> i32
func.func @narrow_square(%t: tensor<2xi8>, %x: i32) -> i32 {
  %0 = poly.from_tensor %t : tensor<2xi8> -> !p
  %1 = poly.mul %0, %0 : !p
  %2 = poly.eval %1, %x : (!p, i32) -> i32
  return %2 : i32
}

// STANDARD: func.func @square_less_self(%arg0: tensor<?x3xi32>) -> tensor<?x3xi32>
func.func @square_less_self(%ps: tensor<?x!p>) -> tensor<?x!p> {
  %0 = poly.mul %ps, %ps : tensor<?x!p>
  %1 = poly.sub %0, %ps : tensor<?x!p>
  return %1 : tensor<?x!p>
}

func.func @main() {
  %p = poly.constant dense<[1, 2, 3]> : tensor<3xi32> : !p
  %q = poly.constant dense<[0, -1]> : tensor<2xi8> : !p
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index

  // CHECK:      {{^}}13{{$}}
  // CHECK-NEXT: {{^}}13{{$}}
  // CHECK-NEXT: {{^}}10{{$}}
  %square = call @power(%p, %2) : (!p, index) -> !p
  call @show(%square) : (!p) -> ()

  // CHECK-NEXT: {{^}}10404{{$}}
  %bytes = arith.constant dense<[100, 2]> : tensor<2xi8>
  %one = arith.constant 1 : i32
  %value = call @narrow_square(%bytes, %one) : (tensor<2xi8>, i32) -> i32
  vector.print %value : i32

  // 1 + 2i + 3i^2
  // CHECK-NEXT: {{^}}-2{{$}}
  // CHECK-NEXT: {{^}}2{{$}}
  %i = complex.constant [0.0, 1.0] : complex<f64>
  %z = poly.eval %p, %i : (!p, complex<f64>) -> complex<f64>
  %re = complex.re %z : complex<f64>
  %im = complex.im %z : complex<f64>
  vector.print %re : f64
  vector.print %im : f64

  // CHECK-NEXT: {{^}}12{{$}}
  // CHECK-NEXT: {{^}}11{{$}}
  // CHECK-NEXT: {{^}}7{{$}}
  // CHECK-NEXT: {{^}}0{{$}}
  // CHECK-NEXT: {{^}}1{{$}}
  // CHECK-NEXT: {{^}}1{{$}}
  %twice = tensor.from_elements %p, %p : tensor<2x!p>
  %pair = tensor.insert %q into %twice[%1] : tensor<2x!p>
  %some = tensor.cast %pair : tensor<2x!p> to tensor<?x!p>
  %results = call @square_less_self(%some) : (tensor<?x!p>) -> tensor<?x!p>
  %first = tensor.extract %results[%0] : tensor<?x!p>
  %second = tensor.extract %results[%1] : tensor<?x!p>
  call @show(%first) : (!p) -> ()
  call @show(%second) : (!p) -> ()
  return
}
