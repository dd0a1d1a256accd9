// RUN: test-opt %s -p 'builtin.module(test-analysis{preserve},test-report,test-analysis,test-analysis{preserve},any(test-report),test-analysis{preserve},any(test-analysis),test-analysis)' \
// RUN:   2>&1 >/dev/null | grep ': own' | FileCheck %s

// CHECK:      top: own 0
// It was preserved, and then nothing changed.
// CHECK-NEXT: top: own 1
// CHECK-NEXT: top: own 0
// Nothing changed in the nested op.
// CHECK-NEXT: top: own 1
// CHECK-NEXT: inner: own 0, outer 1
// CHECK-NEXT: top: own 0
module {
  module @inner {}
}
