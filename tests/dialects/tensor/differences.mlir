// RUN: cairn-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// Where Cairn differs from MLIR on purpose; see docs/compatibility.md.

// CHECK-LABEL: @late_static_size(
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[1, 0] [%arg2, 2] [1, 1] : tensor<?x2xi8> into tensor<8x8xi8>
// CHECK-NEXT: return %inserted_slice
func.func @late_static_size(%t: tensor<8x8xi8>, %p: tensor<?x2xi8>, %n: index) -> tensor<8x8xi8> {
  %part = tensor.cast %p : tensor<?x2xi8> to tensor<?x?xi8>
  %1 = tensor.insert_slice %part into %t[1, 0] [%n, %n] [1, 1] : tensor<?x?xi8> into tensor<8x8xi8>
  return %1 : tensor<8x8xi8>
}

// CHECK-LABEL: @poison_element(
// CHECK-NEXT: %0 = ub.poison : index
// CHECK-NEXT: %c3 = arith.constant 3 : index
// CHECK-NEXT: %from_elements = tensor.from_elements %0, %c3 : tensor<2xindex>
// CHECK-NEXT: return %from_elements
func.func @poison_element() -> tensor<2xindex> {
  %poison = ub.poison : index
  %c3 = arith.constant 3 : index
  %0 = tensor.from_elements %poison, %c3 : tensor<2xindex>
  return %0 : tensor<2xindex>
}

// CHECK-LABEL: @index_past_its_dimension(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %from_elements = tensor.from_elements %arg0, %arg1 : tensor<2x1xi8>
// CHECK-NEXT: %extracted = tensor.extract %from_elements[%c0, %c1] : tensor<2x1xi8>
// CHECK-NEXT: return %extracted
func.func @index_past_its_dimension(%a: i8, %b: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %list = tensor.from_elements %a, %b : tensor<2x1xi8>
  %0 = tensor.extract %list[%c0, %c1] : tensor<2x1xi8>
  return %0 : i8
}

// CHECK-LABEL: @generate_reads_memory(
// CHECK-NEXT: %generated = tensor.generate 
// CHECK-NEXT: ^bb0
// CHECK-NEXT: %0 = memref.load %arg0[%arg3] : memref<4xi8>
// CHECK-NEXT: tensor.yield %0 : i8
// CHECK-NEXT: } : tensor<4xi8>
// CHECK-NEXT: memref.store %arg1, %arg0[%arg2] : memref<4xi8>
// CHECK-NEXT: %extracted = tensor.extract %generated[%arg2] : tensor<4xi8>
// CHECK-NEXT: return %extracted
func.func @generate_reads_memory(%m: memref<4xi8>, %s: i8, %i: index) -> i8 {
  %copy = tensor.generate {
  ^bb0(%j: index):
    %element = memref.load %m[%j] : memref<4xi8>
    tensor.yield %element : i8
  } : tensor<4xi8>
  memref.store %s, %m[%i] : memref<4xi8>
  %0 = tensor.extract %copy[%i] : tensor<4xi8>
  return %0 : i8
}

// CHECK-LABEL: @shifting_pad(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[1] high[-1]
// CHECK-NEXT: ^bb0
// CHECK-NEXT: tensor.yield %arg1 : i8
// CHECK-NEXT: } : tensor<4xi8> to tensor<4xi8>
// CHECK-NEXT: return %padded
func.func @shifting_pad(%t: tensor<4xi8>, %s: i8) -> tensor<4xi8> {
  %0 = tensor.pad %t low[1] high[-1] {
  ^bb0(%i: index):
    tensor.yield %s : i8
  } : tensor<4xi8> to tensor<4xi8>
  return %0 : tensor<4xi8>
}

// CHECK-LABEL: @size_becomes_one(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [1, %arg1, 1] [1, 1, 1] : tensor<8x8x8xi8> to tensor<1x?xi8>
// CHECK-NEXT: %cast = tensor.cast %extracted_slice : tensor<1x?xi8> to tensor<?x?xi8>
// CHECK-NEXT: return %cast
func.func @size_becomes_one(%t: tensor<8x8x8xi8>, %n: index) -> tensor<?x?xi8> {
  %c1 = arith.constant 1 : index
  %0 = tensor.extract_slice %t[0, 0, 0] [%c1, %n, 1] [1, 1, 1] : tensor<8x8x8xi8> to tensor<?x?xi8>
  return %0 : tensor<?x?xi8>
}
