// RUN: toyc %s -emit=mlir -opt | FileCheck %s

// CHECK-LABEL: @nested
// CHECK-NEXT:    toy.reshape(%arg0 : tensor<6xf64>) to tensor<3x2xf64>
// CHECK-NEXT:    toy.return
toy.func @nested(%x: tensor<6xf64>) -> tensor<3x2xf64> {
  %0 = toy.reshape(%x : tensor<6xf64>) to tensor<2x3xf64>
  %1 = toy.reshape(%0 : tensor<2x3xf64>) to tensor<3x2xf64>
  toy.return %1 : tensor<3x2xf64>
}

// CHECK-LABEL: @identity
// CHECK-NEXT:    toy.return %arg0
toy.func @identity(%x: tensor<6xf64>) -> tensor<6xf64> {
  %0 = toy.reshape(%x : tensor<6xf64>) to tensor<6xf64>
  toy.return %0 : tensor<6xf64>
}

// CHECK-LABEL:   @through_scalar
// CHECK-COUNT-2:   toy.reshape
toy.func @through_scalar(%x: tensor<1xf64>) -> tensor<4xf64> {
  %0 = toy.reshape(%x : tensor<1xf64>) to tensor<f64>
  %1 = toy.reshape(%0 : tensor<f64>) to tensor<4xf64>
  toy.return %1 : tensor<4xf64>
}
