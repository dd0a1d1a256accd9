// RUN: cairn-opt %s --split-input-file --verify-diagnostics

// expected-error@+1 {{'!llvm.void' cannot be the element of an array}}
llvm.func @f(!llvm.array<2 x void>)

// -----

// expected-error@+1 {{holds a string, so its type must be '!llvm.array<3 x i8>'}}
llvm.mlir.global @g("abc") : !llvm.array<2 x i8>

// -----

// expected-error@+1 {{has common linkage, so it must start as zero}}
llvm.mlir.global common @g(1 : i8) : i8

// -----

// expected-error@+1 {{has no body, so its linkage must be external or extern_weak}}
llvm.func internal @f()

// -----

// expected-error@+1 {{can have 'llvm.noalias' only on a pointer, not on 'i32'}}
llvm.func @f(i32 {llvm.noalias})

// -----

llvm.func @f(%a: i32) {
  // expected-error@+1 {{needs a wider result of the same shape, but goes from 'i32' to 'i8'}}
  %0 = llvm.sext %a : i32 to i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{cannot cast '!llvm.ptr' to 'i64': pointers must stay as they are}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{cannot make a 'f64' of 1.000000e+00 : f32}}
  %0 = llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{refers to @nothing, which is no llvm.mlir.global, llvm.mlir.alias or llvm.func}}
  %0 = llvm.mlir.addressof @nothing : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error@+1 {{has operands or results that do not suit the callee's type '!llvm.func<void (i32)>'}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error@+1 {{cannot have the ordering 'release'}}
  %0 = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error@+1 {{index #1 must be a constant that picks a field of '!llvm.struct<(i8)>'}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i8)>) {
  // expected-error@+2 {{'!llvm.struct<(i8)>' has no such position}}
  %0 = llvm.extractvalue %s[1] : !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i32) {
  // expected-error@+1 {{cannot work atomically on 'i32'}}
  %0 = llvm.atomicrmw fadd %p, %a monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{cannot have the ordering 'monotonic'}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error@+1 {{must be in a function that has a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

// expected-error @+1 {{parameter 'count' must be of the class IntegerAttr, but is "many"}}
#hint = #llvm.loop_unroll<count = "many">

// -----

// expected-error @+1 {{expected an operation such as 'DW_OP_deref'}}
#expression = #llvm.di_expression<[DW_OP_guess]>

// -----

// expected-error @+1 {{the key i32 appears twice}}
#layout = #dlti.dl_spec<i32 = 1, i32 = 2>

// -----

// expected-error @+1 {{needs its region to return a pointer}}
llvm.mlir.alias external @number : i32 {
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}
