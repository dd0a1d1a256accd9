func.func @sample(%x: f32, %y: f32, %i: i32, %n: index, %m: index) -> (f32, i32, index) {
  %z = complex.create %x, %y : complex<f32>
  %0 = complex.mul %z, %z : complex<f32>
  %1 = complex.add %0, %z : complex<f32>
  %2 = complex.sub %1, %0 : complex<f32>
  %3 = complex.re %2 : complex<f32>
  %4 = math.sin %3 : f32
  %5 = math.exp %4 : f32
  %6 = math.sqrt %5 : f32
  %7 = math.powf %6, %y : f32
  %8 = arith.maximumf %7, %x : f32
  %9 = arith.fptosi %8 : f32 to i32
  %10 = arith.ceildivsi %9, %i : i32
  %11 = arith.floordivsi %10, %i : i32
  %12 = index.add %n, %m
  %13 = index.mul %12, %n
  %14 = index.maxs %13, %m
  %p = ub.poison : i32
  %c = index.cmp slt(%14, %n)
  %15 = arith.select %c, %11, %p : i32
  return %8, %15, %14 : f32, i32, index
}
