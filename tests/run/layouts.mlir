// RUN: cairn-run %s | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm | cairn-translate --mlir-to-llvmir > %t.ll
// RUN: %if llvm-19 %{ opt-19 -O1 -S %t.ll | FileCheck %s --check-prefix=SIZE %}

!any = memref<?x3xi32, strided<[?, ?], offset: ?>>
func.func private @printMemrefI32(memref<*xi32>)

func.func @fill(%buffer: !any) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %number = affine.apply affine_map<(i, j) -> (i * 3 + j)>(%i, %j)
      %element = arith.index_cast %number : index to i32
      memref.store %element, %buffer[%i, %j] : !any
    }
  }
  %unranked = memref.cast %buffer : !any to memref<*xi32>
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  return
}

func.func @main() {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %c7 = arith.constant 7 : index
  // CHECK: offset = 5 sizes = [2, 3] strides = [7, 2]
  // CHECK-NEXT: [0, 1, 2],
  // CHECK-NEXT: [3, 4, 5]]
  // SIZE: @malloc(i64 68)
  %heap = memref.alloc(%c2)[%c5, %c7, %c2] : !any
  call @fill(%heap) : (!any) -> ()
  memref.dealloc %heap : !any
  // CHECK: offset = 1 sizes = [2, 3] strides = [1, 4]
  // CHECK-NEXT: [0, 1, 2],
  // CHECK-NEXT: [3, 4, 5]]
  %stack = memref.alloca() : memref<2x3xi32, affine_map<(i, j) -> (i + j * 4 + 1)>>
  %cast = memref.cast %stack : memref<2x3xi32, affine_map<(i, j) -> (i + j * 4 + 1)>> to !any
  call @fill(%cast) : (!any) -> ()
  return
}
