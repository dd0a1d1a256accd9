// Polynomials that cross calls, loops and branches are each freed once.
// RUN: poly-opt %s --poly-to-llvm | cairn-translate --mlir-to-llvmir | llc -relocation-model=pic -filetype=obj -o %t.o
// RUN: %{cc} -fsanitize=leak %t.o -o %t && %t

!p = !poly.poly<5>

func.func @square_if(%flag: i1, %p: !p) -> !p {
  %result = scf.if %flag -> !p {
    %square = poly.mul %p, %p : !p
    scf.yield %square : !p
  } else {
    scf.yield %p : !p
  }
  return %result : !p
}

// Two of four trips square 1 + 2x, so its value at 1 becomes 81.
func.func @main() -> i32 {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  %start = poly.constant dense<[1, 2]> : tensor<2xi32> : !p
  %power = scf.for %i = %0 to %4 step %1 iter_args(%p = %start) -> !p {
    %odd = arith.index_cast %i : index to i1
    %next = func.call @square_if(%odd, %p) : (i1, !p) -> !p
    scf.yield %next : !p
  }
  %one = arith.constant 1 : i32
  %expected = arith.constant 81 : i32
  %value = poly.eval %power, %one : (!p, i32) -> i32
  %status = arith.subi %value, %expected : i32
  return %status : i32
}
