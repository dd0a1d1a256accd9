// RUN: toy-opt %s | toy-opt | FileCheck %s
// RUN: toy-opt %s --mlir-print-op-generic | toy-opt | FileCheck %s

// CHECK:      toy.func @f(%arg0: !toy.int<32>) -> !toy.int<32> {
// CHECK-NEXT:   %0 = toy.const 7 : i32
// CHECK-NEXT:   %1 = toy.add %arg0, %0, %0 : <32>
// CHECK-NEXT:   %2 = toy.sub %1, %0 : <32>
// CHECK-NEXT:   %3 = toy.call @f(%2) : (!toy.int<32>) -> !toy.int<32>
// CHECK-NEXT:   toy.ret %3 : !toy.int<32>
toy.func @f(%a: !toy.int<32>) -> !toy.int<32> {
  %0 = toy.const 7 : i32
  %1 = toy.add %a, %0, %0 : !toy.int<32>
  %2 = toy.sub %1, %0 : <32>
  %3 = toy.call @f(%2) : (!toy.int<32>) -> !toy.int<32>
  toy.ret %3 : !toy.int<32>
}
