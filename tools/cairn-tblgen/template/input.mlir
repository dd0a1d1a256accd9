func.func @square(%x: i32) -> i32 {
  %0 = sample.negate %x : i32
  %1 = sample.negate %0 : i32
  %2 = sample.square %1 : i32
  return %2 : i32
}
