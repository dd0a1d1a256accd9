// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @f(%t: tensor<2xi8>) {
  // expected-error @+1 {{cannot cast}}
  %0 = tensor.cast %t : tensor<2xi8> to tensor<3xi8>
  return
}

// -----

func.func @f(%t: tensor<2xi8>) {
  // expected-error @+1 {{cannot cast}}
  %0 = tensor.bitcast %t : tensor<2xi8> to tensor<2xf16>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{needs 2 dynamic sizes}}
  %0 = tensor.empty(%n) : tensor<?x?xi8>
  return
}

// -----

func.func @f(%s: i8) {
  // expected-error @+1 {{needs 1 dynamic sizes}}
  %0 = tensor.splat %s : tensor<?xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a region argument for each of 2}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<2x2xindex>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{argument #0 to be an index}}
  %0 = tensor.generate {
  ^bb0(%i: i8):
    tensor.yield %i : i8
  } : tensor<2xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{to yield 'i8'}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<2xi8>
  return
}

// -----

func.func @f(%t: tensor<2x2xi8>, %i: index) {
  // expected-error @+1 {{but found 1}}
  %0 = tensor.extract %t[%i] : tensor<2x2xi8>
  return
}

// -----

func.func @f(%t: tensor<2xi8>, %s: i8) {
  // expected-error @+1 {{but found 0}}
  %0 = tensor.insert %s into %t[] : tensor<2xi8>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{at least one input}}
  %0 = tensor.concat dim(0) : () -> tensor<2xi8>
  return
}

// -----

func.func @f(%t: tensor<2xi8>) {
  // expected-error @+1 {{dimension -1}}
  %0 = tensor.concat dim(-1) %t : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%t: tensor<2xi8>) {
  // expected-error @+1 {{make 'tensor<4xi8>'}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<2xi8>, tensor<2xi8>) -> tensor<5xi8>
  return
}

// -----

func.func @f(%t: tensor<2x2xi8>, %u: tensor<2x3xi8>) {
  // expected-error @+1 {{input #1 differs}}
  %0 = tensor.concat dim(0) %t, %u : (tensor<2x2xi8>, tensor<2x3xi8>) -> tensor<?x?xi8>
  return
}

// -----

func.func @f(%t: tensor<2xi8>) {
  // expected-error @+1 {{rank of the result}}
  %0 = tensor.concat dim(0) %t : (tensor<2xi8>) -> tensor<2x1xi8>
  return
}

// -----

func.func @f(%t: tensor<4xi8>, %s: tensor<?xindex>) {
  // expected-error @+1 {{a shape of 2 sizes}}
  %0 = tensor.reshape %t(%s) : (tensor<4xi8>, tensor<?xindex>) -> tensor<2x2xi8>
  return
}

// -----

func.func @f(%t: tensor<4xi8>, %s: tensor<1xindex>) {
  // expected-error @+1 {{same number of elements}}
  %0 = tensor.reshape %t(%s) : (tensor<4xi8>, tensor<1xindex>) -> tensor<5xi8>
  return
}

// -----

func.func @f(%t: tensor<2x3xi8>) {
  // expected-error @+1 {{dimension 0 next}}
  %0 = tensor.collapse_shape %t [[1, 0]] : tensor<2x3xi8> into tensor<6xi8>
  return
}

// -----

func.func @f(%t: tensor<2x3xi8>) {
  // expected-error @+1 {{cover 2 dimensions}}
  %0 = tensor.collapse_shape %t [[0]] : tensor<2x3xi8> into tensor<2xi8>
  return
}

// -----

func.func @f(%t: tensor<2x3xi8>) {
  // expected-error @+1 {{group #1 is empty}}
  %0 = tensor.collapse_shape %t [[0, 1], []] : tensor<2x3xi8> into tensor<6x1xi8>
  return
}

// -----

func.func @f(%t: tensor<2x?xi8>) {
  // expected-error @+1 {{to be dynamic}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<2x?xi8> into tensor<6xi8>
  return
}

// -----

func.func @f(%t: tensor<2x3xi8>) {
  // expected-error @+1 {{elements of type 'i8'}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xi8> into tensor<6xi16>
  return
}

// -----

func.func @f(%t: tensor<4xi8>) {
  // expected-error @+1 {{one element}}
  %0 = tensor.collapse_shape %t [] : tensor<4xi8> into tensor<i8>
  return
}

// -----

func.func @f(%t: tensor<*xi8>) {
  // expected-error @+1 {{ranked source}}
  %0 = tensor.collapse_shape %t [] : tensor<*xi8> into tensor<i8>
  return
}

// -----

func.func @f(%t: tensor<4294967296x4294967296xi8>) {
  // expected-error @+1 {{overflows}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<4294967296x4294967296xi8> into tensor<0xi8>
  return
}

// -----

func.func @f(%t: tensor<6xi8>) {
  // expected-error @+1 {{output shape}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [3, 2] : tensor<6xi8> into tensor<2x3xi8>
  return
}

// -----

func.func @f(%t: tensor<6xi8>) {
  // expected-error @+1 {{slice to be 'tensor<2xi8>'}}
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<6xi8> to tensor<3xi8>
  return
}

// -----

func.func @f(%t: tensor<6xi8>) {
  // expected-error @+1 {{'tensor.extract_slice' op}}
  %0 = tensor.extract_slice %t[5] [2] [1] : tensor<6xi8> to tensor<2xi8>
  return
}

// -----

func.func @f(%t: tensor<6xi8>) {
  // expected-error @+1 {{directly within}}
  tensor.parallel_insert_slice %t into %t[0] [6] [1] : tensor<6xi8> into tensor<6xi8>
  return
}

// -----

func.func @f(%t: tensor<6xi8>, %s: i8) {
  // expected-error @+1 {{cannot make}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %s : i8
  } : tensor<6xi8> to tensor<7xi8>
  return
}

// -----

func.func @f(%t: tensor<6xi8>, %s: i8) {
  // expected-error @+1 {{makes 'tensor<8xi8>'}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %s : i8
  } : tensor<6xi8> to tensor<?xi8>
  return
}

// -----

func.func @f(%t: tensor<4x5xi8>, %at: tensor<3x2xi32>) {
  // expected-error @+1 {{increasing order}}
  %0 = tensor.gather %t[%at] gather_dims([1, 0]) : (tensor<4x5xi8>, tensor<3x2xi32>) -> tensor<3xi8>
  return
}

// -----

func.func @f(%t: tensor<4x5xi8>, %at: tensor<3x1xi32>) {
  // expected-error @+1 {{'tensor<3x1x5xi8>' or 'tensor<3x5xi8>'}}
  %0 = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x5xi8>, tensor<3x1xi32>) -> tensor<3xi8>
  return
}

// -----

func.func @f(%t: tensor<4xi8>, %at: tensor<4x1xi32>) {
  // expected-error @+1 {{'unique'}}
  %0 = tensor.scatter %t into %t[%at] scatter_dims([0]) : (tensor<4xi8>, tensor<4xi8>, tensor<4x1xi32>) -> tensor<4xi8>
  return
}

// -----

func.func @f(%s: i8) {
  // expected-error @+1 {{tensor.generate}}
  tensor.yield %s : i8
}
