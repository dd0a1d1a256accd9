// The order of uses survives. MLIR writes an order in which few uses have moved as pairs.

// REQUIRES: mlir-22
// RUN: cairn-opt --allow-unregistered-dialect %s --emit-bytecode -o %t.own
// RUN: mlir-opt-22 --allow-unregistered-dialect %s --emit-bytecode \
// RUN:   | cairn-opt --allow-unregistered-dialect --emit-bytecode | cmp %t.own -
// RUN: mlir-opt-22 --allow-unregistered-dialect %t.own --emit-bytecode \
// RUN:   | cairn-opt --allow-unregistered-dialect --emit-bytecode | cmp %t.own -

// Version 2 has no orders, so the comparisons above can fail.
// RUN: mlir-opt-22 --allow-unregistered-dialect %s --emit-bytecode --emit-bytecode-version=2 \
// RUN:   | cairn-opt --allow-unregistered-dialect --emit-bytecode | not cmp %t.own -

// A parser makes an op after those in its regions, which puts its uses out of order.
func.func @f(%few: i1, %most: i1) {
  %result = "x.op"() : () -> i1
  "x.op"(%few, %few, %few, %few, %few, %few, %few) : (i1, i1, i1, i1, i1, i1, i1) -> ()
  "x.op"(%few, %most, %result) ({
    "x.op"(%few, %few, %most, %most, %result, %result) : (i1, i1, i1, i1, i1, i1) -> ()
  }) : (i1, i1, i1) -> ()
  return
}
