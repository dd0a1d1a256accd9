// RUN: poly-opt %s --split-input-file --poly-to-standard --verify-diagnostics
// RUN: not poly-opt %s --split-input-file

// expected-error @below {{expected 1 to 1048576 coefficients, found 0}}
func.func private @empty(!poly.poly<0>)

// -----

// expected-error @below {{found -1}}
func.func private @negative(!poly.poly<-1>)

// -----

// expected-error @below {{found 4294967299}}
func.func private @huge(!poly.poly<4294967299>)

// -----

// expected-error @below {{has 3 coefficients, too many for '!poly.poly<2>'}}
%0 = poly.constant dense<[1, 2, 3]> : tensor<3xi32> : !poly.poly<2>

// -----

// expected-error @below {{needs a 1-D tensor}}
%0 = poly.constant dense<1> : tensor<i32> : !poly.poly<2>

// -----

func.func @rank_0(%t: tensor<i32>) {
  // expected-error @below {{static 1-D tensor}}
  %0 = poly.from_tensor %t : tensor<i32> -> !poly.poly<2>
  return
}

// -----

func.func @long_tensor(%t: tensor<3xi32>) {
  // expected-error @below {{has 3 coefficients, too many}}
  %0 = poly.from_tensor %t : tensor<3xi32> -> !poly.poly<2>
  return
}

// -----

func.func @other_size(%p: !poly.poly<2>) {
  // expected-error @below {{must give 'tensor<2xi32>', found 'tensor<3xi32>'}}
  %0 = poly.to_tensor %p : !poly.poly<2> -> tensor<3xi32>
  return
}

// -----

func.func @wide_point(%p: !poly.poly<2>, %x: i64) {
  // expected-error @below {{needs each integer operand to be 'i32', found 'i64'}}
  %0 = poly.eval %p, %x : (!poly.poly<2>, i64) -> i64
  return
}
