// RUN: cairn-run %s | FileCheck %s
// RUN: cairn-run -O2 %s | FileCheck %s
// RUN: cairn-run --interpret %s | FileCheck %s

func.func @show(%numbers: vector<8xf16>) {
  %bits = arith.bitcast %numbers : vector<8xf16> to vector<8xi16>
  %wide = arith.extui %bits : vector<8xi16> to vector<8xi32>
  vector.print %wide : vector<8xi32>
  return
}

// The lanes are two ties, an inexact and an exact number, and some beyond each end of the range.
// 15360 is the bits of 1, 31744 those of infinity, and 32768 the sign.
func.func @round(%x: vector<8xf32>) {
  // CHECK: ( 15360, 48128, 15361, 15360, 31744, 64512, 0, 32768 )
  %0 = arith.truncf %x to_nearest_even : vector<8xf32> to vector<8xf16>
  call @show(%0) : (vector<8xf16>) -> ()
  // CHECK-NEXT: ( 15361, 48129, 15361, 15360, 31744, 64512, 0, 32768 )
  %1 = arith.truncf %x to_nearest_away : vector<8xf32> to vector<8xf16>
  call @show(%1) : (vector<8xf16>) -> ()
  // CHECK-NEXT: ( 15360, 48129, 15360, 15360, 31743, 64512, 0, 32769 )
  %2 = arith.truncf %x downward : vector<8xf32> to vector<8xf16>
  call @show(%2) : (vector<8xf16>) -> ()
  // CHECK-NEXT: ( 15361, 48128, 15361, 15360, 31744, 64511, 1, 32768 )
  %3 = arith.truncf %x upward : vector<8xf32> to vector<8xf16>
  call @show(%3) : (vector<8xf16>) -> ()
  // CHECK-NEXT: ( 15360, 48128, 15360, 15360, 31743, 64511, 0, 32768 )
  %4 = arith.truncf %x toward_zero : vector<8xf32> to vector<8xf16>
  call @show(%4) : (vector<8xf16>) -> ()
  return
}

func.func @main() {
  %x = arith.constant dense<[1.00048828125, -1.00048828125, 1.0009, 1.0, 1.0e6, -1.0e6, 1.0e-12, -1.0e-12]>
      : vector<8xf32>
  call @round(%x) : (vector<8xf32>) -> ()
  return
}
