// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s

// CHECK-LABEL: @every_op
func.func @every_op(%arg0: tensor<4x6xi8>, %arg1: tensor<3x1xi32>, %arg2: i8, %arg3: index) {
  // CHECK: %0 = tensor.empty(%arg3) : tensor<2x?xi8, "encoded">
  %0 = tensor.empty(%arg3) : tensor<2x?xi8, "encoded">
  // CHECK: %from_elements = tensor.from_elements %arg2, %arg2 : tensor<2xi8>
  %from_elements = tensor.from_elements %arg2, %arg2 : tensor<2xi8>
  // CHECK: %splat = tensor.splat %arg2[%arg3] : tensor<?xi8>
  %splat = tensor.splat %arg2[%arg3] : tensor<?xi8>
  // CHECK: %concat = tensor.concat dim(0) %splat, %from_elements : (tensor<?xi8>, tensor<2xi8>) -> tensor<?xi8>
  %concat = tensor.concat dim(0) %splat, %from_elements : (tensor<?xi8>, tensor<2xi8>) -> tensor<?xi8>
  // CHECK: %cast = tensor.cast %arg0 : tensor<4x6xi8> to tensor<*xi8>
  %cast = tensor.cast %arg0 : tensor<4x6xi8> to tensor<*xi8>
  // CHECK: %1 = tensor.bitcast %arg0 : tensor<4x6xi8> to tensor<4x6xui8>
  %1 = tensor.bitcast %arg0 : tensor<4x6xi8> to tensor<4x6xui8>
  // CHECK: %dim = tensor.dim {note} %cast, %arg3 : tensor<*xi8>
  %dim = tensor.dim {note} %cast, %arg3 : tensor<*xi8>
  // CHECK: %rank = tensor.rank %cast : tensor<*xi8>
  %rank = tensor.rank %cast : tensor<*xi8>
  // CHECK: %reshape = tensor.reshape %cast(%from_elements) : (tensor<*xi8>, tensor<2xi8>) -> tensor<?x?xi8>
  %reshape = tensor.reshape %cast(%from_elements) : (tensor<*xi8>, tensor<2xi8>) -> tensor<?x?xi8>
  // CHECK{LITERAL}: %expanded = tensor.expand_shape %splat [[0, 1]] output_shape [%arg3, 2] : tensor<?xi8> into tensor<?x2xi8>
  %expanded = tensor.expand_shape %splat [[0, 1]] output_shape [%arg3, 2] : tensor<?xi8> into tensor<?x2xi8>
  // CHECK{LITERAL}: %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<4x6xi8> into tensor<24xi8>
  %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<4x6xi8> into tensor<24xi8>
  // CHECK: %extracted = tensor.extract %arg0[%arg3, %dim] : tensor<4x6xi8>
  %extracted = tensor.extract %arg0[%arg3, %dim] : tensor<4x6xi8>
  // CHECK: %inserted = tensor.insert %arg2 into %splat[%arg3] : tensor<?xi8>
  %inserted = tensor.insert %arg2 into %splat[%arg3] : tensor<?xi8>
  // CHECK: %gather = tensor.gather %arg0[%arg1] gather_dims([1]) : (tensor<4x6xi8>, tensor<3x1xi32>) -> tensor<3x4xi8>
  %gather = tensor.gather %arg0[%arg1] gather_dims([1]) : (tensor<4x6xi8>, tensor<3x1xi32>) -> tensor<3x4xi8>
  // CHECK: %scatter = tensor.scatter %gather into %arg0[%arg1] scatter_dims([1]) unique : (tensor<3x4xi8>, tensor<4x6xi8>, tensor<3x1xi32>) -> tensor<4x6xi8>
  %scatter = tensor.scatter %gather into %arg0[%arg1] scatter_dims([1]) unique : (tensor<3x4xi8>, tensor<4x6xi8>, tensor<3x1xi32>) -> tensor<4x6xi8>
  // CHECK: %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [1, %dim] [1, 2] : tensor<4x6xi8> to tensor<?xi8>
  %extracted_slice = tensor.extract_slice %arg0[%arg3, 0] [1, %dim] [1, 2] : tensor<4x6xi8> to tensor<?xi8>
  // CHECK: %inserted_slice = tensor.insert_slice %splat into %arg0[0, 0] [1, %dim] [1, 1] : tensor<?xi8> into tensor<4x6xi8>
  %inserted_slice = tensor.insert_slice %splat into %arg0[0, 0] [1, %dim] [1, 1] : tensor<?xi8> into tensor<4x6xi8>
  // CHECK: %generated = tensor.generate %arg3 {
  %generated = tensor.generate %arg3 {
  ^bb0(%arg4: index):
    tensor.yield %arg2 : i8
  } : tensor<?xi8>
  // CHECK: %padded = tensor.pad %splat nofold low[1] high[%arg3] {
  %padded = tensor.pad %splat nofold low[1] high[%arg3] {
  ^bb0(%arg4: index):
    tensor.yield %arg2 : i8
  } : tensor<?xi8> to tensor<?xi8>
  return
}
