// RUN: test-opt %s --test-options 2>&1 | FileCheck %s --check-prefix=DEFAULT
// DEFAULT: 1 -3 7 0.5 <> 1{{$}}

// RUN: test-opt %s --test-options='flag=false number=0x10 size=9 ratio=2 text="a b}" mode=slow sizes=1,-2 names={x,{y,z},p(q,r)}' \
// RUN:   --dump-pass-pipeline 2>%t >/dev/null
// RUN: FileCheck %s < %t
// RUN: head -1 %t | xargs -d '\n' test-opt %s --dump-pass-pipeline -p 2>&1 | FileCheck %s
// CHECK:      builtin.module(test-options{flag=false number=16 size=9 ratio=2 text="a b}" mode=slow sizes={1,-2} names={x,"y,z","p(q,r)"}})
// CHECK-NEXT: 0 16 9 2 <a b}> 0 #1 #-2 <x> <y,z> <p(q,r)>

// RUN: not test-opt %s --test-options=numbr=1 2>&1 | FileCheck %s --check-prefix=NAME
// NAME: <pipeline>:1:1: error: unknown test-options option 'numbr'; did you mean 'number'?
// RUN: not test-opt %s --test-options=size=-1 2>&1 | FileCheck %s --check-prefix=SIGN
// SIGN: <pipeline>:1:6: error: expected an unsigned integer {{.*}} found '-1'
// RUN: not test-opt %s --test-options=number=9223372036854775808 2>&1 | FileCheck %s --check-prefix=RANGE
// RANGE: error: expected an integer of 64 bits
// RUN: not test-opt %s --test-options=mode=medium 2>&1 | FileCheck %s --check-prefix=CHOICE
// CHOICE: error: expected slow|fast for the option 'mode'
// RUN: not test-opt %s --test-options=flag=maybe 2>&1 | FileCheck %s --check-prefix=BOOL
// BOOL: error: expected true or false
