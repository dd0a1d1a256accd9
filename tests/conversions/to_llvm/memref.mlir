// RUN: cairn-opt %s --finalize-memref-to-llvm | FileCheck %s
// RUN: cairn-opt %s --finalize-memref-to-llvm='use-aligned-alloc use-generic-functions' \
// RUN:   | FileCheck %s --check-prefix=GENERIC

// CHECK: llvm.mlir.global private constant @table(dense<1> : tensor<2x3xi8>)
// CHECK-SAME: !llvm.array<2 x array<3 x i8>>
memref.global "private" constant @table : memref<2x3xi8> = dense<1>
// CHECK: llvm.mlir.global external @elsewhere()
memref.global "private" @elsewhere : memref<f32>

// CHECK-LABEL: @heap
// CHECK-COUNT-2: llvm.intr.umul.with.overflow
// CHECK: %[[SIZE:.*]] = llvm.intr.uadd.sat
// CHECK: llvm.call @malloc(%[[SIZE]])
// CHECK: llvm.urem
// CHECK: llvm.addrspacecast {{.*}} : !llvm.ptr<1> to !llvm.ptr
// CHECK: llvm.call @free
// GENERIC: llvm.call @_mlir_memref_to_llvm_aligned_alloc
// GENERIC: llvm.call @_mlir_memref_to_llvm_free
func.func @heap(%n: index) {
  %m = memref.alloc(%n) {alignment = 64} : memref<?x4xf32, 1>
  memref.dealloc %m : memref<?x4xf32, 1>
  return
}

// CHECK-LABEL: @forwards
// CHECK: llvm.mul {{.*}} overflow<nsw, nuw>
// CHECK: llvm.getelementptr inbounds|nuw
func.func @forwards(%m: memref<?x?xf32>, %i: index) -> f32 {
  %0 = memref.load %m[%i, %i] : memref<?x?xf32>
  return %0 : f32
}

// CHECK-LABEL: @maybe_backwards
// CHECK: llvm.mul {{.*}} overflow<nsw> :
// CHECK: llvm.getelementptr inbounds %
func.func @maybe_backwards(%m: memref<4xf32, strided<[?], offset: 3>>, %i: index, %x: f32) {
  memref.store %x, %m[%i] : memref<4xf32, strided<[?], offset: 3>>
  return
}

// CHECK-LABEL: @copies
// CHECK: llvm.intr.memcpy
// CHECK: llvm.call @memrefCopy
func.func @copies(%a: memref<4xf32>, %b: memref<4xf32, strided<[1], offset: ?>>,
                  %c: memref<4xf32, strided<[2]>>) {
  memref.copy %a, %b : memref<4xf32> to memref<4xf32, strided<[1], offset: ?>>
  memref.copy %a, %c : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// CHECK-LABEL: @scope
// CHECK: %[[TOP:.*]] = llvm.intr.stacksave
// CHECK: llvm.alloca %{{.*}} x f32
// CHECK: llvm.intr.stackrestore %[[TOP]]
func.func @scope() {
  memref.alloca_scope {
    %m = memref.alloca() : memref<8xf32>
  }
  return
}

// CHECK-LABEL: @exchange_float
// CHECK: ^bb1(%[[BITS:.*]]: i32):
// CHECK: llvm.cmpxchg %{{.*}}, %[[BITS]], %{{.*}} acq_rel monotonic
// CHECK: llvm.cond_br %{{.*}}, ^bb2, ^bb1(
func.func @exchange_float(%m: memref<4xf32>, %i: index) -> f32 {
  %old = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%x: f32):
    %square = arith.mulf %x, %x : f32
    memref.atomic_yield %square : f32
  }
  return %old : f32
}

// CHECK-LABEL: @transpose
// CHECK: %[[COLUMNS:.*]] = llvm.extractvalue %{{.*}}[3, 1]
// CHECK: llvm.insertvalue %[[COLUMNS]], %{{.*}}[3, 0]
func.func @transpose(%m: memref<?x?xf32>) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<?x?xf32> to memref<?x?xf32, strided<[1, ?]>>
  return
}
