// RUN: toy-opt %s --convert-toy-to-arith | FileCheck %s --implicit-check-not=cast --implicit-check-not=toy.int

// CHECK:      toy.func @arithmetic(%arg0: i32, %arg1: i32) -> i32 {
// CHECK-NEXT:   %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT:   %0 = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.addi %0, %c7_i32 : i32
// CHECK-NEXT:   %2 = arith.subi %1, %arg0 : i32
// CHECK-NEXT:   toy.ret %2 : i32
toy.func @arithmetic(%a: !toy.int<32>, %b: !toy.int<32>) -> !toy.int<32> {
  %seven = toy.const 7 : i32
  %sum = toy.add %a, %b, %seven : <32>
  %same = toy.add %sum : <32>
  %difference = toy.sub %same, %a : <32>
  toy.ret %difference : !toy.int<32>
}

// CHECK: toy.func private @source() -> i8
toy.func private @source() -> !toy.int<8>

// CHECK:      toy.func @mixed(%arg0: i64, %arg1: i8) -> (i8, i64) {
// CHECK-NEXT:   %0 = toy.call @source() : () -> i8
// CHECK-NEXT:   %1:2 = toy.call @mixed(%arg0, %0) : (i64, i8) -> (i8, i64)
// CHECK-NEXT:   cf.br ^bb1(%1#0 : i8)
// CHECK-NEXT: ^bb1(%2: i8):
// CHECK-NEXT:   toy.ret %2, %1#1 : i8, i64
toy.func @mixed(%a: i64, %b: !toy.int<8>) -> (!toy.int<8>, i64) {
  %0 = toy.call @source() : () -> !toy.int<8>
  %1:2 = toy.call @mixed(%a, %0) : (i64, !toy.int<8>) -> (!toy.int<8>, i64)
  cf.br ^exit(%1#0 : !toy.int<8>)
^exit(%2: !toy.int<8>):
  toy.ret %2, %1#1 : !toy.int<8>, i64
}
