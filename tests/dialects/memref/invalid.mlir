// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{size overflows}}
  %0 = memref.alloc() : memref<4294967296x4294967296xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{size overflows}}
  %0 = memref.alloca() : memref<2305843009213693952xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{size overflows}}
  %0 = memref.alloc() : memref<576460752303423488xvector<4xf32>>
  return
}

// -----

// expected-error @+1 {{size overflows}}
memref.global "private" @vast : memref<4294967296x4294967296xi8> = uninitialized

// -----

func.func @f() {
  // expected-error @+1 {{expected 1 dynamic sizes}}
  %0 = memref.alloc() : memref<?xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected 1 symbols}}
  %0 = memref.alloc() : memref<2xi8, strided<[?]>>
  return
}

// -----

// expected-error @+1 {{must lie in an allocation scope}}
%0 = memref.alloca() : memref<i8>

// -----

func.func @f(%m: memref<2xi8>) {
  // expected-error @+1 {{the same element type}}
  %0 = memref.realloc %m : memref<2xi8> to memref<2xi16>
  return
}

// -----

// expected-error @+1 {{static shape}}
memref.global @g : memref<?xi8>

// -----

func.func @f() {
  // expected-error @+1 {{is not the name of}}
  %0 = memref.get_global @f : memref<i8>
  return
}

// -----

func.func @f(%m: memref<2xi8>) {
  // expected-error @+1 {{expected 1 indices}}
  %0 = memref.load %m[] : memref<2xi8>
  return
}

// -----

func.func @f(%m: memref<i8>, %v: i8) {
  // expected-error @+1 {{expected a float}}
  %0 = memref.atomic_rmw maxnumf %v, %m[] : (i8, memref<i8>) -> i8
  return
}

// -----

func.func @f(%m: memref<2xi8>) {
  // expected-error @+1 {{expected 1 indices}}
  %0 = memref.generic_atomic_rmw %m[] : memref<2xi8> {
  ^bb0(%x: i8):
    memref.atomic_yield %x : i8
  }
  return
}

// -----

func.func @f(%m: memref<2xi8>) {
  // expected-error @+1 {{too few operands}}
  "memref.dma_start"(%m) : (memref<2xi8>) -> ()
  return
}

// -----

func.func @f(%m: memref<2xi8, strided<[2]>>) {
  // expected-error @+1 {{cannot cast}}
  %0 = memref.cast %m : memref<2xi8, strided<[2]>> to memref<2xi8>
  return
}

// -----

func.func @f(%m: memref<i8>) {
  // expected-error @+1 {{power of 2}}
  %0 = memref.assume_alignment %m, 6 : memref<i8>
  return
}

// -----

func.func @f(%m: memref<4xi8>) {
  // expected-error @+1 {{expected the result type 'memref<2xi8, strided<[1], offset: 1>>'}}
  %0 = memref.subview %m[1] [2] [1] : memref<4xi8> to memref<2xi8>
  return
}

// -----

func.func @f(%m: memref<4xi8>) {
  // expected-error @+1 {{out of bounds in dimension 0}}
  %0 = memref.subview %m[0] [3] [2] : memref<4xi8> to memref<3xi8, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4xi8>) {
  // expected-error @+1 {{out of bounds in dimension 0}}
  %0 = memref.subview %m[0] [5] [4611686018427387904] : memref<4xi8> to memref<5xi8, strided<[4611686018427387904]>>
  return
}

// -----

func.func @f(%m: memref<4xi8>) {
  // expected-error @+1 {{expected 1 size values}}
  %0 = memref.subview %m[0] [1, 1] [1] : memref<4xi8> to memref<i8>
  return
}

// -----

func.func @f(%m: memref<4xi8>) {
  // expected-error @+1 {{expected stride #0 to be 1}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [2] : memref<4xi8> to memref<2xi8>
  return
}

// -----

func.func @f(%m: memref<2x2xi8>) {
  // expected-error @+1 {{expected a permutation}}
  %0 = memref.transpose %m (i, j) -> (i, i) : memref<2x2xi8> to memref<2x2xi8>
  return
}

// -----

func.func @f(%m: memref<2x2xi8, strided<[4, 1]>>) {
  // expected-error @+1 {{not contiguous}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x2xi8, strided<[4, 1]>> into memref<4xi8, strided<[1]>>
  return
}

// -----

func.func @f(%m: memref<4xi8, strided<[3]>>) {
  // expected-error @+1 {{strided<[6, 3]>}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 2] : memref<4xi8, strided<[3]>> into memref<2x2xi8>
  return
}

// -----

func.func @f(%m: memref<4xi8>, %s: memref<?xi32>) {
  // expected-error @+1 {{expected a shape of 2 elements}}
  %0 = memref.reshape %m(%s) : (memref<4xi8>, memref<?xi32>) -> memref<2x2xi8>
  return
}
