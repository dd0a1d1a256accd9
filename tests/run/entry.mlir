// RUN: cairn-run %s --entry-point-result=i32 | FileCheck %s --match-full-lines
// RUN: cairn-run -e several -O2 < %s | FileCheck %s --match-full-lines --check-prefix=SEVERAL
// RUN: cairn-run %s -e low -entry-point-result=f32 | FileCheck %s --check-prefix=LOW
// RUN: not cairn-run %s -e mian 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: not cairn-run %s --entry-point-result=void 2>&1 | FileCheck %s --check-prefix=RESULT
// RUN: not cairn-run %s -e takes 2>&1 | FileCheck %s --check-prefix=TAKES
// RUN: not cairn-run %s -e declared 2>&1 | FileCheck %s --check-prefix=DECLARED
// RUN: not cairn-run %s -e buffer 2>&1 | FileCheck %s --check-prefix=BUFFER
// RUN: not cairn-run %s >/dev/full 2>%t; FileCheck %s --check-prefix=FULL < %t
// RUN: not --crash cairn-run %s -e fails | FileCheck %s --check-prefix=FAILS

// CHECK: -42
// FULL: error: cannot write the program's output
// MISSING: entry.mlir:[[@LINE+2]]:1: error: the module has no function 'mian' to run; did you mean 'main'?
// RESULT: entry.mlir:[[@LINE+1]]:1: error: {{.*}} should return void, {{.*}} () -> i32
func.func @main() -> i32 {
  %answer = arith.constant -42 : i32
  return %answer : i32
}

// SEVERAL: -1
// SEVERAL-NEXT: 2.500000e+00
// SEVERAL-NEXT: 3.3333333333333331e-01
// SEVERAL-NEXT: ( 1, 2 )
func.func private @several() -> (index, f64, f64, vector<2xi16>) {
  %index = arith.constant -1 : index
  %short = arith.constant 2.5 : f64
  %long = arith.constant 0.33333333333333331 : f64
  %pair = arith.constant dense<[1, 2]> : vector<2xi16>
  return %index, %short, %long, %pair : index, f64, f64, vector<2xi16>
}

// LOW: 1.000000e-01
llvm.func @low() -> f32 {
  %tenth = llvm.mlir.constant(0.1 : f32) : f32
  llvm.return %tenth : f32
}

// TAKES: entry.mlir:[[@LINE+1]]:1: error: {{.*}} expected no arguments
func.func @takes(%count: i32) {
  return
}

// DECLARED: entry.mlir:[[@LINE+1]]:1: error: {{.*}} has no body
func.func private @declared()

// BUFFER: entry.mlir:[[@LINE+1]]:1: error: {{.*}} but found memref<f32>
func.func @buffer() -> memref<f32> {
  %cell = memref.alloc() : memref<f32>
  return %cell : memref<f32>
}

// FAILS: so far the reason
func.func @fails() {
  vector.print str "so far "
  %false = arith.constant false
  cf.assert %false, "the reason"
  return
}
