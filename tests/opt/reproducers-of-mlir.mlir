// Each tool replays what the other wrote.
// REQUIRES: mlir-22
// RUN: cairn-opt %s --strip-debuginfo --print-op-stats=json --mlir-generate-reproducer=%t.ours
// RUN: mlir-opt-22 %t.ours --run-reproducer 2>&1 | FileCheck %s
// RUN: mlir-opt-22 %s --strip-debuginfo --print-op-stats=json --mlir-generate-reproducer=%t.theirs
// RUN: cairn-opt %t.theirs --run-reproducer 2>&1 | FileCheck %s
// CHECK: "builtin.module" : 1
module {}
