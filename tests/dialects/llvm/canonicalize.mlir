// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @bits
// CHECK-NEXT: llvm.mlir.constant(131 : i32)
// CHECK-NEXT: llvm.return
llvm.func @bits() -> i32 {
  %0 = llvm.mlir.constant(1 : i8) : i8
  %1 = llvm.mlir.constant(7 : i8) : i8
  %2 = llvm.mlir.constant(3 : i8) : i8
  %3 = llvm.shl %0, %1 : i8
  %4 = llvm.or %3, %2 : i8
  %5 = llvm.zext %4 : i8 to i32
  llvm.return %5 : i32
}

// CHECK-LABEL: @shift_too_far
// CHECK: llvm.shl
llvm.func @shift_too_far() -> i8 {
  %0 = llvm.mlir.constant(8 : i8) : i8
  %1 = llvm.shl %0, %0 : i8
  llvm.return %1 : i8
}

// CHECK-LABEL: @field
// CHECK-NEXT: llvm.return %arg1
llvm.func @field(%s: !llvm.struct<(i8, i8)>, %a: i8, %b: i8) -> i8 {
  %0 = llvm.insertvalue %a, %s[0] : !llvm.struct<(i8, i8)>
  %1 = llvm.insertvalue %b, %0[1] : !llvm.struct<(i8, i8)>
  %2 = llvm.extractvalue %1[0] : !llvm.struct<(i8, i8)>
  llvm.return %2 : i8
}

// CHECK-LABEL: @field_changed_within
// CHECK: llvm.insertvalue %arg2, %{{.*}}[0, 1]
// CHECK: llvm.extractvalue
llvm.func @field_changed_within(%s: !llvm.array<1 x array<2 x i8>>, %a: !llvm.array<2 x i8>, %b: i8) -> !llvm.array<2 x i8> {
  %0 = llvm.insertvalue %a, %s[0] : !llvm.array<1 x array<2 x i8>>
  %1 = llvm.insertvalue %b, %0[0, 1] : !llvm.array<1 x array<2 x i8>>
  %2 = llvm.extractvalue %1[0] : !llvm.array<1 x array<2 x i8>>
  llvm.return %2 : !llvm.array<2 x i8>
}

// CHECK-LABEL: @casts
// CHECK-NEXT: llvm.return %arg0
llvm.func @casts(%a: i32) -> i32 {
  %0 = llvm.bitcast %a : i32 to f32
  %1 = llvm.bitcast %0 : f32 to i32
  llvm.return %1 : i32
}

// CHECK-LABEL: @address
// CHECK-NEXT: llvm.getelementptr %arg0[2]
// CHECK-NEXT: llvm.return
llvm.func @address(%p: !llvm.ptr) -> !llvm.ptr {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %two = llvm.mlir.constant(2 : i64) : i64
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %1 = llvm.getelementptr %0[%two] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.return %1 : !llvm.ptr
}

// CHECK-LABEL: @effects
// CHECK-NEXT: llvm.load volatile
// CHECK-NEXT: llvm.load %arg0 atomic acquire
// CHECK-NEXT: llvm.return
llvm.func @effects(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load volatile %p : !llvm.ptr -> i32
  %2 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}
