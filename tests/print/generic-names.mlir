// RUN: cairn-opt --allow-unregistered-dialect %s | FileCheck %s
// RUN: cairn-opt --allow-unregistered-dialect --mlir-print-op-generic %s | FileCheck %s --check-prefix=GENERIC

// Sibling regions share numbers, except in the generic form, which numbers the last one first.
// CHECK:      %0:2 = "t.pair"() : () -> (i1, i32)
// CHECK-NEXT: "t.regions"(%0#1) ({
// CHECK-NEXT: ^bb0(%arg0: i8):
// CHECK-NEXT:   %2 = "t.use"(%arg0, %0#0, %1)
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg0: i8):
// CHECK-NEXT:   %2 = "t.use"(%arg0)
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0:
// CHECK-NEXT: }, {
// CHECK-NEXT: }) : (i32) -> ()
// CHECK-NEXT: %1 = "t.late"() : () -> (() -> ())
// GENERIC: %4 = "t.use"(%arg1, %0#0, %1)
// GENERIC: %3 = "t.use"(%arg0)
%a, %b = "t.pair"() : () -> (i1, i32)
"t.regions"(%b) ({
^entry(%x: i8):
  %c = "t.use"(%x, %a, %late) : (i8, i1, () -> ()) -> i8
}, {
^entry(%x: i8):
  %c = "t.use"(%x) : (i8) -> i8
}, {
^empty:
}, {
}) : (i32) -> ()
%late = "t.late"() : () -> (() -> ())

// CHECK:      "t.branch"()[^bb1, ^bb2, ^bb2] <{z = 1 : i64}> {a}
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK:      ^bb2(%2: f32):  // 3 preds: ^bb0, ^bb0, ^bb1
// CHECK:      ^bb3:  // no predecessors
"t.blocks"() ({
  "t.branch"()[^one, ^many, ^many] <{z = 1}> {a} : () -> ()
^one:
  "t.branch"()[^many] : () -> ()
^many(%y: f32):
  "t.end"() : () -> ()
^dead:
  "t.end"() : () -> ()
}) : () -> ()
