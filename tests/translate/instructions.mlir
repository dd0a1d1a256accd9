// RUN: cairn-translate --mlir-to-llvmir %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: llvm-as %t.ll -o /dev/null
// RUN: %if llvm-19 %{ llvm-as-19 %t.ll -o /dev/null %}

// CHECK-LABEL: define i32 @arithmetic(
llvm.func @arithmetic(%a: i32, %x: f32, %p: !llvm.ptr) -> i32 {
  %seven = llvm.mlir.constant(-7 : i32) : i32
  // CHECK: add nuw nsw i32 %v1, -7
  %0 = llvm.add %a, %seven overflow<nsw, nuw> : i32
  // CHECK: sdiv exact i32
  %1 = llvm.sdiv exact %0, %a : i32
  // CHECK: or disjoint i32
  %2 = llvm.or disjoint %1, %a : i32
  // CHECK: fmul nnan contract float
  %3 = llvm.fmul %x, %x {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
  // CHECK: fcmp fast true float
  %4 = llvm.fcmp "_true" %3, %x {fastmathFlags = #llvm.fastmath<fast>} : f32
  // CHECK: select i1 %{{.*}}, i32
  %5 = llvm.select %4, %2, %a {fastmathFlags = #llvm.fastmath<fast>} : i1, i32
  // CHECK: zext nneg i32 %{{.*}} to i64
  %6 = llvm.zext nneg %5 : i32 to i64
  // CHECK: trunc nsw i64 %{{.*}} to i32
  %7 = llvm.trunc %6 overflow<nsw> : i64 to i32
  // CHECK: bitcast i32 %{{.*}} to i32
  %8 = llvm.trunc %7 : i32 to i32
  // CHECK: icmp ult ptr
  %9 = llvm.icmp "ult" %p, %p : !llvm.ptr
  llvm.return %8 : i32
}

// CHECK-LABEL: @aggregates(
llvm.func @aggregates(%v: vector<2xf32>, %w: vector<[4]xi8>, %s: !llvm.struct<(i8, array<2 x f32>)>, %i: i64) {
  // CHECK: shufflevector {{.*}}, <3 x i32> <i32 3, i32 poison, i32 0>
  %0 = llvm.shufflevector %v, %v [3, -1, 0] : vector<2xf32>
  // CHECK: shufflevector {{.*}}, <vscale x 4 x i32> zeroinitializer
  %1 = llvm.shufflevector %w, %w [0, 0, 0, 0] : vector<[4]xi8>
  // CHECK: extractvalue { i8, [2 x float] } %v3, 1, 0
  %2 = llvm.extractvalue %s[1, 0] : !llvm.struct<(i8, array<2 x f32>)>
  // CHECK: insertelement <2 x float> %v1, float %{{.*}}, i64 %v4
  %3 = llvm.insertelement %2, %v[%i : i64] : vector<2xf32>
  llvm.return
}

// CHECK-LABEL: @memory(
llvm.func @memory(%p: !llvm.ptr, %n: i64, %a: i32) {
  // CHECK: alloca i32, i64 %v2, align 16, addrspace(5)
  %0 = llvm.alloca %n x i32 {alignment = 16} : (i64) -> !llvm.ptr<5>
  // CHECK: getelementptr inbounds nuw { i8, i32 }, ptr %v1, i64 %v2, i32 1
  %1 = llvm.getelementptr inbounds|nuw %p[%n, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, i32)>
  // CHECK: load atomic volatile i32, ptr %v1 syncscope("agent") acquire, align 4
  %2 = llvm.load volatile %p atomic syncscope("agent") acquire {alignment = 4} : !llvm.ptr -> i32
  // CHECK: store i32 %v3, ptr %v1, !nontemporal !{i32 1}
  llvm.store %a, %p {nontemporal} : i32, !llvm.ptr
  // CHECK: atomicrmw xor ptr %v1, i32 %v3 acq_rel
  %3 = llvm.atomicrmw _xor %p, %a acq_rel : !llvm.ptr, i32
  // CHECK: cmpxchg weak ptr %v1, i32 %v3, i32 %v3 seq_cst monotonic
  %4 = llvm.cmpxchg weak %p, %a, %a seq_cst monotonic : !llvm.ptr, i32
  // CHECK: fence release
  llvm.fence release
  // CHECK: va_arg ptr %v1, double
  %5 = llvm.va_arg %p : (!llvm.ptr) -> f64
  llvm.return
}

// CHECK-LABEL: @two_edges(
llvm.func @two_edges(%a: i32, %b: i32) -> i32 {
  // CHECK: [[ENTRY:b[0-9]+]]:
  // CHECK-NEXT: switch i32 %v1, label %[[JOIN:b[0-9]+]] [
  // CHECK-NEXT: i32 -1, label %[[DETOUR:b[0-9]+]]
  // CHECK-NEXT: i32 2, label %[[JOIN]]
  // CHECK-NEXT: ], !prof !{!"branch_weights", i32 1, i32 2, i32 3}
  // CHECK-NEXT: [[DETOUR]]:
  // CHECK-NEXT: br label %[[JOIN]]
  llvm.switch %a : i32, ^join(%a : i32) [-1: ^join(%b : i32), 2: ^join(%a : i32)] {branch_weights = array<i32: 1, 2, 3>}
^join(%c: i32):
  // CHECK: phi i32 [ %v1, %[[ENTRY]] ], [ %v2, %[[DETOUR]] ], [ %v1, %[[ENTRY]] ]
  llvm.return %c : i32
^unreached(%d: i32):
  llvm.return %d : i32
}

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @personality(...) -> i32

// CHECK-LABEL: @calls(
// CHECK-SAME: personality ptr @personality
llvm.func @calls(%p: !llvm.ptr, %x: f64) attributes {personality = @personality} {
  // CHECK: call i32 (ptr, ...) @printf(ptr noundef %v1, double %v2) nounwind
  %0 = llvm.call @printf(%p, %x) vararg(!llvm.func<i32 (ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.noundef}, f64) -> i32
  // CHECK: tail call nsz fastcc double %v1(double %v2) [ "tag"(ptr %v1) ]
  %1 = llvm.call fastcc tail %p(%x) ["tag"(%p : !llvm.ptr)] {fastmathFlags = #llvm.fastmath<nsz>} : !llvm.ptr, (f64) -> f64
  // CHECK: call i32 asm sideeffect inteldialect "mov $0, $1\0A", "=r,r"(i32
  %2 = llvm.inline_asm has_side_effects asm_dialect = intel "mov $0, $1\n", "=r,r" %0 : (i32) -> i32
  // CHECK: invoke void %v1() to label %{{.*}} unwind label
  llvm.invoke %p() to ^done unwind ^pad : !llvm.ptr, () -> ()
^done:
  llvm.return
^pad:
  // CHECK: landingpad { ptr, i32 } cleanup
  %3 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  // CHECK: resume { ptr, i32 }
  llvm.resume %3 : !llvm.struct<(ptr, i32)>
}
