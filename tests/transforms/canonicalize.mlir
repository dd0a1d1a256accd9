// RUN: cairn-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s --check-prefixes=CHECK,NORMAL
// RUN: cairn-opt %s --allow-unregistered-dialect --canonicalize='region-simplify=aggressive top-down=false' | FileCheck %s --check-prefixes=CHECK,MERGED
// RUN: cairn-opt %s --allow-unregistered-dialect --canonicalize=disable-patterns=merge_offsets | FileCheck %s --check-prefix=DISABLED
// RUN: cairn-opt %s --allow-unregistered-dialect --canonicalize=enable-patterns=join_edges | FileCheck %s --check-prefix=DISABLED
// RUN: not cairn-opt %s --allow-unregistered-dialect --canonicalize='max-iterations=1 test-convergence' 2>&1 | FileCheck %s --check-prefix=STOPPED

// STOPPED: error: 'builtin.module' op was still changing after 1 sweeps

// CHECK-LABEL: @offsets
// CHECK: arith.addi %arg0, %c2_i32
// DISABLED-LABEL: @offsets
// DISABLED-COUNT-2: arith.addi
func.func @offsets(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %0 = arith.addi %x, %one : i32
  %1 = arith.addi %0, %one : i32
  return %1 : i32
}

// CHECK-LABEL: @dead_cycle
// CHECK-NOT: arith.muli
// CHECK: ^bb1:
// CHECK-NOT: arith.muli
func.func @dead_cycle(%x: i32) {
  cf.br ^head(%x : i32)
^head(%n: i32):
  %next = arith.muli %n, %n : i32
  %more = "x.more"() : () -> i1
  cf.cond_br %more, ^head(%next : i32), ^exit
^exit:
  return
}

// Nothing says what an unknown branch passes, so the block keeps its arguments.
// CHECK-LABEL: @unknown_branch
// CHECK: ^bb1(%{{.*}}: i32, %{{.*}}: i32):
func.func @unknown_branch(%a: i32, %b: i32) -> i32 {
  "x.branch"(%a, %b)[^next] : (i32, i32) -> ()
^next(%unused: i32, %used: i32):
  return %used : i32
}

// CHECK-LABEL: @alike_blocks
// NORMAL: cf.cond_br
// MERGED-NEXT: %[[CHOSEN:.*]] = arith.select %arg0, %arg1, %arg2
// MERGED-NEXT: "x.use"(%[[CHOSEN]], %arg1)
// MERGED-NEXT: return
func.func @alike_blocks(%c: i1, %a: i32, %b: i32) {
  cf.cond_br %c, ^yes, ^no
^yes:
  "x.use"(%a, %a) : (i32, i32) -> ()
  return
^no:
  "x.use"(%b, %a) : (i32, i32) -> ()
  return
}
