// RUN: cairn-opt %s --canonicalize=test-convergence | FileCheck %s

func.func private @make() -> i32
func.func private @take(i32)
func.func private @flag(i1)
func.func private @visit(index, index)
func.func private @grow(tensor<?xf32>) -> tensor<?xf32>

// CHECK-LABEL: @opposite_neighbours
// CHECK: scf.if %arg0 {
// CHECK-NEXT: call @flag(%true)
// CHECK-NEXT: } else {
// CHECK-NEXT: call @flag(%false)
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @opposite_neighbours(%c: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %c { func.call @flag(%c) : (i1) -> () }
  scf.if %not { func.call @flag(%c) : (i1) -> () }
  return
}

// CHECK-LABEL: @nested
// CHECK-NEXT: %[[BOTH:.*]] = arith.andi %arg0, %arg1
// CHECK-NEXT: %[[PICK:.*]] = arith.select %arg0, %arg2, %arg3
// CHECK-NEXT: %[[IF:.*]] = scf.if %[[BOTH]] -> (i32)
// CHECK: return %[[IF]], %[[PICK]]
func.func @nested(%a: i1, %b: i1, %x: i32, %y: i32) -> (i32, i32) {
  %r:2 = scf.if %a -> (i32, i32) {
    %s = scf.if %b -> i32 {
      %m = func.call @make() : () -> i32
      scf.yield %m : i32
    } else {
      scf.yield %y : i32
    }
    scf.yield %s, %x : i32, i32
  } else {
    scf.yield %y, %y : i32, i32
  }
  return %r#0, %r#1 : i32, i32
}

// CHECK-LABEL: @case_past_32_bits
// CHECK-NEXT: return %arg1
func.func @case_past_32_bits(%x: i32, %y: i32) -> i32 {
  %k = arith.constant 0x100000001 : index
  %r = scf.index_switch %k -> i32 case 1 { scf.yield %x : i32 } default { scf.yield %y : i32 }
  return %r : i32
}

// CHECK-LABEL: @many_blocks
// CHECK-NOT: scf.execute_region
// CHECK: arith.select %arg0, %arg1, %arg2
func.func @many_blocks(%c: i1, %x: i32, %y: i32) -> i32 {
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^yes, ^no
  ^yes:
    scf.yield %x : i32
  ^no:
    scf.yield %y : i32
  }
  return %r : i32
}

// From 127 to 128 is one trip if unsigned, and none if signed.
// CHECK-LABEL: @signedness
// CHECK-NEXT: %[[M:.*]] = call @make
// CHECK-NEXT: return %[[M]], %arg0
func.func @signedness(%x: i32) -> (i32, i32) {
  %low = arith.constant 127 : i8
  %high = arith.constant 128 : i8
  %one = arith.constant 1 : i8
  %u = scf.for unsigned %i = %low to %high step %one iter_args(%a = %x) -> i32 : i8 {
    %m = func.call @make() : () -> i32
    scf.yield %m : i32
  }
  %s = scf.for %i = %low to %high step %one iter_args(%a = %x) -> i32 : i8 {
    %m = func.call @make() : () -> i32
    scf.yield %m : i32
  }
  return %u, %s : i32, i32
}

// CHECK-LABEL: @invariant_and_duplicate
// CHECK-NEXT: %[[R:.*]] = scf.for {{.*}} -> (i32) {
// CHECK-NEXT: call @take(%arg1)
// CHECK: return %arg1, %[[R]], %[[R]]
func.func @invariant_and_duplicate(%l: index, %x: i32, %u: index) -> (i32, i32, i32) {
  %r:3 = scf.for %i = %l to %u step %u iter_args(%a = %x, %b = %x, %c = %x) -> (i32, i32, i32) {
    func.call @take(%a) : (i32) -> ()
    %n = arith.muli %b, %c : i32
    scf.yield %a, %n, %n : i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}

// CHECK-LABEL: @tensor_that_may_grow
// CHECK: scf.for {{.*}} -> (tensor<?xf32>, tensor<4xf32>)
func.func @tensor_that_may_grow(%t: tensor<4xf32>, %l: index, %u: index, %x: f32)
    -> (tensor<?xf32>, tensor<?xf32>) {
  %any = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r:2 = scf.for %i = %l to %u step %u iter_args(%a = %any, %b = %any)
      -> (tensor<?xf32>, tensor<?xf32>) {
    %grown = func.call @grow(%a) : (tensor<?xf32>) -> tensor<?xf32>
    %same = tensor.insert %x into %b[%i] : tensor<?xf32>
    scf.yield %grown, %same : tensor<?xf32>, tensor<?xf32>
  }
  return %r#0, %r#1 : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: @if_result_passed_twice
// CHECK: } do {
// CHECK-NEXT: %[[M:.*]] = func.call @make
// CHECK-NEXT: call @take(%[[M]])
// CHECK-NEXT: call @take(%[[M]])
func.func @if_result_passed_twice(%c: i1, %x: i32) {
  %r:2 = scf.while : () -> (i32, i32) {
    %v = scf.if %c -> i32 {
      %m = func.call @make() : () -> i32
      scf.yield %m : i32
    } else {
      scf.yield %x : i32
    }
    scf.condition(%c) %v, %v : i32, i32
  } do {
  ^body(%p: i32, %q: i32):
    func.call @take(%p) : (i32) -> ()
    func.call @take(%q) : (i32) -> ()
    scf.yield
  }
  return
}

// CHECK-LABEL: @parallel_nest
// CHECK: scf.parallel (%[[I:.*]], %[[K:.*]]) = (%c0, %c0) to (%arg0, %arg0) step (%c1, %c1) {
// CHECK-NEXT: call @visit(%[[I]], %c0)
// CHECK-NEXT: call @visit(%[[K]], %c0)
func.func @parallel_nest(%n: index) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  scf.parallel (%i, %j) = (%0, %0) to (%n, %1) step (%1, %1) {
    scf.parallel (%k) = (%0) to (%n) step (%1) {
      func.call @visit(%i, %j) : (index, index) -> ()
      func.call @visit(%k, %j) : (index, index) -> ()
    }
  }
  return
}

// CHECK-LABEL: @writes_out_of_order
// CHECK-NEXT: %[[B:.*]] = tensor.insert_slice %arg0 into %arg2[1]
// CHECK-NEXT: %[[A:.*]] = tensor.insert_slice %arg0 into %arg1[0]
// CHECK-NEXT: %[[BB:.*]] = tensor.insert_slice %arg0 into %[[B]][2]
// CHECK-NEXT: return %[[A]], %[[BB]]
func.func @writes_out_of_order(%s: tensor<1xf32>, %a: tensor<4xf32>, %b: tensor<4xf32>)
    -> (tensor<4xf32>, tensor<4xf32>) {
  %r:2 = scf.forall (%i) in (1) shared_outs(%p = %a, %q = %b) -> (tensor<4xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %q[1] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %s into %p[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %s into %q[2] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r#0, %r#1 : tensor<4xf32>, tensor<4xf32>
}
