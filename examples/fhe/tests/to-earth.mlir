// RUN: cairn-fhe %s --convert-onnx-to-earth --canonicalize --cse \
// RUN:   | FileCheck %s --implicit-check-not=earth.rotate --implicit-check-not=earth.mul

// Moving elements only changes where the result is read.
// CHECK-LABEL: @transpose
// CHECK-SAME:  outputs = [dense<{{\[\[}}0, 3], [1, 4], [2, 5]]> : tensor<3x2xi64>]
// CHECK-NEXT:  return %arg0
func.func @transpose(%x: tensor<2x3xf64>) -> tensor<3x2xf64> {
  %0 = onnx.Transpose(%x) : (tensor<2x3xf64>) -> tensor<3x2xf64>
  return %0 : tensor<3x2xf64>
}

// Linear ops merge into one product.
// CHECK-LABEL: @merged
// CHECK:       value = dense<[-4.000000e+00, -9.000000e+00]>
// CHECK:       earth.mul
func.func @merged(%x: tensor<2xf64>) -> tensor<2xf64> {
  %c = onnx.Constant dense<[2.0, 3.0]> : tensor<2xf64> -> tensor<2xf64>
  %0 = onnx.Mul(%x, %c) : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
  %1 = onnx.Neg(%0) : (tensor<2xf64>) -> tensor<2xf64>
  %2 = onnx.Mul(%c, %1) : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
  return %2 : tensor<2xf64>
}

// A sum needs no product.
// CHECK-LABEL: @sum
// CHECK:       earth.rotate{{.*}} array<i64: 1>
// CHECK:       earth.rotate{{.*}} array<i64: 2>
// CHECK:       earth.rotate{{.*}} array<i64: 4>
func.func @sum(%x: tensor<8xf64>) -> tensor<1xf64> {
  %0 = onnx.ReduceSum(%x) : (tensor<8xf64>) -> tensor<1xf64>
  return %0 : tensor<1xf64>
}

// Four diagonals take one baby step and one giant step.
// CHECK-LABEL:   @dense
// CHECK:         earth.mul
// CHECK:         earth.rotate"(%arg0) <{offset = array<i64: 1>
// CHECK:         earth.mul
// CHECK:         earth.rotate{{.*}} array<i64: 2>
// CHECK-COUNT-2: earth.mul
func.func @dense(%x: tensor<4xf64>) -> tensor<4xf64> {
  %w = onnx.Constant dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0], [9.0, 8.0, 7.0, 6.0],
                            [5.0, 4.0, 3.0, 2.0]]> : tensor<4x4xf64> -> tensor<4x4xf64>
  %0 = onnx.MatMul(%x, %w) : (tensor<4xf64>, tensor<4x4xf64>) -> tensor<4xf64>
  return %0 : tensor<4xf64>
}

// CHECK-LABEL:   @large(%arg0: tensor<1x!earth.ci<0 * 0>>, %arg1: tensor<1x!earth.ci<0 * 0>>)
// CHECK-COUNT-2: earth.mul
func.func @large(%x: tensor<20000xf64>) -> tensor<20000xf64> {
  %0 = onnx.Mul(%x, %x) : (tensor<20000xf64>, tensor<20000xf64>) -> tensor<20000xf64>
  return %0 : tensor<20000xf64>
}
