// DEFINE: %{run} = cairn-opt %s --allow-unregistered-dialect --one-shot-bufferize
// RUN: %{run}=allow-unknown-ops | FileCheck %s --check-prefix=BORDER
// RUN: %{run}='allow-unknown-ops unknown-type-conversion=identity-layout-map buffer-alignment=0' \
// RUN:   | FileCheck %s --check-prefix=PLAIN
// DEFINE: %{all} = allow-unknown-ops bufferize-function-boundaries
// RUN: %{run}='%{all}' | FileCheck %s --check-prefix=INFER
// RUN: %{run}='%{all} function-boundary-type-conversion=identity-layout-map' \
// RUN:   | FileCheck %s --check-prefix=IDENTITY
// RUN: %{run}='%{all} function-boundary-type-conversion=fully-dynamic-layout-map' \
// RUN:   | FileCheck %s --check-prefix=DYNAMIC
// RUN: %{run}='%{all} copy-before-write' | FileCheck %s --check-prefix=COPY
// RUN: %{run}='%{all} test-analysis-only' | FileCheck %s --check-prefix=MARKS

// BORDER: @slice(%arg0: tensor<8xf32>
// BORDER: to_buffer %arg0 read_only : tensor<8xf32> to memref<8xf32, strided<[?], offset: ?>>
// BORDER: memref.copy
// BORDER: to_tensor
// PLAIN: to_buffer %arg0 read_only : tensor<8xf32> to memref<8xf32>
// PLAIN: memref.alloc() : memref<8xf32>
// INFER: @slice({{.*}}) -> memref<4xf32, strided<[?], offset: ?>>
// INFER-NOT: memref.copy
// INFER: return
// IDENTITY: @slice(%arg0: memref<8xf32>, {{.*}}) -> memref<4xf32> {
// COPY: memref.copy
// COPY-NEXT: memref.store
// MARKS: tensor.insert {{.*}}__inplace_operands_attr__ = ["none", "true", "none"]
func.func @slice(%t: tensor<8xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %written = tensor.insert %x into %t[%i] : tensor<8xf32>
  %part = tensor.extract_slice %written[2] [4] [1] : tensor<8xf32> to tensor<4xf32>
  return %part : tensor<4xf32>
}

// INFER: @fresh({{.*}}) -> memref<1xf32> {
// DYNAMIC: @fresh({{.*}}) -> memref<1xf32, strided<[?], offset: ?>> {
func.func @fresh(%x: f32) -> tensor<1xf32> {
  %new = tensor.from_elements %x : tensor<1xf32>
  return %new : tensor<1xf32>
}

// The result of the unknown op may share its operand, which is then written.
// INFER: @unknown
// INFER: memref.copy %arg0, %[[OWN:[a-z0-9_]*]]
// INFER: %[[TENSOR:.*]] = bufferization.to_tensor %[[OWN]]
// INFER: "some.view"(%[[TENSOR]])
// INFER: memref.store %arg1, %arg0
// MARKS: "some.view"{{.*}}["false"]
func.func @unknown(%t: tensor<8xf32>, %x: f32, %i: index) -> (tensor<8xf32>, f32) {
  %view = "some.view"(%t) : (tensor<8xf32>) -> tensor<8xf32>
  %written = tensor.insert %x into %t[%i] : tensor<8xf32>
  %old = tensor.extract %view[%i] : tensor<8xf32>
  return %written, %old : tensor<8xf32>, f32
}
