// RUN: cairn-fhe %s --split-input-file --verify-diagnostics --convert-onnx-to-earth

func.func @wrong_result(%x: tensor<2x1xf64>, %y: tensor<3xf64>) {
  // expected-error @+1 {{'tensor<2x3xf64>'}}
  %0 = onnx.Add(%x, %y) : (tensor<2x1xf64>, tensor<3xf64>) -> tensor<3x2xf64>
  return
}

// -----

func.func @missing_operand(%x: tensor<2xf64>) {
  // expected-error @+1 {{2 operands}}
  %0 = onnx.Add(%x) : (tensor<2xf64>) -> tensor<2xf64>
  return
}

// -----

func.func @groups(%x: tensor<1x4x3xf64>, %w: tensor<2x4x1xf64>) {
  // expected-error @+1 {{operands that do not fit together}}
  %0 = onnx.Conv(%x, %w) {group = 2} : (tensor<1x4x3xf64>, tensor<2x4x1xf64>) -> tensor<1x2x3xf64>
  return
}

// -----

func.func @window(%x: tensor<1x1x2xf64>) {
  // expected-error @+1 {{has a window of 3 on an axis of 2}}
  %0 = onnx.AveragePool(%x) {kernel_shape = array<i64: 3>} : (tensor<1x1x2xf64>) -> tensor<1x1x1xf64>
  return
}

// -----

func.func @reshape(%x: tensor<6xf64>) {
  // expected-error @+1 {{needs a shape with as many elements as 'tensor<6xf64>'}}
  %0 = onnx.Reshape(%x) {shape = array<i64: 4, -1>} : (tensor<6xf64>) -> tensor<4x1xf64>
  return
}

// -----

func.func @axes(%x: tensor<2x3xf64>) {
  // expected-error @+1 {{names axis 1 twice}}
  %0 = onnx.ReduceSum(%x) {axes = array<i64: 1, -1>} : (tensor<2x3xf64>) -> tensor<2x1xf64>
  return
}

// -----

func.func @foreign(%x: tensor<2xf64>) {
  // expected-error @+1 {{has no conversion to earth}}
  %0 = math.exp %x : tensor<2xf64>
  return
}
