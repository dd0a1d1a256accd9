// RUN: cairn-translate --mlir-to-llvmir %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: llvm-as %t.ll -o /dev/null
// RUN: %if llvm-19 %{ llvm-as-19 %t.ll -o /dev/null %}

// The program's own declaration is the only one.
// CHECK: declare float @llvm.sqrt.f32(float)
llvm.func @llvm.sqrt.f32(f32) -> f32

llvm.func @all(%x: f32, %i: i32, %n: i64, %b: i8, %p: !llvm.ptr, %v: vector<4xf32>, %m: vector<4xi1>,
               %ps: vector<4x!llvm.ptr>, %s: vector<[4]xf32>, %c: i1, ...) {
  // CHECK: call fast float @llvm.sqrt.f32(float %v1)
  %0 = llvm.intr.sqrt(%x) {fastmathFlags = #llvm.fastmath<fast>} : (f32) -> f32
  // CHECK: @llvm.fma.nxv4f32(
  %1 = llvm.intr.fma(%s, %s, %s) : (vector<[4]xf32>, vector<[4]xf32>, vector<[4]xf32>) -> vector<[4]xf32>
  // CHECK: @llvm.powi.v4f32.i32(
  %2 = llvm.intr.powi(%v, %i) : (vector<4xf32>, i32) -> vector<4xf32>
  // CHECK: @llvm.frexp.f32.i32(
  %3 = llvm.intr.frexp(%x) : (f32) -> !llvm.struct<(f32, i32)>
  // CHECK: @llvm.lround.i64.f32(
  %4 = llvm.intr.lround(%x) : (f32) -> i64
  // CHECK: @llvm.ctlz.i32(i32 %v2, i1 true)
  %5 = "llvm.intr.ctlz"(%i) <{is_zero_poison = true}> : (i32) -> i32
  // CHECK: { i32, i1 } @llvm.sadd.with.overflow.i32(
  %6 = "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: @llvm.vector.reduce.fadd.v4f32(float %v1,
  %7 = "llvm.intr.vector.reduce.fadd"(%x, %v) : (f32, vector<4xf32>) -> f32
  // CHECK: @llvm.masked.load.v4f32.p0(ptr %v5, i32 4, <4 x i1> %v7, <4 x float> poison)
  %8 = llvm.intr.masked.load %p, %m {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  // CHECK: @llvm.masked.scatter.v4f32.v4p0(<4 x float> %v6, <4 x ptr> %v8, i32 4, <4 x i1> %v7)
  llvm.intr.masked.scatter %v, %ps, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  // CHECK: @llvm.vector.insert.nxv4f32.v4f32({{.*}}, i64 0)
  %9 = llvm.intr.vector.insert %v, %s[0] : vector<4xf32> into vector<[4]xf32>
  // CHECK: @llvm.memcpy.p0.p0.i64(ptr %v5, ptr %v5, i64 %v3, i1 false)
  "llvm.intr.memcpy"(%p, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  // CHECK: @llvm.memset.inline.p0.i32(ptr %v5, i8 %v4, i32 8, i1 true)
  "llvm.intr.memset.inline"(%p, %b) <{isVolatile = true, len = 8 : i32}> : (!llvm.ptr, i8) -> ()
  %slot = llvm.alloca %n x i8 : (i64) -> !llvm.ptr
  // CHECK: @llvm.lifetime.start.p0(i64 -1,
  llvm.intr.lifetime.start %slot : !llvm.ptr
  // CHECK: @llvm.va_start.p0(
  llvm.intr.vastart %slot : !llvm.ptr
  // CHECK: @llvm.experimental.stepvector.v4i32()
  %10 = llvm.intr.stepvector : vector<4xi32>
  // CHECK: @llvm.assume(i1 %v10)
  // CHECK-NEXT: @llvm.assume(i1 true) [ "align"(ptr %v5, i64 %v3) ]
  llvm.intr.assume %c ["align"(%p, %n : !llvm.ptr, i64)] : i1
  // CHECK: call float @llvm.round(float %v1)
  %11 = llvm.call_intrinsic "llvm.round"(%x) : (f32) -> f32
  llvm.return
}

// CHECK-NOT: declare float @llvm.sqrt.f32
// CHECK: declare void @llvm.assume(i1)
