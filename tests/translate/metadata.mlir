// RUN: cairn-translate --mlir-to-llvmir %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: llvm-as %t.ll -o /dev/null
// RUN: %if llvm-19 %{ llvm-as-19 %t.ll -o /dev/null %}

#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "all">
#a = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#b = #llvm.alias_scope<id = "b", domain = #domain>
#group = #llvm.access_group<id = distinct[2]<>>
#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#loop = #llvm.loop_annotation<vectorize = <disable = false, width = 4 : i32>, unroll = <disable = true>,
                              mustProgress = true, parallelAccesses = #group>

llvm.func @loop(%p: !llvm.ptr, %c: i1) {
  llvm.br ^body
^body:
  // CHECK: load i32, ptr %v1, !llvm.access.group !0, !alias.scope !{!1}, !noalias !{!2}, !tbaa !3
  %0 = llvm.load %p {access_groups = [#group], alias_scopes = [#a], noalias_scopes = [#b], tbaa = [#tag]} : !llvm.ptr -> i32
  // CHECK: !prof !{!"branch_weights", i32 9, i32 1}, !llvm.loop !4
  llvm.cond_br %c weights([9, 1]), ^body, ^done {loop_annotation = #loop}
^done:
  llvm.return
}

// CHECK: !0 = distinct !{}
// CHECK: !1 = distinct !{!1, !5}
// CHECK: !2 = !{!"b", !5}
// CHECK: !3 = !{!6, !6, i64 0}
// CHECK: !4 = distinct !{!4, !{!"llvm.loop.vectorize.enable", i1 true}, !{!"llvm.loop.vectorize.width", i32 4},
// CHECK-SAME: !{!"llvm.loop.unroll.disable"}, !{!"llvm.loop.mustprogress"}, !{!"llvm.loop.parallel_accesses", !0}}
// CHECK: !5 = distinct !{!5, !"all"}
// CHECK: !6 = !{!"int", !7, i64 0}
// CHECK: !7 = !{!"root"}
