// RUN: cairn-opt --allow-unregistered-dialect --split-input-file --inline=default-pipeline= %s | FileCheck %s

// A private callee goes with its last call; a public one and one that is still named stay.
// CHECK-NOT: @spent
// CHECK: func.func @public
// CHECK: func.func private @named
// CHECK-NOT: @unused
// CHECK-LABEL: func.func @straight
// CHECK-NEXT: %[[A:.*]] = arith.muli %arg0, %arg0
// CHECK-NEXT: %[[B:.*]] = arith.muli %[[A]], %[[A]]
// CHECK-NEXT: %[[C:.*]] = arith.addi %[[B]], %[[B]]
// CHECK-NEXT: constant @named
// CHECK-NEXT: return %[[C]]
func.func private @spent(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}
func.func @public(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func private @named() { return }
func.func private @unused() { return }
func.func @straight(%x: i32) -> i32 {
  %0 = call @spent(%x) : (i32) -> i32
  %1 = call @spent(%0) : (i32) -> i32
  %2 = call @public(%1) : (i32) -> i32
  call @named() : () -> ()
  %f = constant @named : () -> ()
  return %2 : i32
}

// -----

// Several blocks fit a function, but not a region that must have one.
// CHECK-LABEL: func.func @blocks
// CHECK-NEXT: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK: cf.br ^bb3(%arg1 : i32)
// CHECK: cf.br ^bb3(%arg2 : i32)
// CHECK: ^bb3(%[[PICKED:.*]]: i32):
// CHECK-NEXT: scf.if
// CHECK-NEXT: call @pick(%arg0, %[[PICKED]], %arg2)
func.func private @pick(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^a, ^b
^a:
  return %a : i32
^b:
  return %b : i32
}
func.func @blocks(%c: i1, %a: i32, %b: i32) {
  %0 = call @pick(%c, %a, %b) : (i1, i32, i32) -> i32
  scf.if %c {
    %1 = func.call @pick(%c, %0, %b) : (i1, i32, i32) -> i32
  }
  return
}

// -----

// CHECK-LABEL: func.func @never_returns
// CHECK-NEXT: ub.unreachable
// CHECK-NEXT: ^bb1(%[[NOTHING:.*]]: i32):
// CHECK-NEXT: return %[[NOTHING]]
func.func private @stop() -> i32 { ub.unreachable }
func.func @never_returns() -> i32 {
  %0 = call @stop() : () -> i32
  return %0 : i32
}

// -----

func.func private @declared()
func.func private @marked() attributes {no_inline} { return }
func.func private @plain() { return }
func.func private @foreign() {
  "other.op"() : () -> ()
  return
}
func.func private @itself() {
  call @itself() : () -> ()
  return
}
// CHECK-LABEL: func.func @refusals
// CHECK-NEXT: call @declared
// CHECK-NEXT: call @marked
// CHECK-NEXT: call @plain
// CHECK-NEXT: call @foreign
// CHECK-NEXT: call @itself
// CHECK-NEXT: "other.region"
// CHECK-NEXT: call @plain
func.func @refusals() {
  call @declared() : () -> ()
  call @marked() : () -> ()
  call @plain() {no_inline} : () -> ()
  call @foreign() : () -> ()
  call @itself() : () -> ()
  "other.region"() ({
    func.call @plain() : () -> ()
  }, {}) : () -> ()
  return
}

// -----

// A longer cycle is inlined until it closes.
// CHECK-LABEL: func.func @first
// CHECK-NEXT: call @
// CHECK-NEXT: return
func.func @first() {
  call @second() : () -> ()
  return
}
func.func private @second() {
  call @third() : () -> ()
  return
}
func.func private @third() {
  call @first() : () -> ()
  return
}

// -----

// Subscripts must still be affine where they land.
// CHECK-LABEL: func.func @affine
// CHECK-NEXT: affine.for %[[I:.*]] = 0
// CHECK-NEXT: affine.load %arg0[%[[I]]]
// CHECK-NEXT: call @load
// CHECK-NEXT: call @scale
// CHECK: scf.execute_region
// CHECK-NEXT: call @load
func.func private @load(%m: memref<8xindex>, %i: index) -> index {
  %0 = affine.load %m[%i] : memref<8xindex>
  return %0 : index
}
func.func private @scale(%i: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 * 2)>(%i)
  return %0 : index
}
func.func @affine(%m: memref<8xindex>, %n: index) {
  affine.for %i = 0 to 8 {
    %0 = func.call @load(%m, %i) : (memref<8xindex>, index) -> index
    %1 = func.call @load(%m, %0) : (memref<8xindex>, index) -> index
    %2 = func.call @scale(%1) : (index) -> index
  }
  scf.execute_region {
    %0 = func.call @load(%m, %n) : (memref<8xindex>, index) -> index
    scf.yield
  }
  return
}

// -----

// What a nested symbol's table shows to the outside is known only at the top.
// CHECK-LABEL: module @inner
// CHECK-NEXT: func.func nested @named_outside
// CHECK-NOT: @helper
module @inner {
  func.func nested @helper() { return }
  func.func nested @named_outside() {
    call @helper() : () -> ()
    return
  }
}
"other.user"() {symbol = @inner::@named_outside} : () -> ()
