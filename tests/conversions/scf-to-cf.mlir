// RUN: cairn-opt %s --split-input-file --verify-diagnostics --convert-scf-to-cf | FileCheck %s

// CHECK-LABEL: func @unsigned_loop(
//       CHECK:   cf.br ^bb1(%arg0, %arg2 : i8, i8)
//  CHECK-NEXT: ^bb1(%0: i8, %1: i8):
//  CHECK-NEXT:   %2 = arith.cmpi ult, %0, %arg1
//  CHECK-NEXT:   cf.cond_br %2, ^bb2, ^bb3
//       CHECK:   %3 = arith.muli %0, %1
//  CHECK-NEXT:   %4 = arith.addi %0, %arg2
//  CHECK-NEXT:   cf.br ^bb1(%4, %3 : i8, i8)
//       CHECK:   return %1
func.func @unsigned_loop(%from: i8, %to: i8, %step: i8) -> i8 {
  %r = scf.for unsigned %i = %from to %to step %step iter_args(%p = %step) -> i8 : i8 {
    %next = arith.muli %i, %p : i8
    scf.yield %next : i8
  }
  return %r : i8
}

// CHECK-LABEL: func @do_while(
//       CHECK: ^bb1(%0: i1):
//  CHECK-NEXT:   %1 = arith.xori
//  CHECK-NEXT:   cf.cond_br %0, ^bb1(%1 : i1), ^bb2
//       CHECK:   return %1
func.func @do_while(%start: i1) -> i1 {
  %r = scf.while (%a = %start) : (i1) -> i1 {
    %b = arith.xori %a, %start : i1
    scf.condition(%a) %b : i1
  } do {
  ^bb0(%c: i1):
    scf.yield %c : i1
  }
  return %r : i1
}

// CHECK-LABEL: func @wide_switch(
//       CHECK:   arith.index_cast %arg0 : index to i64
//       CHECK:   4294967298: ^bb1,
//  CHECK-NEXT:   2: ^bb2
func.func @wide_switch(%key: index) {
  scf.index_switch %key
  case 4294967298 { scf.yield }
  case 2 { scf.yield }
  default { scf.yield }
  return
}

// The body and the reduction are already split when the loop's turn comes.
// CHECK-LABEL: func @branching_reduction(
//       CHECK: ^bb3(%[[J:.*]]: index, %[[SUM:.*]]: index):
//       CHECK:   cf.br ^[[BODY:.*]](%[[J]] : index)
//       CHECK: ^[[BODY]](%[[ITEM:.*]]: index):
//       CHECK:   cf.br ^[[JOIN:.*]](%[[SUM]] : index)
//       CHECK:   cf.br ^[[JOIN]](%[[ITEM]] : index)
//       CHECK: ^[[JOIN]](%[[BEST:.*]]: index):
//       CHECK:   cf.br ^bb3(%{{.*}}, %[[BEST]] : index, index)
func.func @branching_reduction(%a: index, %b: index, %c: i1) -> index {
  %r = scf.parallel (%i, %j) = (%a, %a) to (%b, %b) step (%b, %b) init (%a) -> index {
    %item = scf.execute_region -> index { scf.yield %j : index }
    scf.reduce(%item : index) {
    ^bb0(%x: index, %y: index):
      %best = scf.if %c -> index { scf.yield %x : index } else { scf.yield %y : index }
      scf.reduce.return %best : index
    }
  }
  return %r : index
}

// -----

func.func @on_tensors(%t: tensor<4xf32>) {
  // expected-error @+2 {{is not legal}}
  // expected-note @+1 {{must be bufferized first}}
  %r = scf.forall (%i) in (4) shared_outs(%s = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {}
  }
  return
}
