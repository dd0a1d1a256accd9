// RUN: cairn-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @diamond
// CHECK-NEXT: %[[R:.*]] = arith.select %arg0, %arg1, %arg2
// CHECK-NEXT: return %[[R]]
func.func @diamond(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^yes, ^no
^yes:
  cf.br ^join(%a : i32)
^no:
  cf.br ^join(%b : i32)
^join(%r: i32):
  return %r : i32
}

// CHECK-LABEL: @cases
// CHECK-NEXT: cf.switch %arg0 : i8, [
// CHECK-NEXT:   default: ^bb1,
// CHECK-NEXT:   255: ^bb2
// CHECK-NEXT: ]
func.func @cases(%k: i8) {
  cf.switch %k : i8, [default: ^a, 1: ^a, 1: ^b, -1: ^b]
^a:
  "x.a"() : () -> ()
  return
^b:
  "x.b"() : () -> ()
  return
}

// Once the loop is cut off, its counter feeds itself.
// CHECK-LABEL: @loop_that_dies
// CHECK-NEXT: return %arg0
func.func @loop_that_dies(%start: i64, %more: i1) -> i64 {
  %never = arith.constant false
  %three = arith.constant 3 : i64
  cf.cond_br %never, ^head(%start : i64), ^exit
^head(%n: i64):
  cf.cond_br %more, ^step, ^exit
^step:
  %next = arith.addi %n, %three : i64
  cf.br ^head(%next : i64)
^exit:
  return %start : i64
}

// CHECK-LABEL: @endless
// CHECK: cf.br
func.func @endless(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  cf.br ^b
^b:
  cf.br ^a
}
