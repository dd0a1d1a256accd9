// RUN: cairn-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @cast_chain(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<2x?xi8> to tensor<*xi8>
// CHECK-NEXT: %cast_0 = tensor.cast %arg0 : tensor<2x?xi8> to tensor<?x3xi8>
// CHECK-NEXT: %cast_1 = tensor.cast %arg0 : tensor<2x?xi8> to tensor<2x7xi8>
// CHECK-NEXT: %cast_2 = tensor.cast %cast_1 : tensor<2x7xi8> to tensor<?x?xi8>
// CHECK-NEXT: %cast_3 = tensor.cast %cast : tensor<*xi8> to tensor<5x?xi8>
// CHECK-NEXT: %cast_4 = tensor.cast %arg1 : tensor<*xi8> to tensor<?xi8>
// CHECK-NEXT: %cast_5 = tensor.cast %cast_4 : tensor<?xi8> to tensor<*xi8>
// CHECK-NEXT: return %cast_0, %cast_2, %cast_3, %cast_5
func.func @cast_chain(%t: tensor<2x?xi8>, %u: tensor<*xi8>) -> (tensor<?x3xi8>, tensor<?x?xi8>, tensor<5x?xi8>, tensor<*xi8>) {
  %0 = tensor.cast %t : tensor<2x?xi8> to tensor<*xi8>
  %1 = tensor.cast %0 : tensor<*xi8> to tensor<?x3xi8>
  %2 = tensor.cast %t : tensor<2x?xi8> to tensor<2x7xi8>
  %3 = tensor.cast %2 : tensor<2x7xi8> to tensor<?x?xi8>
  %4 = tensor.cast %0 : tensor<*xi8> to tensor<5x?xi8>
  %5 = tensor.cast %u : tensor<*xi8> to tensor<?xi8>
  %6 = tensor.cast %5 : tensor<?xi8> to tensor<*xi8>
  return %1, %3, %4, %6 : tensor<?x3xi8>, tensor<?x?xi8>, tensor<5x?xi8>, tensor<*xi8>
}

// CHECK-LABEL: @bitcast_chain(
// CHECK-NEXT: %0 = tensor.bitcast %arg0 : tensor<3xi16> to tensor<3xbf16>
// CHECK-NEXT: return %0, %arg0
func.func @bitcast_chain(%t: tensor<3xi16>) -> (tensor<3xbf16>, tensor<3xi16>) {
  %0 = tensor.bitcast %t : tensor<3xi16> to tensor<3xui16>
  %1 = tensor.bitcast %0 : tensor<3xui16> to tensor<3xbf16>
  %2 = tensor.bitcast %0 : tensor<3xui16> to tensor<3xi16>
  return %1, %2 : tensor<3xbf16>, tensor<3xi16>
}

// CHECK-LABEL: @cast_of_producers(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[0, 2, 0] [%arg1, 1, 3] [1, 1, 1] : tensor<9x9x9xi8> to tensor<?x3xi8>
// CHECK-NEXT: %0 = tensor.empty(%arg1) : tensor<?x4xi8>
// CHECK-NEXT: return %extracted_slice, %0
func.func @cast_of_producers(%t: tensor<9x9x9xi8>, %n: index, %m: index) -> (tensor<?x3xi8>, tensor<?x4xi8>) {
  %0 = tensor.extract_slice %t[0, 2, 0] [%n, 1, %m] [1, 1, 1] : tensor<9x9x9xi8> to tensor<?x?xi8>
  %1 = tensor.cast %0 : tensor<?x?xi8> to tensor<?x3xi8>
  %2 = tensor.empty(%n, %m) : tensor<?x?xi8>
  %3 = tensor.cast %2 : tensor<?x?xi8> to tensor<?x4xi8>
  return %1, %3 : tensor<?x3xi8>, tensor<?x4xi8>
}

// CHECK-LABEL: @insert_into_cast(
// CHECK-NEXT: %inserted = tensor.insert %arg1 into %arg0[%arg2] : tensor<6xi8>
// CHECK-NEXT: %cast = tensor.cast %inserted : tensor<6xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast
func.func @insert_into_cast(%t: tensor<6xi8>, %s: i8, %i: index) -> tensor<?xi8> {
  %0 = tensor.cast %t : tensor<6xi8> to tensor<?xi8>
  %1 = tensor.insert %s into %0[%i] : tensor<?xi8>
  return %1 : tensor<?xi8>
}

// CHECK-LABEL: @dims(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c1 : tensor<5x?xi8>
// CHECK-NEXT: %extracted = tensor.extract %arg3[%arg2] : tensor<2xi32>
// CHECK-NEXT: %0 = arith.index_cast %extracted : i32 to index
// CHECK-NEXT: %dim_0 = tensor.dim %arg0, %c2 : tensor<5x?xi8>
// CHECK-NEXT: return %c5, %arg2, %dim, %0, %arg2, %dim_0, %c2
func.func @dims(%t: tensor<5x?xi8>, %s: i8, %n: index, %shape: tensor<2xi32>) -> (index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %unranked = tensor.cast %t : tensor<5x?xi8> to tensor<*xi8>
  %0 = tensor.dim %unranked, %c0 : tensor<*xi8>
  %empty = tensor.empty(%n) : tensor<3x?xi8>
  %1 = tensor.dim %empty, %c1 : tensor<3x?xi8>
  %updated = tensor.insert %s into %t[%n, %n] : tensor<5x?xi8>
  %2 = tensor.dim %updated, %c1 : tensor<5x?xi8>
  %reshaped = tensor.reshape %t(%shape) : (tensor<5x?xi8>, tensor<2xi32>) -> tensor<?x?xi8>
  %3 = tensor.dim %reshaped, %n : tensor<?x?xi8>
  %slice = tensor.extract_slice %t[0, 0] [2, %n] [1, 1] : tensor<5x?xi8> to tensor<2x?xi8>
  %4 = tensor.dim %slice, %c1 : tensor<2x?xi8>
  %5 = tensor.dim %t, %c2 : tensor<5x?xi8>
  %6 = tensor.rank %t : tensor<5x?xi8>
  return %0, %1, %2, %3, %4, %5, %6 : index, index, index, index, index, index, index
}

// CHECK-LABEL: @constant_sizes(
// CHECK-NEXT: %c-2 = arith.constant -2 : index
// CHECK-NEXT: %0 = tensor.empty(%arg0) : tensor<7x?xi8>
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<7x?xi8> to tensor<?x?xi8>
// CHECK-NEXT: %1 = tensor.empty(%c-2) : tensor<?xi8>
// CHECK-NEXT: %generated = tensor.generate 
// CHECK-NEXT: ^bb0
// CHECK-NEXT: tensor.yield %arg1 : index
// CHECK-NEXT: } : tensor<7xindex>
// CHECK-NEXT: %cast_0 = tensor.cast %generated : tensor<7xindex> to tensor<?xindex>
// CHECK-NEXT: return %cast, %1, %cast_0
func.func @constant_sizes(%n: index) -> (tensor<?x?xi8>, tensor<?xi8>, tensor<?xindex>) {
  %c7 = arith.constant 7 : index
  %negative = arith.constant -2 : index
  %0 = tensor.empty(%c7, %n) : tensor<?x?xi8>
  %1 = tensor.empty(%negative) : tensor<?xi8>
  %2 = tensor.generate %c7 {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex>
  return %0, %1, %2 : tensor<?x?xi8>, tensor<?xi8>, tensor<?xindex>
}

// CHECK-LABEL: @constant_tensors(
// CHECK-NEXT: %cst = arith.constant dense<[4, 9]> : tensor<2xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<4> : tensor<2x2xi8>
// CHECK-NEXT: %cst_1 = arith.constant dense<3> : tensor<3x1xi8>
// CHECK-NEXT: %cst_2 = arith.constant dense<{{.}}[4, 9]]> : tensor<1x2xi8>
// CHECK-NEXT: %cst_3 = arith.constant dense<3> : tensor<2xi8>
// CHECK-NEXT: return %cst, %cst_0, %cst_0, %cst_1, %cst_2, %cst_3
func.func @constant_tensors(%at: tensor<3x1xindex>) -> (tensor<2xi8>, tensor<2x2xi8>, tensor<2x2xi8>, tensor<3x1xi8>, tensor<1x2xi8>, tensor<2xi8>) {
  %a = arith.constant 4 : i8
  %b = arith.constant 9 : i8
  %c1 = arith.constant 1 : index
  %0 = tensor.from_elements %a, %b : tensor<2xi8>
  %1 = tensor.splat %a : tensor<2x2xi8>
  %2 = tensor.insert %a into %1[%c1, %c1] : tensor<2x2xi8>
  %splat = arith.constant dense<3> : tensor<8xi8>
  %3 = tensor.gather %splat[%at] gather_dims([0]) : (tensor<8xi8>, tensor<3x1xindex>) -> tensor<3x1xi8>
  %4 = tensor.expand_shape %0 [[0, 1]] output_shape [1, 2] : tensor<2xi8> into tensor<1x2xi8>
  %5 = tensor.extract_slice %splat[%c1] [2] [3] : tensor<8xi8> to tensor<2xi8>
  return %0, %1, %2, %3, %4, %5 : tensor<2xi8>, tensor<2x2xi8>, tensor<2x2xi8>, tensor<3x1xi8>, tensor<1x2xi8>, tensor<2xi8>
}

// CHECK-LABEL: @extracts(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT: %inserted = tensor.insert %arg0 into %arg2[%c1] : tensor<4xi8>
// CHECK-NEXT: %extracted = tensor.extract %inserted[%c0] : tensor<4xi8>
// CHECK-NEXT: %extracted_0 = tensor.extract %arg2[%arg3] : tensor<4xi8>
// CHECK-NEXT: %0 = arith.muli %arg3, %arg3 : index
// CHECK-NEXT: return %c3_i8, %c8_i8, %arg1, %arg0, %extracted, %extracted_0, %0
func.func @extracts(%a: i8, %b: i8, %t: tensor<4xi8>, %i: index) -> (i8, i8, i8, i8, i8, i8, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %dense = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  %0 = tensor.extract %dense[%c1, %c0] : tensor<2x2xi8>
  %sparse = arith.constant sparse<[[1]], [8]> : tensor<3xi8>
  %1 = tensor.extract %sparse[%c1] : tensor<3xi8>
  %list = tensor.from_elements %a, %b : tensor<2x1xi8>
  %2 = tensor.extract %list[%c1, %c0] : tensor<2x1xi8>
  %updated = tensor.insert %a into %t[%c1] : tensor<4xi8>
  %3 = tensor.extract %updated[%c1] : tensor<4xi8>
  %4 = tensor.extract %updated[%c0] : tensor<4xi8>
  %cast = tensor.cast %t : tensor<4xi8> to tensor<?xi8>
  %5 = tensor.extract %cast[%i] : tensor<?xi8>
  %squares = tensor.generate {
  ^bb0(%j: index):
    %square = arith.muli %j, %j : index
    tensor.yield %square : index
  } : tensor<9xindex>
  %6 = tensor.extract %squares[%i] : tensor<9xindex>
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i8, i8, i8, i8, index
}

// CHECK-LABEL: @extract_inserted_at_variable(
// CHECK-NEXT: %inserted = tensor.insert %arg0 into %arg1[%arg2] : tensor<4xi8>
// CHECK-NEXT: %extracted = tensor.extract %inserted[%arg2] : tensor<4xi8>
// CHECK-NEXT: return %extracted
func.func @extract_inserted_at_variable(%a: i8, %t: tensor<4xi8>, %i: index) -> i8 {
  %updated = tensor.insert %a into %t[%i] : tensor<4xi8>
  %0 = tensor.extract %updated[%i] : tensor<4xi8>
  return %0 : i8
}

// CHECK-LABEL: @concat(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<2x?xi8> to tensor<2x4xi8>
// CHECK-NEXT: %concat = tensor.concat dim(0) %cast, %arg1 : (tensor<2x4xi8>, tensor<3x4xi8>) -> tensor<5x4xi8>
// CHECK-NEXT: %cast_0 = tensor.cast %concat : tensor<5x4xi8> to tensor<?x?xi8>
// CHECK-NEXT: %cast_1 = tensor.cast %arg1 : tensor<3x4xi8> to tensor<?x4xi8>
// CHECK-NEXT: return %cast_0, %cast_1
func.func @concat(%a: tensor<2x?xi8>, %b: tensor<3x4xi8>) -> (tensor<?x?xi8>, tensor<?x4xi8>) {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2x?xi8>, tensor<3x4xi8>) -> tensor<?x?xi8>
  %1 = tensor.concat dim(1) %b : (tensor<3x4xi8>) -> tensor<?x4xi8>
  return %0, %1 : tensor<?x?xi8>, tensor<?x4xi8>
}

// CHECK-LABEL: @reshape(
// CHECK-NEXT: %reshape = tensor.reshape %arg0(%arg2) : (tensor<?x3xi8>, tensor<3xindex>) -> tensor<?x?x?xi8>
// CHECK-NEXT: return %arg0, %reshape
func.func @reshape(%t: tensor<?x3xi8>, %s: tensor<1xindex>, %r: tensor<3xindex>) -> (tensor<?x3xi8>, tensor<?x?x?xi8>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %rows = tensor.dim %t, %c0 : tensor<?x3xi8>
  %shape = tensor.from_elements %rows, %c3 : tensor<2xindex>
  %0 = tensor.reshape %t(%shape) : (tensor<?x3xi8>, tensor<2xindex>) -> tensor<?x3xi8>
  %1 = tensor.reshape %t(%s) : (tensor<?x3xi8>, tensor<1xindex>) -> tensor<?xi8>
  %2 = tensor.reshape %1(%r) : (tensor<?xi8>, tensor<3xindex>) -> tensor<?x?x?xi8>
  return %0, %2 : tensor<?x3xi8>, tensor<?x?x?xi8>
}

// CHECK-LABEL: @like_reshapes(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{.}}[0, 1], [2, 3]] : tensor<2x3x?x5xi8> into tensor<6x?xi8>
// CHECK-NEXT: %expanded = tensor.expand_shape %arg1 {{.}}[0, 1, 2]] output_shape [2, 3, 5] : tensor<30xi8> into tensor<2x3x5xi8>
// CHECK-NEXT: return %collapsed, %expanded
func.func @like_reshapes(%t: tensor<2x3x?x5xi8>, %flat: tensor<30xi8>) -> (tensor<6x?xi8>, tensor<2x3x5xi8>) {
  %0 = tensor.collapse_shape %t [[0], [1], [2, 3]] : tensor<2x3x?x5xi8> into tensor<2x3x?xi8>
  %1 = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<2x3x?xi8> into tensor<6x?xi8>
  %2 = tensor.expand_shape %flat [[0, 1]] output_shape [2, 15] : tensor<30xi8> into tensor<2x15xi8>
  %3 = tensor.expand_shape %2 [[0], [1, 2]] output_shape [2, 3, 5] : tensor<2x15xi8> into tensor<2x3x5xi8>
  return %1, %3 : tensor<6x?xi8>, tensor<2x3x5xi8>
}

// CHECK-LABEL: @collapse_of_expand(
// CHECK-NEXT: %c2 = arith.constant 2 : index
// CHECK-NEXT: %0 = arith.muli %arg1, %arg2 : index
// CHECK-NEXT: %1 = arith.muli %0, %c2 : index
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{.}}[0, 1]] output_shape [%1, 5] : tensor<?xi8> into tensor<?x5xi8>
// CHECK-NEXT: return %arg0, %expanded
func.func @collapse_of_expand(%t: tensor<?xi8>, %n: index, %m: index) -> (tensor<?xi8>, tensor<?x5xi8>) {
  %0 = tensor.expand_shape %t [[0, 1, 2, 3]] output_shape [%n, 2, %m, 5] : tensor<?xi8> into tensor<?x2x?x5xi8>
  %1 = tensor.collapse_shape %0 [[0, 1, 2, 3]] : tensor<?x2x?x5xi8> into tensor<?xi8>
  %2 = tensor.collapse_shape %0 [[0, 1, 2], [3]] : tensor<?x2x?x5xi8> into tensor<?x5xi8>
  return %1, %2 : tensor<?xi8>, tensor<?x5xi8>
}

// CHECK-LABEL: @expand_of_collapse(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{.}}[0, 1, 2, 3]] : tensor<?x2x3x1xi8> into tensor<?xi8>
// CHECK-NEXT: %collapsed_0 = tensor.collapse_shape %arg0 {{.}}[0], [1, 2, 3]] : tensor<?x2x3x1xi8> into tensor<?x6xi8>
// CHECK-NEXT: %expanded = tensor.expand_shape %collapsed {{.}}[0, 1]] output_shape [%arg2, 4] : tensor<?xi8> into tensor<?x4xi8>
// CHECK-NEXT: %collapsed_1 = tensor.collapse_shape %arg1 {{.}}[0, 1]] : tensor<?x?xi8> into tensor<?xi8>
// CHECK-NEXT: %expanded_2 = tensor.expand_shape %collapsed_1 {{.}}[0, 1]] output_shape [%arg2, %arg2] : tensor<?xi8> into tensor<?x?xi8>
// CHECK-NEXT: return %collapsed_0, %expanded, %expanded_2
func.func @expand_of_collapse(%t: tensor<?x2x3x1xi8>, %u: tensor<?x?xi8>, %n: index) -> (tensor<?x6xi8>, tensor<?x4xi8>, tensor<?x?xi8>) {
  %0 = tensor.collapse_shape %t [[0, 1, 2, 3]] : tensor<?x2x3x1xi8> into tensor<?xi8>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 6] : tensor<?xi8> into tensor<?x6xi8>
  %2 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 4] : tensor<?xi8> into tensor<?x4xi8>
  %3 = tensor.collapse_shape %u [[0, 1]] : tensor<?x?xi8> into tensor<?xi8>
  %4 = tensor.expand_shape %3 [[0, 1]] output_shape [%n, %n] : tensor<?xi8> into tensor<?x?xi8>
  return %1, %2, %4 : tensor<?x6xi8>, tensor<?x4xi8>, tensor<?x?xi8>
}

// CHECK-LABEL: @reshapes_of_casts(
// CHECK-NEXT: %collapsed = tensor.collapse_shape %arg0 {{.}}[0, 1]] : tensor<4x6xi8> into tensor<24xi8>
// CHECK-NEXT: %cast = tensor.cast %collapsed : tensor<24xi8> to tensor<?xi8>
// CHECK-NEXT: %expanded = tensor.expand_shape %arg0 {{.}}[0, 1], [2]] output_shape [2, 2, 6] : tensor<4x6xi8> into tensor<2x2x6xi8>
// CHECK-NEXT: %cast_0 = tensor.cast %expanded : tensor<2x2x6xi8> to tensor<?x?x?xi8>
// CHECK-NEXT: %splat = tensor.splat %arg1 : tensor<6xi8>
// CHECK-NEXT: return %cast, %cast_0, %splat
func.func @reshapes_of_casts(%t: tensor<4x6xi8>, %s: i8) -> (tensor<?xi8>, tensor<?x?x?xi8>, tensor<6xi8>) {
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %cast = tensor.cast %t : tensor<4x6xi8> to tensor<?x?xi8>
  %0 = tensor.collapse_shape %cast [[0, 1]] : tensor<?x?xi8> into tensor<?xi8>
  %1 = tensor.expand_shape %cast [[0, 1], [2]] output_shape [%c2, %c2, %c6] : tensor<?x?xi8> into tensor<?x?x?xi8>
  %splat = tensor.splat %s : tensor<2x3xi8>
  %2 = tensor.collapse_shape %splat [[0, 1]] : tensor<2x3xi8> into tensor<6xi8>
  return %0, %1, %2 : tensor<?xi8>, tensor<?x?x?xi8>, tensor<6xi8>
}

// CHECK-LABEL: @slice_folds(
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg2 into %arg0[%arg4] [2] [1] : tensor<2xi8> into tensor<8xi8>
// CHECK-NEXT: return %arg0, %arg1, %inserted_slice, %arg0, %arg0
func.func @slice_folds(%t: tensor<8xi8>, %p: tensor<2xi8>, %q: tensor<2xi8>, %none: tensor<0xi8>, %i: index) -> (tensor<8xi8>, tensor<2xi8>, tensor<8xi8>, tensor<8xi8>, tensor<8xi8>) {
  %0 = tensor.extract_slice %t[0] [8] [1] : tensor<8xi8> to tensor<8xi8>
  %first = tensor.insert_slice %p into %t[%i] [2] [1] : tensor<2xi8> into tensor<8xi8>
  %1 = tensor.extract_slice %first[%i] [2] [1] : tensor<8xi8> to tensor<2xi8>
  %2 = tensor.insert_slice %q into %first[%i] [2] [1] : tensor<2xi8> into tensor<8xi8>
  %part = tensor.extract_slice %t[%i] [2] [3] : tensor<8xi8> to tensor<2xi8>
  %3 = tensor.insert_slice %part into %t[%i] [2] [3] : tensor<2xi8> into tensor<8xi8>
  %4 = tensor.insert_slice %none into %t[%i] [0] [1] : tensor<0xi8> into tensor<8xi8>
  return %0, %1, %2, %3, %4 : tensor<8xi8>, tensor<2xi8>, tensor<8xi8>, tensor<8xi8>, tensor<8xi8>
}

// CHECK-LABEL: @constant_slices(
// CHECK-NEXT: %c9 = arith.constant 9 : index
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[2, 0] [1, 2] [1, 2] : tensor<8x8xi8> to tensor<2xi8>
// CHECK-NEXT: %cast = tensor.cast %extracted_slice : tensor<2xi8> to tensor<?xi8>
// CHECK-NEXT: %cast_0 = tensor.cast %arg1 : tensor<?xi8> to tensor<2xi8>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %cast_0 into %arg0[2, 0] [1, 2] [1, 1] : tensor<2xi8> into tensor<8x8xi8>
// CHECK-NEXT: %extracted_slice_1 = tensor.extract_slice %arg0[0, 0] [1, %c9] [1, 1] : tensor<8x8xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast, %inserted_slice, %extracted_slice_1
func.func @constant_slices(%t: tensor<8x8xi8>, %p: tensor<?xi8>) -> (tensor<?xi8>, tensor<8x8xi8>, tensor<?xi8>) {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %0 = tensor.extract_slice %t[%c2, 0] [1, %c2] [1, %c2] : tensor<8x8xi8> to tensor<?xi8>
  %1 = tensor.insert_slice %p into %t[%c2, 0] [1, %c2] [1, 1] : tensor<?xi8> into tensor<8x8xi8>
  %2 = tensor.extract_slice %t[0, 0] [1, %c9] [1, 1] : tensor<8x8xi8> to tensor<?xi8>
  return %0, %1, %2 : tensor<?xi8>, tensor<8x8xi8>, tensor<?xi8>
}

// CHECK-LABEL: @slices_of_casts(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[1, 0] [3, %arg2] [1, 1] : tensor<8x8xi8> to tensor<3x?xi8>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[1, 0] [2, %arg2] [1, 1] : tensor<2x?xi8> into tensor<8x8xi8>
// CHECK-NEXT: %cast = tensor.cast %inserted_slice : tensor<8x8xi8> to tensor<?x?xi8>
// CHECK-NEXT: return %extracted_slice, %cast
func.func @slices_of_casts(%t: tensor<8x8xi8>, %p: tensor<2x?xi8>, %n: index) -> (tensor<3x?xi8>, tensor<?x?xi8>) {
  %whole = tensor.cast %t : tensor<8x8xi8> to tensor<?x?xi8>
  %part = tensor.cast %p : tensor<2x?xi8> to tensor<?x?xi8>
  %0 = tensor.extract_slice %whole[1, 0] [3, %n] [1, 1] : tensor<?x?xi8> to tensor<3x?xi8>
  %1 = tensor.insert_slice %part into %whole[1, 0] [%n, %n] [1, 1] : tensor<?x?xi8> into tensor<?x?xi8>
  return %0, %1 : tensor<3x?xi8>, tensor<?x?xi8>
}

// CHECK-LABEL: @empty_padding(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?xi8> to tensor<4xi8>
// CHECK-NEXT: %padded = tensor.pad %arg1 nofold low[0] high[0]
// CHECK-NEXT: ^bb0
// CHECK-NEXT: tensor.yield %arg2 : i8
// CHECK-NEXT: } : tensor<4xi8> to tensor<4xi8>
// CHECK-NEXT: return %cast, %padded
func.func @empty_padding(%t: tensor<?xi8>, %u: tensor<4xi8>, %s: i8) -> (tensor<4xi8>, tensor<4xi8>) {
  %0 = tensor.pad %t low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %s : i8
  } : tensor<?xi8> to tensor<4xi8>
  %1 = tensor.pad %u nofold low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %s : i8
  } : tensor<4xi8> to tensor<4xi8>
  return %0, %1 : tensor<4xi8>, tensor<4xi8>
}

// CHECK-LABEL: @pad_types(
// CHECK-NEXT: %padded = tensor.pad %arg0 low[1] high[2]
// CHECK-NEXT: ^bb0
// CHECK-NEXT: tensor.yield %arg1 : i8
// CHECK-NEXT: } : tensor<4xi8> to tensor<7xi8>
// CHECK-NEXT: %cast = tensor.cast %padded : tensor<7xi8> to tensor<?xi8>
// CHECK-NEXT: %padded_0 = tensor.pad %arg0 low[%arg2] high[2]
// CHECK-NEXT: ^bb0
// CHECK-NEXT: tensor.yield %arg1 : i8
// CHECK-NEXT: } : tensor<4xi8> to tensor<9xi8>
// CHECK-NEXT: %padded_1 = tensor.pad %arg0 low[2] high[2]
// CHECK-NEXT: ^bb0
// CHECK-NEXT: tensor.yield %arg1 : i8
// CHECK-NEXT: } : tensor<4xi8> to tensor<8xi8>
// CHECK-NEXT: %cast_2 = tensor.cast %padded_1 : tensor<8xi8> to tensor<?xi8>
// CHECK-NEXT: return %cast, %padded_0, %cast_2
func.func @pad_types(%t: tensor<4xi8>, %s: i8, %n: index) -> (tensor<?xi8>, tensor<9xi8>, tensor<?xi8>) {
  %c2 = arith.constant 2 : index
  %cast = tensor.cast %t : tensor<4xi8> to tensor<?xi8>
  %0 = tensor.pad %cast low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %s : i8
  } : tensor<?xi8> to tensor<?xi8>
  %1 = tensor.pad %t low[%n] high[2] {
  ^bb0(%i: index):
    tensor.yield %s : i8
  } : tensor<4xi8> to tensor<?xi8>
  %2 = tensor.cast %1 : tensor<?xi8> to tensor<9xi8>
  %3 = tensor.pad %t low[%c2] high[%c2] {
  ^bb0(%i: index):
    tensor.yield %s : i8
  } : tensor<4xi8> to tensor<?xi8>
  return %0, %2, %3 : tensor<?xi8>, tensor<9xi8>, tensor<?xi8>
}

// CHECK-LABEL: @padded_tiles(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[7, 3] [%arg1, %arg2] [1, 1] : tensor<40x40xi8> to tensor<?x?xi8>
// CHECK-NEXT: %padded = tensor.pad %extracted_slice low[0, 0] high[%arg3, %arg4]
// CHECK-NEXT: ^bb0
// CHECK-NEXT: tensor.yield %c0_i8 : i8
// CHECK-NEXT: } : tensor<?x?xi8> to tensor<6x5xi8>
// CHECK-NEXT: return %padded
func.func @padded_tiles(%t: tensor<40x40xi8>, %rows: index, %columns: index, %n: index, %m: index) -> tensor<6x5xi8> {
  %zero = arith.constant 0 : i8
  %0 = tensor.extract_slice %t[7, 0] [%rows, 40] [1, 1] : tensor<40x40xi8> to tensor<?x40xi8>
  %1 = tensor.pad %0 low[0, 0] high[%n, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i8
  } : tensor<?x40xi8> to tensor<6x40xi8>
  %2 = tensor.extract_slice %1[0, 3] [6, %columns] [1, 1] : tensor<6x40xi8> to tensor<6x?xi8>
  %3 = tensor.pad %2 low[0, 0] high[0, %m] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i8
  } : tensor<6x?xi8> to tensor<6x5xi8>
  return %3 : tensor<6x5xi8>
}

// CHECK-LABEL: @pad_of_pad(
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 3)>()[%arg2]
// CHECK-NEXT: %padded = tensor.pad %arg0 low[3] high[%0]
// CHECK-NEXT: ^bb0
// CHECK-NEXT: tensor.yield %arg1 : i8
// CHECK-NEXT: } : tensor<?xi8> to tensor<?xi8>
// CHECK-NEXT: return %padded
func.func @pad_of_pad(%t: tensor<?xi8>, %s: i8, %n: index) -> tensor<?xi8> {
  %0 = tensor.pad %t low[1] high[%n] {
  ^bb0(%i: index):
    tensor.yield %s : i8
  } : tensor<?xi8> to tensor<?xi8>
  %1 = tensor.pad %0 low[2] high[3] {
  ^bb0(%i: index):
    tensor.yield %s : i8
  } : tensor<?xi8> to tensor<?xi8>
  return %1 : tensor<?xi8>
}

// CHECK-LABEL: @parallel_insertion(
// CHECK: %cast = tensor.cast %arg0 : tensor<?xi8> to tensor<2xi8>
// CHECK-NEXT: scf.forall.in_parallel
// CHECK-NEXT: tensor.parallel_insert_slice %cast into %{{.*}}] [2] [1] : tensor<2xi8> into
func.func @parallel_insertion(%part: tensor<?xi8>, %t: tensor<8xi8>) -> tensor<8xi8> {
  %c2 = arith.constant 2 : index
  %0 = scf.forall (%i) = (0) to (8) step (2) shared_outs(%out = %t) -> tensor<8xi8> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [%c2] [1] : tensor<?xi8> into tensor<8xi8>
    }
  }
  return %0 : tensor<8xi8>
}

// CHECK-LABEL: @complex_elements(
// CHECK-NEXT: %cst = arith.constant dense<(1.000000e+00,2.000000e+00)> : tensor<2xcomplex<f32>>
// CHECK-NEXT: return %cst
func.func @complex_elements() -> tensor<2xcomplex<f32>> {
  %splat = arith.constant dense<(1.0, 2.0)> : tensor<complex<f32>>
  %number = tensor.extract %splat[] : tensor<complex<f32>>
  %0 = tensor.from_elements %number, %number : tensor<2xcomplex<f32>>
  return %0 : tensor<2xcomplex<f32>>
}
