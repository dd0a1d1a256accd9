// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope \
// RUN:   | FileCheck %s

#early = loc("early.c":1:2)

// Lines within a literal count, and an op is where its name is.
// CHECK: "t.here"{{.*}}locations.mlir":[[@LINE+4]]:8)
"t.long"() {a = dense<[1,
                       2]> : tensor<2xi8>, b = #t<
>}:()->()%0="t.skipped"():()->i1
  %1 = "t.here"() : () -> i1

// CHECK: loc(callsite("f"("early.c":1:2) at fused<"why">["a.c":1:2 to 3:4, "a.c":5:6 to :9]))
"t.kinds"() : () -> () loc(callsite("f"(#early) at fused<"why">["a.c":1:2 to 3:4, "a.c":5:6 to :9]))

// CHECK: i1 loc("late.c":3:4)
// CHECK: }) : () -> () loc("late.c":3:4)
"t.deferred"() ({ ^entry(%x: i1 loc(#late)): }) : () -> () loc(#late)

#late = loc("late.c":3:4)
