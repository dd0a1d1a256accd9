// RUN: cairn-opt %s --split-input-file --verify-diagnostics --convert-arith-to-llvm \
// RUN:   --finalize-memref-to-llvm=index-bitwidth=32 --convert-func-to-llvm
// RUN: not cairn-opt %s --convert-to-llvm=filter-dialects=toy 2>&1 | FileCheck %s
// CHECK: no patterns for the dialect 'toy'

func.func @too_large() {
  // expected-error @+1 {{than an index of 32 bits can count}}
  %0 = memref.alloc() : memref<1024x1024x1024xf32>
  return
}

// -----

func.func @too_many_rows(%v: vector<2048x2048x2xi8>) {
  // expected-error @+1 {{too many to lower}}
  %0 = arith.muli %v, %v : vector<2048x2048x2xi8>
  return
}

// -----

// expected-error @+1 {{cannot have a C interface}}
func.func private @variadic(i32) attributes {func.varargs = true, llvm.emit_c_interface}
