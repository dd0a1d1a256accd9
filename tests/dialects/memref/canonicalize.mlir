// RUN: cairn-opt %s --canonicalize --cse | FileCheck %s

// CHECK-LABEL: @constant_size
// CHECK-NEXT: %alloc = memref.alloc(%arg0) {alignment = 32 : i64} : memref<3x?xf32>
// CHECK-NEXT: memref.cast %alloc
func.func @constant_size(%n: index) -> memref<?x?xf32> {
  %three = arith.constant 3 : index
  %m = memref.alloc(%three, %n) {alignment = 32} : memref<?x?xf32>
  return %m : memref<?x?xf32>
}

// CHECK-LABEL: @size_that_overflows_stays_dynamic
// CHECK: memref.alloc(%c4294967296, %c4294967296)
func.func @size_that_overflows_stays_dynamic() -> memref<?x?xi8> {
  %n = arith.constant 4294967296 : index
  %m = memref.alloc(%n, %n) : memref<?x?xi8>
  return %m : memref<?x?xi8>
}

// CHECK-LABEL: @unread_buffer
// CHECK-NEXT: return
func.func @unread_buffer(%v: f32) {
  %m = memref.alloc() : memref<f32>
  memref.store %v, %m[] : memref<f32>
  memref.dealloc %m : memref<f32>
  return
}

// CHECK-LABEL: @unread_realloc_still_frees
// CHECK-NEXT: memref.dealloc %arg0
// CHECK-NEXT: return
func.func @unread_realloc_still_frees(%m: memref<2xf32>) {
  %grown = memref.realloc %m : memref<2xf32> to memref<4xf32>
  memref.dealloc %grown : memref<4xf32>
  return
}

func.func private @use(memref<f32>)

// CHECK-LABEL: @scopes
// CHECK-NEXT: memref.alloca_scope {
// CHECK: }
// CHECK-NEXT: memref.store
// CHECK-NEXT: memref.alloca()
func.func @scopes(%m: memref<f32>, %v: f32) {
  memref.alloca_scope {
    %a = memref.alloca() : memref<f32>
    func.call @use(%a) : (memref<f32>) -> ()
  }
  memref.alloca_scope {
    memref.store %v, %m[] : memref<f32>
  }
  memref.alloca_scope {
    %a = memref.alloca() : memref<f32>
    func.call @use(%a) : (memref<f32>) -> ()
  }
  return
}

// CHECK-LABEL: @casts_of_operands
// CHECK-NEXT: memref.load %arg0[%arg1]
// CHECK-NEXT: return
func.func @casts_of_operands(%m: memref<4xf32>, %i: index) -> f32 {
  %c = memref.cast %m : memref<4xf32> to memref<?xf32>
  memref.copy %c, %m : memref<?xf32> to memref<4xf32>
  %v = memref.load %c[%i] : memref<?xf32>
  return %v : f32
}

// The program may never run these, so they must stay valid.
// CHECK-LABEL: @contradicting_casts
// CHECK-NEXT: %cast = memref.cast %arg0
// CHECK-NEXT: memref.cast %cast
// CHECK-NEXT: memref.copy %cast, %arg1
// CHECK-NEXT: memref.subview %cast
func.func @contradicting_casts(%m: memref<4xf32>, %n: memref<8xf32>)
    -> (memref<8xf32>, memref<6xf32, strided<[1]>>) {
  %c = memref.cast %m : memref<4xf32> to memref<?xf32>
  %d = memref.cast %c : memref<?xf32> to memref<8xf32>
  memref.copy %c, %n : memref<?xf32> to memref<8xf32>
  %s = memref.subview %c[0] [6] [1] : memref<?xf32> to memref<6xf32, strided<[1]>>
  return %d, %s : memref<8xf32>, memref<6xf32, strided<[1]>>
}

// CHECK-LABEL: @dim_past_dropped_dimension
// CHECK-NEXT: return %arg2
func.func @dim_past_dropped_dimension(%m: memref<?x?x?xf32>, %a: index, %b: index) -> index {
  %one = arith.constant 1 : index
  %s = memref.subview %m[0, 0, 0] [%a, 1, %b] [1, 1, 1]
      : memref<?x?x?xf32> to memref<?x?xf32, strided<[?, 1]>>
  %d = memref.dim %s, %one : memref<?x?xf32, strided<[?, 1]>>
  return %d : index
}

// CHECK-LABEL: @dim_of_reshape
// CHECK-NEXT: memref.load %arg1[%arg2]
// CHECK-NEXT: arith.index_cast
func.func @dim_of_reshape(%m: memref<*xf32>, %shape: memref<?xi32>, %i: index) -> index {
  %r = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  %d = memref.dim %r, %i : memref<*xf32>
  return %d : index
}

// CHECK-LABEL: @guarded_dim_of_reshape
// CHECK-NOT: memref.load
// CHECK: memref.dim
func.func @guarded_dim_of_reshape(%m: memref<*xf32>, %shape: memref<?xi32>, %i: index, %ok: i1)
    -> index {
  %r = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  cf.cond_br %ok, ^in_bounds, ^out_of_bounds
^in_bounds:
  %d = memref.dim %r, %i : memref<*xf32>
  return %d : index
^out_of_bounds:
  return %i : index
}

// CHECK-LABEL: @reshape_reads_its_shape
// CHECK-COUNT-2: memref.reshape
func.func @reshape_reads_its_shape(%m: memref<*xf32>, %shape: memref<?xindex>, %i: index)
    -> (memref<*xf32>, memref<*xf32>) {
  %a = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xindex>) -> memref<*xf32>
  memref.store %i, %shape[%i] : memref<?xindex>
  %b = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xindex>) -> memref<*xf32>
  return %a, %b : memref<*xf32>, memref<*xf32>
}

// CHECK-LABEL: @static_subview
// CHECK-NEXT: memref.subview %arg0[2, 0] [1, 2] [1, 2] : memref<4x6xf32> to memref<2xf32, strided<[2], offset: 12>>
// CHECK-NEXT: memref.cast
func.func @static_subview(%m: memref<4x6xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
  %two = arith.constant 2 : index
  %c = memref.cast %m : memref<4x6xf32> to memref<?x?xf32>
  %s = memref.subview %c[%two, 0] [1, %two] [1, %two]
      : memref<?x?xf32> to memref<?xf32, strided<[?], offset: ?>>
  return %s : memref<?xf32, strided<[?], offset: ?>>
}

// CHECK-LABEL: @metadata_put_back
// CHECK-NEXT: return %arg0
func.func @metadata_put_back(%m: memref<?xf32, strided<[2], offset: ?>>)
    -> memref<?xf32, strided<[2], offset: ?>> {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m
      : memref<?xf32, strided<[2], offset: ?>> -> memref<f32>, index, index, index
  %r = memref.reinterpret_cast %base to offset: [%offset], sizes: [%size], strides: [2]
      : memref<f32> to memref<?xf32, strided<[2], offset: ?>>
  return %r : memref<?xf32, strided<[2], offset: ?>>
}

// The types are the same, but the strides need not be.
// CHECK-LABEL: @new_dynamic_stride
// CHECK-NEXT: memref.reinterpret_cast
func.func @new_dynamic_stride(%m: memref<4xf32, strided<[?]>>, %stride: index)
    -> memref<4xf32, strided<[?]>> {
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [%stride]
      : memref<4xf32, strided<[?]>> to memref<4xf32, strided<[?]>>
  return %r : memref<4xf32, strided<[?]>>
}

// CHECK-LABEL: @transposes
// CHECK-NEXT: memref.transpose %arg0 (d0, d1, d2) -> (d2, d1, d0)
// CHECK-NEXT: return
func.func @transposes(%m: memref<2x3x4xf32>) -> memref<4x3x2xf32, strided<[1, 4, 12]>> {
  %a = memref.transpose %m (i, j, k) -> (j, k, i)
      : memref<2x3x4xf32> to memref<3x4x2xf32, strided<[4, 1, 12]>>
  %b = memref.transpose %a (i, j, k) -> (j, i, k)
      : memref<3x4x2xf32, strided<[4, 1, 12]>> to memref<4x3x2xf32, strided<[1, 4, 12]>>
  return %b : memref<4x3x2xf32, strided<[1, 4, 12]>>
}

// CHECK-LABEL: @reshapes_of_casts
// CHECK-NEXT: memref.collapse_shape %arg0 {{.*}} into memref<24xf32>
// CHECK: memref.expand_shape %arg0 {{.*}} into memref<4x2x3xf32>
func.func @reshapes_of_casts(%m: memref<4x6xf32>) -> (memref<?xf32>, memref<?x2x3xf32>) {
  %four = arith.constant 4 : index
  %c = memref.cast %m : memref<4x6xf32> to memref<?x6xf32>
  %flat = memref.collapse_shape %c [[0, 1]] : memref<?x6xf32> into memref<?xf32>
  %split = memref.expand_shape %c [[0], [1, 2]] output_shape [%four, 2, 3]
      : memref<?x6xf32> into memref<?x2x3xf32>
  return %flat, %split : memref<?xf32>, memref<?x2x3xf32>
}

// A unit stride in one dimension is the identity layout, however it is spelled.
// CHECK-LABEL: @spelled_out_identity
// CHECK-NEXT: memref.expand_shape %arg0 {{.*}} into memref<2x2x2xf32>
func.func @spelled_out_identity(%m: memref<8xf32, strided<[1]>>) -> memref<2x2x2xf32> {
  %a = memref.expand_shape %m [[0, 1]] output_shape [4, 2]
      : memref<8xf32, strided<[1]>> into memref<4x2xf32>
  %b = memref.expand_shape %a [[0, 1], [2]] output_shape [2, 2, 2]
      : memref<4x2xf32> into memref<2x2x2xf32>
  return %b : memref<2x2x2xf32>
}

// The second size becomes 1, but it is still the fourth dimension that is dropped.
// CHECK-LABEL: @same_dimension_dropped
// CHECK-NEXT: memref.subview {{.*}} to memref<?x1x?xf32, strided<[512, 64, 8]>>
func.func @same_dimension_dropped(%m: memref<8x8x8x8xf32>, %n: index)
    -> memref<?x?x?xf32, strided<[?, ?, ?]>> {
  %one = arith.constant 1 : index
  %s = memref.subview %m[0, 0, 0, 0] [%n, %one, %n, 1] [%one, %one, %one, %one]
      : memref<8x8x8x8xf32> to memref<?x?x?xf32, strided<[?, ?, ?]>>
  return %s : memref<?x?x?xf32, strided<[?, ?, ?]>>
}

// CHECK-LABEL: @hoisted_alloca
// CHECK: memref.alloca() : memref<f32>
// CHECK-NEXT: scf.if
// CHECK-NEXT: memref.alloca_scope
// CHECK-NEXT: func.call
func.func @hoisted_alloca(%ok: i1) {
  scf.if %ok {
    memref.alloca_scope {
      %a = memref.alloca() : memref<f32>
      func.call @use(%a) : (memref<f32>) -> ()
    }
  }
  return
}
