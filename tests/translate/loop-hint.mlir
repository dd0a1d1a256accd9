// RUN: not cairn-translate --mlir-to-llvmir %s 2>&1 | FileCheck %s
// CHECK: loop-hint.mlir:{{.*}} error: {{.*}} has a loop hint 'mustprogress' that is no number

#group = #llvm.access_group<id = distinct[0]<>>
llvm.func @loop() {
  llvm.br ^body
^body:
  llvm.br ^body {loop_annotation = #llvm.loop_annotation<mustProgress = #group>}
}
