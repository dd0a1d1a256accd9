// Every tool finds bytecode by its first bytes, whatever the file is called.

// RUN: cairn-opt %s --emit-bytecode -o %t.txt
// RUN: cairn-run --interpret %t.txt | FileCheck %s --check-prefix=RAN
// RAN: 42

// RUN: cairn-opt %t.txt --lower-to-llvm --emit-bytecode | cairn-translate --mlir-to-llvmir \
// RUN:   | FileCheck %s --check-prefix=LLVM
// LLVM: define void @main()

// A marker among its bytes does not split it.
// RUN: cairn-opt %t.txt --split-input-file=arith | FileCheck %s --check-prefix=WHOLE
// WHOLE: arith.constant 42

// An error does not quote the bytes as a line of the file that a location names.
// RUN: echo 'func.func private @f()' | cairn-opt --emit-bytecode \
// RUN:   | not cairn-translate --mlir-to-llvmir 2>&1 | count 1

func.func @main() {
  %0 = arith.constant 42 : i32
  vector.print %0 : i32
  return
}
