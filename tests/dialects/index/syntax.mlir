// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s

func.func @forms(%x: index) {
  // CHECK: %idx-7 = index.constant -7
  %0 = index.constant -7
  // CHECK: %false = index.bool.constant false
  %1 = index.bool.constant false
  // CHECK: index.cmp uge(%arg0, %idx-7)
  %2 = index.cmp uge(%x, %0)
  // CHECK: index.castu %arg0 : index to ui8
  %3 = index.castu %x : index to ui8
  // CHECK: index.sizeof
  %4 = index.sizeof
  return
}
