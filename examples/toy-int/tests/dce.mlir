// RUN: toy-opt %s --toy-dce | FileCheck %s
// RUN: toy-opt %s --pass-pipeline='builtin.module(toy.func(toy-dce))' | FileCheck %s

// CHECK-LABEL: toy.func @arithmetic
// CHECK-NEXT:    %0 = toy.sub %arg0, %arg0
// CHECK-NEXT:    toy.ret %0
toy.func @arithmetic(%a: !toy.int<8>) -> !toy.int<8> {
  %0 = toy.const 1 : i8
  %1 = toy.add %a, %0 : <8>
  %2 = toy.sub %a, %a : <8>
  %3 = toy.add %1, %2 : <8>
  toy.ret %2 : !toy.int<8>
}

// CHECK-LABEL: toy.func @calls
// CHECK-NEXT:    %0 = toy.add
// CHECK-NEXT:    toy.call @declared(%0)
// CHECK-NEXT:    toy.call @stores_indirectly
// CHECK-NEXT:    toy.call @recursive
// CHECK-NEXT:    toy.ret
toy.func @calls(%a: !toy.int<8>, %cell: memref<i1>) {
  %0 = toy.add %a, %a : <8>
  toy.call @declared(%0) : (!toy.int<8>) -> ()
  toy.call @harmless_indirectly(%a) : (!toy.int<8>) -> ()
  toy.call @stores_indirectly(%cell) : (memref<i1>) -> ()
  toy.call @recursive() : () -> ()
  toy.ret
}

toy.func private @declared(!toy.int<8>)

toy.func @harmless_indirectly(%a: !toy.int<8>) {
  %0 = toy.call @arithmetic(%a) : (!toy.int<8>) -> !toy.int<8>
  toy.ret
}

toy.func @stores_indirectly(%cell: memref<i1>) {
  %true = arith.constant true
  toy.call @regions(%true, %cell) : (i1, memref<i1>) -> ()
  toy.ret
}

toy.func @recursive() {
  toy.call @recursive() : () -> ()
  toy.ret
}

// CHECK-LABEL: toy.func @regions
// CHECK-NEXT:    scf.if %arg0 {
// CHECK-NEXT:      memref.store
// CHECK-NEXT:    }
// CHECK-NEXT:    toy.ret
toy.func @regions(%flag: i1, %cell: memref<i1>) {
  scf.if %flag {
    %0 = toy.const 1 : i8
    memref.store %flag, %cell[] : memref<i1>
  }
  %1 = scf.if %flag -> i1 {
    scf.yield %flag : i1
  } else {
    scf.yield %flag : i1
  }
  toy.ret
}

// CHECK-LABEL: toy.func @branches
// CHECK-NEXT:    %0 = toy.const 1 : i8
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1, ^bb2(%0 : !toy.int<8>)
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.br ^bb2(%0 : !toy.int<8>)
toy.func @branches(%flag: i1) -> !toy.int<8> {
  %0 = toy.const 1 : i8
  %1 = toy.const 2 : i8
  cf.cond_br %flag, ^detour, ^exit(%0 : !toy.int<8>)
^detour:
  %2 = toy.add %1, %1 : <8>
  cf.br ^exit(%0 : !toy.int<8>)
^exit(%result: !toy.int<8>):
  toy.ret %result : !toy.int<8>
}
