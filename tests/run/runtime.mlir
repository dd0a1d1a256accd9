// RUN: cairn-run %s | FileCheck %s --match-full-lines

func.func private @rtclock() -> f64
func.func private @rtsrand(i64) -> !llvm.ptr
func.func private @rtrand(!llvm.ptr, i64) -> i64
func.func private @rtdrand(!llvm.ptr)
func.func private @shuffle(memref<8xi64>, !llvm.ptr) attributes {llvm.emit_c_interface}
func.func private @stdSortI64(index, memref<8xi64>) attributes {llvm.emit_c_interface}

func.func @narrow(%double: f64, %single: f32) {
  %a = arith.truncf %double : f64 to bf16
  %b = arith.truncf %single : f32 to bf16
  vector.print %a : bf16 punctuation <comma>
  vector.print %b : bf16
  return
}

func.func @main() {
  // CHECK: 1
  %now = call @rtclock() : () -> f64
  %long_ago = arith.constant 1.0e9 : f64
  %later = arith.cmpf ogt, %now, %long_ago : f64
  vector.print %later : i1

  // CHECK-NEXT: 1
  %eight = arith.constant 8 : i64
  %generator = call @rtsrand(%eight) : (i64) -> !llvm.ptr
  %drawn = call @rtrand(%generator, %eight) : (!llvm.ptr, i64) -> i64
  %below = arith.cmpi ult, %drawn, %eight : i64
  vector.print %below : i1

  // CHECK-NOT: ( 0, 1, 2, 3, 4, 5, 6, 7 )
  // CHECK: sorted ( 0, 1, 2, 3, 4, 5, 6, 7 )
  %first = arith.constant 0 : index
  %count = arith.constant 8 : index
  %items = memref.alloca() : memref<8xi64>
  call @shuffle(%items, %generator) : (memref<8xi64>, !llvm.ptr) -> ()
  call @rtdrand(%generator) : (!llvm.ptr) -> ()
  %shuffled = vector.load %items[%first] : memref<8xi64>, vector<8xi64>
  vector.print %shuffled : vector<8xi64>
  call @stdSortI64(%count, %items) : (index, memref<8xi64>) -> ()
  %sorted = vector.load %items[%first] : memref<8xi64>, vector<8xi64>
  vector.print str "sorted "
  vector.print %sorted : vector<8xi64>

  // Just above a tie, which rounding through f32 would lose; and a tie, which goes to even.
  // CHECK-NEXT: 1.00781, 1
  %above = arith.constant 1.003906250001 : f64
  %tie = arith.constant 1.00390625 : f32
  call @narrow(%above, %tie) : (f64, f32) -> ()
  return
}
