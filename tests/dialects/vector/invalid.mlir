// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @gaps(%m: memref<8xf32, strided<[2]>>, %i: index) {
  // expected-error @+1 {{needs a stride of 1}}
  %v = vector.load %m[%i] : memref<8xf32, strided<[2]>>, vector<2xf32>
  return
}

// -----

func.func @elements(%m: memref<8xf32>, %i: index, %v: vector<2xi32>) {
  // expected-error @+1 {{whose elements differ}}
  vector.store %v, %m[%i] : memref<8xf32>, vector<2xi32>
  return
}

// -----

// expected-error @+1 {{neither a value nor punctuation}}
vector.print str "a" punctuation <comma>

// -----

// expected-error @+1 {{vector.nonesuch}}
vector.nonesuch
