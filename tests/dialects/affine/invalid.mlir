// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{expected 1 dimension and 0 symbol operands, but found 0 and 1}}
  %0 = affine.apply affine_map<(i) -> (i)>()[%n]
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{needs a map with one result}}
  %0 = affine.apply affine_map<(i) -> (i, i)>(%n)
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{symbol #0 varies with an affine loop}}
    %0 = affine.apply affine_map<()[s] -> (s)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{needs a map with results}}
  %0 = affine.min affine_map<() -> ()>()
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{has 2 subscripts for a memref of rank 1}}
  %0 = affine.load %m[0, 0] : memref<4xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    // expected-note @+1 {{it is defined here}}
    %j = arith.addi %i, %i : index
    // expected-error @+1 {{operand #1 cannot be a dimension}}
    %0 = affine.load %m[%j] : memref<4xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-note @+1 {{it is defined here}}
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{operand #0 cannot be a symbol}}
    affine.for %j = 0 to %i {}
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{accesses 'i32' in a memref of 'f32'}}
  %0 = affine.vector_load %m[0] : memref<4xf32>, vector<2xi32>
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{expected 'min' before a map with several results}}
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {}
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{has a negative step}}
  affine.for %i = 0 to 4 step -1 {}
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{has 1 operands, but its parent has 0 results}}
    affine.yield %n : index
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{has 1 lower bounds for 2 induction variables}}
  affine.parallel (%i, %j) = (0) to (4, 4) {}
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{reduction #0 cannot combine values of type 'index'}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addf") -> index {
    affine.yield %n : index
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{needs an operand for each of the 0 inputs}}
  "affine.parallel"(%n) <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<1> : tensor<1xi32>,
      upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>,
      steps = [1], reductions = []}> ({
  ^body(%i: index):
    affine.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{needs an affine map as its attribute 'tag_map'}}
  "affine.dma_wait"(%m) : (memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{needs 4 operands, or two more for a stride, but has 5}}
  affine.dma_start %m[0], %m[0], %m[0], %n, %n : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{has a size that is not positive}}
  %0:2 = affine.delinearize_index %n into (4, 0) : index, index
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @+1 {{has 3 indices}}
  %0 = affine.linearize_index [%n, %n, %n] by (4) : index
  return
}
