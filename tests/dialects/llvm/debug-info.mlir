// RUN: cairn-opt %s --mlir-print-debuginfo | cairn-opt --mlir-print-debuginfo | FileCheck %s
// RUN: cairn-translate --mlir-to-llvmir %s | FileCheck %s --check-prefix=LLVM --implicit-check-not=dbg
// RUN: %if mlir-22 %{ mlir-opt-22 %s --mlir-print-debuginfo -o %t.expected %}
// RUN: %if mlir-22 %{ cairn-opt %s --mlir-print-debuginfo | diff %t.expected - %}
// RUN: %if mlir-22 %{ mlir-opt-22 %s --emit-bytecode -o %t.bc %}
// RUN: %if mlir-22 %{ mlir-opt-22 %t.bc --mlir-print-debuginfo -o %t.expected %}
// RUN: %if mlir-22 %{ cairn-opt %t.bc --mlir-print-debuginfo | diff %t.expected - %}
// RUN: %if mlir-22 %{ cairn-opt %s --emit-bytecode | mlir-opt-22 --mlir-print-debuginfo | diff %t.expected - %}
// RUN: cairn-opt %s --emit-bytecode | cairn-opt --mlir-print-debuginfo | FileCheck %s

// CHECK-DAG: #llvm.di_file<"a.f90" in "/src">
// CHECK-DAG: #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
// CHECK-DAG: #llvm.di_composite_type<recId = distinct[{{[0-9]}}]<>, isRecSelf = true>
// CHECK-DAG: flags = "Public|TypePassByValue"
// CHECK-DAG: subprogramFlags = "Definition|Optimized"
// CHECK-DAG: sizeInBits = 64, dwarfAddressSpace = 0>
#file = #llvm.di_file<"a.f90" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, isOptimized = true, emissionKind = Full, nameTableKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#text = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", stringLengthExp = <[DW_OP_push_object_address, DW_OP_plus_uconst(8)]>, encoding = DW_ATE_ASCII>
#array = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, dataLocation = <[DW_OP_deref]>, elements = #llvm.di_subrange<count = 4 : i64>, #llvm.di_generic_subrange<upperBound = #llvm.di_expression<[DW_OP_lit31]>, lowerBound = #llvm.di_expression<>, stride = #llvm.di_expression<[DW_OP_over]>>>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64, dwarfAddressSpace = 0>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", flags = "Public|TypePassByValue", elements = #next, #array, #text, #llvm.di_annotation<name = "a", value = "b">>
#module = #llvm.di_module<file = #file, scope = #unit, name = "m", line = 1, isDecl = true>
#space = #llvm.di_namespace<name = "n", scope = #module, exportSymbols = false>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #space, entity = #module>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #int>
#function = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, line = 2, subprogramFlags = "Definition|Optimized", type = #type, retainedNodes = #import>
#block = #llvm.di_lexical_block<scope = #function, file = #file, line = 3, column = 4>
#part = #llvm.di_lexical_block_file<scope = #block, discriminator = 0>
#variable = #llvm.di_local_variable<scope = #part, name = "x", arg = 1, type = #node, flags = Artificial>
#common = #llvm.di_common_block<scope = #file, name = "shared">
#global = #llvm.di_global_variable<scope = #common, name = "g", file = #file, line = 1, type = #int, isDefined = true>
#group = #llvm.access_group<id = distinct[3]<>>

// CHECK: module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, index = 64 : i64, "dlti.endianness" = "little",
// LLVM: target datalayout = "p270:32:32:32:32-i64:64:64-e-m:e-n8:32-S128-Fn32"
module attributes {dlti.dl_spec = #dlti.dl_spec<
    !llvm.ptr<270> = dense<32> : vector<4xi64>, #dlti.dl_entry<i64, dense<64> : vector<2xi64>>, index = 64,
    "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 32>,
    "dlti.stack_alignment" = 128,
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>} {
  // CHECK: llvm.module_flags [#llvm.mlir.module_flag<min, "PIC Level", 2 : i32>, #llvm.mlir.module_flag<error, "abi", "x">]
  // LLVM: !llvm.module.flags = !{!0, !1}
  llvm.module_flags [#llvm.mlir.module_flag<min, "PIC Level", 2 : i32>, #llvm.mlir.module_flag<error, "abi", "x">]
  // CHECK: llvm.mlir.global external hidden thread_local unnamed_addr @g(
  llvm.mlir.global hidden thread_local unnamed_addr @g(1 : i32)
      {dbg_exprs = [#llvm.di_global_variable_expression<var = #global, expr = <>>]} : i32
  // CHECK: llvm.mlir.alias weak_odr unnamed_addr @other {dso_local} : !llvm.func<void (ptr)> {
  // LLVM: @other = weak_odr dso_local unnamed_addr alias void (ptr), ptr @f
  llvm.mlir.alias weak_odr unnamed_addr @other {dso_local} : !llvm.func<void (ptr)> {
    %0 = llvm.mlir.addressof @f : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @f(%p: !llvm.ptr) {
    // CHECK: llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr
    llvm.intr.dbg.declare #variable = %p : !llvm.ptr
    // CHECK: #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_constu(18446744073709551615)]> = %arg0
    llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_constu(18446744073709551615)]> = %p : !llvm.ptr
    // CHECK: llvm.intr.dbg.label #di_label
    llvm.intr.dbg.label #llvm.di_label<scope = #block, name = "out", line = 5>
    // LLVM: call void @llvm.experimental.noalias.scope.decl(metadata !{!2})
    llvm.intr.experimental.noalias.scope.decl <id = "scope", domain = <id = "domain">>
    llvm.br ^end {loop_annotation = #llvm.loop_annotation<parallelAccesses = #group>}
  ^end:
    llvm.call @f(%p) : (!llvm.ptr) -> () loc(fused<#block>["a.f90":3:4])
    llvm.return
  } loc(fused<#function>["a.f90":2:1])
  // LLVM: declare ptr @calloc(i64, i64) allockind("alloc,zeroed") allocsize(0,1)
  llvm.func @calloc(i64, i64) -> !llvm.ptr attributes {passthrough = [["allockind", "17"], ["allocsize", "1"]]}
}
// LLVM: !0 = !{i32 8, !"PIC Level", i32 2}
// LLVM: !1 = !{i32 1, !"abi", !"x"}
