// RUN: cairn-opt %s --allow-unregistered-dialect --affine-scalrep | FileCheck %s

// CHECK-LABEL: @buffer_goes
// CHECK-NEXT: affine.for
// CHECK-NEXT:   affine.apply
// CHECK-NEXT:   "test.use"(%arg0)
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @buffer_goes(%x: f32, %y: f32) {
  %m = memref.alloc() : memref<10xf32>
  affine.for %i = 0 to 8 {
    %next = affine.apply affine_map<(d) -> (d + 1)>(%i)
    affine.store %x, %m[%next] : memref<10xf32>
    affine.store %y, %m[%i] : memref<10xf32>
    %v = affine.load %m[%i + 1] : memref<10xf32>
    "test.use"(%v) : (f32) -> ()
  }
  memref.dealloc %m : memref<10xf32>
  return
}

// CHECK-LABEL: @repeats
// CHECK-NEXT: %[[V:.*]] = affine.load %arg0[0]
// CHECK-NEXT: affine.store %[[V]], %arg0[1]
// CHECK-NEXT: return %[[V]]
func.func @repeats(%m: memref<4xf32>, %x: f32) -> f32 {
  affine.store %x, %m[1] : memref<4xf32>
  %a = affine.load %m[0] : memref<4xf32>
  affine.store %a, %m[1] : memref<4xf32>
  %b = affine.load %m[0] : memref<4xf32>
  return %b : f32
}

// The loop writes only the second half.
// CHECK-LABEL: @into_loops
// CHECK:      affine.for
// CHECK-NEXT:   %[[V:.*]] = affine.load %arg0[4]
// CHECK-NEXT:   arith.addf %arg1, %[[V]]
func.func @into_loops(%m: memref<8xf32>, %x: f32) {
  affine.store %x, %m[0] : memref<8xf32>
  affine.store %x, %m[4] : memref<8xf32>
  affine.for %i = 4 to 8 {
    %a = affine.load %m[0] : memref<8xf32>
    %b = affine.load %m[4] : memref<8xf32>
    %c = arith.addf %a, %b : f32
    affine.store %c, %m[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: @arguments_may_alias
// CHECK-COUNT-2: affine.store
// CHECK-NEXT: affine.load
// CHECK-NEXT: affine.store
func.func @arguments_may_alias(%m: memref<4xf32>, %n: memref<4xf32>, %x: f32, %y: f32) -> f32 {
  affine.store %x, %m[0] : memref<4xf32>
  affine.store %y, %n[1] : memref<4xf32>
  %v = affine.load %m[0] : memref<4xf32>
  affine.store %x, %n[1] : memref<4xf32>
  return %v : f32
}

// CHECK-LABEL: @hazards
// CHECK-COUNT-5: affine.load
func.func @hazards(%x: f32, %y: f32, %c: i1, %k: index, %flat: memref<4xf32, strided<[0]>>) {
  %m = memref.alloc() : memref<4xf32>
  %view = memref.subview %m[1] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 1>>
  affine.store %x, %m[1] : memref<4xf32>
  affine.store %y, %view[0] : memref<2xf32, strided<[1], offset: 1>>
  %after_view = affine.load %m[1] : memref<4xf32>
  "test.anything"() : () -> ()
  %after_unknown = affine.load %m[1] : memref<4xf32>
  scf.if %c {
    affine.store %y, %m[1] : memref<4xf32>
  }
  %after_if = affine.load %m[1] : memref<4xf32>
  affine.store %y, %m[symbol(%k)] : memref<4xf32>
  %after_symbol = affine.load %m[1] : memref<4xf32>
  affine.store %x, %flat[0] : memref<4xf32, strided<[0]>>
  affine.store %y, %flat[1] : memref<4xf32, strided<[0]>>
  %same_cell = affine.load %flat[0] : memref<4xf32, strided<[0]>>
  return
}
