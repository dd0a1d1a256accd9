// RUN: cairn-opt %s --canonicalize=region-simplify=aggressive | FileCheck %s

// Several cases of one switch lose and gain operands at once.
// CHECK-LABEL: func @edited_together
// CHECK-NEXT: cf.switch
// CHECK-NEXT:   default: ^bb1(%arg1 : i32),
// CHECK-NEXT:   0: ^bb1(%arg2 : i32),
// CHECK-NEXT:   1: ^bb2(%arg3 : i64),
// CHECK-NEXT:   2: ^bb1(%arg0 : i32),
// CHECK-NEXT:   3: ^bb2(%arg4 : i64)
func.func @edited_together(%v: i32, %a: i32, %b: i32, %c: i64, %d: i64, %m: memref<i64>) -> i32 {
  cf.switch %v : i32, [
    default: ^a,
    0: ^b,
    1: ^store(%a, %c, %m : i32, i64, memref<i64>),
    2: ^v,
    3: ^store(%b, %d, %m : i32, i64, memref<i64>)
  ]
^a:
  return %a : i32
^b:
  return %b : i32
^v:
  return %v : i32
^store(%unused: i32, %x: i64, %same: memref<i64>):
  memref.store %x, %same[] : memref<i64>
  return %v : i32
}
