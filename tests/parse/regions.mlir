// Values and blocks may be used before they are defined, and names end with their region.
// RUN: cairn-opt %s --allow-unregistered-dialect | FileCheck %s

// CHECK:      "t.use"(%0#2, %0#0)
// CHECK-NEXT: %0:3 = "t.three"
"t.use"(%rest#1, %first) : (i3, i1) -> ()
%first, %rest:2 = "t.three"() : () -> (i1, i2, i3)

// CHECK:      "t.branch"()[^bb2, ^bb1]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: "t.early"
// CHECK-NEXT: ^bb2(%{{.*}}: i8):
// CHECK-NEXT: "t.late"
// CHECK:      ^bb0(%{{.*}}: f32):
"t.regions"() ({
  "t.branch"()[^late, ^early] : () -> ()
^early:
  "t.early"() : () -> ()
^late(%x: i8):
  "t.late"(%x) : (i8) -> ()
}, {
^late(%x: f32):
}, {}) : () -> ()

// An inherent attribute may be among the others.
// CHECK: module @old attributes {t.a}
"builtin.module"() ({ ^entry: }) {sym_name = "old", t.a} : () -> ()
