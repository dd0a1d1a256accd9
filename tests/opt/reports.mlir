// DEFINE: %{run} = test-opt %s -o /dev/null -p 'builtin.module(test-mark,any(test-mark))'

// RUN: %{run} --mlir-timing --mlir-pass-statistics 2>&1 | FileCheck %s --strict-whitespace
// CHECK:      Pass statistics report
// CHECK:      {{^}}test-mark
// CHECK-NEXT: {{^}}  (S) 1 marked - Ops marked
// CHECK-NEXT: {{^}}'any' Pipeline
// CHECK-NEXT: {{^}}  test-mark
// CHECK-NEXT: {{^}}    (S) 2 marked - Ops marked
// CHECK:      Execution time report
// CHECK:      %)  Parser
// CHECK-NEXT: %)  Verifier
// CHECK-NEXT: %)  test-mark
// CHECK-NEXT: %)  'any' Pipeline
// CHECK-NEXT: %)    test-mark
// CHECK-NEXT: %)  Output
// CHECK-NEXT: %)  Rest
// CHECK-NEXT: (100.0%)  Total

// RUN: %{run} --mlir-pass-statistics --mlir-pass-statistics-display=list 2>&1 | grep '(S) 3 marked'
// RUN: %{run} --mlir-timing --mlir-timing-display=list 2>&1 | grep test-mark | count 1

module @a {}
module @b {}
