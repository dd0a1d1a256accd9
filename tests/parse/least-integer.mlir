// The least integer, which folds and loop bounds can make, reads back in an affine expression.
// RUN: cairn-opt %s --mlir-print-local-scope | cairn-opt --mlir-print-local-scope | FileCheck %s

// CHECK: (d0) -> (-9223372036854775808, d0 * -9223372036854775808, d0 - -9223372036854775808)
module attributes {test.map = affine_map<(i) -> (-9223372036854775808, i * -9223372036854775808,
                                                 i + -9223372036854775808)>} {}
