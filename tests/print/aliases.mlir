// RUN: cairn-opt --allow-unregistered-dialect %s | FileCheck %s
// RUN: cairn-opt --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s --check-prefix=LOCAL

// Inner aliases come first, then types, then by name. A generic op is searched in the order:
// regions, types, attributes.
// CHECK:      !tuple = tuple<i1,
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 - 3)>
// CHECK-NEXT: #map1 = affine_map<(d0)[s0] -> (d0 - s0 * 2)>
// CHECK-NEXT: #map2 = affine_map<(d0, d1) -> (-(d0 + d1), (d0 + 1) mod 4)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0, d0 - 1 == 0)>
// CHECK-NEXT: #distinct = distinct[0]<#set>
// CHECK-NEXT: module
// CHECK-NEXT: "t.outer"() <{hidden = affine_map<() -> (7)>, shared = #map}> ({
// CHECK:      {a = #map2, b = #distinct, c = distinct[1]<>, d = !tuple} : () -> memref<4xf32, #map1>
// LOCAL-NOT: #map
// LOCAL:     b = distinct[0]<affine_set<
%0 = "t.outer"() <{hidden = affine_map<() -> (7)>, shared = affine_map<(i) -> (i - 3)>}> ({
  "t.inner"() {m = affine_map<(i) -> (i - 3)>} : () -> ()
}) {
  a = affine_map<(i, j) -> (-(i + j), (i + 1) mod 4)>,
  b = distinct[8]<affine_set<(i) : (i >= 0, i == 1)>>,
  c = distinct[4]<>,
  d = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
} : () -> memref<4xf32, affine_map<(i)[n] -> (i - 2 * n)>>
