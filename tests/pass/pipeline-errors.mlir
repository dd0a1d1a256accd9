// RUN: not test-opt %s -p 'builtin.module(test-mark,test-mork)' 2>&1 | FileCheck %s --strict-whitespace
// CHECK:      <pipeline>:1:26: error: unknown pass 'test-mork'; did you mean 'test-mark'?
// CHECK-NEXT: builtin.module(test-mark,test-mork)
// CHECK-NEXT: {{^ {25}\^}}

// RUN: not test-opt %s -p test-mark 2>&1 | FileCheck %s --check-prefix=ANCHOR
// ANCHOR: <pipeline>:1:1: error: expected the op that the pipeline runs on

// RUN: not test-opt %s -p 'builtin.module(builtin.modul(test-mark))' 2>&1 | FileCheck %s --check-prefix=OP
// OP: <pipeline>:1:16: error: unknown op 'builtin.modul'; did you mean 'builtin.module'?

// RUN: not test-opt %s -p 'builtin.module(test-mark' 2>&1 | FileCheck %s --check-prefix=OPEN
// OPEN: <pipeline>:1:25: error: expected ',' or ')', found the end

// RUN: not test-opt %s -p 'builtin.module(test-options{text="a})' 2>&1 | FileCheck %s --check-prefix=QUOTE
// QUOTE: <pipeline>:1:34: error: this " is never closed

// RUN: not test-opt %s -p 'builtin.module(test-on-holders)' 2>&1 | FileCheck %s --check-prefix=FIT
// FIT: error: {{.*}}; nest it as 'test.holder(test-on-holders)'

// RUN: not test-opt %s -p 'builtin.unrealized_conversion_cast()' 2>&1 | FileCheck %s --check-prefix=ROOT
// ROOT: error: 'builtin.module' op is not what the pipeline runs on

// RUN: not test-opt %s -p 'any(builtin.unrealized_conversion_cast(test-mark))' 2>&1 | FileCheck %s --check-prefix=ISOLATED
// ISOLATED: error: {{.*}} is not isolated from above

// RUN: not test-opt %s --test-inner=pipeline=nothing 2>&1 | FileCheck %s --check-prefix=PREPARE
// PREPARE: error: unknown pass 'nothing'

%0 = unrealized_conversion_cast to i32
