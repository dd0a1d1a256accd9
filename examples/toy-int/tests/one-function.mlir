// RUN: toy-opt %s --convert-toy-to-arith=name=middle | FileCheck %s
// RUN: not toy-opt %s --convert-toy-to-arith=name=other 2>&1 | FileCheck %s --check-prefix=MISSING

// Converting the rest later leaves what converting all at once does.
// RUN: toy-opt %s --convert-toy-to-arith -o %t
// RUN: toy-opt %s --convert-toy-to-arith=name=middle --convert-toy-to-arith | diff %t -

// MISSING: error: 'builtin.module' op has no toy.func called @other

// CHECK:      toy.func @inner(%arg0: !toy.int<8>) -> !toy.int<8> {
// CHECK-NEXT:   toy.add
toy.func @inner(%a: !toy.int<8>) -> !toy.int<8> {
  %0 = toy.add %a, %a : <8>
  toy.ret %0 : !toy.int<8>
}

// CHECK:      toy.func @middle(%arg0: i8) -> i8 {
// CHECK-NEXT:   %0 = builtin.unrealized_conversion_cast %arg0 : i8 to !toy.int<8>
// CHECK-NEXT:   %1 = toy.call @inner(%0) : (!toy.int<8>) -> !toy.int<8>
// CHECK-NEXT:   %2 = builtin.unrealized_conversion_cast %1 : !toy.int<8> to i8
// CHECK-NEXT:   %3 = arith.subi %2, %arg0 : i8
// CHECK-NEXT:   toy.ret %3 : i8
toy.func @middle(%a: !toy.int<8>) -> !toy.int<8> {
  %0 = toy.call @inner(%a) : (!toy.int<8>) -> !toy.int<8>
  %1 = toy.sub %0, %a : <8>
  toy.ret %1 : !toy.int<8>
}

// CHECK:      toy.func @outer(%arg0: !toy.int<8>) -> !toy.int<8> {
// CHECK-NEXT:   %0 = builtin.unrealized_conversion_cast %arg0 : !toy.int<8> to i8
// CHECK-NEXT:   %1 = toy.call @middle(%0) : (i8) -> i8
// CHECK-NEXT:   %2 = builtin.unrealized_conversion_cast %1 : i8 to !toy.int<8>
// CHECK-NEXT:   toy.ret %2 : !toy.int<8>
toy.func @outer(%a: !toy.int<8>) -> !toy.int<8> {
  %0 = toy.call @middle(%a) : (!toy.int<8>) -> !toy.int<8>
  toy.ret %0 : !toy.int<8>
}
