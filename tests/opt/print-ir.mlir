// DEFINE: %{run} = test-opt %s -o /dev/null -p 'builtin.module(any(test-mark,test-options))'
// DEFINE: %{check} = FileCheck %s --implicit-check-not='IR Dump'

// RUN: %{run} --mlir-print-ir-before=test-mark --mlir-print-ir-after=test-options 2>&1 | %{check}
// CHECK:      // -----// IR Dump Before TestMark (test-mark) //----- //
// CHECK-NEXT: module @a {
// CHECK:      IR Dump After TestOptions (test-options)
// CHECK-NEXT: module @a attributes
// CHECK:      IR Dump Before TestMark
// CHECK-NEXT: module @b attributes {test.fail} {
// CHECK:      IR Dump After TestOptions

// RUN: %{run} --mlir-print-ir-before-all --mlir-print-ir-after-all 2>&1 | grep 'IR Dump' | count 8

// RUN: %{run} --mlir-print-ir-after-change --mlir-print-ir-module-scope 2>&1 | %{check} --check-prefix=CHANGE
// CHANGE:      IR Dump After TestMark (test-mark) ('builtin.module' operation: @a) //----- //
// CHANGE-NEXT: module {
// CHANGE:      module @b attributes {test.fail} {
// CHANGE:      IR Dump After TestMark (test-mark) ('builtin.module' operation: @b) //----- //

// RUN: not test-opt %s -p 'any(any(test-misbehave))' --mlir-print-ir-after-failure 2>&1 | %{check} --check-prefix=FAILURE
// FAILURE:      IR Dump After TestMisbehave Failed (test-misbehave)
// FAILURE-NEXT: module @b

module @a {}
module @b attributes {test.fail} {}
