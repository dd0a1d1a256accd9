// RUN: cairn-opt --allow-unregistered-dialect %s | FileCheck %s

// Only blobs that are used, in the order of their first use.
// CHECK:      dialect_resources: {
// CHECK-NEXT:   builtin: {
// CHECK-NEXT:     second: "0x0200000003FF",
// CHECK-NEXT:     first: "0x010000000102"
// CHECK-NEXT:   }
// CHECK-NEXT: },
// CHECK-NEXT: external_resources: {
// CHECK-NEXT:   tool: {
// CHECK-NEXT:     flag: true
// CHECK-NEXT:   },
// CHECK-NEXT:   other: {
// CHECK-NEXT:     text: "kept"
// CHECK-NEXT:   }
// CHECK-NEXT: }
// CHECK-NEXT: #-}
"t.op"() {
  a = dense_resource<second> : tensor<1xi16>,
  b = dense_resource<missing> : tensor<2xi8>,
  c = dense_resource<first> : tensor<2xi8>
} : () -> ()

{-#
  dialect_resources: {
    builtin: { first: "0x010000000102", unused: "0x0100000000", second: "0x0200000003ff" }
  },
  external_resources: { tool: { flag: true }, other: { text: "kept" } }
#-}
