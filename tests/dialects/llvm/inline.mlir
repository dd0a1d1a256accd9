// RUN: cairn-opt %s --inline="default-pipeline=" | FileCheck %s

#scope = #llvm.alias_scope<id = "scope", domain = <id = "domain">>
llvm.func @use(!llvm.ptr)
llvm.func @setjmp(!llvm.ptr) attributes {passthrough = ["returns_twice"]}

llvm.func @branching(%flag: i1, %x: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %room = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %x, %room {alias_scopes = [#scope]} : i32, !llvm.ptr
  llvm.cond_br %flag, ^early, ^late
^early:
  llvm.return %x : i32
^late:
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.call tail @use(%null) : (!llvm.ptr) -> ()
  llvm.return %one : i32
}

// The room is made once, and promises about one run of the callee go.
// CHECK-LABEL: llvm.func @in_a_loop(
//  CHECK-NEXT:   %0 = llvm.mlir.constant(1 : i32)
//  CHECK-NEXT:   %1 = llvm.alloca %0
//  CHECK-NEXT:   llvm.br ^bb1
//       CHECK:   llvm.store %2, %1 : i32, !llvm.ptr
//       CHECK:   llvm.br ^bb4(%2 : i32)
//       CHECK:   llvm.call @use(
//  CHECK-NEXT:   llvm.br ^bb4(%0 : i32)
llvm.func @in_a_loop(%flag: i1, %first: i32) {
  llvm.br ^loop(%first : i32)
^loop(%x: i32):
  %next = llvm.call @branching(%flag, %x) : (i1, i32) -> i32
  llvm.br ^loop(%next : i32)
}

llvm.func @plain() { llvm.return }
llvm.func @marked() attributes {no_inline} { llvm.return }
llvm.func @naked() attributes {passthrough = ["naked"]} { llvm.return }
llvm.func @catching() attributes {personality = @plain} { llvm.return }
llvm.func @tuned() attributes {target_features = #llvm.target_features<["+avx2"]>} { llvm.return }
llvm.func weak @replaceable() { llvm.return }
llvm.func @variadic(...) { llvm.return }
llvm.func @copying(%p: !llvm.ptr {llvm.byval = i32}) { llvm.return }
llvm.func @jumping(%p: !llvm.ptr) {
  llvm.call @setjmp(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @growing(%size: i32) {
  %room = llvm.alloca %size x i32 : (i32) -> !llvm.ptr
  llvm.return
}

// CHECK-LABEL: llvm.func @kept(
//  CHECK-NEXT:   llvm.call @plain() {no_inline}
//  CHECK-NEXT:   llvm.call @marked
//  CHECK-NEXT:   llvm.call @naked
//  CHECK-NEXT:   llvm.call @catching
//  CHECK-NEXT:   llvm.call @tuned
//  CHECK-NEXT:   llvm.call @replaceable
//  CHECK-NEXT:   llvm.call @variadic
//  CHECK-NEXT:   llvm.call @copying
//  CHECK-NEXT:   llvm.call @jumping
//  CHECK-NEXT:   llvm.call @growing
//  CHECK-NEXT:   llvm.return
llvm.func @kept(%p: !llvm.ptr, %size: i32) {
  llvm.call @plain() : () -> ()
  llvm.call @plain() {no_inline} : () -> ()
  llvm.call @marked() : () -> ()
  llvm.call @naked() : () -> ()
  llvm.call @catching() : () -> ()
  llvm.call @tuned() : () -> ()
  llvm.call @replaceable() : () -> ()
  llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.call @copying(%p) : (!llvm.ptr) -> ()
  llvm.call @jumping(%p) : (!llvm.ptr) -> ()
  llvm.call @growing(%size) : (i32) -> ()
  llvm.return
}
