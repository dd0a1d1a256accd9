// The metadata at the end of a file is kept.
// RUN: cairn-opt %s --allow-unregistered-dialect | FileCheck %s

// CHECK: dense_resource<weights> : tensor<2xi8>
"t.use"() {a = dense_resource<weights> : tensor<2xi8>} : () -> ()

// CHECK: weights: "0x400000000A0B"
// CHECK:      external_resources: {
// CHECK-NEXT:   tool: {
// CHECK-NEXT:     pipeline: "a\22b",
// CHECK-NEXT:     verify: true
{-#
  dialect_resources: { builtin: { weights: "0x400000000a0b" } },
  external_resources: { tool: { pipeline: "a\"b", verify: true } }
#-}
