// Every builtin attribute.
// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// CHECK: [-1 : i8, -128 : i8, 255 : ui8, 16, 18446744073709551616 : i128, true, unit]
"t.integers"() {a = [255 : i8, -128 : i8, 255 : ui8, 0x10, 18446744073709551616 : i128, true, unit]} : () -> ()

// CHECK: [1.000000e+00, -2.500000e-01 : f32, 0x7FC00000 : f32]
"t.floats"() {a = [1., - 2.5e-1 : f32, 0x7FC00000 : f32]} : () -> ()

// CHECK: {a = "q\22\0A\09\\\FF", b = @x::@"y z", "c d" = {e, f = i32}, g = #t.x<1> : i8}
"t.names"() {"c d" = {f = i32, e}, b = @x::@"y z", a = "q\"\n\t\\\ff", g = #t.x<1> : i8} : () -> ()

// CHECK{LITERAL}: a = dense<[[1, -2], [3, 4]]> : tensor<2x2xi32>
// CHECK-SAME: b = dense<7> : vector<2xi8>
// CHECK-SAME: c = dense<[1, 2]> : tensor<2xi16>
// CHECK-SAME: d = dense<(1.000000e+00,2.000000e+00)> : tensor<complex<f32>>
// CHECK-SAME: e = dense<["a>", "b"]> : tensor<2x!t.s>
// CHECK-SAME: f = dense<> : tensor<0x3xi1>
"t.dense"() {
  a = dense<[[1,-2], // a comment with > and "
             [3 , 4]]> : tensor<2x2xi32>,
  b = dense<[7, 7]> : vector<2xi8>,
  c = dense<"0x01000200"> : tensor<2xi16>,
  d = dense<(1.0, 2.0)> : tensor<complex<f32>>,
  e = dense<["a>", "b"]> : tensor<2x!t.s>,
  f = dense<> : tensor<0x3xi1>
} : () -> ()

// CHECK{LITERAL}: [sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi8>, sparse<> : tensor<2xi8>]
"t.sparse"() {a = [sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi8>, sparse<> : tensor<2xi8>]} : () -> ()

// CHECK: [array<i1: true, false>, array<i64>, array<f32: 1.500000e+00, -2.000000e+00>]
"t.arrays"() {a = [array<i1: true, false>, array<i64>, array<f32: 1.5, -2.0>]} : () -> ()

// CHECK: affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 mod 2 == 0)>
"t.set"() {a = affine_set<(i)[n] : (i <= n, i mod 2 == 0)>} : () -> ()

// CHECK: [distinct[0]<1 : i32>, distinct[1]<1 : i32>, distinct[0]<1 : i32>]
"t.distinct"() {a = [distinct[7]<1 : i32>, distinct[3]<1 : i32>, distinct[7]<1 : i32>]} : () -> ()

// Literals past the range of f64 keep their values.
// CHECK: [2.500000e+1000 : f128, 2.500000e-1000 : f128, 1.000000e+400 : f80]
"t.wide_floats"() {a = [2.5e1000 : f128, 2.5e-1000 : f128, 1.0e400 : f80]} : () -> ()
