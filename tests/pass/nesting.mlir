// RUN: test-opt %s -p 'builtin.module(builtin.module(test-mark))' | FileCheck %s
// RUN: test-opt %s -p ' any ( any ( test-mark ) , ) ' | FileCheck %s
// RUN: test-opt %s --test-inner=pipeline=test-mark | FileCheck %s
// CHECK:      module {
// CHECK-NEXT:   module @a attributes {test.marks = 1 : i64} {
// CHECK-NEXT:     module @deep {
// CHECK:        module @b attributes {test.marks = 1 : i64} {

// RUN: test-opt %s --test-mark-twice -test-mark | FileCheck %s --check-prefix=TOP
// TOP:      module attributes {test.marks = 3 : i64} {
// TOP-NEXT:   module @a {

// Neighbours merge, so that each op goes through both before the next op starts.
// RUN: test-opt %s -p 'builtin.module(builtin.module(test-report),builtin.module(test-report))' \
// RUN:   --dump-pass-pipeline 2>&1 >/dev/null | FileCheck %s --check-prefix=MERGED
// MERGED: builtin.module(builtin.module(test-report,test-report))
// MERGED-COUNT-2: report a
// MERGED-COUNT-2: report b

// A flag nests its pass, and "any" passes over the ops that a pass does not fit.
// RUN: test-opt %s --test-on-holders --test-mark --dump-pass-pipeline 2>&1 | FileCheck %s --check-prefix=IMPLICIT
// IMPLICIT: builtin.module(test.holder(test-on-holders),test-mark)
// RUN: test-opt %s -p 'builtin.module(any(test-mark,test-on-holders))' | not grep test.marks

module @a {
  module @deep {}
}
module @b {}
