// RUN: cairn-opt %s --convert-to-llvm \
// RUN:   | FileCheck %s --implicit-check-not=unrealized --implicit-check-not=memref.
// RUN: cairn-opt %s --convert-to-llvm=filter-dialects=arith | FileCheck %s --check-prefix=ARITH

// Each table gets its own declarations, and one that exists is used.
// CHECK: llvm.func @free(!llvm.ptr)
// CHECK-NOT: llvm.func @free
// CHECK: module @inner
// CHECK-NEXT: llvm.func @malloc
func.func private @free(!llvm.ptr)

// ARITH: func.func @release
// ARITH: llvm.add
// ARITH: memref.dealloc
func.func @release(%m: memref<?xindex>, %i: index) -> index {
  %0 = memref.load %m[%i] : memref<?xindex>
  %1 = arith.addi %0, %i : index
  cf.br ^end(%m : memref<?xindex>)
^end(%same: memref<?xindex>):
  memref.dealloc %same : memref<?xindex>
  return %1 : index
}

module @inner {
  func.func @acquire() -> memref<f32> {
    %m = memref.alloc() : memref<f32>
    return %m : memref<f32>
  }
}

// The casts of arguments meet a long queue of ops.
// CHECK-LABEL: llvm.func @many_arguments
// CHECK-COUNT-3: llvm.load
func.func @many_arguments(%i: index, %a: memref<?x?xi8>, %b: memref<?x?xi8>, %c: memref<?x?xi8>) {
  %0 = memref.load %a[%i, %i] : memref<?x?xi8>
  %1 = memref.load %b[%i, %i] : memref<?x?xi8>
  %2 = memref.load %c[%i, %i] : memref<?x?xi8>
  return
}
