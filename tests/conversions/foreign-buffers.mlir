// A tensor from another library is freed. A memref from one is the program's business.
// RUN: cairn-opt %s --lower-to-llvm | FileCheck %s --implicit-check-not='call @free' \
// RUN:   --implicit-check-not=manual

func.func private @make_tensor() -> tensor<4xi32>
func.func private @make_memref() -> memref<4xi32>

// CHECK: llvm.call @make_tensor
// CHECK: llvm.call @free
// CHECK: llvm.call @make_memref
func.func @main() {
  %tensor = call @make_tensor() : () -> tensor<4xi32>
  %memref = call @make_memref() : () -> memref<4xi32>
  return
}
