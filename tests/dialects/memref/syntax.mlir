// Every op prints as it is written here, also after a trip through the generic form.
// RUN: grep -v "^//" %s > %t
// RUN: cairn-opt %s | grep . | diff %t -
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | grep . | diff %t -
module {
  memref.global "private" constant @table : memref<2xi32> = dense<[3, 5]> {alignment = 16 : i64}
  memref.global @scratch : memref<4xf32> = uninitialized
  memref.global @elsewhere : memref<f64>
  func.func @allocation(%arg0: index) {
    %alloc = memref.alloc(%arg0)[%arg0] {alignment = 8 : i64} : memref<?xf32, strided<[1], offset: ?>>
    %alloc_0 = memref.alloc() : memref<4xf32, 1>
    %0 = memref.realloc %alloc_0(%arg0) : memref<4xf32, 1> to memref<?xf32, 1>
    memref.dealloc %0 : memref<?xf32, 1>
    %1 = memref.get_global @table : memref<2xi32>
    %2 = memref.alloca_scope  -> (index) {
      %alloca = memref.alloca() : memref<i8>
      memref.alloca_scope.return %arg0 : index
    }
    memref.alloca_scope  {
    } {note}
    return
  }
  func.func @access(%arg0: memref<8xf32>, %arg1: memref<8xf32, 2>, %arg2: memref<i32>, %arg3: index) {
    %0 = memref.load %arg0[%arg3] {nontemporal = true} : memref<8xf32>
    memref.store %0, %arg0[%arg3] {alignment = 4 : i64} : memref<8xf32>
    memref.copy %arg0, %arg1 : memref<8xf32> to memref<8xf32, 2>
    memref.prefetch %arg0[%arg3], write, locality<2>, instr : memref<8xf32>
    %1 = memref.atomic_rmw addf %0, %arg0[%arg3] : (f32, memref<8xf32>) -> f32
    %2 = memref.generic_atomic_rmw %arg0[%arg3] : memref<8xf32> {
    ^bb0(%arg4: f32):
      memref.atomic_yield %arg4 : f32
    }
    memref.dma_start %arg0[%arg3], %arg1[%arg3], %arg3, %arg2[], %arg3, %arg3 : memref<8xf32>, memref<8xf32, 2>, memref<i32>
    memref.dma_wait %arg2[], %arg3 : memref<i32>
    return
  }
  func.func @views(%arg0: memref<4x6xf32>, %arg1: memref<64xi8>, %arg2: memref<1xi32>, %arg3: index) {
    %cast = memref.cast %arg0 : memref<4x6xf32> to memref<*xf32>
    %memspacecast = memref.memory_space_cast %cast : memref<*xf32> to memref<*xf32, 3>
    %subview = memref.subview %arg0[1, 0] [1, %arg3] [1, 2] : memref<4x6xf32> to memref<?xf32, strided<[2], offset: 6>>
    %reinterpret_cast = memref.reinterpret_cast %cast to offset: [0], sizes: [%arg3], strides: [1] : memref<*xf32> to memref<?xf32>
    %view = memref.view %arg1[%arg3][%arg3] : memref<64xi8> to memref<?xi16>
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
    %reshape = memref.reshape %arg0(%arg2) : (memref<4x6xf32>, memref<1xi32>) -> memref<24xf32>
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x6xf32> into memref<24xf32>
    %expand_shape = memref.expand_shape %reinterpret_cast [[0, 1]] output_shape [%arg3, 2] : memref<?xf32> into memref<?x2xf32>
    %dim = memref.dim %cast, %arg3 : memref<*xf32>
    %0 = memref.rank %cast : memref<*xf32>
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<4x6xf32> -> index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x6xf32> -> memref<f32>, index, index, index, index, index
    %assume_align = memref.assume_alignment %arg0, 32 : memref<4x6xf32>
    %1:2 = memref.distinct_objects %arg0, %arg1 : memref<4x6xf32>, memref<64xi8>
    return
  }
}
