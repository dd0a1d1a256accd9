// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @both_widths
// CHECK: %[[DIV:.*]] = index.divu %idx4294967296, %idx2
// CHECK: %[[SHIFT:.*]] = index.shl %idx2, %idx40
// CHECK: %[[LESS:.*]] = index.cmp ult(%idx2, %idx4294967296)
// CHECK: return %idx4294967298, %idx20, %[[DIV]], %[[SHIFT]], %[[LESS]]
func.func @both_widths() -> (index, index, index, index, i1) {
  %big = index.constant 0x100000000
  %two = index.constant 2
  %forty = index.constant 40
  %0 = index.add %big, %two
  %1 = index.divu %forty, %two
  %2 = index.divu %big, %two
  %3 = index.shl %two, %forty
  %4 = index.cmp ult(%two, %big)
  return %0, %1, %2, %3, %4 : index, index, index, index, i1
}

// CHECK-LABEL: @merged
// CHECK: %[[PRODUCT:.*]] = index.mul %arg0, %idx9
// CHECK: return %[[PRODUCT]]
func.func @merged(%x: index) -> index {
  %three = index.constant 3
  %0 = index.mul %three, %x
  %1 = index.mul %0, %three
  return %1 : index
}

// CHECK-LABEL: @bounded
// CHECK: %[[UNSIGNED:.*]] = index.cmp ult
// CHECK: return %true, %false, %[[UNSIGNED]]
func.func @bounded(%x: index) -> (i1, i1, i1) {
  %three = index.constant 3
  %four = index.constant 4
  %min = index.mins %x, %three
  %0 = index.cmp slt(%min, %four)
  %1 = index.cmp eq(%min, %four)
  %2 = index.cmp ult(%min, %four)
  return %0, %1, %2 : i1, i1, i1
}

// CHECK-LABEL: @difference_may_wrap
// CHECK: %[[SUB:.*]] = index.sub
// CHECK: index.cmp eq(%arg0, %arg1)
// CHECK: index.cmp slt(%[[SUB]], %idx0)
func.func @difference_may_wrap(%x: index, %y: index) -> (i1, i1) {
  %zero = index.constant 0
  %d = index.sub %x, %y
  %0 = index.cmp eq(%d, %zero)
  %1 = index.cmp slt(%d, %zero)
  return %0, %1 : i1, i1
}
