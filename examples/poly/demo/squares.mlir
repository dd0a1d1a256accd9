!p = !poly.poly<4>

// (p * p - q * q)(x), where p = a + b x and q = 1 + 2x + 3x^2.
func.func @squares_at(%a: i32, %b: i32, %x: i32) -> i32 {
  %coefficients = tensor.from_elements %a, %b : tensor<2xi32>
  %p = poly.from_tensor %coefficients : tensor<2xi32> -> !p
  %low = poly.constant dense<[1, 1]> : tensor<2xi32> : !p
  %high = poly.constant dense<[0, 1, 3]> : tensor<3xi32> : !p
  %q = poly.add %low, %high : !p
  %value = call @difference_at(%p, %q, %x) : (!p, !p, i32) -> i32
  return %value : i32
}

func.func private @difference_at(%p: !p, %q: !p, %x: i32) -> i32 {
  %pp = poly.mul %p, %p : !p
  %qq = poly.mul %q, %q : !p
  %difference = poly.sub %pp, %qq : !p
  %value = poly.eval %difference, %x : (!p, i32) -> i32
  return %value : i32
}
