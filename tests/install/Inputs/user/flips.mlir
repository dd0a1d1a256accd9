// CHECK:      func.func @twice(%[[X:.*]]: i32)
// CHECK-NEXT:   return %[[X]]
func.func @twice(%x: i32) -> i32 {
  %0 = user.flip %x
  %1 = user.flip %0
  return %1 : i32
}
