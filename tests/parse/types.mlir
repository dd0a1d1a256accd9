// Every builtin type, with odd spacing and through aliases.
// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

!cell = memref<4xf32>
#tiled = affine_map<(i, j)[n] -> (i floordiv 4, j + n)>

// CHECK: (i1, si8, ui64, i0, i16777215, index, none, bf16, f8E4M3FN, f128, complex<f32>)
"t.scalars"() : () -> (i1, si8, ui64, i0, i16777215, index, none, bf16, f8E4M3FN, f128, complex<f32>)

// CHECK: (tensor<0xf32>, tensor<0x10x?xi8>, tensor<4x?xf32>, tensor<*xf32>, tensor<f32, "csr">)
"t.tensors"() : () -> (tensor<0xf32>, tensor<0x10x?xi8>, tensor< 4 x ? x f32 >, tensor<*xf32>,
                       tensor<f32, "csr">)

// CHECK: (vector<f32>, vector<2x[4]xindex>, tuple<>, tuple<memref<4xf32>, (i1) -> (() -> ())>)
"t.others"() : () -> (vector<f32>, vector<2x[4]xindex>, tuple<>, tuple<!cell, (i1) -> (() -> ())>)

// CHECK: memref<?x8xf32, affine_map<(d0, d1)[s0] -> (d0 floordiv 4, d1 + s0)>, 3>
// CHECK-SAME: memref<2xi8, strided<[-2], offset: ?>>, memref<*xi8, "global">, memref<2xi8>)
"t.memrefs"() : () -> (memref<?x8xf32, #tiled, 3>, memref<2xi8, strided<[-2], offset: ?>>,
                       memref<*xi8, "global">, memref<2xi8, affine_map<(d0) -> (d0)>, 0>)

// The same start with another end is another type.
// CHECK: (tensor<2xi8, "a>b">, tensor<2xi8, "a>c">, !t.list<(i1) -> ["]"]>, !t<"x">)
"t.alike"() : () -> (tensor<2xi8, "a>b">, tensor<2xi8, "a>c">, !t.list<(i1) -> ["]"]>, !t<"x">)
