// RUN: cairn-opt --allow-unregistered-dialect %s | FileCheck %s

// CHECK: {a = [1, 2 : i32, 1.500000e+00, 0x7FF0000000000000 : f64, true, 255 : ui8], b = 1 : i64}
"t.numbers"() {a = [1, 2 : i32, 1.5, 0x7FF0000000000000 : f64, 1 : i1, 255 : ui8], b = 1} : () -> ()

// CHECK: {"1st" = @a::@"b c", s = "q\22\\\0A\C3\A9" : i8}
"t.text"() {"1st" = @a::@"b c", s = "q\"\\\né" : i8} : () -> ()

// CHECK: {a = #t.simple<1>, b = #t<two words> : i1, c = !t<"quoted">}
"t.opaque"() {a = #t<simple<1>>, b = #t<two words> : i1, c = !t<"quoted">} : () -> ()

// CHECK: () -> (vector<2x[4]xf16>, tensor<*xsi4>, tensor<?xf32, 1 : i64>, memref<2xi1, strided<[?], offset: 3>, 1>)
%0:4 = "t.types"() : () -> (vector<2x[4]xf16>, tensor<*xsi4>, tensor<?xf32, 1>,
                            memref<2xi1, strided<[?], offset: 3>, 1>)

// CHECK:      a = dense<{{\[\[\[}}1, 2]], {{\[\[}}3, -4]]]> : tensor<2x1x2xi8>
// CHECK-SAME: b = dense<(1,2)> : tensor<2xcomplex<i8>>, c = dense<> : tensor<2x0xi8>
// CHECK-SAME: d = sparse<{{\[\[}}0, 1]], 5> : tensor<2x2xi8>, e = array<i1: true, false>, f = array<f32>
"t.elements"() {
  a = dense<"0x010203FC"> : tensor<2x1x2xi8>, b = dense<[(1, 2), (1, 2)]> : tensor<2xcomplex<i8>>,
  c = dense<[[], []]> : tensor<2x0xi8>, d = sparse<[[0, 1]], [5]> : tensor<2x2xi8>,
  e = array<i1: true, false>, f = array<f32>
} : () -> ()

// Hexadecimal starts above 100 elements.
// CHECK:      a = dense<[true, false,
// CHECK-SAME: b = dense<"0x0100000000000000000000000A"> : tensor<101xi1>
"t.hex"() {
  a = dense<"0x0100000000000000000000000A"> : tensor<100xi1>,
  b = dense<"0x0100000000000000000000000A"> : tensor<101xi1>
} : () -> ()
