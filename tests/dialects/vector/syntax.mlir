// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s

func.func @forms(%m: memref<4x8xf32>, %i: index) {
  // CHECK: vector.load %arg0[%arg1, %arg1] {alignment = 16 : i64} : memref<4x8xf32>, vector<8xf32>
  %v = vector.load %m[%i, %i] {alignment = 16} : memref<4x8xf32>, vector<8xf32>
  // CHECK: vector.store %0, %arg0[%arg1, %arg1] {nontemporal = true}
  vector.store %v, %m[%i, %i] {nontemporal = true} : memref<4x8xf32>, vector<8xf32>
  // CHECK: vector.print %0 : vector<8xf32>{{$}}
  vector.print %v : vector<8xf32>
  // CHECK: vector.print %arg1 : index punctuation <comma>
  vector.print %i : index punctuation <comma>
  // CHECK: vector.print punctuation <close>
  vector.print punctuation <close>
  // CHECK: vector.print str "done\0A"
  vector.print str "done\n"
  return
}
