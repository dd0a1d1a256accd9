// Applies a chain of element-wise ops to large tensors, then prints the seconds and one element.
!large = tensor<8000000xf32>

func.func private @rtclock() -> f64

func.func @blend(%x: !large, %y: !large) -> !large {
  %sum = arith.addf %x, %y : !large
  %product = arith.mulf %sum, %x : !large
  %difference = arith.subf %product, %y : !large
  %floor = arith.maximumf %difference, %x : !large
  %scaled = arith.mulf %floor, %y : !large
  %shifted = arith.addf %scaled, %x : !large
  %negated = arith.negf %shifted : !large
  %result = arith.subf %negated, %y : !large
  return %result : !large
}

func.func @ramp() -> !large {
  %ramp = tensor.generate {
  ^bb0(%i: index):
    %integer = arith.index_cast %i : index to i32
    %value = arith.sitofp %integer : i32 to f32
    tensor.yield %value : f32
  } : !large
  return %ramp : !large
}

func.func @main() {
  %x = call @ramp() : () -> !large
  %y = call @ramp() : () -> !large
  %start = call @rtclock() : () -> f64
  %result = call @blend(%x, %y) : (!large, !large) -> !large
  %end = call @rtclock() : () -> f64
  %seconds = arith.subf %end, %start : f64
  vector.print %seconds : f64
  %index = arith.constant 7 : index
  %element = tensor.extract %result[%index] : !large
  vector.print %element : f32
  return
}
