// RUN: cairn-translate --mlir-to-llvmir %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: llvm-as %t.ll -o /dev/null
// RUN: %if llvm-19 %{ llvm-as-19 %t.ll -o /dev/null %}

// CHECK: target datalayout = "e-i64:64"
// CHECK: target triple = "x86_64-unknown-linux-gnu"
module attributes {llvm.data_layout = "e-i64:64", llvm.target_triple = "x86_64-unknown-linux-gnu", llvm.ident = "mine"} {

// CHECK-DAG: %pair = type { i32, i32 }
// CHECK-DAG: %pair.1 = type <{ float, %pair }>
// CHECK: @first = external global %pair{{$}}
// CHECK: @second = internal global %pair.1 undef
llvm.mlir.global external @first() : !llvm.struct<"pair", (i32, i32)>
llvm.mlir.global internal @second() : !llvm.struct<"pair", packed (f32, struct<"pair", (i32, i32)>)>

// CHECK: @"1 \22odd\22\0Aname" = private unnamed_addr constant [4 x i8] c"a\22\5C\00", section "s\0A", align 8
llvm.mlir.global private unnamed_addr constant @"1 \"odd\"\nname"("a\"\\\00") {section = "s\n", alignment = 8}

// CHECK: @floats = global { half, bfloat, float, float, float, x86_fp80, fp128 }
// CHECK-SAME: half 0xH3C00, bfloat 0xR3F80, float 0x3FB99999A0000000, float 0x7FF0000020000000,
// CHECK-SAME: float 0x36A0000000000000, x86_fp80 0xK3FFF8000000000000000,
// CHECK-SAME: fp128 0xL00000000000000003FFF000000000000
llvm.mlir.global @floats([1.0 : f16, 1.0 : bf16, 0.1 : f32, 0x7F800001 : f32, 0x00000001 : f32, 1.0 : f80, 1.0 : f128])
    : !llvm.struct<(f16, bf16, f32, f32, f32, f80, f128)>

// CHECK: @wide = global i128 -18446744073709551617
llvm.mlir.global @wide(-18446744073709551617 : i128) : i128
// CHECK: @table = global [2 x <2 x i8>] [<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 -1>]
llvm.mlir.global @table(dense<[[1, 2], [3, 255]]> : tensor<2x2xi8>) : !llvm.array<2 x vector<2xi8>>
// CHECK: @zeros = global [4000000000 x float] zeroinitializer
llvm.mlir.global @zeros(dense<0.0> : tensor<4000000000xf32>) : !llvm.array<4000000000 x f32>
// CHECK: @blob = global [2 x i16] [i16 1, i16 2]
llvm.mlir.global @blob(dense_resource<two> : tensor<2xi16>) : !llvm.array<2 x i16>
// CHECK: @complex = global [1 x { i8, i8 }] [{ i8, i8 } { i8 1, i8 2 }]
llvm.mlir.global @complex(dense<[(1, 2)]> : tensor<1xcomplex<i8>>) : !llvm.array<1 x struct<(i8, i8)>>

// CHECK: @built = global { ptr, [2 x i64], [2 x i64] }
// CHECK-SAME: { ptr getelementptr (i8, ptr @wide, i64 9), [2 x i64] [i64 0, i64 9],
// CHECK-SAME: [2 x i64] [i64 ptrtoint (ptr @wide to i64), i64 9] }
llvm.mlir.global @built() : !llvm.struct<(ptr, array<2 x i64>, array<2 x i64>)> {
  %three = llvm.mlir.constant(3 : index) : i64
  %nine = llvm.mul %three, %three : i64
  %wide = llvm.mlir.addressof @wide : !llvm.ptr
  %inside = llvm.getelementptr %wide[%nine] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %address = llvm.ptrtoint %wide : !llvm.ptr to i64
  %zeros = llvm.mlir.zero : !llvm.array<2 x i64>
  %shared = llvm.insertvalue %nine, %zeros[1] : !llvm.array<2 x i64>
  %changed = llvm.insertvalue %address, %shared[0] : !llvm.array<2 x i64>
  %0 = llvm.mlir.poison : !llvm.struct<(ptr, array<2 x i64>, array<2 x i64>)>
  %1 = llvm.insertvalue %inside, %0[0] : !llvm.struct<(ptr, array<2 x i64>, array<2 x i64>)>
  %2 = llvm.insertvalue %shared, %1[1] : !llvm.struct<(ptr, array<2 x i64>, array<2 x i64>)>
  %3 = llvm.insertvalue %changed, %2[2] : !llvm.struct<(ptr, array<2 x i64>, array<2 x i64>)>
  llvm.return %3 : !llvm.struct<(ptr, array<2 x i64>, array<2 x i64>)>
}

// CHECK: $once = comdat any
llvm.comdat @comdats { llvm.comdat_selector @once any }

// CHECK: define linkonce_odr hidden coldcc void @start()
// CHECK-SAME: cold "a\22b"="c" memory(none, argmem: read, inaccessiblemem: none)
// CHECK-SAME: "target-features"="+sse2,-avx" noinline comdat($once)
llvm.func linkonce_odr hidden coldcc @start() comdat(@comdats::@once) attributes {
    no_inline, passthrough = ["cold", ["a\"b", "c"]], target_features = #llvm.target_features<["+sse2", "-avx"]>,
    memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} {
  llvm.return
}

// CHECK: declare signext i8 @takes(ptr align 8 byval(%pair), ptr dereferenceable(4) nocapture)
llvm.func @takes(!llvm.ptr {llvm.align = 8, llvm.byval = !llvm.struct<"pair", (i32, i32)>},
                 !llvm.ptr {llvm.dereferenceable = 4, llvm.nocapture}) -> (i8 {llvm.signext})

// CHECK: !llvm.ident = !{!0}
// CHECK: @llvm.global_ctors = appending global [2 x { i32, ptr, ptr }]
// CHECK-SAME: { i32 1, ptr @start, ptr null }, { i32, ptr, ptr } { i32 2, ptr @start, ptr @wide }]
// CHECK: !0 = !{!"mine"}
llvm.mlir.global_ctors ctors = [@start], priorities = [1 : i32], data = [#llvm.zero]
llvm.mlir.global_ctors ctors = [@start], priorities = [2 : i32], data = [@wide]
}

{-# dialect_resources: {builtin: {two: "0x0200000001000200"}} #-}
