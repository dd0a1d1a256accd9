// RUN: cairn-opt %s | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | cairn-opt | FileCheck %s

// CHECK: llvm.func @types(!llvm.ptr<3>, !llvm.array<2 x ptr>, !llvm.struct<"s", packed (i8, struct<(f32)>)>, vector<[2]x!llvm.ptr>, ...)
llvm.func @types(!llvm.ptr<3>, !llvm.array<2 x !llvm.ptr>, !llvm.struct<"s", packed (i8, struct<(f32)>)>, vector<[2]x!llvm.ptr>, ...)

// CHECK: llvm.mlir.global private unnamed_addr constant @text("hi") {addr_space = 0 : i32}
llvm.mlir.global private unnamed_addr constant @text("hi")
// CHECK: llvm.mlir.global external @pointer() {addr_space = 0 : i32} : !llvm.ptr {
// CHECK-NEXT: llvm.mlir.addressof @text : !llvm.ptr
llvm.mlir.global @pointer() : !llvm.ptr {
  %0 = llvm.mlir.addressof @text : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// CHECK-LABEL: llvm.func internal fastcc @ops(%arg0: i32 {llvm.noundef}, %arg1: !llvm.ptr) -> i32
llvm.func internal fastcc @ops(%a: i32 {llvm.noundef}, %p: !llvm.ptr) -> i32 {
  // CHECK: llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
  %0 = llvm.add %a, %a overflow<nuw, nsw> : i32
  // CHECK: llvm.icmp "sle" %arg0, %0 : i32
  %1 = llvm.icmp "sle" %a, %0 : i32
  // CHECK: llvm.getelementptr inbounds %arg1[%arg0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i32)>
  %2 = llvm.getelementptr inbounds %p[%a, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i32)>
  // CHECK: llvm.load volatile %2 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %3 = llvm.load volatile %2 atomic acquire {alignment = 4} : !llvm.ptr -> i32
  // CHECK: llvm.call tail %arg1(%3) ["tag"(%arg0 : i32)] : !llvm.ptr, (i32) -> i32
  %4 = llvm.call tail %p(%3) ["tag"(%a : i32)] : !llvm.ptr, (i32) -> i32
  // CHECK: llvm.cond_br %1 weights([1, 2]), ^bb1, ^bb2(%4 : i32)
  llvm.cond_br %1 weights([1, 2]), ^pick, ^done(%4 : i32)
^pick:
  // CHECK: llvm.switch %arg0 : i32, ^bb2(%arg0 : i32) [
  // CHECK-NEXT: -1: ^bb2(%0 : i32),
  // CHECK-NEXT: 7: ^bb1
  llvm.switch %a : i32, ^done(%a : i32) [-1: ^done(%0 : i32), 7: ^pick]
^done(%r: i32):
  llvm.return %r : i32
}
