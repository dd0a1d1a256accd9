// RUN: not test-opt %s -p 'builtin.module(builtin.module(test-misbehave,test-report),test-report)' 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=visited

// A failure ends the passes of its op and of those around it, but not of its neighbours.
// CHECK: :[[#@LINE+1]]:1: error: 'builtin.module' op failed on request
module @fails attributes {test.fail} {}

// CHECK: :[[#@LINE+2]]:1: error: 'builtin.module' op can only contain attributes
// CHECK: note: the pass 'test-misbehave' left this op invalid
module @breaks attributes {test.break} {}

// CHECK: remark: visited fine
module @fine {}

// RUN: echo 'module attributes {test.break} {}' | test-opt --test-misbehave --verify-each=false \
// RUN:   | FileCheck %s --check-prefix=UNVERIFIED
// UNVERIFIED:      "builtin.module"() ({
// UNVERIFIED:      unprefixed
