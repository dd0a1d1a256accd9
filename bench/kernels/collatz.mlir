// Branches and calls: counts the steps of Collatz sequences, then prints the seconds and the total.
func.func private @rtclock() -> f64
memref.global @result : memref<i64> = dense<0>

func.func @steps(%first: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %three = arith.constant 3 : i64
  %last, %total = scf.while (%n = %first, %count = %zero) : (i64, i64) -> (i64, i64) {
    %more = arith.cmpi ugt, %n, %one : i64
    scf.condition(%more) %n, %count : i64, i64
  } do {
  ^bb0(%n: i64, %count: i64):
    %odd = arith.trunci %n : i64 to i1
    %next = scf.if %odd -> i64 {
      %triple = arith.muli %n, %three : i64
      %up = arith.addi %triple, %one : i64
      scf.yield %up : i64
    } else {
      %half = arith.shrui %n, %one : i64
      scf.yield %half : i64
    }
    %counted = arith.addi %count, %one : i64
    scf.yield %next, %counted : i64, i64
  }
  return %total : i64
}

func.func @main() {
  %one = arith.constant 1 : i64
  %limit = arith.constant 500000 : i64
  %start = call @rtclock() : () -> f64
  %total = scf.for %n = %one to %limit step %one iter_args(%sum = %one) -> i64 : i64 {
    %steps = func.call @steps(%n) : (i64) -> i64
    %next = arith.addi %sum, %steps : i64
    scf.yield %next : i64
  }
  // The store keeps the loop before the second reading of the clock.
  %cell = memref.get_global @result : memref<i64>
  memref.store %total, %cell[] : memref<i64>
  %end = call @rtclock() : () -> f64
  %seconds = arith.subf %end, %start : f64
  vector.print %seconds : f64
  vector.print %total : i64
  return
}
