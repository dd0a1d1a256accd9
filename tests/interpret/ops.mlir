// Control flow, views and the tensor ops; the tests in ../run also run in the interpreter.
// RUN: cairn-run --interpret %s | FileCheck %s --match-full-lines

func.func @fibonacci(%n: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %small = arith.cmpi sle, %n, %c1 : i32
  cf.cond_br %small, ^done(%n : i32), ^recurse
^recurse:
  %a = arith.subi %n, %c1 : i32
  %b = arith.subi %a, %c1 : i32
  %x = call @fibonacci(%a) : (i32) -> i32
  %y = call @fibonacci(%b) : (i32) -> i32
  %sum = arith.addi %x, %y : i32
  cf.br ^done(%sum : i32)
^done(%result: i32):
  return %result : i32
}

func.func @control() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  // CHECK: 55
  %ten = arith.constant 10 : i32
  %f = func.constant @fibonacci : (i32) -> i32
  %fib = func.call_indirect %f(%ten) : (i32) -> i32
  vector.print %fib : i32
  // Carried values change all at once.
  // CHECK-NEXT: 1
  // CHECK-NEXT: 0
  %swapped:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%a = %c0, %b = %c1) -> (index, index) {
    scf.yield %b, %a : index, index
  }
  vector.print %swapped#0 : index
  vector.print %swapped#1 : index
  // CHECK-NEXT: 20
  %low = arith.constant 100 : i8
  %high = arith.constant 200 : i8
  %five = arith.constant 5 : i8
  %trips = scf.for unsigned %i = %low to %high step %five iter_args(%n = %c0) -> index : i8 {
    %next = arith.addi %n, %c1 : index
    scf.yield %next : index
  }
  vector.print %trips : index
  // CHECK-NEXT: 10
  %sum = scf.parallel (%i, %j) = (%c0, %c0) to (%c3, %c3) step (%c1, %c1) init(%c1) -> index {
    %product = arith.muli %i, %j : index
    scf.reduce(%product : index) {
    ^bb0(%x: index, %y: index):
      %z = arith.addi %x, %y : index
      scf.reduce.return %z : index
    }
  }
  vector.print %sum : index
  // CHECK-NEXT: 15
  %total = affine.parallel (%i) = (2) to (9) step (3) reduce ("addi") -> i32 {
    %x = arith.index_cast %i : index to i32
    affine.yield %x : i32
  }
  vector.print %total : i32
  // CHECK-NEXT: 1
  %case = scf.index_switch %c3 -> index
  case 3 { scf.yield %c1 : index }
  default { scf.yield %c0 : index }
  vector.print %case : index
  // CHECK-NEXT: 13
  %digits:2 = affine.delinearize_index %sum into (4, 3) : index, index
  %turned = affine.linearize_index [%digits#1, %digits#0] by (4, 10) : index
  vector.print %turned : index
  // CHECK-NEXT: case
  %wide = arith.constant 0x100000001 : i64
  cf.switch %wide : i64, [default: ^end, 1: ^end, 0x100000001: ^taken]
^taken:
  vector.print str "case\n"
  return
^end:
  return
}

func.func @show(%t: tensor<?x?xi32>) {
  %c0 = arith.constant 0 : index
  %none = arith.constant -1 : i32
  %v = vector.transfer_read %t[%c0, %c0], %none : tensor<?x?xi32>, vector<2x4xi32>
  vector.print %v : vector<2x4xi32>
  return
}

func.func @tensors() {
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %nine = arith.constant 9 : i32
  // CHECK-NEXT: ( ( 9, 1, 3, -1 ), ( 9, 4, 6, -1 ) )
  %odd = tensor.extract_slice %t[0, 0] [2, 2] [1, 2] : tensor<2x3xi32> to tensor<2x2xi32>
  %padded = tensor.pad %odd low[0, 1] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %nine : i32
  } : tensor<2x2xi32> to tensor<2x3xi32>
  %0 = tensor.cast %padded : tensor<2x3xi32> to tensor<?x?xi32>
  call @show(%0) : (tensor<?x?xi32>) -> ()
  // CHECK-NEXT: ( ( 1, 3, 1, 2 ), ( 4, 6, 4, 5 ) )
  %1 = tensor.concat dim(1) %odd, %t : (tensor<2x2xi32>, tensor<2x3xi32>) -> tensor<?x?xi32>
  call @show(%1) : (tensor<?x?xi32>) -> ()
  // CHECK-NEXT: ( ( 4, 5, 6, -1 ), ( 1, 2, 3, -1 ) )
  %rows = arith.constant dense<[[1], [0]]> : tensor<2x1xindex>
  %gathered = tensor.gather %t[%rows] gather_dims([0]) : (tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x3xi32>
  %2 = tensor.cast %gathered : tensor<2x3xi32> to tensor<?x?xi32>
  call @show(%2) : (tensor<?x?xi32>) -> ()
  // CHECK-NEXT: ( ( 1, 2, 3, 9 ), ( 4, 5, 6, 9 ) )
  %blank = tensor.empty() : tensor<2x2x2xi32>
  %tiles = linalg.pack %t padding_value(%nine : i32) inner_dims_pos = [1] inner_tiles = [2] into %blank : tensor<2x3xi32> -> tensor<2x2x2xi32>
  %flat = tensor.collapse_shape %tiles [[0], [1, 2]] : tensor<2x2x2xi32> into tensor<2x4xi32>
  %3 = tensor.cast %flat : tensor<2x4xi32> to tensor<?x?xi32>
  call @show(%3) : (tensor<?x?xi32>) -> ()
  // CHECK-NEXT: ( ( 1, 4, 3, -1 ), ( 3, 6, 6, -1 ) )
  %turned = scf.forall (%i) in (2) shared_outs(%out = %t) -> tensor<2x3xi32> {
    %row = tensor.extract_slice %odd[%i, 0] [1, 2] [1, 1] : tensor<2x2xi32> to tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[0, %i] [2, 1] [1, 1] : tensor<2xi32> into tensor<2x3xi32>
    }
  }
  %4 = tensor.cast %turned : tensor<2x3xi32> to tensor<?x?xi32>
  call @show(%4) : (tensor<?x?xi32>) -> ()
  return
}

memref.global @bytes : memref<8xi8> = dense<[1, 0, 2, 0, 3, 0, 4, 1]>

func.func @views() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %bytes = memref.get_global @bytes : memref<8xi8>
  %words = memref.view %bytes[%c0][] : memref<8xi8> to memref<4xi16>
  %square = memref.expand_shape %words [[0, 1]] output_shape [2, 2] : memref<4xi16> into memref<2x2xi16>
  %turned = memref.transpose %square (i, j) -> (j, i) : memref<2x2xi16> to memref<2x2xi16, strided<[1, 2]>>
  %row = memref.subview %turned[1, 0] [1, 2] [1, 1] : memref<2x2xi16, strided<[1, 2]>> to memref<2xi16, strided<[2], offset: 1>>
  // CHECK-NEXT: 2
  // CHECK-NEXT: 262
  %first = memref.load %row[%c0] : memref<2xi16, strided<[2], offset: 1>>
  %old = memref.atomic_rmw addi %first, %row[%c1] : (i16, memref<2xi16, strided<[2], offset: 1>>) -> i16
  %last = affine.load %words[3] : memref<4xi16>
  vector.print %first : i16
  vector.print %last : i16
  return
}

// CHECK-NEXT: 1.500000e+00
// CHECK-NEXT: -1
func.func @main() -> (f32, index) {
  call @control() : () -> ()
  call @tensors() : () -> ()
  call @views() : () -> ()
  %x = arith.constant 1.5 : f32
  %i = arith.constant -1 : index
  return %x, %i : f32, index
}
