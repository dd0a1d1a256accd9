// The buffers of tensors are freed, and those of the program are left as it says.
// REQUIRES: valgrind
// RUN: cairn-run %s --emit=exe -o %t
// RUN: valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s --match-full-lines

!tensor = tensor<4xi32>
!buffer = memref<4xi32>

func.func @same(%buffer: !buffer) -> !buffer {
  return %buffer : !buffer
}

func.func @double_if(%condition: i1, %old: !tensor) -> !tensor {
  %result = scf.if %condition -> !tensor {
    %new = arith.addi %old, %old : !tensor
    scf.yield %new : !tensor
  } else {
    scf.yield %old : !tensor
  }
  return %result : !tensor
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %three = arith.constant 3 : i32
  %buffer = memref.alloc() : !buffer
  %alias = call @same(%buffer) : (!buffer) -> !buffer
  linalg.fill ins(%three : i32) outs(%alias : !buffer)
  %first = bufferization.to_tensor %buffer restrict : !buffer to !tensor
  %last = scf.for %i = %c0 to %c4 step %c1 iter_args(%old = %first) -> !tensor {
    %odd = arith.index_cast %i : index to i1
    %new = func.call @double_if(%odd, %old) : (i1, !tensor) -> !tensor
    scf.yield %new : !tensor
  }
  %item = tensor.extract %last[%c1] : !tensor
  // CHECK: 12
  vector.print %item : i32
  memref.dealloc %buffer : !buffer
  return
}
