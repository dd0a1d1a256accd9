// RUN: not cairn-opt %s --run-reproducer 2>&1 | FileCheck %s
// CHECK: <pipeline>:1:42: error: unexpected null character

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(symbol-privatize{exclude=a\00b})"
    }
  }
#-}
