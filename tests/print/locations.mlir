// RUN: cairn-opt --allow-unregistered-dialect --mlir-print-debuginfo %s | FileCheck %s
// RUN: cairn-opt --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope %s | FileCheck %s --check-prefix=LOCAL

// What only ops refer to is defined after them.
// CHECK:      #loc1 = loc("a.c":1:2 to :9)
// CHECK-NEXT: #loc3 = loc("x"(#loc1))
// CHECK-NEXT: module {
// CHECK:      ^bb0(%arg0: i1 loc("x"(#loc1))):
// CHECK-NEXT:   "t.inner"() : () -> () loc(#loc5)
// CHECK-NEXT: }) : () -> () loc(#loc1)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc2 = loc("b.c":3:4 to 5:6)
// CHECK-NEXT: #loc4 = loc(callsite(#loc2 at #loc1))
// CHECK-NEXT: #loc5 = loc(fused<"why">[#loc4, #loc2])
// LOCAL: loc(fused<"why">[callsite("b.c":3:4 to 5:6 at "a.c":1:2 to :9), "b.c":3:4 to 5:6])
#a = loc("a.c":1:2 to :9)
#b = loc("b.c":3:4 to 5:6)
module {
  "t.outer"() ({
  ^entry(%x: i1 loc("x"(#a))):
    "t.inner"() : () -> () loc(fused<"why">[callsite(#b at #a), #b])
  }) : () -> () loc(#a)
} loc(unknown)
