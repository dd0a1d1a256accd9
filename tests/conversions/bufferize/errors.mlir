// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics \
// RUN:   --one-shot-bufferize='bufferize-function-boundaries allow-return-allocs-from-loops=false'

func.func @unknown(%t: tensor<2xf32>) {
  // expected-error @+1 {{cannot be bufferized; implement BufferizableOpInterface}}
  "some.op"(%t) : (tensor<2xf32>) -> ()
  return
}

// -----

func.func @destination_is_needed(%t: tensor<2xf32>, %u: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{cannot write to its destination in place}}
  %r = bufferization.materialize_in_destination %t in %u : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %u : tensor<2xf32>
}

// -----

func.func @new_buffer(%t: tensor<1xf32>, %x: f32, %n: index) -> tensor<1xf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%last = %t) -> tensor<1xf32> {
    %new = tensor.from_elements %x : tensor<1xf32>
    // expected-error @+1 {{which needs allow-return-allocs-from-loops}}
    scf.yield %new : tensor<1xf32>
  }
  return %r : tensor<1xf32>
}

// -----

// expected-error @+1 {{uses a tensor before its definition}}
%cycle = tensor.cast %cycle : tensor<2xf32> to tensor<2xf32>

// -----

// expected-error @+1 {{has a tensor whose elements a memref cannot hold}}
func.func private @opaque(tensor<2x!some.type>)

// -----

func.func @other_space() -> tensor<2xf32> {
  %c = arith.constant true
  %near = bufferization.alloc_tensor() {memory_space = 1} : tensor<2xf32>
  %far = bufferization.alloc_tensor() : tensor<2xf32>
  // expected-error @+1 {{needs a buffer of the type 'memref<2xf32, 1>'}}
  %r = arith.select %c, %near, %far : tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func private @callee(tensor<2xf32>)

func.func @address() {
  // expected-error @+1 {{cannot be bufferized, since it takes the address of a function on tensors}}
  %f = func.constant @callee : (tensor<2xf32>) -> ()
  return
}
