// RUN: cairn-opt %s --expand-strided-metadata --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @column(
//       CHECK:   %[[STRIDE:.*]] = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%arg0]
//       CHECK:   %[[OFFSET:.*]] = affine.apply affine_map<()[s0] -> (s0 + 3)>()[%arg0]
//       CHECK:   memref.reinterpret_cast %alloc to offset: [%[[OFFSET]]], sizes: [4], strides: [%[[STRIDE]]]
!column = memref<4xf32, strided<[?], offset: ?>>
func.func @column(%n: index) -> !column {
  %m = memref.alloc(%n) : memref<9x?xf32>
  %v = memref.subview %m[1, 3] [4, 1] [2, 1] : memref<9x?xf32> to !column
  return %v : !column
}

// CHECK-LABEL: func @two_dynamic_sizes(
//       CHECK:   sizes: [%arg1, %arg2], strides: [%arg2, 1]
func.func @two_dynamic_sizes(%m: memref<?xf32>, %a: index, %b: index) -> memref<?x?xf32> {
  %v = memref.expand_shape %m [[0, 1]] output_shape [%a, %b] : memref<?xf32> into memref<?x?xf32>
  return %v : memref<?x?xf32>
}

// CHECK-LABEL: func @maybe_unit(
//       CHECK:   %[[UNIT:.*]] = arith.cmpi eq, %sizes#1, %c1
//       CHECK:   %[[STRIDE:.*]] = arith.select %[[UNIT]], %strides#0, %c1
//       CHECK:   strides: [%[[STRIDE]]]
!rows = memref<4x?xf32, strided<[?, 1]>>
func.func @maybe_unit(%m: !rows) -> memref<?xf32, strided<[?]>> {
  %v = memref.collapse_shape %m [[0, 1]] : !rows into memref<?xf32, strided<[?]>>
  return %v : memref<?xf32, strided<[?]>>
}

// CHECK-LABEL: func @pointers(
//       CHECK:   memref.extract_aligned_pointer_as_index %view
func.func @pointers(%bytes: memref<64xi8>, %shift: index) -> index {
  %view = memref.view %bytes[%shift][] : memref<64xi8> to memref<4xf32>
  %part = memref.subview %view[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
  %p = memref.extract_aligned_pointer_as_index %part : memref<2xf32, strided<[1], offset: 1>> -> index
  return %p : index
}
