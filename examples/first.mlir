// Try: cairn-opt examples/first.mlir --canonicalize --cse | cairn-run -O2
//
// The constants fold, the branch on a known condition goes, and the repeated product is shared.
func.func @scaled_sum(%values: memref<?xi32>, %count: index) -> i32 {
  %first = arith.constant 0 : index
  %step = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %six = arith.constant 6 : i32
  %seven = arith.constant 7 : i32
  %scale = arith.muli %six, %seven : i32
  %is_positive = arith.cmpi sgt, %scale, %zero : i32

  %sum = scf.for %i = %first to %count step %step iter_args(%partial = %zero) -> (i32) {
    %value = memref.load %values[%i] : memref<?xi32>
    %scaled = arith.muli %value, %scale : i32
    %term = scf.if %is_positive -> (i32) {
      %again = arith.muli %value, %scale : i32
      %twice = arith.addi %scaled, %again : i32
      scf.yield %twice : i32
    } else {
      scf.yield %zero : i32
    }
    %next = arith.addi %partial, %term : i32
    scf.yield %next : i32
  }

  %result = arith.addi %sum, %zero : i32
  return %result : i32
}

memref.global "private" constant @numbers : memref<4xi32> = dense<[1, 2, 3, 4]>

// cairn-run prints the result: 2 * 42 * (1 + 2 + 3 + 4) = 840.
func.func @main() -> i32 {
  %count = arith.constant 4 : index
  %numbers = memref.get_global @numbers : memref<4xi32>
  %values = memref.cast %numbers : memref<4xi32> to memref<?xi32>
  %sum = call @scaled_sum(%values, %count) : (memref<?xi32>, index) -> i32
  return %sum : i32
}
