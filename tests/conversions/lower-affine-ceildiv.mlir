// RUN: cairn-opt %s --lower-affine --inline --canonicalize --check-passes | FileCheck %s

func.func private @quarter(%x: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 ceildiv 4)>(%x)
  return %0 : index
}

// CHECK-LABEL: @least
// CHECK: arith.constant -2305843009213693952 : index
func.func @least() -> index {
  %x = arith.constant -9223372036854775808 : index
  %0 = call @quarter(%x) : (index) -> index
  return %0 : index
}
