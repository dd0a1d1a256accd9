// Multiplies matrices, then prints the seconds and one element.
!matrix = memref<256x256xf32>

func.func private @rtclock() -> f64

func.func @multiply(%a: !matrix, %b: !matrix, %c: !matrix) {
  affine.for %i = 0 to 256 {
    affine.for %k = 0 to 256 {
      affine.for %j = 0 to 256 {
        %left = affine.load %a[%i, %k] : !matrix
        %right = affine.load %b[%k, %j] : !matrix
        %old = affine.load %c[%i, %j] : !matrix
        %product = arith.mulf %left, %right : f32
        %new = arith.addf %old, %product : f32
        affine.store %new, %c[%i, %j] : !matrix
      }
    }
  }
  return
}

func.func @ramp() -> !matrix {
  %matrix = memref.alloc() {alignment = 64} : !matrix
  affine.for %i = 0 to 256 {
    affine.for %j = 0 to 256 {
      %integer = arith.index_cast %j : index to i32
      %value = arith.sitofp %integer : i32 to f32
      affine.store %value, %matrix[%i, %j] : !matrix
    }
  }
  return %matrix : !matrix
}

func.func @main() {
  %a = call @ramp() : () -> !matrix
  %b = call @ramp() : () -> !matrix
  %c = call @ramp() : () -> !matrix
  %start = call @rtclock() : () -> f64
  affine.for %round = 0 to 40 {
    func.call @multiply(%a, %b, %c) : (!matrix, !matrix, !matrix) -> ()
  }
  %end = call @rtclock() : () -> f64
  %seconds = arith.subf %end, %start : f64
  vector.print %seconds : f64
  %element = affine.load %c[7, 9] : !matrix
  vector.print %element : f32
  return
}
