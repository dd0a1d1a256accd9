// RUN: cairn-opt %s --convert-func-to-llvm | FileCheck %s

// CHECK-LABEL: llvm.func weak @pair(
// CHECK-SAME: %arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64,
// CHECK-SAME: %arg5: i64 {llvm.noundef}) -> !llvm.struct<(i64, struct<(ptr, ptr, i64, array<1 x i64>,
// CHECK-SAME: no_inline
// CHECK-NOT: unrealized
// CHECK-LABEL: llvm.func @_mlir_ciface_pair(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64 {llvm.noundef})
// CHECK: llvm.load %arg1
// CHECK: %[[PAIR:.*]] = llvm.call @pair(
// CHECK: llvm.store %[[PAIR]], %arg0
func.func @pair(%m: memref<?xf32>, %i: index {llvm.noundef}) -> (index, memref<?xf32>)
    attributes {llvm.emit_c_interface, llvm.linkage = #llvm.linkage<weak>, no_inline} {
  return %i, %m : index, memref<?xf32>
}

// CHECK-LABEL: llvm.func private @in_c(%arg0: i64, %arg1: !llvm.ptr) -> f32
// CHECK: %[[SLOT:.*]] = llvm.alloca %{{.*}} x !llvm.struct<(i64, ptr)>
// CHECK: llvm.call @_mlir_ciface_in_c(%[[SLOT]])
// CHECK: llvm.func @_mlir_ciface_in_c(!llvm.ptr) -> f32
func.func private @in_c(memref<*xf32>) -> f32 attributes {llvm.emit_c_interface}

// CHECK-LABEL: llvm.func @unranked(
// CHECK: llvm.call @unranked
// CHECK: llvm.alloca %{{.*}} x i8
// CHECK: llvm.call @free
// CHECK: llvm.call @malloc
func.func @unranked(%m: memref<*xf32>) -> memref<*xf32> {
  %0 = call @unranked(%m) : (memref<*xf32>) -> memref<*xf32>
  return %0 : memref<*xf32>
}

// CHECK-LABEL: llvm.func @bare(%arg0: !llvm.ptr)
// CHECK: llvm.call @bare(%{{.*}}) : (!llvm.ptr) -> ()
func.func @bare(%m: memref<4xf32>) attributes {llvm.bareptr} {
  call @bare(%m) : (memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: llvm.func @variadic(i32, ...)
func.func private @variadic(i32) attributes {func.varargs = true}

// CHECK-LABEL: llvm.func @calls(
// CHECK: llvm.call @variadic(%arg1) vararg(!llvm.func<void (i32, ...)>)
// CHECK: llvm.call %arg0(%arg1) : !llvm.ptr, (i32) -> i32
// CHECK: llvm.mlir.addressof @bare
func.func @calls(%f: (i32) -> i32, %n: i32) {
  call @variadic(%n) : (i32) -> ()
  %0 = call_indirect %f(%n) : (i32) -> i32
  %1 = constant @bare : (memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: func.func private @stays(tensor<2xf32>)
func.func private @stays(tensor<2xf32>)
